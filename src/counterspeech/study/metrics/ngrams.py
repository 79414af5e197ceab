"""N-gram matching of outputs to references, in blocks of at most `MAX_BLOCK_CELLS` pairs."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from counterspeech.core.arrays import FloatArray, IntArray
from counterspeech.core.batching import fill_batches

TokenizedTexts = Sequence[Sequence[Hashable]]
NgramTables = list[tuple[csr_array, csr_array]]  # (output table, reference table) for each order
MAX_BLOCK_CELLS = 2_000_000
_SMALL_BLOCK_ROWS = 200  # small groups are merged into blocks of up to this many rows
_DENSE_COLUMN_THRESHOLD = 0.04  # above this fraction of nonzero rows, a dense product is faster


class BestReferences(NamedTuple):
    indices: IntArray
    scores: FloatArray


class ReferenceGroups:
    """A partition of the test rows. Each output is compared with all references in its group."""

    def __init__(self, group_ids: Sequence[int], text_ids: Sequence[int] | None = None) -> None:
        """Group the rows by `group_ids`.

        Pass `text_ids` when the outputs are the references themselves. References with the same
        text id as an output are then excluded for that output.
        """
        self.group_ids = np.array(group_ids)
        self.text_ids = None if text_ids is None else np.array(text_ids)
        self.excluded_counts = np.zeros_like(self.group_ids)
        if self.text_ids is not None:
            self.excluded_counts = np.bincount(self.text_ids)[self.text_ids]
        self.reference_counts = np.bincount(self.group_ids)[self.group_ids] - self.excluded_counts

    def find_best_references(
        self, score_block: Callable[[IntArray, IntArray], FloatArray]
    ) -> BestReferences:
        """Return the index and score of each output's highest-scoring reference.

        `score_block(output_indices, reference_indices)` returns the score matrix of one block. Ties
        resolve to the lowest index.
        """
        best = BestReferences(np.zeros_like(self.group_ids), np.zeros(len(self.group_ids)))
        for output_indices, reference_indices in self._iterate_blocks():
            is_reference = self.group_ids[output_indices, None] == self.group_ids[reference_indices]
            if self.text_ids is not None:
                is_reference &= (
                    self.text_ids[output_indices, None] != self.text_ids[reference_indices]
                )
            block = np.where(is_reference, score_block(output_indices, reference_indices), -np.inf)
            best.indices[output_indices] = reference_indices[block.argmax(axis=1)]
            best.scores[output_indices] = block.max(axis=1)
        return best

    def sum_over_references(self, values: FloatArray) -> FloatArray:
        sums = np.zeros((self.group_ids.max() + 1, values.shape[1]))
        np.add.at(sums, self.group_ids, values)
        return sums[self.group_ids] - self.excluded_counts[:, None] * values

    def count_reference_matches(
        self, output_table: csr_array, reference_table: csr_array
    ) -> FloatArray:
        """Return the clipped n-gram match count of each output against all of its references.

        `output_table` and `reference_table` are the tables of one order from `build_ngram_tables`.
        """
        rows, columns = output_table.nonzero()
        has_match = reference_table.sum(axis=0)[columns] > self.excluded_counts[rows]
        return np.bincount(rows, has_match, output_table.shape[0]).astype(float)

    def build_ngram_tables(
        self, outputs: TokenizedTexts, references: TokenizedTexts, max_order: int
    ) -> NgramTables:
        """Return binary matrices of `outputs` and `references` for n-gram orders 1 to `max_order`.

        A row is a text and a column is the k-th occurrence of an n-gram, so the dot product of two
        rows is their clipped match count. Different groups share no columns.
        """
        texts = [*outputs, *references]
        lengths = get_lengths(texts)
        token_ids = {token: index for index, token in enumerate(dict.fromkeys(chain(*texts)))}
        tokens = np.fromiter(map(token_ids.__getitem__, chain(*texts)), np.int64)
        text_indices = np.repeat(np.arange(len(texts)), lengths)
        positions, end_positions = np.arange(len(tokens)), np.cumsum(lengths)[text_indices]
        ngram_ids, tables = np.tile(self.group_ids, 2)[text_indices], []
        for offset in range(max_order):
            in_bounds = positions + offset < end_positions[positions]
            positions = positions[in_bounds]
            ngram_ids = _assign_dense_ids(
                ngram_ids[in_bounds] * len(token_ids) + tokens[positions + offset]
            )
            keys = np.sort(ngram_ids * len(texts) + text_indices[positions])
            occurrence_indices = np.arange(len(keys)) - np.searchsorted(keys, keys)
            columns = np.searchsorted(keys // len(texts), keys // len(texts)) + occurrence_indices
            entries = np.ones(len(keys), dtype=np.float32), (keys % len(texts), columns)
            table = csr_array(entries, shape=(len(texts), len(keys) + 1))
            tables.append((table[: len(outputs)], table[len(outputs) :]))
        return tables

    def _iterate_blocks(self) -> Iterator[tuple[IntArray, IntArray]]:
        order = np.argsort(self.group_ids, kind="stable")
        groups = np.split(order, np.cumsum(np.bincount(self.group_ids))[:-1])
        for batch in fill_batches(groups, len, _SMALL_BLOCK_ROWS):
            rows = np.concatenate(batch)
            block_size = max(1, MAX_BLOCK_CELLS // len(rows))
            yield from (
                (rows[start : start + block_size], rows)
                for start in range(0, len(rows), block_size)
            )


def count_shared_columns(left: csr_array, right: csr_array) -> NDArray[np.float32]:
    """Return `left @ right.T` as a dense array: the shared column counts of two binary matrices."""
    if right.shape[0] <= _SMALL_BLOCK_ROWS:
        return (left @ right.T).toarray()
    is_dense = right.sum(axis=0) > _DENSE_COLUMN_THRESHOLD * right.shape[0]
    dense_columns = np.flatnonzero(is_dense)
    sparse_columns = np.setdiff1d(left.indices, dense_columns)
    counts = left[:, dense_columns].toarray() @ right[:, dense_columns].toarray().T
    return counts + (left[:, sparse_columns] @ right[:, sparse_columns].T).toarray()


def count_matches(tables: NgramTables, reference_indices: IntArray) -> FloatArray:
    """Return the n-gram counts of `tables`, as an array of shape (outputs, orders, 3).

    The last axis counts the n-grams of the output, of its reference in `reference_indices`, and of
    their intersection.
    """
    counts = [
        [
            table.sum(axis=1)
            for table in (
                output_table,
                reference_table[reference_indices],
                output_table.multiply(reference_table[reference_indices]),
            )
        ]
        for output_table, reference_table in tables
    ]
    return np.array(counts, dtype=float).transpose(2, 0, 1)


def get_lengths(texts: TokenizedTexts) -> IntArray:
    return np.array([len(text) for text in texts], dtype=np.int64)


def safe_divide(numerator: FloatArray, denominator: FloatArray) -> FloatArray:
    return np.divide(
        numerator, denominator, out=np.zeros(np.shape(numerator)), where=denominator > 0
    )


def _assign_dense_ids(keys: IntArray) -> IntArray:
    return np.unique(keys, return_inverse=True)[1]
