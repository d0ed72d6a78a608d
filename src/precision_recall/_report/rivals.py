"""Doubts about the columns in use, where one that was passed over could take their place."""

from collections import Counter
from collections.abc import Iterator
from operator import eq

from precision_recall._reading import names, scores
from precision_recall._reading.problems import Doubt, Fix
from precision_recall._reading.table import Table
from precision_recall._report.results import DEFAULT_THRESHOLD

# Rows, from which an exact pattern is no accident, and from which a lack of any is telling.
_ENOUGH_TO_MATCH, _ENOUGH_TO_DIFFER = 4, 20
_RELATED = 0.3  # Cohen's kappa


class Rivals:
    """Judged by their names and their first cells."""

    def __init__(self, table: Table) -> None:
        self._table, self._columns, self._settings = table, table.columns, table.settings
        self._keys = {label.key for label in table.labels}
        self._truth, self._other = map(table.sample, (table.columns.truth, table.columns.other))
        self._scores = [*map(scores.number, self._other)] if table.columns.role == "score" else []
        name = table.columns.truth_name
        self._plain_truth = not (names.may_be_verdict(name) or names.is_general(name))

    def doubts(self) -> Iterator[Doubt]:
        columns, by_score = self._columns, self._columns.role == "score"
        unused = columns.unused.items()
        could_predict = self._answers_beside_scores if by_score else self._could_predict
        preds = [name for at, name in unused if could_predict(at, name)]
        truths = [name for at, name in unused if self._could_be_true(at, name)]
        # Beside true_label, a mere label is the model's. Beside 正解, it may be either.
        taken = {name for name in preds if self._plain_truth or not names.is_general(name)}
        if truths := [name for name in truths if name not in taken]:
            fix = Fix("truth", [*truths[:2], columns.truth_name, *truths[2:]])
            yield Doubt("rival_truth", fix, column=columns.truth_name, rivals=truths)
        for name in preds[:2]:
            used = columns.other_name
            if by_score:
                fixes = Fix("pred", [name]), Fix("score", [used])
                yield Doubt("unused_pred", *fixes, column=used, rival=name)
            else:
                yield Doubt("rival_pred", Fix("pred", [name, used]), column=used, rival=name)
        if by_score and not self._settings.goal:
            yield from self._thresholds()

    def _labels_in(self, at: int) -> list[str]:
        """A column's sample, unless its very first cells rule it out: there may be thousands."""
        start = self._table.sample(at, _ENOUGH_TO_MATCH)
        return [] if self._keys.isdisjoint(start) else self._table.sample(at)

    def _could_be_true(self, at: int, name: str) -> bool:
        columns = self._columns
        if self._settings.truth is not None:
            return False
        if names.claim(name, loose=True).role != "truth":
            return columns.role == "pred" and self._is_verdict(columns.truth, at)
        cells, general = self._table.sample(at), names.is_general(name)
        is_copy = cells == self._truth and len(cells) >= len(self._table.truth)
        if is_copy or (general and self._is_default_cut(cells)):
            return False
        # Such as gold_member, or a passenger's class.
        may_be_feature = self._plain_truth and (general or bool(names.subject(name)))
        if may_be_feature and len(cells) >= _ENOUGH_TO_DIFFER:
            return _related(cells, self._truth) or _related(cells, self._other)
        outranks = names.is_general(columns.truth_name) and not general
        return bool(self._keys & set(cells)) or (outranks and len(set(cells)) <= len(self._keys))

    def _could_predict(self, at: int, name: str) -> bool:
        if self._settings.pred is not None:
            return False
        by_name = names.may_judge(self._columns.other_name, name)
        if by_name and self._keys & set(self._table.sample(at)):
            return True
        return self._is_verdict(self._columns.other, at)

    def _is_verdict(self, used: int, rival: int) -> bool:
        """Whether a column in use just grades the other one against the rival.

        With two labels, each of three such columns grades the rest. So its name must tell, or its
        place: a verdict is worked out from the other two, and is written after them.
        """
        columns, name = self._columns, self._columns.names[used]
        last = used == max(columns.truth, columns.other, rival)
        if not (names.is_verdict(name) or (last and names.may_be_verdict(name))):
            return False
        marks, ones = (self._truth, self._other)[:: 1 if used == columns.truth else -1]
        start = self._table.sample(rival, _ENOUGH_TO_MATCH)
        return not set(ones).isdisjoint(start) and _grades(marks, ones, self._table.sample(rival))

    def _answers_beside_scores(self, at: int, name: str) -> bool:
        """Whether a column may be the model's own answers, and not those of the default cut."""
        settings, cells = self._settings, self._labels_in(at)
        if settings.score is not None or settings.goal or self._is_default_cut(cells):
            return False
        if 2 * sum(map(self._keys.__contains__, cells)) <= len(cells):
            return False
        role, rank = names.claim(name, loose=True)
        if role == "truth" and not names.is_general(name) and settings.truth is None:
            return False  # which is the truth must be settled first
        if role == "pred" or _grades(self._other, self._truth, cells):
            return True
        if (answers := names.is_answer(name)) and _related(cells, self._truth):
            return True
        cut = (answers or len(cells) >= _ENOUGH_TO_DIFFER) and self._is_cut(cells)
        return (cut or rank == names.GENERAL) and cells != self._truth

    def _flagged(self, cells: list[str]) -> list[bool]:
        positive = self._table.positive
        return [cell == positive.key for cell in cells] if positive else []

    def _is_default_cut(self, cells: list[str]) -> bool:
        above = [score >= DEFAULT_THRESHOLD for score in self._scores]
        return bool(above) and above == self._flagged(cells)

    def _is_cut(self, cells: list[str]) -> bool:
        """Whether the rows that a column flags are just those above some threshold."""
        sides: tuple[list[float], list[float]] = [], []
        for score, flagged in zip(self._scores, self._flagged(cells), strict=True):
            sides[flagged].append(score)
        return min(map(len, sides)) > 1 and max(sides[0]) < min(sides[1])

    def _thresholds(self) -> Iterator[Doubt]:
        """A column that is named as one, and lies within the scores' range."""
        low, high = self._table.other.min(), self._table.other.max()
        for at, name in self._columns.unused.items():
            cells = sorted(set(self._table.sample(at))) if names.is_threshold(name) else []
            values = set(map(scores.number, cells))
            if values - {DEFAULT_THRESHOLD} and all(low < value <= high for value in values):
                fix = Fix("threshold", cells[:1] if len(values) == 1 else [])
                yield Doubt("unused_threshold", fix, column=name)


def _grades(marks: list[str], ones: list[str], others: list[str]) -> bool:
    """Whether a column just marks the rows where two others agree."""
    pairs = set(zip(marks, map(eq, ones, others), strict=True))
    varied = len(set(marks)) == len({agree for _, agree in pairs}) == 2 <= len(set(others))
    return varied and len(pairs) == 2 and len(marks) >= _ENOUGH_TO_MATCH


def _related(ones: list[str], others: list[str]) -> bool:
    """Whether two columns agree clearly more often than chance would have them."""
    rows, sizes = len(ones), Counter(others)
    chance, agreed = sum(sizes[cell] for cell in ones), rows * sum(map(eq, ones, others))
    return agreed - chance > _RELATED * (rows * rows - chance)
