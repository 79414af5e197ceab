"""Nearest-neighbour search over messages, using character n-gram tf-idf."""

from collections.abc import Sequence
from itertools import batched

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.feature_extraction.text import HashingVectorizer, TfidfTransformer

from counterspeech.core.pairs import Pair
from counterspeech.core.text import compute_fingerprint

MAX_EXACT_SEARCH_SIZE = 5000  # the largest number of indexed texts that is searched exhaustively
_QUERY_BATCH_SIZE = 128
_MAX_POSTINGS = 10_000  # per query, in an approximate search
_CANDIDATE_COUNT = 30


class TfidfSpace:
    """A tf-idf vector space. Feature hashing includes out-of-vocabulary n-grams in the norm."""

    def __init__(self, texts: Sequence[str]) -> None:
        self.vectorizer = HashingVectorizer(
            analyzer="char",
            ngram_range=(2, 4),
            preprocessor=compute_fingerprint,
            n_features=2**18,
            alternate_sign=False,
            norm=None,
        )
        self.transformer = TfidfTransformer(sublinear_tf=True)
        self.document_vectors: csr_matrix = self.transformer.fit_transform(
            self.vectorizer.transform(texts)
        )

    def vectorize_texts(self, texts: Sequence[str]) -> csr_matrix:
        return self.transformer.transform(self.vectorizer.transform(texts))


class MessageIndex:
    def __init__(self, pairs: Sequence[Pair]) -> None:
        documents = list(dict.fromkeys((row.message_id, row.message) for row in pairs))
        self.message_ids = [message_id for message_id, _ in documents]
        self.space = TfidfSpace([text for _, text in documents])
        self.document_vectors = self.space.document_vectors
        self.inverted_index = self.document_vectors.T.tocsr()

    def find_nearest_messages(self, messages: Sequence[str]) -> list[str]:
        """Return the `message_id` of the nearest indexed message for each of `messages`."""
        unique_messages, nearest_indices = list(dict.fromkeys(messages)), []
        for batch in batched(unique_messages, _QUERY_BATCH_SIZE, strict=False):
            queries = self.space.vectorize_texts(batch)
            if len(self.message_ids) <= MAX_EXACT_SEARCH_SIZE:
                nearest_indices += list((queries @ self.inverted_index).toarray().argmax(axis=1))
            else:
                nearest_indices += map(self._find_approximate_nearest_neighbour, queries)
        index_by_message = dict(zip(unique_messages, nearest_indices, strict=True))
        return [self.message_ids[index_by_message[message]] for message in messages]

    def _find_approximate_nearest_neighbour(self, query: csr_matrix) -> int:
        """Return the index of the document that is approximately nearest to `query`.

        The posting lists of `query`'s n-grams are read, shortest first, until they total
        `_MAX_POSTINGS` entries. The top `_CANDIDATE_COUNT` documents are then rescored exactly.
        Both limits bound the search time as the index grows.
        """
        offsets = self.inverted_index.indptr
        posting_counts = offsets[query.indices + 1] - offsets[query.indices]
        order = np.argsort(posting_counts, kind="stable")
        rarest = order[np.cumsum(posting_counts[order]) - posting_counts[order] < _MAX_POSTINGS]
        partial_scores = self.inverted_index[query.indices[rarest]].T @ query.data[rarest]
        candidates = np.sort(np.argpartition(-partial_scores, _CANDIDATE_COUNT)[:_CANDIDATE_COUNT])
        return int(candidates[(self.document_vectors[candidates] @ query.toarray()[0]).argmax()])
