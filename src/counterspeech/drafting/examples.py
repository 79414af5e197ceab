"""Retrieve the pairs most similar to a comment, as few-shot examples and suggested replies."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from counterspeech.classifiers.embedding_cache import encode_with_cache
from counterspeech.classifiers.encoder import SentenceEncoder
from counterspeech.classifiers.groups import find_attacked_groups, find_named_groups, mask_slurs
from counterspeech.core.arrays import FloatArray
from counterspeech.core.pairs import APPROVED, Pair

Mask = NDArray[np.bool_]
EXAMPLE_COUNT = 3
SAME_CLAIM_THRESHOLD = 0.7  # the cosine similarity from which two messages make the same claim
PARAPHRASE_THRESHOLD = 0.8  # and from which one may be a paraphrase of the other
SHORTLIST_SIZE, TARGET_VOTE_COUNT = 50, 7
SAME_GROUP_BONUS, SAME_CLAIM_BONUS = 0.3, 1.0


class Neighbours(NamedTuple):
    examples: tuple[Pair, ...]  # most similar last, where it influences a model most
    similar_pairs: list[Pair]  # pairs similar enough to offer their reply, best first
    paraphrases: list[Pair]  # those of `similar_pairs` that reach `PARAPHRASE_THRESHOLD`


class EncodedPairs(NamedTuple):
    pairs: list[Pair]
    message_vectors: FloatArray
    reply_vectors: FloatArray


def encode_pairs(pairs: list[Pair], encode: SentenceEncoder) -> EncodedPairs:
    message_vectors = encode_with_cache([mask_slurs(pair.message) for pair in pairs], encode)
    reply_vectors = encode_with_cache([pair.reply for pair in pairs], encode)
    return EncodedPairs(pairs, message_vectors, reply_vectors)


class ExampleIndex:
    def __init__(self, pair_sets: list[EncodedPairs], encode: SentenceEncoder) -> None:
        self.encode = encode
        self.pairs = [pair for pair_set in pair_sets for pair in pair_set.pairs]
        self.message_vectors = np.concatenate([pair_set.message_vectors for pair_set in pair_sets])
        self.reply_vectors = np.concatenate([pair_set.reply_vectors for pair_set in pair_sets])
        self.targets = np.array([pair.target for pair in self.pairs])
        self.languages = np.array([pair.language for pair in self.pairs])

    def find_neighbours(
        self,
        comments: Sequence[str],
        language_code: str,
        group_lists: Sequence[Sequence[str]] | None = None,
    ) -> list[Neighbours]:
        """`group_lists` are the groups that each comment attacks, by default those it names."""
        if not self.pairs:
            return [Neighbours((), [], [])] * len(comments)
        vectors = self.encode(list(map(mask_slurs, comments))).astype(np.float32)
        return [
            self._find_comment_neighbours(set(groups), vector, language_code)
            for groups, vector in zip(
                group_lists or map(find_attacked_groups, comments), vectors, strict=True
            )
        ]

    def _find_comment_neighbours(
        self, groups: set[str], vector: FloatArray, language_code: str
    ) -> Neighbours:
        similarities = self.message_vectors @ vector
        scores = similarities + self.reply_vectors @ vector
        scores += SAME_GROUP_BONUS * self._compute_same_group_mask(groups, scores)
        is_similar = similarities >= SAME_CLAIM_THRESHOLD
        similar_pairs = [
            pair
            for pair in self._select_top_pairs(scores, mask=is_similar)
            if not _targets_other_group(groups, pair)
        ]
        similar_pairs.sort(
            key=lambda pair: (pair.language != language_code, pair.origin != APPROVED)
        )
        # A model replies in its examples' language, so other languages are only a fallback.
        is_in_language = self.languages == language_code
        is_example = is_in_language if is_in_language.any() else ~is_in_language
        scores += SAME_CLAIM_BONUS * is_similar
        examples = _select_distinct_examples(self._select_top_pairs(scores, mask=is_example))
        nearest_pairs = self._select_top_pairs(scores, mask=similarities >= PARAPHRASE_THRESHOLD)
        paraphrases = [pair for pair in similar_pairs if pair in nearest_pairs]
        return Neighbours(tuple(reversed(examples)), similar_pairs, paraphrases)

    def _compute_same_group_mask(self, groups: set[str], scores: FloatArray) -> Mask:
        """Return a boolean mask of the pairs that target one of `groups`.

        If `groups` is empty, use the majority `target` of the `TARGET_VOTE_COUNT` pairs
        with the highest `scores`.
        """
        ranked_indices = np.argsort(-scores)
        mask = np.zeros(len(scores), dtype=bool)
        if groups:
            for index in ranked_indices[: 4 * SHORTLIST_SIZE]:
                mask[index] = bool(groups & _find_pair_groups(self.pairs[index]))
            return mask
        votes = Counter(self.targets[ranked_indices[:TARGET_VOTE_COUNT]].tolist())
        target, vote_count = votes.most_common(1)[0]
        return self.targets == target if target and vote_count > votes.total() / 2 else mask

    def _select_top_pairs(self, scores: FloatArray, mask: Mask) -> list[Pair]:
        indices = np.flatnonzero(mask)
        top_indices = indices[np.argsort(-scores[indices], kind="stable")[:SHORTLIST_SIZE]]
        return [self.pairs[index] for index in top_indices]


def _select_distinct_examples(ranked_pairs: list[Pair]) -> list[Pair]:
    selected: list[Pair] = []
    for pair in ranked_pairs:
        if all(
            pair.message_id != other.message_id and pair.reply != other.reply for other in selected
        ):
            selected.append(pair)
    return selected[:EXAMPLE_COUNT]


@cache
def _find_pair_groups(pair: Pair) -> set[str]:
    return set(find_attacked_groups(pair.message) or find_named_groups(pair.reply))


def _targets_other_group(groups: set[str], pair: Pair) -> bool:
    """Return whether `pair` targets only groups other than `groups`.

    The same claim about another group has a similar embedding, but its reply does not apply.
    """
    pair_groups = _find_pair_groups(pair)
    return bool(groups and pair_groups and not groups & pair_groups)
