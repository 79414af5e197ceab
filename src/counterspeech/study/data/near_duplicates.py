"""Near-duplicate detection that avoids comparing all pairs of texts.

Two texts are near duplicates if the Jaccard similarity of their word sets is at least
`MIN_JACCARD`, and either one set contains the other or their IDF-weighted Jaccard similarity is at
least `MIN_WEIGHTED_JACCARD`. The weighting accepts texts that differ in a frequent word, and
rejects instances of one template that differ in a rare word, such as a name.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np
from scipy.sparse import csr_array

from counterspeech.core.arrays import FloatArray, IntArray
from counterspeech.core.text import compute_fingerprint
from counterspeech.core.word_matrix import build_word_matrix

# Jaccard similarities of word sets: unweighted, and weighted by inverse document frequency.
MIN_JACCARD, MIN_WEIGHTED_JACCARD = 0.7, 0.6
_BATCH_SIZE = 512


def find_near_duplicates(texts: Iterable[str]) -> dict[str, set[str]]:
    """Map the fingerprint of each of `texts` to the fingerprints of its near duplicates, if any."""
    text_by_fingerprint = {compute_fingerprint(text): text for text in texts}
    fingerprints = sorted(text_by_fingerprint)
    word_matrix = build_word_matrix(
        [text_by_fingerprint[fingerprint] for fingerprint in fingerprints]
    )
    weights = np.log((len(fingerprints) + 1) / np.maximum(1, word_matrix.sum(axis=0)))
    word_counts, total_weights = word_matrix.sum(axis=1), word_matrix @ weights
    duplicates, signatures = defaultdict(set), _compute_bit_signatures(word_matrix)
    for shorter, longer in _generate_candidate_pairs(word_matrix, weights):
        # The Hamming distance is a lower bound on the number of words that only one text has.
        distances = np.bitwise_count(signatures[shorter] ^ signatures[longer])
        is_within_bound = distances * MIN_JACCARD <= (1 - MIN_JACCARD) * word_counts[shorter] + 1e-3
        mask = is_within_bound & (word_counts[shorter] <= word_counts[longer]) & (shorter != longer)
        shorter, longer = shorter[mask], longer[mask]
        intersection = word_matrix[shorter].multiply(word_matrix[longer])
        shared_count, shared_weight = intersection.sum(axis=1), intersection @ weights
        union_count = word_counts[shorter] + word_counts[longer] - shared_count
        union_weight = total_weights[shorter] + total_weights[longer] - shared_weight
        is_duplicate = (shared_count >= MIN_JACCARD * union_count) & (
            (shared_count == word_counts[shorter])
            | (shared_weight >= MIN_WEIGHTED_JACCARD * union_weight)
        )
        for first, second in zip(shorter[is_duplicate], longer[is_duplicate], strict=True):
            duplicates[fingerprints[first]].add(fingerprints[second])
            duplicates[fingerprints[second]].add(fingerprints[first])
    return dict(duplicates)


def _compute_bit_signatures(word_matrix: csr_array) -> IntArray:
    """Return a 63-bit signature per row of `word_matrix`, with bit `word_index % 63` per word."""
    text_indices, word_indices = word_matrix.nonzero()
    signatures = np.zeros(word_matrix.shape[0], dtype=np.int64)
    np.bitwise_or.at(signatures, text_indices, np.int64(1) << word_indices % 63)
    return signatures


def _generate_candidate_pairs(
    word_matrix: csr_array, weights: FloatArray
) -> Iterator[tuple[IntArray, IntArray]]:
    """Yield batches of candidate pairs of `word_matrix` row indices, using prefix filtering.

    In each pair, the second text contains a word of the first text's prefix. A prefix is a text's
    words in descending order of `weights`, until their count exceeds `1 - MIN_JACCARD` or their
    weight exceeds `1 - MIN_WEIGHTED_JACCARD` of the text's total. Every near duplicate therefore
    contains a prefix word.
    """
    word_counts = np.diff(word_matrix.indptr)
    text_indices = np.repeat(np.arange(len(word_counts)), word_counts)
    word_indices = word_matrix.indices[np.lexsort((-weights[word_matrix.indices], text_indices))]
    cumulative_weights = np.concatenate([[0], np.cumsum(weights[word_indices])])
    start, end = word_matrix.indptr[text_indices], word_matrix.indptr[text_indices + 1]
    is_within_weight = cumulative_weights[:-1] - cumulative_weights[start] <= (
        1 - MIN_WEIGHTED_JACCARD
    ) * (cumulative_weights[end] - cumulative_weights[start])
    is_within_count = (
        np.arange(len(word_indices)) - start <= (1 - MIN_JACCARD) * word_counts[text_indices]
    )
    is_prefix = is_within_weight & is_within_count
    prefix_matrix = csr_array(
        (np.ones(is_prefix.sum()), (text_indices[is_prefix], word_indices[is_prefix])),
        shape=word_matrix.shape,
    )
    inverted_index = word_matrix.T.tocsr()
    for offset in range(0, len(word_counts), _BATCH_SIZE):
        rows, columns = (prefix_matrix[offset : offset + _BATCH_SIZE] @ inverted_index).nonzero()
        yield rows + offset, columns
