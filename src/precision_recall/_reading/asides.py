"""Rows that read as no item: rules, totals and notes."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence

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


def is_note(row: Sequence[str], is_numeric: Callable[[int], bool], count: int | None) -> bool:
    """Words with nothing beside them, marked as a note or where an item has a number."""
    if "".join(row).strip() != mark(row) or is_number(key := fold(mark(row))) or key in MISSING:
        return False
    counted = count is not None and is_numeric(count)
    return bool(_NOTE.match(key)) or is_numeric(_place(row)) or counted


def holds_numbers(sheet: Sheet, labels: Collection[int], at: int) -> bool:
    """Whether a column mostly does, and they are no labels."""
    cells = (cell for row in sheet.first for cell in row.cells[at : at + 1])
    return at not in labels and 2 * sum(is_number(fold(x)) for x in cells) > len(sheet.first)


def closing_totals(sheet: Sheet, foot: Sequence[Row], labels: Collection[int]) -> dict[int, str]:
    """Of the last rows, those with a word such as "Total" where the others have their number."""
    items = [row.cells for row in sheet.first if not is_total(row.cells)]
    found = {}
    for cells, line in foot:
        if not items or not is_total(cells) or (at := _place(cells)) in labels:
            continue
        if all(not x or is_number(x) for item in items for x in item[at : at + 1]):
            found[line] = mark(cells)
    return found


def margins(sheet: Sheet, columns: Columns) -> Iterator[tuple[str, int]]:
    """In a table of counts by group, the rows of a group such as "All", with their lines."""
    groups = list(columns.unused)
    for rows, lines in sheet.batches():
        for row, line in zip(rows, lines, strict=True):
            if found := [x for at in groups for x in row[at : at + 1] if is_margin(fold(x))]:
                yield mark(found), line


def _place(row: Sequence[str]) -> int:
    return next(at for at, cell in enumerate(row) if cell.strip())
