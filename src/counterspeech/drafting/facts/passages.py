"""Split a fact sheet's paragraphs into passages: sentences batched up to `MAX_CHARACTERS`.

A fact sheet often quotes the claim that it refutes, as a `myth` label, a question or a heading.
Such text is never a passage. It becomes the `heading` of subsequent passages, to improve retrieval.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from counterspeech.core.batching import fill_batches
from counterspeech.core.text import split_sentences, split_words
from counterspeech.io.documents import Paragraph
from counterspeech.languages.registry import build_alternation

MAX_CHARACTERS, MIN_WORDS, MAX_HEADING_WORDS = 400, 4, 10
_LABEL_PATTERNS = {
    "myth": build_alternation(lambda data: data.fact_labels.get("myth", ())),
    "fact": build_alternation(lambda data: data.fact_labels.get("fact", ())),
    "source": build_alternation(lambda data: data.fact_labels.get("source", ())),
}
_LABEL = re.compile(
    r"(?:^|(?<=[.!?\"”] ))\(?(?:the )?(?:{})(?: ?#?\d+)? ?(?::| [-–—] )\s*".format(
        "|".join(f"(?P<{label_type}>{pattern})" for label_type, pattern in _LABEL_PATTERNS.items())
    ),
    re.IGNORECASE,
)
_QUOTATION = re.compile(r"[\"“«'‘][^\"“”«»]*[\"”»'’]\W?")
_NON_YEAR_NUMBER = re.compile(r"\b(?!(?:19|20)\d\d\b)\d")


class Passage(NamedTuple):
    text: str
    source: str  # the file name, followed by the page, row or URL
    heading: str = ""

    @property
    def has_number(self) -> bool:
        return bool(_NON_YEAR_NUMBER.search(self.text))


def extract_passages(paragraphs: Iterable[Paragraph]) -> list[Passage]:
    """Return the passages in `paragraphs`. Their `source` does not include the file name."""
    passages: list[Passage] = []
    heading, last_fact_start = "", 0
    for paragraph in paragraphs:
        for label_type, text in _split_by_label(paragraph):
            if label_type == "myth":
                heading = text
            elif label_type == "source":
                passages[last_fact_start:] = [
                    _append_source(passage, text) for passage in passages[last_fact_start:]
                ]
            elif len(split_words(text)) >= MIN_WORDS:
                last_fact_start = len(passages)
                passages += [
                    Passage(chunk, paragraph.location, heading)
                    for chunk in _split_into_chunks(text)
                ]
    return passages


def _split_by_label(paragraph: Paragraph) -> Iterator[tuple[str, str]]:
    """Split `paragraph` at `myth`, `fact` and `source` labels, and yield (label type, text).

    Unlabelled text has the type `myth` if it is a heading, and otherwise `fact`.
    """
    text, labels = paragraph.text, list(_LABEL.finditer(paragraph.text))
    starts = [label.start() for label in labels] + [len(text)]
    if prefix := text[: starts[0]].strip():
        is_heading = paragraph.is_heading or _is_heading(prefix, paragraph.is_item)
        yield "myth" if is_heading else "fact", prefix
    elif paragraph.is_heading and not labels:
        yield "myth", ""
    for label, end in zip(labels, starts[1:], strict=True):
        segment = text[label.end() : end].strip()
        if label.lastgroup == "source" and paragraph.location.startswith("http"):
            segment += f" {paragraph.location}"
        yield str(label.lastgroup), segment


def _is_heading(text: str, is_item: bool) -> bool:
    if text.endswith("?") or _QUOTATION.fullmatch(text):
        return len(split_sentences(text)) == 1
    is_short = len(split_words(text)) <= MAX_HEADING_WORDS and (
        text[-1].isalnum() or text[-1] == ":"
    )
    return is_short and not is_item and not _NON_YEAR_NUMBER.search(text)


def _append_source(passage: Passage, source: str) -> Passage:
    parts = [] if passage.source in source else [passage.source]
    return passage._replace(source=", ".join([*parts, source.rstrip(".)")]))


def _split_into_chunks(text: str) -> list[str]:
    return [" ".join(batch) for batch in fill_batches(split_sentences(text), len, MAX_CHARACTERS)]
