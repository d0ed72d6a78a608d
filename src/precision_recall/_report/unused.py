"""Doubts about a column that was passed over, but may say how many items each row stands for."""

from collections import Counter
from collections.abc import Iterator

from precision_recall._reading import scores
from precision_recall._reading.cells import is_fraction, whole_number
from precision_recall._reading.limits import MAX_CLASSES
from precision_recall._reading.names import is_id, may_be_count
from precision_recall._reading.problems import Doubt, Fix
from precision_recall._reading.table import Table


def unused_counts(table: Table) -> Iterator[Doubt]:
    columns, rows = table.columns, len(table.truth)
    if columns.count is not None:
        return
    named = {at: name for at, name in columns.unused.items() if may_be_count(name)}
    for at, name in named.items():
        counts = [whole_number(cell) for cell in table.sample(at)]
        if None in counts:
            yield Doubt("unused_weight", column=name)
        elif counts != [1] * rows:
            yield Doubt("unused_count", Fix("count", [name]), column=name)
    if named or not 2 < rows <= MAX_CLASSES:
        return
    if columns.role == "score" and len(set(table.other.tolist())) > 0.6 * rows:
        return  # counted by score, nearly every score would stand once for each label
    # Whatever it is called, a column of numbers may weigh rows whose labels never repeat.
    used, groupings = (columns.truth, columns.other), _groupings(table)
    # Items are led by their id. A count follows its labels, perhaps under the id's own name.
    start = max(used) if any(map(is_id, columns.names[: max(used)])) else 0
    others = [
        (name, table.sample(at))
        for at, name in reversed([*enumerate(columns.names)][start:])
        if at not in used and (name or at) and any(x != at for x in groupings)
    ]
    if counted := [name for name, cells in others if _are_counts(cells)]:
        fix = Fix("count", list(filter(None, counted)))
        yield Doubt("unused_count" if fix.values else "unnamed_count", fix, column=counted[0])
    elif shares := [name for name, cells in others if _are_shares(cells)]:
        yield Doubt("unused_weight", column=shares[0])


def _groupings(table: Table) -> list[int | None]:
    """The columns within whose groups each pair of labels stands once. None: it needs none."""
    pairs = list(zip(table.truth.tolist(), table.other.tolist(), strict=True))
    times = set(Counter(pairs).values())
    if times == {1} or (len(times) == 1 and len(set(pairs)) == len(table.labels) ** 2 > 1):
        return [None]
    if len(pairs) != len(table.sample(table.columns.truth)):
        return []
    groups = {at: table.sample(at) for at in table.columns.unused}
    return [
        at
        for at, group in groups.items()
        if 2 * len(set(group)) < len(pairs) == len(set(zip(group, pairs, strict=False)))
    ]


def _are_shares(cells: list[str]) -> bool:
    total = sum(map(scores.number, cells))
    return min(abs(total - 1), abs(total / 100 - 1)) < 0.02 and any(map(is_fraction, cells))


def _are_counts(cells: list[str]) -> bool:
    """Whole numbers, but neither 0 and 1 nor the rows' own numbers."""
    counts = [count for count in map(whole_number, cells) if count is not None]
    if not counts or len(counts) < len(cells) or max(counts) < 2:
        return False
    return counts != list(range(counts[0], counts[0] + len(counts)))
