"""Doubts about the columns in use, where one that was passed over could take their place."""

from collections.abc import Iterator

from precision_recall._reading import scores
from precision_recall._reading.cells import pair_of
from precision_recall._reading.names import (
    claim,
    is_answer,
    is_general,
    is_threshold,
    is_verdict,
    may_be_verdict,
    may_judge,
)
from precision_recall._reading.problems import Doubt, Fix
from precision_recall._reading.table import Table
from precision_recall._report.results import DEFAULT_THRESHOLD

_TOO_MANY_FOR_CHANCE = 4  # rows


def rivals(table: Table) -> Iterator[Doubt]:
    columns = table.columns
    preds = list(_predictions(table) if columns.role == "pred" else _beside_scores(table))
    if truths := [x for x in _truths(table) if x not in preds or _could_be_both(table, x)]:
        fix = Fix("truth", [*truths[:2], columns.truth_name, *truths[2:]])
        yield Doubt("rival_truth", fix, column=columns.truth_name, rivals=truths)
    for name in preds[:2]:
        about = {"column": columns.other_name, "rival": name}
        if columns.role == "pred":
            yield Doubt("rival_pred", Fix("pred", [name, columns.other_name]), **about)
        else:
            fixes = Fix("pred", [name]), Fix("score", [columns.other_name])
            yield Doubt("unused_pred", *fixes, **about)
    if columns.role == "score" and not table.settings.goal:
        yield from _thresholds(table)


def _could_be_both(table: Table, name: str) -> bool:
    """Beside true_label, a mere label is the model's. Beside 正解, it may be the truth."""
    truth = table.columns.truth_name
    return is_general(name) and (may_be_verdict(truth) or is_general(truth))


def _truths(table: Table) -> Iterator[str]:
    columns, keys = table.columns, {label.key for label in table.labels}
    for at, name in columns.unused.items() if table.settings.truth is None else ():
        if claim(name, loose=True).role == "truth":
            cells = table.sample(at)
            outranks = is_general(columns.truth_name) and not is_general(name)
            copy = cells == table.sample(columns.truth) and len(cells) >= len(table.truth)
            if not copy and (keys & set(cells) or (outranks and len(set(cells)) <= len(keys))):
                yield name
        elif columns.role == "pred" and _judges(table, columns.truth, columns.other, at):
            yield name


def _predictions(table: Table) -> Iterator[str]:
    columns, keys = table.columns, {label.key for label in table.labels}
    for at, name in columns.unused.items() if table.settings.pred is None else ():
        by_name = may_judge(columns.other_name, name) and keys & set(table.sample(at))
        if by_name or _judges(table, columns.other, columns.truth, at):
            yield name


def _judges(table: Table, used: int, one: int, other: int) -> bool:
    """Whether a column in use just marks the rows where two others agree.

    With two labels, each of three such columns does so for the rest, and only the names can tell.
    """
    names = table.columns.names
    if not may_be_verdict(names[used]) or is_verdict(names[other]):
        return False
    marks, ones, others = map(table.sample, (used, one, other))
    pairs = {(mark, a == b) for mark, a, b in zip(marks, ones, others, strict=True)}
    varied = len(set(marks)) == len({agree for _, agree in pairs}) == 2 <= len(set(others))
    return varied and len(pairs) == 2 and len(marks) >= _TOO_MANY_FOR_CHANCE


def _beside_scores(table: Table) -> Iterator[str]:
    """The columns that may be the model's own answers, and differ from its scores' verdict."""
    columns, keys = table.columns, {label.key for label in table.labels}
    if table.settings.score is not None or table.settings.goal or not table.positive:
        return
    flagged = [scores.number(cell) >= DEFAULT_THRESHOLD for cell in table.sample(columns.other)]
    for at, name in columns.unused.items():
        cells = table.sample(at)
        mostly_labels = 2 * sum(cell in keys for cell in cells) > len(cells)
        if not mostly_labels or flagged == [cell == table.positive.key for cell in cells]:
            continue
        # Any feature may hold 0 and 1, or yes and no, but hardly spam and ham.
        telling = is_general(name) or not (pair_of(keys) or claim(name, loose=True).role)
        if is_answer(name) or (telling and cells != table.sample(columns.truth)):
            yield name


def _thresholds(table: Table) -> Iterator[Doubt]:
    for at, name in table.columns.unused.items():
        cells = dict.fromkeys(table.sample(at) if is_threshold(name) else ())
        if others := [x for x in cells if abs(scores.number(x) - DEFAULT_THRESHOLD) > 0]:
            yield Doubt("unused_threshold", Fix("threshold", others), column=name)
