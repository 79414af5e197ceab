"""Cross-lingual semantic search for the one or two passages that are relevant to a comment."""

import logging
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from counterspeech.classifiers.embedding_cache import encode_with_cache
from counterspeech.classifiers.encoder import load_encoder
from counterspeech.classifiers.groups import (
    find_attacked_groups,
    find_named_groups,
    list_group_names,
    mask_slurs,
)
from counterspeech.core.digests import compute_digest
from counterspeech.core.language_detection import detect_other_language
from counterspeech.core.settings import DEFAULT_ENCODER
from counterspeech.drafting.facts.files import FactFile, list_fact_files, read_fact_files
from counterspeech.drafting.facts.passages import Passage

logger = logging.getLogger(__name__)


class SimilarityConfig(NamedTuple):
    encoder_weights: dict[str, float]  # by encoder name
    # Every fact about a comment's target group is similar to the comment. Subtracting this
    # fraction of the embedding's projection onto the group names emphasizes the claim.
    group_discount: float
    min_similarity: float


# Tuned on benchmarks/facts/tuning_*, where the English encoder retrieves 50% more facts.
ENGLISH_ENCODER = "sentence-transformers/all-mpnet-base-v2"
ENGLISH_SIMILARITY = SimilarityConfig({ENGLISH_ENCODER: 0.65, DEFAULT_ENCODER: 0.35}, 0.5, 0.31)
MULTILINGUAL_SIMILARITY = SimilarityConfig({DEFAULT_ENCODER: 1}, 0.25, 0.4)
NUMBER_BONUS, OTHER_GROUP_PENALTY, MAX_SECOND_RESULT_GAP = 0.03, 0.04, 0.05
# The threshold drops by `THRESHOLD_REDUCTION` if the top score exceeds the next by `MIN_TOP_GAP`,
# as it does for the only fact on a subject in a short document.
MIN_TOP_GAP, THRESHOLD_REDUCTION = 0.1, 0.04
SHORTLIST_SIZE = 20
_EXTRA_GROUPS = ("refugees", "asylum seekers", "foreigners", "older people", "homeless people")
_LANGUAGE_SAMPLE_CHARACTERS = 2000


class FactIndex:
    def __init__(self, paths: Sequence[str | Path], language: str) -> None:
        """Index the fact files in `paths`. `language` is the language code of the replies.

        Comments are expected to be mostly in `language`.
        """
        self.paths, self.language = paths, language
        self.files: list[FactFile] | None = None
        self.file_errors: list[str] = []
        self.reload_if_changed()

    def reload_if_changed(self) -> None:
        if (files := list_fact_files(self.paths)) == self.files:
            return
        documents, errors = read_fact_files(files, self.language)
        for error in errors:
            if error not in self.file_errors:
                logger.warning(f"{error} The other facts are used.")
        english_passages: list[Passage] = []
        other_passages: list[Passage] = []
        for document in documents:
            is_english = self.language == "en" and _is_possibly_english(document)
            (english_passages if is_english else other_passages).extend(document)
        self.spaces = [
            _EmbeddingSpace(ENGLISH_SIMILARITY, english_passages),
            _EmbeddingSpace(MULTILINGUAL_SIMILARITY, other_passages),
        ]
        self.multilingual_spaces: list[_EmbeddingSpace] = []  # built for non-English comments
        self.files, self.file_errors, self.digest = files, errors, compute_digest(documents)

    def search_passages(
        self, comment: str, is_excluded: Callable[[Passage], bool] = lambda _: False
    ) -> list[Passage]:
        """Return up to two passages for `comment` that reach the similarity threshold, by score.

        The second must score within `MAX_SECOND_RESULT_GAP` of the first. Passages for which
        `is_excluded` returns True are skipped.
        """
        text, groups = mask_slurs(comment), set(find_attacked_groups(comment))
        scored = [
            (margin - OTHER_GROUP_PENALTY * _is_about_other_groups(passage, groups), passage)
            for space in self._get_spaces(comment)
            for margin, passage in space.find_nearest_passages(text)
        ]
        selected: list[Passage] = []
        scored.sort(key=lambda item: -item[0])
        has_top_gap = len(scored) > 1 and scored[0][0] - scored[1][0] >= MIN_TOP_GAP
        min_margin = -THRESHOLD_REDUCTION if has_top_gap else 0.0
        for margin, passage in scored:
            if margin < min_margin or len(selected) == 2:
                break
            if passage.text not in [other.text for other in selected] and not is_excluded(passage):
                selected.append(passage)
                min_margin = max(min_margin, margin - MAX_SECOND_RESULT_GAP)
        return selected

    def _get_spaces(self, comment: str) -> list[_EmbeddingSpace]:
        if self.language != "en" or not detect_other_language(comment, "en"):
            return self.spaces
        if not self.multilingual_spaces:
            english_space, other_space = self.spaces
            self.multilingual_spaces = [
                _EmbeddingSpace(MULTILINGUAL_SIMILARITY, english_space.passages),
                other_space,
            ]
        return self.multilingual_spaces


class _EmbeddingSpace:
    def __init__(self, config: SimilarityConfig, passages: list[Passage]) -> None:
        self.config, self.passages = config, passages
        texts = [
            f"{passage.heading}: {passage.text}" if passage.heading else passage.text
            for passage in passages
        ]
        encoders = {name: load_encoder(name) for name in config.encoder_weights if passages}
        self.vectors = {name: encode_with_cache(texts, encode) for name, encode in encoders.items()}
        groups = [*list_group_names(), *_EXTRA_GROUPS]
        self.group_bases = {
            name: np.linalg.qr(encode(groups).T).Q for name, encode in encoders.items()
        }
        self.bonuses = NUMBER_BONUS * np.array([passage.has_number for passage in passages])

    def find_nearest_passages(self, comment: str) -> list[tuple[float, Passage]]:
        """Return the top `SHORTLIST_SIZE` passages for `comment`, as (margin, passage).

        The margin is the score minus `config.min_similarity`.
        """
        margins = self.bonuses - self.config.min_similarity
        for name, vectors in self.vectors.items():
            vector, basis = load_encoder(name)([comment])[0], self.group_bases[name]
            claim_vector = vector - self.config.group_discount * basis @ (vector @ basis)
            # Unlike `@`, `einsum` starts no threads that would compete with the encoder's.
            cosines = np.einsum("pd,d->p", vectors, claim_vector.astype(np.float32))
            margins += self.config.encoder_weights[name] * cosines
        indices = np.argsort(-margins, kind="stable")[:SHORTLIST_SIZE]
        return [(margins[index], self.passages[index]) for index in indices]


def _is_possibly_english(document: list[Passage]) -> bool:
    text = " ".join(passage.text for passage in document[:20])[:_LANGUAGE_SAMPLE_CHARACTERS]
    return not detect_other_language(text, "en")


def _is_about_other_groups(passage: Passage, groups: set[str]) -> bool:
    passage_groups = set(find_named_groups(f"{passage.heading} {passage.text}"))
    return bool(groups and passage_groups and not groups & passage_groups)
