"""Excel and OpenDocument workbooks, through python-calamine."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count, islice

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum

from precision_recall._reading import header
from precision_recall._reading.limits import MAX_CELLS, MAX_UNPACKED
from precision_recall._reading.problems import Problem
from precision_recall._reading.settings import Settings
from precision_recall._reading.sheet import BATCH, TOP, Batch, Merged, Row, Sheet

_ZIPPED = {"word/": "Word", "ppt/": "PowerPoint", "Index/": "Numbers", ".npy": "NumPy"}
_EXTENT = re.compile(rb'dimension ref="[A-Z]+\d+:([A-Z]{1,3})(\d{1,7})"')
_FAULTS = (
    CalamineError,
    OSError,
    EOFError,
    RuntimeError,
    ValueError,
    zipfile.BadZipFile,
    zlib.error,
)


class Workbook:
    def __init__(self, data: bytes) -> None:
        with _refusing():
            if data.startswith(b"PK"):
                _check(zipfile.ZipFile(io.BytesIO(data)))
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = self._book.sheets_metadata
        self.names = [sheet.name for sheet in sheets if sheet.typ == SheetTypeEnum.WorkSheet]

    def sheet(self, name: str, settings: Settings) -> Sheet:
        with _refusing():
            cells = self._book.get_sheet_by_name(name)
        rows = (row for batch in _batches(cells, 0) for row in zip(*batch, strict=True))
        filled = (Row([x.strip() for x in row], line) for row, line in rows if "".join(row).strip())
        if not (top := list(islice(filled, TOP))):
            raise Problem("empty")
        _, at = header.find([top], settings)
        batches = partial(_batches, cells, top[at].line)
        return Sheet(top[at], top[:at], top[at + 1 :], batches, merged=_merged(cells))


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except _FAULTS:
        raise Problem("bad_workbook") from None


def _check(archive: zipfile.ZipFile) -> None:
    """Refuses a ZIP file that is no workbook, or too large a one."""
    names = archive.namelist()
    if not any(name.startswith(("xl/", "xl\\")) or name == "content.xml" for name in names):
        for part, format_ in _ZIPPED.items():
            if any(name.startswith(part) or name.endswith(part) for name in names):
                raise Problem("other_format", format=format_)
        raise Problem("archive", format="ZIP")
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
        raise Problem("unpacks_too_large", limit=MAX_UNPACKED // 10**6)
    # calamine holds every cell up to the farthest one, however many are empty.
    for name in (name for name in names if name.startswith("xl/worksheets/")):
        with archive.open(name) as member:
            extent = _EXTENT.search(member.read(4096))
        if extent:
            width = sum((letter - 64) * 26**at for at, letter in enumerate(reversed(extent[1])))
            if width * int(extent[2]) > MAX_CELLS:
                raise Problem("many_cells", cell=(extent[1] + extent[2]).decode(), limit=MAX_CELLS)


def _batches(cells: CalamineSheet, above: int) -> Iterator[Batch]:
    rows = islice(cells.iter_rows(), above, None) if cells.height else iter(())
    for line in count(above + 1, BATCH):
        if not (
            batch := [
                [x if type(x) is str else _text(x) for x in row] for row in islice(rows, BATCH)
            ]
        ):
            return
        yield batch, range(line, line + len(batch))


def _merged(cells: CalamineSheet) -> list[Merged]:
    """Of those within the sheet's filled part, from whose left edge its rows start."""
    left = cells.start[1] if cells.start else 0
    spans: dict[int, list[tuple[range, range]]] = {}
    for (top, first), (bottom, last) in cells.merged_cell_ranges or ():
        if 0 <= first - left < cells.width:
            lines = range(top + 1, min(bottom, cells.total_height) + 2)
            spans.setdefault(top, []).append((lines, range(first - left, last - left + 1)))
    rows = islice(cells.iter_rows(), max(spans) + 1) if spans else ()
    return [
        Merged(_text(row[columns[0]]), lines, columns)
        for at, row in enumerate(rows)
        for lines, columns in spans.get(at, ())
    ]


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    return repr(value).removesuffix(".0") if isinstance(value, float) else str(value)
