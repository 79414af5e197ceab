"""The result of triage for one comment, and the rules that derive it from logits."""

from typing import NamedTuple

import numpy as np

from counterspeech.classifiers.groups import MAX_GROUPS
from counterspeech.classifiers.triage.weights import (
    FIRST_GROUP_COLUMN,
    HATE_COLUMN,
    THREAT_COLUMN,
    Stage,
)
from counterspeech.core.arrays import FloatArray
from counterspeech.core.comments import Comment, extract_prose, has_words
from counterspeech.core.language_detection import detect_other_language, select_likeliest_language
from counterspeech.core.text import decode_leetspeak
from counterspeech.languages.registry import load_languages

THREAT, HARMLESS, NO_WORDS, BLANK = "threat", "seems_harmless", "no_words", "blank"
TRIAGE_FLAGS = frozenset({THREAT, HARMLESS, NO_WORDS, BLANK})
NO_DRAFT_FLAGS = TRIAGE_FLAGS - {THREAT}
_MIN_FIRST_GROUP_PROBABILITY, _MIN_OTHER_GROUP_PROBABILITY = 0.2, 0.5
_LANGUAGE_SAMPLE_CHARACTERS = 2000


class Analysis(NamedTuple):
    message: str
    language: str | None  # None if `message` has no words
    hate: float  # a probability, as is `threat`
    threat: float
    groups: list[str]  # the groups attacked, most probable first
    flags: list[str]

    def to_json(self) -> dict[str, object]:
        return self._asdict()


def create_analysis(
    comment: Comment, chunk_logits: FloatArray, stage: Stage, can_be_harmless: bool
) -> Analysis:
    """Combine `chunk_logits`, one row per chunk of `comment`, by their maximum.

    If `can_be_harmless` is False, `comment` is not flagged `HARMLESS`, whatever its logits.
    """
    flags = [] if has_words(comment.text) else [NO_WORDS if comment.text else BLANK]
    language = None if flags else _detect_comment_language(comment.text)
    if not len(chunk_logits):
        return Analysis(comment.text, language, 0.0, 0.0, [], flags)
    logits = chunk_logits.max(0)
    if logits[THREAT_COLUMN] >= stage.threat_threshold:
        flags.insert(0, THREAT)
    elif (
        can_be_harmless
        and not flags
        and logits[HATE_COLUMN] < stage.max_harmless_hate
        and logits[THREAT_COLUMN] < stage.max_harmless_threat
    ):
        flags.append(HARMLESS)
    probabilities = np.exp(-np.logaddexp(0, -logits))
    groups = [] if HARMLESS in flags else _select_groups(probabilities[FIRST_GROUP_COLUMN:], stage)
    hate, threat = probabilities[[HATE_COLUMN, THREAT_COLUMN]].round(4).tolist()
    return Analysis(comment.text, language, hate, threat, groups, flags)


def _select_groups(probabilities: FloatArray, stage: Stage) -> list[str]:
    return [
        stage.group_names[index]
        for rank, index in enumerate(np.argsort(-probabilities)[:MAX_GROUPS])
        if probabilities[index]
        >= (_MIN_OTHER_GROUP_PROBABILITY if rank else _MIN_FIRST_GROUP_PROBABILITY)
    ]


def _detect_comment_language(text: str) -> str:
    """Prefer the languages that have a data file, because a short comment is ambiguous."""
    prose = decode_leetspeak(extract_prose(text)[:_LANGUAGE_SAMPLE_CHARACTERS]).lower()
    code = select_likeliest_language(prose, list(load_languages()))
    return detect_other_language(prose, code) or code
