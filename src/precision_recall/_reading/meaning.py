"""What the labels mean: whether they are classes at all, and which one is positive."""

from dataclasses import replace

import numpy as np

from precision_recall._reading.cells import is_fraction, is_number, label_key, pair_of
from precision_recall._reading.limits import MAX_CLASSES
from precision_recall._reading.names import mentions, subject
from precision_recall._reading.problems import Fix, Problem
from precision_recall._reading.table import PRED, TRUTH, Label, Table

_TOO_MANY_TO_BE_ALL_DIFFERENT = 30


def settled(table: Table, overrun: bool) -> Table:
    """The table with its positive class, or a refusal if its labels make no sense."""
    columns = table.columns
    if not len(table.truth):
        gaps = any(tally.kind == "missing" for tally in table.left_out)
        fix = Fix("missing_as", ["0"] if gaps else [])
        about = {"truth": columns.truth_name, "other": columns.other_name}
        key = "no_rows" if table.preview.encoding or not gaps else "no_values"
        raise Problem(key, fix, skipped=table.skipped, **about)
    _refuse_scores_as_predictions(table)
    _refuse_ids(table, overrun)
    table = _in_one_vocabulary(table)
    table.preview.labels = names(table.labels)
    table = replace(table, positive=_positive(table))
    _refuse_unclear_score(table)
    return table


def names(labels: list[Label]) -> list[str]:
    return [label.name for label in labels]


def pair(labels: list[Label]) -> tuple[str, str] | None:
    return pair_of(label.key for label in labels)


def _refuse_scores_as_predictions(table: Table) -> None:
    """An odd 2.5 among other answers is only a wrong answer."""
    preds = table.held(PRED)
    fractions = [x for x in preds if TRUTH not in x.lines and is_fraction(x.key)]
    if not fractions:
        return
    mostly = np.isin(table.other, [label.code for label in fractions]).mean() > 0.5
    could_be = len(table.held(TRUTH)) <= 2 and all(is_number(label.key) for label in preds)
    if mostly or len(table.labels) > MAX_CLASSES or (could_be and table.settings.pred is None):
        name, first = table.columns.other_name, fractions[0]
        fix = Fix("score", [name])
        raise Problem("scores_as_pred", fix, line=first.line, column=name, value=first.name)


def _refuse_ids(table: Table, overrun: bool) -> None:
    """Refuses a column whose values hardly repeat, and are mostly absent from the other one."""
    columns = table.columns
    sizes = [len(table.held(side)) for side in (TRUTH, PRED)]
    shared, side = sum(sizes) - len(table.labels), int(sizes[PRED] > sizes[TRUTH])
    fix = columns.instead("pred" if side else "truth")
    column = columns.other_name if side else columns.truth_name
    about = {"column": column, "columns": columns.listed, "flag": fix.setting}
    if overrun or len(table.labels) > MAX_CLASSES:
        raise Problem("many_classes", fix, limit=MAX_CLASSES, **about)
    count = sizes[side]
    if count >= max(_TOO_MANY_TO_BE_ALL_DIFFERENT, 0.9 * table.items) and shared < count / 2:
        raise Problem("all_different", fix, **about)


def _in_one_vocabulary(table: Table) -> Table:
    truths, preds = table.held(TRUTH), table.held(PRED)
    shared = [label for label in preds if TRUTH in label.lines]
    if preds and not shared:
        ours, theirs = pair(truths), pair(preds)
        if ours and theirs and ours != theirs:
            return _translated(table, ours, theirs)
        clash = len(table.labels) > 2 or is_number(truths[0].key) != is_number(preds[0].key)
    else:  # 1/2 against 0/1, or 0/1 against -1/1: the 1 need not be the same class
        two_each = (len(truths), len(preds), len(shared)) == (2, 2, 1)
        clash = two_each and all(is_number(label.key) for label in table.labels)
    if not clash:
        return table
    columns = table.columns
    points = len(preds) > len(truths) and all(is_number(label.key) for label in preds)
    raise Problem(
        "other_vocabulary",
        Fix("score", [columns.other_name] if points else []),
        columns.instead("truth"),
        columns.instead("pred"),
        truth=columns.truth_name,
        other=columns.other_name,
        truths=names(truths),
        preds=names(preds),
    )


def _translated(table: Table, ours: tuple[str, str], theirs: tuple[str, str]) -> Table:
    """Reads predictions of True and False against a truth of 1 and 0, and the like."""
    labels: dict[str, Label] = {}
    codes = np.zeros(len(table.labels), np.uint16)
    for old in (*table.held(TRUTH), *table.held(PRED)):
        side, key = (TRUTH, old.key) if old.key in ours else (PRED, ours[theirs.index(old.key)])
        label = labels.setdefault(key, Label(key, code=len(labels)))
        label.spellings[side].extend(old.spellings[TRUTH] + old.spellings[PRED])
        label.lines[side], codes[old.code] = old.line, label.code
    return replace(
        table, labels=[*labels.values()], truth=codes[table.truth], other=codes[table.other]
    )


def _positive(table: Table) -> Label | None:
    """The positive class, whose code is -1 if no row holds it. None: report every class."""
    labels, given, usual = table.labels, table.settings.positive, pair(table.labels)
    likely = named_in_score(table)
    fix = Fix("positive", names(sorted(labels, key=lambda label: label is not likely)))
    if given is None and not usual:
        if len(labels) > 2 and table.columns.role == "pred":
            return None
        raise Problem("which_positive", fix, labels=names(labels))
    name = usual[0] if given is None and usual else (given or "").strip()
    key = label_key(name)
    spelt = (
        x for side in (TRUTH, PRED) for x in labels if key in map(label_key, x.spellings[side])
    )
    if found := next((x for x in labels if x.key == key), None) or next(spelt, None):
        return found
    if len(labels) > 1:
        raise Problem("no_such_label", fix, positive=name, labels=names(labels))
    return Label(key, ([name], []))


def named_in_score(table: Table) -> Label | None:
    """The class that the score column is named after. In prob_not_spam, it is "not spam"."""
    if table.columns.role != "score":
        return None
    named = [label for label in table.labels if mentions(table.columns.other_name, label.name)]
    best = max(named, key=lambda label: len(label.name), default=None)
    return None if best and best.key == "y" else best  # y_score is not about "y"


def _refuse_unclear_score(table: Table) -> None:
    """A column found by a name such as prob_ham is used only if it names the positive class.

    Beside an actual_churn of 1 and 0, churn_probability does.
    """
    columns, positive = table.columns, table.positive
    if not (columns.hinted and positive):
        return
    about, usual = subject(columns.other_name), pair(table.labels)
    same = about and about == subject(columns.truth_name) and usual and usual[0] == positive.key
    if named_in_score(table) not in (None, positive) or not (
        same or mentions(columns.other_name, positive.name)
    ):
        raise Problem(
            "whose_score",
            Fix("score", [columns.other_name]),
            column=columns.other_name,
            positive=positive.name,
            columns=columns.listed,
        )
