"""The one path from a file's bytes to a table."""

from contextlib import suppress

from precision_recall._reading import formats, header, meaning, merged, roles
from precision_recall._reading.cells import is_number, label_key
from precision_recall._reading.decoding import Progress
from precision_recall._reading.labelling import Labelling
from precision_recall._reading.problems import Problem
from precision_recall._reading.roles import Columns
from precision_recall._reading.rows import Rows
from precision_recall._reading.settings import Settings
from precision_recall._reading.sheet import Sheet
from precision_recall._reading.table import Preview, Table


def read(data: bytes, settings: Settings, preview: Preview, progress: Progress | None) -> Table:
    """Reads a whole file, or raises a `Problem`. Either way it fills in `preview`."""
    sheet = formats.opened(data, settings, preview, progress)
    preview.names, preview.header_line = header.names(sheet), sheet.header.line
    preview.rows, preview.row_names = sheet.first, sheet.row_names

    def columns(loose: bool) -> Columns:
        return roles.choose(preview.names, sheet.first, settings, loose)

    # Names with other words in them, such as bert_pred, count only where the plain ones fail.
    try:
        chosen = columns(loose=False)
    except Problem:
        chosen = columns(loose=True)
    try:
        return _table(sheet, chosen, settings, preview)
    except Problem as problem:
        if problem.key != "whose_score" or (other := columns(loose=True)) == chosen:
            raise
        return _table(sheet, other, settings, preview)


def _table(sheet: Sheet, columns: Columns, settings: Settings, preview: Preview) -> Table:
    preview.columns = columns
    merged.check_headings(sheet, columns)
    rows = _rows(sheet, columns, settings)
    table = Labelling(rows, columns, settings).table(preview)
    preview.columns, preview.labels = table.columns, meaning.names(table.labels)
    _check_header(sheet, table)
    return meaning.settled(table, rows.overrun)


def _rows(sheet: Sheet, columns: Columns, settings: Settings) -> Rows:
    try:
        return Rows(sheet, columns, settings)
    except Problem as problem:
        if problem.key == "broken_quote" and sheet.literal:
            with suppress(Problem):
                if not (rows := Rows(sheet.literal, columns, settings)).noted["short", ""]:
                    return rows
        raise


def _check_header(sheet: Sheet, table: Table) -> None:
    """Now that the labels are known: neither the header nor a row above it may be data."""
    columns, keys = table.columns, {label.key for label in table.labels}

    def is_data(cells: list[str]) -> bool:
        if len(cells) != len(columns.names):
            return False
        truth, other = label_key(cells[columns.truth]), label_key(cells[columns.other])
        return truth in keys and (is_number(other) if columns.role == "score" else other in keys)

    if sheet.header.line and is_data(sheet.header.cells):
        raise Problem("no_header", line=sheet.header.line)
    for cells, line in sheet.above:
        if is_data(cells):
            raise Problem("late_header", line=line, header=sheet.header.line)
