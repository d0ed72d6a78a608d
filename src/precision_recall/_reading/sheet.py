"""What every format is turned into: a header, and rows of cells that are text."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

TOP = 100  # rows that are searched for the header, and kept to be shown
BATCH = 256  # rows at most; a batch holds the unused columns too, so it stays small

Batch = tuple[list[list[str]], Sequence[int]]  # rows, and the line on which each starts


class Row(NamedTuple):
    cells: list[str]
    line: int  # counted from 1


class Merged(NamedTuple):
    """A workbook's cell that reaches down over several rows, or across several columns."""

    text: str
    lines: range
    columns: range


@dataclass(frozen=True)
class Sheet:
    header: Row
    above: Sequence[Row]  # titles, presumably
    first: Sequence[Row]  # the first rows below the header
    batches: Callable[[], Iterator[Batch]]  # all the rows below it, afresh at each call
    separator: str | None = None  # of delimited text
    row_names: bool = False  # the first column has no heading, and was given an empty one
    literal: "Sheet | None" = None  # the same text, with quotes read as ordinary characters
    merged: Sequence[Merged] = ()

    def unmerged(self, used: Sequence[int]) -> Iterator[Batch]:
        """The batches, with each merged cell of the used columns repeated in the rows it covers.

        A row with nothing of its own in those columns is no further item, and stays empty.
        """
        tall = [x for x in self.merged if x.columns[0] in used and x.lines[0] > self.header.line]
        covered = {(line, x.columns[0]): x.text for x in tall for line in x.lines[1:]}
        for rows, lines in self.batches():
            for row, line in zip(rows, lines, strict=True) if covered else ():
                for at in used if any(row[at] for at in used) else ():
                    row[at] = row[at] or covered.get((line, at), "")
            yield rows, lines
