"""Batching by a total size, such as a token count, instead of by row count."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping


def fill_batches[T](
    items: Iterable[T],
    get_size: Callable[[T], int] = lambda _: 0,
    budget: float = math.inf,
    max_count: Callable[[T], float] = lambda _: math.inf,
) -> Iterator[list[T]]:
    """Split `items` into consecutive batches whose total `get_size(item)` is at most `budget`.

    An item is added only to a batch that has fewer than `max_count(item)` items. An item larger
    than `budget` forms a single-item batch.
    """
    batch: list[T] = []
    batch_size = 0
    for item in items:
        if batch and (batch_size + get_size(item) > budget or len(batch) >= max_count(item)):
            yield batch
            batch, batch_size = [], 0
        batch.append(item)
        batch_size += get_size(item)
    if batch:
        yield batch


def batch_by_length[T](lengths: Mapping[T, int], budget: int) -> Iterator[list[T]]:
    """Sort the keys of `lengths` by length to minimize padding, and split them into batches.

    A batch's total length is at most `budget`, unless it has a single key.
    """
    return fill_batches(sorted(lengths, key=lengths.__getitem__), lengths.__getitem__, budget)


def round_up_to_multiple(value: int, multiple: int) -> int:
    return math.ceil(value / multiple) * multiple
