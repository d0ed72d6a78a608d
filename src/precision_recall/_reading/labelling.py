"""Columns of cells to labels, scores and counts, with an account of each row left out."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from precision_recall._reading.cells import (
    MAYBE_MISSING,
    MISSING,
    is_margin,
    label_key,
    pair_of,
    whole_number,
)
from precision_recall._reading.limits import MAX_CLASSES, MAX_ITEMS, MAX_SCORED_ITEMS
from precision_recall._reading.problems import Problem
from precision_recall._reading.roles import Columns
from precision_recall._reading.rows import Cells, Rows
from precision_recall._reading.scores import Scores
from precision_recall._reading.settings import Settings
from precision_recall._reading.table import Label, Preview, Table, Tally

Mask = NDArray[np.bool_]

_SHEET_ERROR = re.compile(r"#(div/0!|value!|ref!|name\?|num!|null!|spill!|calc!|error!|#+)")
_NEVER = np.iinfo(np.uint32).max


class Labelling:
    """Each different cell is interpreted once, and the rows follow by their codes."""

    def __init__(self, rows: Rows, columns: Columns, settings: Settings) -> None:
        self._rows, self._columns, self._settings = rows, columns, settings
        self._sides = [side for side in (rows.truth, rows.other) if isinstance(side, Cells)]
        self._cells = [[cell.strip() for cell in side.distinct] for side in self._sides]
        self._names = columns.truth_name, columns.other_name
        self._amended = {
            (column, label_key(cell)): label_key(meant) for column, cell, meant in settings.amended
        }
        self._keys = [
            [self._amended.get((name, key), key) for key in map(label_key, cells)]
            for name, cells in zip(self._names, self._cells, strict=False)
        ]
        self._skipped = set(map(label_key, settings.skip))
        self._keep = np.ones(len(rows.lines), bool)
        self._weights: NDArray[np.int64] | None = None
        self._left_out: list[Tally] = []
        self._remarks: list[Tally] = []

    def table(self, preview: Preview) -> Table:
        rows, columns = self._rows, self._columns
        if columns.count is not None:
            self._weigh()
        for cell, mask in self._holding(0, self._skipped):
            self._leave_out("skipped", 0, cell, mask)
        for kind, mark in [*rows.noted]:
            if mark and label_key(mark) in self._skipped:
                lines = rows.noted.pop((kind, mark))
                self._left_out.append(Tally("skipped", np.array(lines), len(lines), cell=mark))
                self._keep &= ~np.isin(rows.lines, lines)
        self._settle_missing()
        if isinstance(rows.other, Scores):
            emptied = {key for column, key in self._amended if column == columns.other_name}
            for cell, at in rows.other.gaps(self._keep, rows.lines, emptied).items():
                mask = np.zeros_like(self._keep)
                mask[at] = True
                asked = label_key(cell) in self._skipped
                self._leave_out("skipped" if asked else "no_score", 1, cell, mask)
            rows.other.check()
        keep = slice(None) if self._keep.all() else self._keep
        labels, codes = self._labels(keep)
        self._tally_noted()
        return Table(
            self._settings,
            preview,
            columns if self._weights is not None else replace(columns, count=None),
            labels,
            codes[0],
            rows.other.values[keep] if isinstance(rows.other, Scores) else codes[1],
            rows.lines[keep],
            None if self._weights is None else self._weights[keep],
            self._left_out,
            self._remarks,
        )

    def _tally_noted(self) -> None:
        """One tally of each kind, with all its marks."""
        kinds: dict[str, dict[str, list[int]]] = {}
        for (kind, mark), lines_of in self._rows.noted.items():
            kinds.setdefault(kind, {})[mark] = lines_of
        for kind, marks in kinds.items():
            noted = [line for each in marks.values() for line in each]
            lines = np.array(sorted(noted), np.uint32)
            if kind == "short" and noted:
                lines = np.setdiff1d(lines, self._rows.lines[~self._keep])
            tallies = self._left_out if kind in ("total", "note") else self._remarks
            if len(lines):
                tallies.append(
                    Tally(kind, lines, len(lines), cell=next(iter(marks)), marks=[*marks])
                )

    def _holding(self, side: int, keys: set[str]) -> Iterator[tuple[str, Mask]]:
        """Each spelling of these keys in one column, and the rows still in use that have it."""
        codes: dict[str, list[int]] = {}
        for code, key in enumerate(self._keys[side]):
            if key in keys:
                codes.setdefault(key, []).append(code)
        for each in codes.values():
            yield self._cells[side][each[0]], np.isin(self._sides[side].codes, each) & self._keep

    def _tally(self, kind: str, side: int, cell: str, mask: Mask) -> list[Tally]:
        items = int(mask.sum() if self._weights is None else self._weights[mask].sum())
        if not items:
            return []
        other = (1 - side) % len(self._sides)
        beside = self._cells[other][self._sides[other].codes[mask][-1]]
        return [Tally(kind, self._rows.lines[mask], items, self._names[side], cell, beside)]

    def _leave_out(self, kind: str, side: int, cell: str, mask: Mask) -> None:
        self._left_out += self._tally(kind, side, cell, mask)
        self._keep &= ~mask

    def _weigh(self) -> None:
        """A count column that nobody named is used only where the table can be one of counts."""
        counts, named = self._rows.counts, self._settings.count is not None
        numbers = [whole_number(cell) for cell in counts.distinct]
        if not named:
            pairs = self._sides[0].codes.astype(np.int64) << 32 | self._sides[1].codes
            if None in numbers or len(np.unique(pairs)) < len(pairs):
                return
        column = self._columns.count_name
        if None in numbers:
            code = numbers.index(None)
            line = self._rows.lines[np.argmax(counts.codes == code)]
            value = list(counts.distinct)[code].strip()
            raise Problem("bad_count", line=line, column=column, value=value)
        limit = MAX_ITEMS if len(self._sides) == 2 else MAX_SCORED_ITEMS
        if (weights := np.array(numbers, np.float64)[counts.codes]).sum() > limit:
            raise Problem("many_items", column=column, limit=limit)
        self._weights = weights.astype(np.int64)
        self._keep &= weights > 0
        # Margins, as R and pandas add them, count every item a second time.
        for side, keys in enumerate(self._keys):
            margins = set(filter(is_margin, keys))
            for cell, mask in self._holding(side, margins if len(set(keys)) > 2 else set()):
                if 2 * weights[mask].sum() == weights[self._keep].sum():
                    self._rows.noted["total", cell] += self._rows.lines[mask].tolist()
                    self._keep &= ~mask

    def _settle_missing(self) -> None:
        """None or - is missing where it is plainly no class: beside 1 and 0, or in one column."""
        settings = self._settings
        positive = {label_key(settings.positive)} if settings.positive else set()
        meant = set() if settings.missing_as is None else {label_key(settings.missing_as)}
        missing = set(MISSING) - positive
        held = self._held(set() if meant else missing)
        doubtful = ({key for keys in self._keys for key in keys} & MAYBE_MISSING) - positive
        rest = (set.union(*held) - missing | meant) - doubtful
        if len(rest) > 1:
            missing |= {x for x in doubtful if pair_of(rest) or sum(x in keys for keys in held) < 2}
        for side, keys in enumerate(self._keys):
            for cell, mask in self._holding(side, missing):
                if meant:
                    self._remarks += self._tally("filled", side, cell, mask)
                else:
                    self._leave_out("missing", side, cell, mask)
            for code in (code for code, key in enumerate(keys) if meant and key in missing):
                (keys[code],), self._cells[side][code] = meant, ""

    def _held(self, missing: set[str]) -> list[set[str]]:
        """Each column's keys, in the rows that lack nothing."""
        whole, sides = self._keep.copy(), list(zip(self._sides, self._keys, strict=True))
        if isinstance(self._rows.other, Scores):
            whole &= np.isfinite(self._rows.other.values)
        for side, keys in sides:
            whole &= np.array([key not in missing for key in keys], bool)[side.codes]
        counts = (np.bincount(side.codes[whole]) for side, _ in sides)
        return [set(compress(keys, n)) for keys, n in zip(self._keys, counts, strict=True)]

    def _labels(self, keep: Mask | slice) -> tuple[list[Label], list[NDArray[np.uint16]]]:
        """The labels of the rows in use, in the order they appear, and each column's codes."""
        lines, met = self._rows.lines[keep], []
        raw = [side.codes[keep] for side in self._sides]
        for side, codes in enumerate(raw):
            first = np.full(len(self._keys[side]), _NEVER, np.uint32)
            np.minimum.at(first, codes, lines)
            met += [(line, side, code) for code, line in enumerate(first.tolist()) if line < _NEVER]
        labels: dict[str, Label] = {}
        recoded = [np.zeros(len(keys), np.uint16) for keys in self._keys]
        spelt = set()
        for line, side, code in sorted(met):
            key, cell = self._keys[side][code], self._cells[side][code]
            if _SHEET_ERROR.fullmatch(key):
                raise Problem("bad_label", line=line, column=self._names[side], value=cell)
            if key not in labels and len(labels) > 2 * MAX_CLASSES:
                continue  # such a table is about to be refused
            label = labels.setdefault(key, Label(key, code=len(labels)))
            label.lines.setdefault(side, line)
            if cell and (side, cell) not in spelt:
                spelt.add((side, cell))
                label.spellings[side].append(cell)
            recoded[side][code] = label.code
        for label in labels.values():
            if not any(label.spellings):  # only ever filled in
                label.spellings[0].append((self._settings.missing_as or "").strip())
        return list(labels.values()), [new[old] for new, old in zip(recoded, raw, strict=True)]
