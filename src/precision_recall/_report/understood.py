"""What the report took the file to mean."""

import math
from collections.abc import Iterator

import numpy as np

from precision_recall._reading.table import Tally
from precision_recall._report.phrases import number, say, share, where
from precision_recall._report.results import Report, Scored, TwoClasses
from precision_recall._text.catalogue import Lang
from precision_recall._text.numbers import percent
from precision_recall._text.quoting import listing, shown

_ASIDES = {"total": "total_row", "note": "note_row"}


def facts(report: Report, file: str, lang: Lang) -> list[tuple[str, str]]:
    return [(say(key, lang), value) for key, value in _facts(report, file, lang)]


def _facts(report: Report, file: str, lang: Lang) -> Iterator[tuple[str, str]]:
    table, columns = report.table, report.table.columns
    yield "file", shown(file)
    preview = table.preview
    if preview.encoding:
        yield "encoding", preview.encoding
    if preview.sheet is not None:
        yield "sheet", shown(preview.sheet)
    if preview.header_line > 1 or preview.row_names:
        key = "over_row_names" if preview.row_names else "line"
        yield "header", say(key, lang, lines=preview.header_line)
    yield "truth", shown(columns.truth_name)
    column = columns.other_name
    if isinstance(report, TwoClasses) and report.scored:
        yield "score", say("higher", lang, column=column, positive=report.positive.name)
    elif scores := columns.others("score"):
        yield "pred", say("ignored", lang, column=column, scores=scores)
    else:
        yield "pred", shown(column)
    if columns.count_name is not None:
        yield "count", shown(columns.count_name)
    if isinstance(report, TwoClasses):
        positive, negatives = report.positive.name, [label.name for label in report.negatives]
        against = say("against", lang, positive=positive, negatives=negatives)
        yield "positive", against if negatives else shown(positive)
        if report.scored:
            yield from _threshold(report, report.scored, lang)
    else:
        yield "class_count", f"{len(table.labels):,}"
    spellings = (dict.fromkeys(x.spellings[0] + x.spellings[1]) for x in table.labels)
    if merged := [" = ".join(list(names)[:5]) for names in spellings if len(names) > 1]:
        yield "spellings", listing(merged, lang, most=5)
    if filled := _rows([tally for tally in table.remarks if tally.kind == "filled"], lang):
        yield "filled_in", say("filled_as", lang, rows=filled, label=table.settings.missing_as)
    if table.weights is None:
        yield "rows", say("row_counts", lang, used=table.items, skipped=table.skipped)
    else:
        sizes = {"used": table.items, "rows": len(table.truth), "skipped": table.skipped}
        yield "items", say("item_counts", lang, **sizes)
    if table.left_out:
        yield "skipped", listing(_rows(table.left_out, lang), lang)


def _threshold(report: TwoClasses, scored: Scored, lang: Lang) -> Iterator[tuple[str, str]]:
    goal = scored.goal
    key = (
        "flag_nothing" if scored.threshold == math.inf else "by_threshold" if goal else "by_default"
    )
    yield "threshold", say(key, lang, value=number(scored.shown_threshold))
    if scored.chosen:
        yield "chosen_for", chosen_for(report, scored, lang)


def chosen_for(report: TwoClasses, scored: Scored, lang: Lang) -> str:
    """The goal that the threshold meets."""
    goal, counts = scored.goal, report.counts
    given = {name: number(value) for name, value in goal.items()}
    if "beta" in goal:
        given["best"] = percent(counts.fbeta(goal["beta"]), lang)
    elif "fp_cost" in goal:
        given["total"] = scored.cost(counts)
    else:
        given = {name: share(value) for name, value in goal.items()}
    return say(next(iter(goal)), lang, **given)


def _rows(tallies: list[Tally], lang: Lang) -> list[str]:
    """How many rows there were for each reason, in whichever column, and where."""
    reasons: dict[str, list[Tally]] = {}
    for x in sorted(tallies, key=lambda tally: tally.lines[0]):
        key = _ASIDES.get(x.kind, "missing_cell" if x.cell else "empty_cell")
        reasons.setdefault(say(key, lang, value=x.cell), []).append(x)
    texts = []
    for reason, same in reasons.items():
        every = np.unique(np.concatenate([x.lines for x in same]))  # a row may lack both cells
        lines = where(every[:4].tolist(), lang)
        texts.append(say("skipped_for", lang, reason=reason, count=len(every), where=lines))
    return texts
