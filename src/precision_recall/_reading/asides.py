"""Rows that read as no item: rules, totals and notes."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from precision_recall._reading.cells import MISSING, TOTAL, fold, is_margin, is_number
from precision_recall._reading.roles import Columns
from precision_recall._reading.sheet import Row, Sheet

# What Markdown and SQL put around a table, and DOS at the end of a file.
_RULE = re.compile(r"(?=.*[-=:+]{3})[-=:+ ]+|```\w*|[─-╿ ]+|\x1a|")
_NOTE = re.compile(r"※|注\d?[:)]|\(?[\d,]+ ?(rows?\b|行)|only showing ")  # or a query's last line


def mark(row: Sequence[str]) -> str:
    """The first cell with something in it."""
    return next(filter(None, map(str.strip, row)), "")


def is_rule(row: Sequence[str]) -> bool:
    return bool(_RULE.fullmatch(" ".join(row).strip()))


def is_total(row: Sequence[str]) -> bool:
    """A word such as "Total", and then only numbers."""
    if not TOTAL.fullmatch(fold(mark(row))):
        return False
    return all(map(is_number, [fold(cell) for cell in row if cell.strip()][1:]))


def is_note(row: Sequence[str], numeric: Collection[int], count: int | None) -> bool:
    """Words with nothing beside them, marked as a note or where an item has a number."""
    if "".join(row).strip() != mark(row) or is_number(key := fold(mark(row))) or key in MISSING:
        return False
    return bool(_NOTE.match(key)) or _place(row) in numeric or count in numeric


def numeric_columns(sheet: Sheet) -> set[int]:
    cells = (each for row in sheet.first for each in enumerate(row.cells))
    found = Counter(at for at, cell in cells if is_number(fold(cell)))
    return {at for at, times in found.items() if 2 * times > len(sheet.first)}


def ends_in_total(sheet: Sheet, last: Row, labels: Collection[int]) -> bool:
    """Whether the last row has a word such as "Total" where the others have their number."""
    if not is_total(last.cells) or (at := _place(last.cells)) in labels:
        return False
    above = (x.cells[at] for x in sheet.first if x.line < last.line and at < len(x.cells))
    return all(not cell or is_number(cell) for cell in above)


def margins(sheet: Sheet, columns: Columns) -> Iterator[tuple[str, int]]:
    """In a table of counts by group, the rows of a group such as "All", with their lines."""
    groups = list(columns.unused)
    for rows, lines in sheet.batches():
        for row, line in zip(rows, lines, strict=True):
            if found := [x for at in groups for x in row[at : at + 1] if is_margin(fold(x))]:
                yield mark(found), line


def _place(row: Sequence[str]) -> int:
    return next(at for at, cell in enumerate(row) if cell.strip())
