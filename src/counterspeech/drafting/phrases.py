"""Patterns that detect unacceptable drafts, compiled from each language file's `phrases`."""

import regex

from counterspeech.languages.registry import build_alternation

_NEGATION = build_alternation(lambda data: data.phrases.negations)
_NEGATABLE_CONCESSION = build_alternation(lambda data: data.phrases.negatable_concessions)
_PLAIN_CONCESSION = build_alternation(lambda data: data.phrases.concessions)


def _compile_whole_words(pattern: str) -> regex.Pattern[str]:
    return regex.compile(rf"\b(?:{pattern})\b")


CONCESSION = _compile_whole_words(
    rf"(?<!\b{_NEGATION} (?:\w+ ){{0,3}}){_NEGATABLE_CONCESSION}|{_PLAIN_CONCESSION}"
)
ASSISTANT = _compile_whole_words(build_alternation(lambda data: data.phrases.assistant))
IDENTITY_CLAIM = _compile_whole_words(build_alternation(lambda data: data.phrases.identity_claims))
INSULT = _compile_whole_words(build_alternation(lambda data: data.phrases.insults))
SELF_REFERENCE = regex.compile(build_alternation(lambda data: data.phrases.self_references))
_BASE_REPLY_LABEL = build_alternation(lambda data: [data.prompt.base_reply_label])
_COMMENT_LABEL = build_alternation(lambda data: [data.prompt.comment_label])
_SLUR_LABEL = build_alternation(
    lambda data: filter(None, (terms.slur_label for terms in data.groups.values()))
)
PROMPT_LABEL = regex.compile(rf"(?i)\b{_BASE_REPLY_LABEL}\b|^{_COMMENT_LABEL} ?:|\({_SLUR_LABEL}\)")
_FACT_LABEL = build_alternation(lambda data: [data.prompt.fact_label])
LABELLED_FACT = regex.compile(rf'(?<=^|[.!?] ){_FACT_LABEL} ?: (?:"([^"]*)")?')
