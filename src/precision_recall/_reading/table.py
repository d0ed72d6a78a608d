"""What is kept of a file: a few compact columns, and an account of how they were read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from precision_recall._reading.cells import label_key
from precision_recall._reading.roles import Columns
from precision_recall._reading.settings import Settings
from precision_recall._reading.sheet import Row

TRUTH, PRED = 0, 1


@dataclass
class Preview:
    """What reading has found so far. It is worth showing even if the file is then refused."""

    sheets: list[str] = field(default_factory=list)
    sheet: str | None = None
    encoding: str | None = None
    header_line: int = 0
    row_names: bool = False
    names: list[str] = field(default_factory=list)
    rows: Sequence[Row] = ()
    columns: Columns | None = None
    labels: list[str] = field(default_factory=list)


@dataclass(eq=False)
class Label:
    """A class, however it is spelt."""

    key: str
    spellings: tuple[list[str], list[str]] = field(default_factory=lambda: ([], []))  # by column
    lines: dict[int, int] = field(default_factory=dict)  # where each column first holds it
    code: int = -1  # its place among the table's labels, if any row holds it

    @property
    def name(self) -> str:
        """As first spelt in the truth column, or else in the predictions."""
        return (self.spellings[TRUTH] or self.spellings[PRED])[0]

    @property
    def line(self) -> int:
        return min(self.lines.values())


class Tally(NamedTuple):
    """Some rows of one kind."""

    kind: str  # see `Table.left_out` and `Table.remarks`
    lines: NDArray[np.uint32]
    items: int  # that the rows stand for
    column: str = ""
    cell: str = ""  # what stood there, or the first of the marks
    beside: str = ""  # the last row's other label: a footnote or an unused row would come last
    marks: Sequence[str] = ()  # the words, such as "Total", that the rows were known by

    @property
    def rows(self) -> int:
        return len(self.lines)


@dataclass(frozen=True)
class Table:
    settings: Settings
    preview: Preview
    columns: Columns
    labels: list[Label]
    truth: NDArray[np.uint16]  # codes of labels
    other: NDArray[Any]  # codes of labels, or scores
    lines: NDArray[np.uint32]
    weights: NDArray[np.int64] | None  # from a count column
    left_out: list[Tally]  # "missing", "no_score", "skipped", "total" or "note"
    remarks: list[
        Tally
    ]  # rows in use: "filled", "short", "swallowed", "continued", "counted_total"
    positive: Label | None = None  # None: every class is reported

    @property
    def items(self) -> int:
        return len(self.truth) if self.weights is None else int(self.weights.sum())

    @property
    def skipped(self) -> int:
        return sum(tally.items for tally in self.left_out)

    @cached_property
    def _first_rows(self) -> list[list[str]]:
        rows = self.preview.rows
        used = set(self.lines[self.lines <= (rows[-1].line if rows else 0)].tolist())
        return [cells for cells, line in rows if line in used]

    @cached_property
    def _key(self) -> Callable[[str], str]:
        return cache(label_key)

    def sample(self, column: int, most: int | None = None) -> list[str]:
        """The keys of a column's first cells, in the rows that are in use."""
        rows, key = self._first_rows[:most], self._key
        return [key(row[column]) if column < len(row) else "" for row in rows]

    def held(self, side: int) -> list[Label]:
        """The labels that stand in one column."""
        return [label for label in self.labels if side in label.lines]

    def tally(self, codes: NDArray[Any], size: int) -> NDArray[np.int64]:
        """How many items have each code."""
        return np.bincount(codes, self.weights, size).astype(np.int64)
