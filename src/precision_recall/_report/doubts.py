"""The one list of doubts, worked out from what was read. A clean file has none."""

import math
import re
from collections.abc import Iterator
from functools import partial

from precision_recall._reading.cells import MAYBE_MISSING, label_key
from precision_recall._reading.meaning import named_in_score, names, pair
from precision_recall._reading.names import is_general
from precision_recall._reading.problems import Doubt, Fix
from precision_recall._reading.table import PRED, TRUTH, Label, Table, Tally
from precision_recall._report.lookalikes import lookalikes
from precision_recall._report.phrases import number, where
from precision_recall._report.results import DEFAULT_THRESHOLD, Report, Scored, TwoClasses
from precision_recall._report.rivals import Rivals
from precision_recall._report.unused import unused_counts

_UNKNOWN = {
    "unknown",
    "unlabeled",
    "unlabelled",
    "missing",
    "tbd",
    "不明",
    "未判定",
    "保留",
    "欠損",
}
_LONGEST_TO_TYPE = 100
_MOST_LOOKALIKES = 5
_TOO_MANY_TO_BE_PERFECT = 30


def doubts(report: Report) -> list[Doubt]:
    table = report.table
    found = [*_rows(table), *Rivals(table).doubts(), *unused_counts(table), *_labels(table)]
    if isinstance(report, TwoClasses) and report.scored:
        found += [*_whose_score(report, report.scored), *_scale(report, report.scored)]
    # Beside two columns of labels, a score of 0 or 1 is likelier a grade than a prediction.
    answered = any(doubt.key in ("unused_pred", "rival_truth") for doubt in found)
    return [doubt for doubt in found if not (answered and doubt.key == "two_scores")]


def _about(tally: Tally) -> dict[str, object]:
    return {
        "rows": tally.rows,
        "rows_s": "" if tally.rows == 1 else "s",
        "where": partial(where, tally.lines[:4].tolist()),
        "column": tally.column,
        "marks": [*tally.marks],
    }


def _rows(table: Table) -> Iterator[Doubt]:
    """Rows that were skipped or filled in were asked for, and raise none."""
    yield from (_left_out(table, tally) for tally in table.left_out if tally.kind != "skipped")
    for tally in table.remarks:
        if tally.kind != "filled":
            yield Doubt(tally.kind, Fix("skip", [*filter(None, tally.marks)]), **_about(tally))
    skipped = {label_key(tally.cell) for tally in table.left_out if tally.kind == "skipped"}
    if unmet := [label for label in table.settings.skip if label_key(label) not in skipped]:
        yield Doubt("nothing_skipped", labels=unmet, column=table.columns.truth_name)


def _left_out(table: Table, tally: Tally) -> Doubt:
    key, fixes = tally.kind + ("_cell" if tally.cell and tally.column else ""), []
    if key == "missing" and _means_ditto(table, tally):
        key = "ditto"
    elif tally.kind == "missing" and not _are_spare(table, tally):
        fixes = [_missing_as(table, tally.cell)]
        if key == "missing" and not table.preview.encoding:
            key = "missing_in_workbook"
    doubt = Doubt(key, *fixes, value=tally.cell, **_about(tally))
    doubt.accept = _accept(table, tally)
    return doubt


def _means_ditto(table: Table, tally: Tally) -> bool:
    """Each true label stands once, over blanks: so merged cells and pivot tables are saved."""
    once = len(table.truth) == len(table.held(TRUTH)) > 1 and tally.rows > 1
    return once and tally.column == table.columns.truth_name and table.lines[0] < tally.lines[0]


def _are_spare(table: Table, tally: Tally) -> bool:
    """Rows at the foot with neither label, in a table that spells out more than one."""
    below = tally.lines.min() > table.lines.max()
    return below and not (tally.cell or tally.beside) and len(table.labels) > 1


def _accept(table: Table, tally: Tally) -> list[Fix]:
    """The skips that cover rows left out, unless they would take rows in use with them."""
    unpredicted = tally.kind == "missing" and tally.column != table.columns.truth_name
    cells = tally.marks or [tally.beside if unpredicted else tally.cell]
    in_use = set(map(label_key, cells)) & {label.key for label in table.labels}
    if in_use or len(" ".join(cells)) > _LONGEST_TO_TYPE:
        return []
    return [Fix("skip", [cell]) for cell in cells]


def _missing_as(table: Table, cell: str) -> Fix:
    """What a gap could mean: the negative class, or else an answer that is no class at all."""
    if usual := pair(table.labels):
        spelt = {label.key: label.name for label in table.labels}
        return Fix("missing_as", [spelt.get(usual[1], usual[1])])
    negatives = [x.name for x in table.labels if x is not table.positive]
    own = "none" if label_key(cell) in ("", "none") else cell
    among = len(negatives) == 1 or (negatives and table.positive and not cell)
    return Fix("missing_as", negatives if among else [own])


def _labels(table: Table) -> Iterator[Doubt]:
    columns, labels, positive = table.columns, table.labels, table.positive
    if positive and not positive.lines and table.settings.positive is not None:
        yield Doubt("absent", Fix("positive", names(labels)), positive=positive.name)
    elif len(truths := table.held(TRUTH)) == 1:
        gaps = [_missing_as(table, x.cell) for x in table.left_out if x.kind == "missing"]
        key, fixes = (
            ("one_class_left", gaps[:1]) if gaps else ("one_class", [columns.instead("truth")])
        )
        yield Doubt(key, *fixes, column=columns.truth_name, label=truths[0].name)
    elif columns.role == "pred" and len(labels) == 2 and len(said := table.held(PRED)) == 1:
        fix = columns.instead("pred")
        yield Doubt("one_prediction", fix, column=columns.other_name, label=said[0].name)
    sizes = table.tally(table.truth, len(labels))
    if columns.role == "pred":
        sizes += table.tally(table.other, len(labels))
    slips = dict(list(lookalikes(labels, sizes.tolist()))[:_MOST_LOOKALIKES])
    for slip, usual in slips.items():
        yield Doubt("lookalike", _skip([slip]), label=slip.name, usual=usual.name, line=slip.line)
    if len(labels) > 2:
        filled = label_key(table.settings.missing_as or "")
        yield from _odd(table, [x for x in labels if x not in slips and x.key != filled])
    keys = {label.key for label in labels}
    if lists := [label for label in labels if _is_list(label.key, keys)]:
        yield Doubt("several_labels", _skip(lists), label=lists[0].name)


def _is_list(key: str, keys: set[str]) -> bool:
    """In brackets, or other labels joined, as a form writes the boxes that were ticked."""
    parts = set(re.split(r" ?[,;|、] ?", key))
    return len(parts) > 1 and (key[0] + key[-1] in ("[]", "{}") or parts <= keys)


def _odd(table: Table, labels: list[Label]) -> Iterator[Doubt]:
    """Of more than two labels, those that may be no class."""
    columns, said = table.columns, {table.positive}
    unknown = MAYBE_MISSING | _UNKNOWN if table.positive else MAYBE_MISSING
    found = {"placeholder": [x for x in labels if x.key in unknown and TRUTH in x.lines]}
    if columns.role == "pred":
        found["only_truth"] = [x for x in labels if PRED not in x.lines]
        found["only_pred"] = [x for x in labels if TRUTH not in x.lines]
    # A second line of headings, such as units or types, has labels that no other row has.
    first, rest = table.labels[table.truth[0]], table.truth[1:]
    if len(table.labels) <= 4 and len(rest) >= 10 and first in labels and first.code not in rest:
        found["second_header"] = [first]
    for key, odd in found.items():
        if odd := [label for label in odd if label not in said]:
            said.update(odd)
            column = columns.other_name if key == "only_pred" else columns.truth_name
            fix = columns.instead("pred") if key == "only_pred" else _skip(odd)
            yield Doubt(key, fix, labels=names(odd), column=column, line=odd[0].line)


def _skip(labels: list[Label]) -> Fix:
    return Fix("skip", names([label for label in labels if TRUTH in label.lines]))


def _whose_score(report: TwoClasses, scored: Scored) -> Iterator[Doubt]:
    table, columns, settings = report.table, report.table.columns, report.table.settings
    about = {"column": columns.other_name, "positive": report.positive.name}
    named, counts = named_in_score(table), scored.sweep.at(DEFAULT_THRESHOLD)
    many = len(table.labels) > 2 and not named
    perfect = table.items >= _TOO_MANY_TO_BE_PERFECT and not counts.fp + counts.fn
    if (many or perfect) and settings.truth is None and is_general(columns.truth_name):
        fix = Fix("truth", [columns.truth_name])
        yield Doubt("own_label", fix, truth=columns.truth_name, **about)
    elif many and settings.score is None:
        fixes = Fix("score", [columns.other_name]), _skip(report.negatives)
        yield Doubt("unnamed_score", *fixes, negatives=names(report.negatives), **about)
    if named and named is not report.positive:
        fixes = Fix("positive", [named.name]), columns.instead("score")
        yield Doubt("rival_class", *fixes, rival=named.name, **about)
    if scored.sweep.roc_auc < 0.5:
        fixes = Fix("positive", names(report.negatives)), columns.instead("score")
        yield Doubt("backwards", *fixes, **about)


def _scale(report: TwoClasses, scored: Scored) -> Iterator[Doubt]:
    columns, scores = report.table.columns, report.table.other
    if scored.chosen:
        yield Doubt("optimistic", value=number(scored.shown_threshold))
    if not scored.within_unit:
        return
    if ((scores == 0) | (scores == 1)).all():
        yield Doubt("two_scores", Fix("pred", [columns.other_name]), column=columns.other_name)
    elif scored.low >= 0.5 and report.negatives:
        fixes = columns.instead("pred"), columns.instead("score")
        yield Doubt("confidence", *fixes, column=columns.other_name)
    if 1 < scored.threshold < math.inf:
        fix = Fix("threshold", [f"{number(scored.threshold)}%"])
        yield Doubt("off_scale", fix, value=number(scored.threshold))
