"""Rows to columns. Cells are kept as they stand; only what is no row of data is sifted out."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache, partial
from itertools import compress, count
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from precision_recall._reading import asides, merged
from precision_recall._reading.cells import MISSING, fold, is_number, label_key
from precision_recall._reading.limits import MAX_CLASSES
from precision_recall._reading.problems import Problem
from precision_recall._reading.roles import Columns, header_strength
from precision_recall._reading.scores import Scores
from precision_recall._reading.settings import Settings
from precision_recall._reading.sheet import Row, Sheet

_FOOT = 8  # rows, among which totals are looked for


class Cells:
    """A column that holds each different cell once, and a code for each row."""

    def __init__(self) -> None:
        self.distinct: defaultdict[str, int] = defaultdict(count().__next__)
        self._codes = array("I")

    @property
    def codes(self) -> NDArray[np.uint32]:
        return np.frombuffer(self._codes, np.uint32)

    @property
    def overrun(self) -> bool:
        """Whether it is so far from being labels that reading on is pointless."""
        return len(self.distinct) > 5 * MAX_CLASSES

    def extend(self, cells: list[str], lines: Sequence[int]) -> None:
        self._codes.fromlist(list(map(self.distinct.__getitem__, cells)))


class Rows:
    """The used columns of a whole sheet."""

    def __init__(self, sheet: Sheet, columns: Columns, settings: Settings) -> None:
        self.truth, self.counts = Cells(), Cells()
        self.other = Scores(columns.other_name) if columns.role == "score" else Cells()
        # Lines, by the kind of row and by the words, such as "Total", that mark it.
        self.noted: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
        self._lines: list[Sequence[int]] = []
        self._sheet, self._columns = sheet, columns
        self._at = [columns.truth, columns.other][: 1 + (columns.role == "pred")]  # of labels
        self._numeric = cache(partial(asides.holds_numbers, sheet, self._at))
        self._names = [fold(name) for name in columns.names]
        self._titles = {tuple(row.cells) for row in sheet.above}  # joined files repeat them
        self._named_width = max(i for i, name in enumerate(columns.names) if name) + 1
        # With no other column, a row of empty cells may well be an item.
        self._blank_is_item = settings.missing_as is not None and len(columns.names) == 2
        self._width = 0  # of the first whole row
        self._ordinary: set[str] = set()  # label cells of the rows found to be data
        self._totals: list[Row] = []  # or so they look, until all the labels are known
        self._swallowed: dict[frozenset[str], int] = {}
        self._foot: list[Row] = []
        for rows, lines in merged.filled_down(sheet, columns, self.noted["continued", ""]):
            self._take(*self._sifted(rows, lines))
            if self.overrun:
                break
        known = set(map(label_key, self._ordinary)) - MISSING
        self._settle_totals(known | {"0", "1"})
        self.noted["swallowed", ""] = [at for keys, at in self._swallowed.items() if keys <= known]
        self.lines: NDArray[np.uint32] = np.concatenate([*map(_numbered, [[], *self._lines])])
        self._note_counted_totals(settings.count is not None)

    @property
    def overrun(self) -> bool:
        return self.truth.overrun or self.other.overrun

    def _take(self, rows: list[list[str]], lines: Sequence[int]) -> None:
        columns = self._columns
        stores = self.truth, self.other, self.counts
        for at, store in zip((columns.truth, columns.other, columns.count), stores, strict=True):
            if at is not None:
                store.extend(list(map(itemgetter(at), rows)), lines)
        self._lines.append(lines if isinstance(lines, range) else array("I", lines))
        if rows and not (self._foot and self._foot[-1].line > lines[-1]):
            self._foot = [*self._foot, *map(Row, rows[-_FOOT:], lines[-_FOOT:])][-_FOOT:]

    def _sifted(
        self, rows: list[list[str]], lines: Sequence[int]
    ) -> tuple[list[list[str]], Sequence[int]]:
        """A row of ordinary labels is data, whatever its other cells say."""
        if self._sheet.separator and not isinstance(lines, range):
            self._note_swallowed(rows, lines)
        if self._are_ordinary(rows):
            return rows, lines
        keep = list(map(self._is_data, rows, lines))
        return list(compress(rows, keep)), list(compress(lines, keep))

    def _are_ordinary(self, rows: list[list[str]]) -> bool:
        if not self._width or set(map(len, rows)) != {self._width}:
            return False
        return all(self._ordinary.issuperset(map(itemgetter(at), rows)) for at in self._at)

    def _is_data(self, row: list[str], line: int) -> bool:
        """Also pads a short row to the header's width."""
        if not any(row):
            return self._blank_is_item and len(row) == 2
        if len(row) == self._width:
            labels = {row[at] for at in self._at} - {""}
            # Empty label cells are a gap, provided that the row is an item.
            if labels <= self._ordinary and (labels or row[0].isdigit()):
                return True
        found, cells = len(row), tuple(cell.strip() for cell in row)
        row += [""] * (len(self._names) - found)
        truth, other = row[self._columns.truth], row[self._columns.other]
        if truth not in self._ordinary:
            if asides.is_rule(cells):
                return self._blank_is_item and cells == ("", "")
            if truth != other and cells in self._titles:
                return False
        if self._is_header(fold(truth), fold(other), row, line):
            return False
        if found != self._width:
            self._check_width(row[:found], line)
        if asides.is_total(row):
            self._totals.append(Row(row, line))
            return False
        if truth not in self._ordinary and asides.is_note(row, self._numeric, self._columns.count):
            self.noted["note", asides.mark(row)].append(line)
            return False
        labels = {row[at] for at in self._at}
        if any(labels - self._ordinary) and header_strength([truth, other], Settings()):
            raise Problem("other_header", line=line)
        if found >= self._named_width:
            self._width = self._width or found
        else:
            self.noted["short", ""].append(line)
        name = self._names[self._columns.truth]  # a repeated header must not pass as ordinary
        self._ordinary.update(cell for cell in labels if fold(cell) not in ("", name))
        return True

    def _is_header(self, truth: str, other: str, row: list[str], line: int) -> bool:
        if not (truth and other and truth in self._names and other in self._names):
            return False
        names = self._names[self._columns.truth], self._names[self._columns.other]
        if is_number(names[0]) or truth == other:
            return False  # labels that are also names; later we ask whether they were a header
        if (truth, other) != names:
            if sorted(filter(None, map(fold, row))) != sorted(filter(None, self._names)):
                return False
            raise Problem("other_header", line=line)
        return True

    def _check_width(self, row: list[str], line: int) -> None:
        """Refuses a row whose cells may have slid to the right, or are separated otherwise."""
        width = len(self._names)
        if len(row) == 1:
            for cells in (row[0].split(separator) for separator in ",;\t| "):
                truth = cells[self._columns.truth] if len(cells) == width else None
                if truth in self._ordinary or (truth and all(map(is_number, cells))):
                    raise Problem("other_separator", line=line)
        extra = row[width:]
        ends_in_used_cell = max(self._columns.truth, self._columns.other) == self._named_width - 1
        if extra and ("".join(extra).strip() or (self._width and not ends_in_used_cell)):
            raise Problem("ragged", line=line, found=len(row), expected=width)

    def _note_swallowed(self, rows: list[list[str]], lines: Sequence[int]) -> None:
        """Two stray quotes make valid CSV, with the rows between them inside one cell."""
        separator = self._sheet.separator or ""
        for row, line in zip(rows, lines, strict=True):
            text = separator.join(row)
            first = text.count(separator, 0, max(0, text.find("\n")))  # far quicker than splitting
            if first == len(self._names) - 1 and len(self._swallowed) < 1000:
                parts = [part.split(separator) for part in text.split("\n") if part]
                if len(parts) > 1 and {len(part) for part in parts} == {len(self._names)}:
                    keys = frozenset(label_key(part[at]) for part in parts for at in self._at)
                    self._swallowed.setdefault(keys, line)

    def _settle_totals(self, known: set[str]) -> None:
        """A row such as "Total, 5, 4" is one, unless its cells turned out to be labels."""
        foot = self._foot[-1].line if self._foot else 0
        words = Counter(label_key(row.cells[at]) for row in self._totals for at in self._at)
        for row, line in self._totals:
            keys = {label_key(row[at]) for at in self._at} - MISSING
            # "average" may be a class beside scores, but then not just once, at the foot.
            classes = {x for x in keys if not is_number(x) and (line < foot or words[x] > 1)}
            whole = all(row[at].strip() for at in self._at)
            if keys and keys <= (known | classes if whole else known):
                self._take([row], [line])
            else:
                self.noted["total", asides.mark(row)].append(line)

    def _note_counted_totals(self, counted: bool) -> None:
        """Rows of ordinary labels count, even those that look like totals."""
        if counted and len(self.lines) <= MAX_CLASSES:
            found = {line: mark for mark, line in asides.margins(self._sheet, self._columns)}
        else:
            found = asides.closing_totals(self._sheet, self._foot, self._at)
        for line in np.intersect1d([*found], self.lines).tolist() if found else ():
            self.noted["counted_total", found[line]].append(line)


def _numbered(lines: Sequence[int]) -> NDArray[np.uint32]:
    if isinstance(lines, range):
        return np.arange(lines.start, lines.stop, dtype=np.uint32)
    return np.array(lines, np.uint32)
