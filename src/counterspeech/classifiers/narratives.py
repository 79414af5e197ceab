"""Recognize a comment's narrative: triage gives the group, and a linear classifier the theme.

`python -m benchmarks.narratives.fit` writes the weights. Run it after any change to the features.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from counterspeech.classifiers.groups import find_slurred_groups
from counterspeech.classifiers.triage.analysis import THREAT, Analysis
from counterspeech.classifiers.triage.features import split_into_chunks
from counterspeech.core.arrays import Encode, FloatArray
from counterspeech.core.comments import Comment
from counterspeech.core.text import deobfuscate_text, split_words
from counterspeech.languages.narratives import (
    GENERAL,
    INSULT,
    OTHER_GROUP,
    VIOLENCE,
    load_narratives,
)
from counterspeech.languages.registry import load_languages

WEIGHTS_PATH = Path(__file__).with_name("narratives.npz")
# Below these, a group's `general` replies, or its `insult` replies if the comment has a slur for
# it, fit more often than the theme's. The group `other` has no replies that fit most comments.
MIN_PROBABILITY, MIN_PROBABILITY_WITH_SLUR, MIN_OTHER_PROBABILITY = 0.4, 0.6, 0.2
CERTAIN_THREAT, MIN_VIOLENCE = 0.85, 0.25  # probabilities from triage, and from this classifier
STEM_LENGTHS = (4, 6)


class ThemeClassifier(NamedTuple):
    themes: list[str]
    term_indices: dict[str, int]
    vector_weights: FloatArray  # of shape [dimension, theme]
    term_weights: FloatArray  # of shape [term, theme]
    group_weights: dict[str, FloatArray]  # a bias for each theme

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, Any]) -> ThemeClassifier:
        return cls(
            arrays["themes"].tolist(),
            {term: index for index, term in enumerate(arrays["terms"].tolist())},
            arrays["vector_weights"],
            arrays["term_weights"],
            dict(zip(arrays["groups"].tolist(), arrays["group_weights"], strict=True)),
        )

    def compute_probabilities(self, vector: FloatArray, text: str, group: str) -> dict[str, float]:
        """Return the probability of each theme of `group`."""
        indices = [self.term_indices[t] for t in extract_terms(text) if t in self.term_indices]
        logits = vector @ self.vector_weights + self.group_weights[group]
        logits += self.term_weights[indices].sum(0, float) * compute_term_value(len(indices))
        odds = {
            theme: float(np.exp(logit))
            for theme, logit in zip(self.themes, logits, strict=True)
            if f"{group}.{theme}" in load_narratives()
        }
        return {theme: value / sum(odds.values()) for theme, value in odds.items()}


def rank_narratives(analysis: Analysis, encode: Encode) -> list[str]:
    """Return the keys of the narratives whose replies fit the comment of `analysis`, best first."""
    group = _get_group_key(analysis.groups)
    (vector,) = encode_comments([analysis.message], encode)
    probabilities = load_theme_classifier().compute_probabilities(vector, analysis.message, group)
    violence = probabilities.pop(VIOLENCE)
    theme = max(probabilities, key=probabilities.__getitem__)
    fallback_themes, min_probability = [GENERAL, INSULT], MIN_PROBABILITY
    if group == OTHER_GROUP:
        min_probability = MIN_OTHER_PROBABILITY
    elif analysis.groups[0] in find_slurred_groups(analysis.message):
        fallback_themes, min_probability = [INSULT, GENERAL], MIN_PROBABILITY_WITH_SLUR
    # The flag favours recall, so a reply about violence needs more evidence than the flag does.
    if THREAT in analysis.flags and (analysis.threat >= CERTAIN_THREAT or violence >= MIN_VIOLENCE):
        keys = [f"{group}.{VIOLENCE}", f"{OTHER_GROUP}.{VIOLENCE}"]
    else:
        keys = [f"{group}.{theme}"] * (probabilities[theme] >= min_probability)
    keys += [*(f"{group}.{name}" for name in fallback_themes), f"{OTHER_GROUP}.{GENERAL}"]
    return list(dict.fromkeys(keys))


def encode_comments(texts: Sequence[str], encode: Encode) -> FloatArray:
    """Return the mean embedding of each text's chunks, which triage has already encoded."""
    chunk_lists = [[chunk.text for chunk in split_into_chunks(Comment(text))] for text in texts]
    return np.array([encode(chunks or [""]).mean(0) for chunks in chunk_lists])


def extract_terms(text: str) -> list[str]:
    """Return the distinct word prefixes of `text`. They catch slang that the encoder misses."""
    words = split_words(deobfuscate_text(text))
    return sorted({word[:length] for word in words for length in STEM_LENGTHS})


def compute_term_value(term_count: int) -> float:
    return float(max(1, term_count) ** -0.25)


@cache
def load_theme_classifier() -> ThemeClassifier:
    with np.load(WEIGHTS_PATH) as arrays:
        return ThemeClassifier.from_arrays(arrays)


def _get_group_key(labels: Sequence[str]) -> str:
    keys = {terms.label: key for key, terms in load_languages()["en"].groups.items()}
    return keys[labels[0]] if labels else OTHER_GROUP
