"""The header row, found among whatever stands at the top of a file."""

from collections import Counter
from collections.abc import Sequence

from precision_recall._reading.cells import is_number
from precision_recall._reading.names import claim
from precision_recall._reading.problems import Problem
from precision_recall._reading.roles import header_strength
from precision_recall._reading.settings import Settings
from precision_recall._reading.sheet import Row, Sheet


def find(tables: Sequence[list[Row]], settings: Settings) -> tuple[int, int]:
    """Of several ways to split the first rows, the one with the header, and its place there."""
    for loose in (False, True):
        for which, rows in enumerate(tables):
            if (at := _named(rows, settings, loose)) is not None:
                return which, at
    # None names the columns. A refusal will list the names of the likeliest row.
    which = max(range(len(tables)), key=lambda i: (regularity(tables[i]), len(tables[i])))
    rows = tables[which]
    width = usual_width(rows)
    wide = [at for at, row in enumerate(rows) if len(row.cells) == width]
    at = next((at for at in wide if sum(map(bool, rows[at].cells)) > width / 2), wide[0])
    if all(map(is_number, rows[at].cells)):
        raise Problem("no_header", line=rows[at].line)
    return which, at


def names(sheet: Sheet) -> list[str]:
    """The header's cells. In one of two rows, a column that is not subdivided is named above."""
    cells, line = sheet.header
    above = dict(enumerate(x for row in sheet.above if row.line == line - 1 for x in row.cells))
    named = {at: name for at, name in above.items() if claim(name).role}
    return [name or named.get(at, "") for at, name in enumerate(cells)] if len(above) > 1 else cells


def _named(rows: list[Row], settings: Settings, loose: bool) -> int | None:
    """The first row that names both columns, unless it is a title over another that does."""
    best, strongest = None, 0
    least = max(2, usual_width(rows) - 1) if loose else 2  # any sentence may hold the words
    for at, (cells, _) in enumerate(rows):
        strength = header_strength(cells, settings, loose) if len(cells) >= least else 0
        if strength > strongest or strength == 2:
            best, strongest = at, strength
        elif strongest == 2:
            break
    return best


def usual_width(rows: Sequence[Row]) -> int:
    """The commonest number of cells above one."""
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return widths.most_common(1)[0][0] if widths else 1


def regularity(rows: Sequence[Row]) -> int:
    """How many rows have that many cells."""
    width = usual_width(rows)
    return sum(len(row.cells) == width > 1 for row in rows)
