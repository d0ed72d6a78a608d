"""Which column holds the truth, which the predictions or scores, and which the counts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from precision_recall._reading.cells import fold, is_fraction, label_key, whole_number
from precision_recall._reading.names import HINT, Role, claim, is_count, is_general, mentions
from precision_recall._reading.problems import Fix, Problem
from precision_recall._reading.settings import Settings
from precision_recall._reading.sheet import Row

_ROLES: tuple[Role, ...] = ("truth", "pred", "score")


@dataclass(frozen=True)
class Columns:
    names: Sequence[str]
    truth: int
    other: int
    role: Role  # of `other`
    hinted: bool  # the score column was found by a name such as prob_spam
    count: int | None = None

    @property
    def truth_name(self) -> str:
        return self.names[self.truth]

    @property
    def other_name(self) -> str:
        return self.names[self.other]

    @property
    def count_name(self) -> str | None:
        return None if self.count is None else self.names[self.count]

    @property
    def listed(self) -> list[str]:
        return [name for name in self.names if name]

    @property
    def unused(self) -> dict[int, str]:
        used = (self.truth, self.other, self.count)
        return {i: name for i, name in enumerate(self.names) if name and i not in used}

    def others(self, role: Role) -> list[str]:
        """The unused columns whose names fit a role."""
        return [name for name in self.unused.values() if claim(name, loose=True).role == role]

    def instead(self, role: Role) -> Fix:
        """Every unused column, those that fit the role first."""
        return Fix(role, list(dict.fromkeys([*self.others(role), *self.unused.values()])))


def _called(names: Sequence[str], name: str) -> list[int]:
    """The columns of that name. NumPy puts # before the first."""
    for same in (str.strip, fold, lambda text: fold(text).removeprefix("#").strip()):
        if found := [i for i, other in enumerate(names) if same(other) == same(name)]:
            return found
    return []


def _candidates(names: Sequence[str], settings: Settings, loose: bool) -> dict[Role, list[int]]:
    """For each role, the columns that its setting names, or else those with the firmest claim."""
    given = {role: getattr(settings, role) for role in _ROLES}
    found = {role: _called(names, name) for role, name in given.items() if name is not None}
    taken = {i for indexes in found.values() for i in indexes}
    claims = {i: claim(name, loose) for i, name in enumerate(names) if i not in taken}
    for role in given.keys() - found.keys():
        best = max((rank for claimed, rank in claims.values() if claimed == role), default=0)
        found[role] = [i for i, each in claims.items() if each == (role, best)]
    return found


def header_strength(names: Sequence[str], settings: Settings, loose: bool = False) -> int:
    """0 unless a row names both of the needed columns; 1 if only by a hint; otherwise 2."""
    found = _candidates(names, settings, loose)
    if not (found["truth"] and (found["pred"] or found["score"])):
        return 0
    hinted = not (found["pred"] or settings.score) and claim(names[found["score"][0]]).rank == HINT
    return 1 if hinted else 2


def choose(names: Sequence[str], rows: Sequence[Row], settings: Settings, loose: bool) -> Columns:
    """The columns to read. Anything short of one clear candidate each is refused."""
    found = _candidates(names, settings, loose)
    by_score = settings.score is not None or bool(settings.goal)
    by_pred = bool(found["pred"]) or settings.pred is not None
    role: Role = "pred" if by_pred and not by_score else "score"
    listed = [name for name in names if name]
    taken = {names[i] for each in ("truth", role) for i in found[each]}
    free = [name for name in listed if name not in taken]
    for each in ("truth", role, "count"):
        if (name := getattr(settings, each)) is not None and not _called(names, name):
            raise Problem("no_such_column", Fix(each, free), flag=each, name=name, columns=listed)
    if not (found["truth"] and found[role]):
        _refuse_matrix(names, rows)
        if found["truth"] and settings.truth is None and not by_score:
            _refuse_two_truths([*free, *(names[i] for i in found["truth"])])
        fixes = [] if found["truth"] else [Fix("truth", free)]
        if not found[role]:
            fixes += [Fix(each, free) for each in _ROLES[1 + by_score :]]
        missing = "no_score" if by_score else "no_prediction"
        key = missing if found["truth"] else "no_truth" if found[role] else "no_columns"
        raise Problem(key, *fixes, columns=listed, truth=[names[i] for i in found["truth"]])
    for each in ("truth", role):
        scores = {names[i] for i in found[each] if _holds_fractions(rows, i)}
        _refuse_tie([names[i] for i in found[each]], each, listed, settings.positive or "", scores)
    (truth,), (other,) = found["truth"], found[role]
    if settings.count is None:
        counts = [i for i, name in enumerate(names) if is_count(name) and i not in (truth, other)]
        counts = counts if role == "pred" and len(counts) == 1 else []
    else:
        counts = _called(names, settings.count)
        _refuse_tie([names[i] for i in counts], "count", listed, "", set())
    if truth == other or {truth, other} & set(counts):
        flag, name = ("truth", names[truth]) if truth == other else ("count", settings.count)
        raise Problem("same_column", Fix(flag, free), name=name, flag=flag)
    hinted = role == "score" and settings.score is None and claim(names[other]).rank == HINT
    return Columns(names, truth, other, role, hinted, counts[0] if counts else None)


def _refuse_two_truths(names: list[str]) -> None:
    """In a test's log, "expected" is the truth and "actual" is what the model said."""
    tied = [x for x in names if claim(x, loose=True).role == "truth" and not is_general(x)]
    if len(tied) > 1:
        raise Problem("which_truth", Fix("truth", tied), tied=tied)


def _holds_fractions(rows: Sequence[Row], at: int) -> bool:
    return any(is_fraction(label_key(cell)) for row in rows for cell in row.cells[at : at + 1])


def _refuse_tie(
    tied: list[str], setting: str, listed: list[str], positive: str, scores: set[str]
) -> None:
    if len(set(tied)) < len(tied):
        raise Problem("same_name", name=Counter(tied).most_common(1)[0][0])
    if len(tied) > 1:
        setting = "score" if setting == "pred" and scores >= set(tied) else setting
        apt = [
            x for x in tied if (mentions(x, positive) if setting == "score" else x not in scores)
        ]
        tied.sort(key=lambda name: not mentions(name, "1"))  # prob_1 before prob_0
        raise Problem("tied_columns", Fix(setting, apt or tied), tied=tied, columns=listed)


def _refuse_matrix(names: Sequence[str], rows: Sequence[Row]) -> None:
    """A table with labels along its top and down its side has no columns to choose."""
    top = {label_key(name) for name in names[1:]}
    side = [label_key(row.cells[0]) for row in rows]
    counts = [whole_number(cell) or 0 for row in rows for cell in row.cells[1:]]
    two_by_two = len(top) == len(side) == 2 and sum(count > 1 for count in counts) > 2
    square = two_by_two or len(top & set(side)) > max(1, len(top) / 2)
    named = {"tp", "fp", "fn"} <= {*map(fold, names), *side}
    if named or (square and len(set(side)) == len(side)):
        raise Problem("matrix")
