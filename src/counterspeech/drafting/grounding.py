"""Detect which passages support a draft, and whether the draft contradicts any passage."""

from collections.abc import Sequence

import regex
from rapidfuzz import fuzz

from counterspeech.core.arrays import Encode
from counterspeech.core.text import compute_fingerprint, split_sentences
from counterspeech.drafting.facts.passages import Passage
from counterspeech.drafting.numbers import extract_numbers, extract_supported_numbers
lazy from counterspeech.classifiers.entailment import EntailmentClassifier

# Minimum cosine similarities at which a passage supports a sentence. The lower one applies if the
# sentence quotes one of the passage's numbers.
SUPPORT_THRESHOLD, SUPPORT_THRESHOLD_WITH_NUMBER = 0.8, 0.4
MIN_PROBABILITY = 0.9  # of an entailment or a contradiction
MIN_FUZZY_RATIO = 85  # out of 100
_DATE = regex.compile(r"(?:19|20)\d\d|\D+")


def entails_comment(passage: Passage, comment: str, entailment: EntailmentClassifier) -> bool:
    """Return whether `passage` entails `comment` with probability `MIN_PROBABILITY` or higher.

    This detects a passage that restates the hateful claim instead of refuting it.
    """
    probabilities = entailment.predict_probabilities([(passage.text, comment)])
    return bool(probabilities[0, 0] >= MIN_PROBABILITY)


def is_supported_by(draft: str, passage: Passage, language: str, encode: Encode) -> bool:
    """Return whether a sentence of `draft` paraphrases `passage` or one of its sentences.

    The minimum cosine similarity is `SUPPORT_THRESHOLD`, or `SUPPORT_THRESHOLD_WITH_NUMBER` if the
    sentence quotes a number from `passage`.
    """
    passage_vectors = encode([passage.text, *split_sentences(passage.text)])
    for sentence in split_sentences(draft):
        has_number = quotes_number(sentence, passage, language)
        threshold = SUPPORT_THRESHOLD_WITH_NUMBER if has_number else SUPPORT_THRESHOLD
        if (passage_vectors @ encode([sentence])[0]).max() >= threshold:
            return True
    return False


def quotes_number(text: str, passage: Passage, language: str | None) -> bool:
    text_numbers = extract_supported_numbers(text, language)
    return any(
        number.rstrip("%") in text_numbers
        for number in extract_numbers(passage.text)
        if not _DATE.fullmatch(number)
    )


def strip_exact_quotes(draft: str, passages: Sequence[Passage]) -> str:
    """Remove each sentence of `draft` that has the fingerprint of a sentence of `passages`.

    Such sentences are user-supplied text, not model-written, and may have negative sentiment.
    """
    passage_fingerprints = {
        compute_fingerprint(sentence)
        for passage in passages
        for sentence in split_sentences(passage.text)
    }
    unquoted_sentences = [
        sentence
        for sentence in split_sentences(draft)
        if compute_fingerprint(sentence) not in passage_fingerprints
    ]
    return " ".join(unquoted_sentences) if passages else draft


def strip_fuzzy_quotes(draft: str, passages: Sequence[Passage], message: str) -> str:
    """Remove each sentence of `draft` that fuzzy-matches a sentence of `passages`.

    A match is a `fuzz.ratio` of at least `MIN_FUZZY_RATIO`. Passage sentences that also match a
    sentence of `message` are ignored.
    """
    if not passages:
        return draft
    quotable_sentences = [
        sentence
        for passage in passages
        for sentence in split_sentences(passage.text)
        if not _has_fuzzy_match(sentence, split_sentences(message))
    ]
    return " ".join(
        sentence
        for sentence in split_sentences(draft)
        if not _has_fuzzy_match(sentence, quotable_sentences)
    )


def contradicts_passages(
    draft: str, passages: Sequence[Passage], entailment: EntailmentClassifier
) -> bool:
    """Return whether a sentence of `draft` contradicts any of `passages`, cited or not.

    The minimum contradiction probability is `MIN_PROBABILITY`. Exact quotes are ignored.
    """
    sentences = split_sentences(strip_exact_quotes(draft, passages))
    entailment_pairs = [(passage.text, sentence) for passage in passages for sentence in sentences]
    return bool((entailment.predict_probabilities(entailment_pairs)[:, 2] >= MIN_PROBABILITY).any())


def _has_fuzzy_match(sentence: str, other_sentences: Sequence[str]) -> bool:
    fingerprint = compute_fingerprint(sentence)
    return any(
        fuzz.ratio(fingerprint, compute_fingerprint(other)) >= MIN_FUZZY_RATIO
        for other in other_sentences
    )
