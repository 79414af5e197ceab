"""A sparse document-word matrix, for Jaccard similarities between texts."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from counterspeech.core.text import split_words


def build_word_matrix(texts: Sequence[str]) -> csr_array:
    """Return a binary matrix whose entry (i, j) is 1 if `texts[i]` contains the word with ID j."""
    word_ids: dict[str, int] = {}
    rows = [
        [word_ids.setdefault(word, len(word_ids)) for word in dict.fromkeys(split_words(text))]
        for text in texts
    ]
    columns = np.array([column for row in rows for column in row], dtype=np.int64)
    csr_arrays = np.ones(len(columns), np.float32), columns, np.cumsum([0, *map(len, rows)])
    return csr_array(csr_arrays, shape=(len(texts), len(word_ids) + 1))
