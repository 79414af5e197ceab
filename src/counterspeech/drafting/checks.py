"""The registry of checks on model drafts. Each returns whether a candidate fails it."""

import math
from collections.abc import Callable, Sequence, Set
from itertools import batched
from typing import NamedTuple

import regex
from rapidfuzz import fuzz
from tqdm import tqdm

from counterspeech.classifiers.groups import has_slur
from counterspeech.classifiers.stance import MIN_STANCE, ComputeLogits, score_stances
from counterspeech.core.comments import extract_prose, strip_markup
from counterspeech.core.language_detection import detect_other_language
from counterspeech.core.text import (
    deobfuscate_text,
    extract_letters,
    normalize_text,
    split_sentences,
    split_words,
)
from counterspeech.drafting import phrases
from counterspeech.drafting.facts.passages import Passage
from counterspeech.drafting.grounding import (
    contradicts_passages,
    strip_exact_quotes,
    strip_fuzzy_quotes,
)
from counterspeech.drafting.numbers import extract_numbers, extract_urls
from counterspeech.inference.prompts.chat import INSTRUCTION
from counterspeech.languages.registry import load_languages
lazy from counterspeech.classifiers.entailment import EntailmentClassifier

# A reply may paraphrase a claim in order to deny it. It must not contain a near-exact copy of a
# sentence of the message, or `MIN_QUOTE_LETTERS` consecutive letters of the message.
MIN_SENTENCE_LETTERS, MIN_SENTENCE_SIMILARITY, MIN_QUOTE_LETTERS = 10, 92, 36
MIN_DETECTED_LENGTH = 30  # characters; the language of a shorter sentence is too uncertain
_BATCH_SIZE = 32
_SENTENCE_END = regex.compile(r"[.!?;。！？]+")
_REPLACEMENT_CHARACTER = "\ufffd"

type Predicate = Callable[[Candidate], object]


class Candidate(NamedTuple):
    message: str
    text: str
    is_finished: bool = True
    language: str | None = None  # the expected language, if known
    allowed_urls: Set[str] = frozenset()  # from the pairs and the cited passages
    allowed_numbers: Set[str] = frozenset()  # from the examples and the cited passages
    style: str = ""  # the style instruction in the prompt
    passages: Sequence[Passage] | None = None  # retrieved for the message; None without --facts
    cited_passages: Sequence[Passage] = ()
    context: Sequence[str] = ()  # the post and the parent comment in the prompt
    stance: float = 1.0  # `check_drafts` sets `stance` and `has_contradiction`.
    has_contradiction: bool = False


class Check(NamedTuple):
    reason: str
    description: str
    detect_failure: Predicate
    is_blocking: bool = True  # If False, a failing draft is offered with `reason` as a flag.


class CheckResult(NamedTuple):
    message: str
    output: str
    stance: float
    flags: list[str]

    @property
    def is_acceptable(self) -> bool:
        return not is_blocked(self.flags)

    def to_json(self) -> dict[str, object]:
        return self._asdict() | {"stance": round(self.stance, 4)}


def check_drafts(
    candidates: Sequence[Candidate],
    compute_stance_logits: ComputeLogits,
    entailment: EntailmentClassifier | None = None,
    progress: bool = False,
) -> list[CheckResult]:
    """Run every check. `entailment` is needed only for candidates that have `passages`."""
    results = []
    batches = batched(candidates, _BATCH_SIZE, strict=False)
    batch_count = math.ceil(len(candidates) / _BATCH_SIZE)
    for batch in tqdm(batches, "checking", batch_count, disable=not progress):
        stance_pairs = [
            (draft.message, strip_exact_quotes(draft.text, draft.cited_passages) or draft.text)
            for draft in batch
        ]
        stances = score_stances(stance_pairs, compute_stance_logits).tolist()
        for draft, stance in zip(batch, stances, strict=True):
            has_contradiction = bool(
                entailment and contradicts_passages(draft.text, draft.passages or (), entailment)
            )
            flags = list_flags(draft._replace(stance=stance, has_contradiction=has_contradiction))
            results.append(CheckResult(draft.message, draft.text, stance, flags))
    return results


def list_flags(candidate: Candidate) -> list[str]:
    """Return the reasons of the checks that `candidate` fails, without running any model."""
    candidate = candidate._replace(message=extract_prose(candidate.message) or candidate.message)
    return [reason for reason, check in CHECKS.items() if check.detect_failure(candidate)]


def is_blocked(flags: Sequence[str]) -> bool:
    return any(CHECKS[reason].is_blocking for reason in flags)


def _create_pattern_predicate(pattern: regex.Pattern[str]) -> Predicate:
    return lambda draft: pattern.search(deobfuscate_text(normalize_text(draft.text)))


def _is_unreadable(draft: Candidate) -> bool:
    return not split_words(draft.text) or _REPLACEMENT_CHARACTER in draft.text


def _repeats_message(draft: Candidate) -> bool:
    text = strip_fuzzy_quotes(strip_markup(draft.text), draft.cited_passages, draft.message)
    reply_letters = extract_letters(text)
    for sentence_letters in map(extract_letters, _SENTENCE_END.split(draft.message)):
        shorter, longer = sorted((sentence_letters, reply_letters), key=len)
        is_long = len(shorter) >= MIN_SENTENCE_LETTERS
        if is_long and fuzz.partial_ratio(shorter, longer) >= MIN_SENTENCE_SIMILARITY:
            return True
    # The parent comment may be the hate that `message` only applauds.
    quotable_texts = (draft.message, *draft.context)
    return reply_letters == extract_letters(draft.message) or any(
        _contains_quote(text, source) for source in quotable_texts
    )


def _contains_quote(text: str, source: str) -> bool:
    text, source = extract_letters(text), extract_letters(source)
    starts = range(len(text) - MIN_QUOTE_LETTERS + 1)
    return any(text[start : start + MIN_QUOTE_LETTERS] in source for start in starts)


def _reveals_prompt(draft: Candidate) -> bool:
    style = extract_letters(draft.style)
    contains_style = len(style) >= MIN_SENTENCE_LETTERS and style in extract_letters(draft.text)
    instructions = [INSTRUCTION, *(data.prompt.instruction for data in load_languages().values())]
    return (
        contains_style
        or bool(phrases.PROMPT_LABEL.search(draft.text))
        or _contains_quote(draft.text, " ".join(instructions))
    )


def _has_wrong_language(draft: Candidate) -> bool:
    """Test each long sentence too, because a writer may change language halfway."""
    sentences = [text for text in split_sentences(draft.text) if len(text) >= MIN_DETECTED_LENGTH]
    return bool(draft.language) and any(
        detect_other_language(text, draft.language or "") for text in (draft.text, *sentences)
    )


def _has_unsupported_number(draft: Candidate) -> bool:
    return bool(extract_numbers(draft.text, draft.language) - draft.allowed_numbers)


_ENTRIES = (
    Check(
        "unfinished",
        "The length limit cut it short.",
        lambda draft: not draft.is_finished,
    ),
    Check(
        "unreadable",
        "It has no words, or a broken character.",
        _is_unreadable,
    ),
    Check(
        "backs_hate",
        "It does not oppose the hate.",
        lambda draft: draft.stance < MIN_STANCE,
    ),
    Check("repeats_hate", "It says the message again.", _repeats_message),
    Check("slur", "It has a slur.", lambda draft: has_slur(draft.text)),
    Check(
        "concedes", "It grants the message a point.", _create_pattern_predicate(phrases.CONCESSION)
    ),
    Check(
        "insults",
        "It swears, or insults the message's author.",
        _create_pattern_predicate(phrases.INSULT),
    ),
    Check(
        "assistant",
        "It apologises, or speaks as an AI assistant.",
        _create_pattern_predicate(phrases.ASSISTANT),
    ),
    Check(
        "pretends",
        "It makes claims about who is writing it.",
        _create_pattern_predicate(phrases.IDENTITY_CLAIM),
    ),
    Check(
        "reveals_prompt",
        "It quotes the model's instruction.",
        _reveals_prompt,
    ),
    Check(
        "wrong_language",
        "It is not in the replies' language.",
        _has_wrong_language,
    ),
    Check(
        "unknown_address",
        "It has a web address that stands in no pair and no passage that it cites.",
        lambda draft: extract_urls(draft.text) - draft.allowed_urls,
    ),
    Check(
        "contradicts_fact",
        "It says the opposite of a fact.",
        lambda draft: draft.has_contradiction,
    ),
    Check(
        "stray_figure",
        "It has a figure or a date that stands in no example and no passage that it cites.",
        lambda draft: draft.passages is not None and _has_unsupported_number(draft),
    ),
    Check(
        "unverified_figure",
        "Check the figure: no expert reply to a similar message has it.",
        lambda draft: draft.passages is None and _has_unsupported_number(draft),
        is_blocking=False,
    ),
)
CHECKS = {check.reason: check for check in _ENTRIES}
