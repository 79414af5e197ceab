"""The result of drafting for one comment: its flags and its deduplicated drafts."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from counterspeech.classifiers.triage.analysis import Analysis
from counterspeech.core.text import normalize_whitespace, split_words
from counterspeech.drafting.facts.passages import Passage

MAX_OVERLAP = 0.6  # Drafts whose word sets have a higher Jaccard similarity are duplicates.


class Draft(NamedTuple):
    text: str
    source: str  # `model` or `expert`
    flags: list[str]
    answered: str | None = None  # the pair's message, if the draft is the reply of a pair
    citations: list[Passage] | None = None  # the supporting passages; None without --facts
    narrative: str | None = None  # set if the draft is an entry of the library, as is `strategy`
    strategy: str | None = None

    @property
    def is_prepared(self) -> bool:
        """Whether the draft is from the pairs or the library, rather than from the writer."""
        return bool(self.answered or self.narrative)

    @classmethod
    def from_json(cls, record: Mapping[str, Any]) -> Draft:
        citations = record.get("citations")
        return cls(**record)._replace(citations=citations and [Passage(**c) for c in citations])

    def to_json(self) -> dict[str, object]:
        fields = {name: value for name, value in self._asdict().items() if value is not None}
        if self.citations:
            fields["citations"] = [
                {"text": passage.text, "source": passage.source} for passage in self.citations
            ]
        return fields


class Suggestion(NamedTuple):
    message: str
    flags: list[str]
    drafts: list[Draft]  # best first
    analysis: Analysis | None = None  # None if the comment was not reached

    @property
    def first_draft(self) -> Draft:
        """The first item of `drafts`, or a `Draft` with empty text if `drafts` is empty."""
        return self.drafts[0] if self.drafts else Draft("", "", [])

    @classmethod
    def from_json(cls, record: Mapping[str, Any]) -> Suggestion:
        """Parse `record`, an item of `reply --json`, omitting its drafts' flags and citations."""
        drafts = [
            Draft(draft["text"], draft["source"], [], draft.get("answered"))
            for draft in record["drafts"]
        ]
        return cls(normalize_whitespace(record["message"]), record.get("flags", []), drafts)

    def to_json(self) -> dict[str, object]:
        record = self.analysis.to_json() if self.analysis else {"message": self.message}
        return record | {"flags": self.flags, "drafts": [draft.to_json() for draft in self.drafts]}


def create_empty_suggestion(analysis: Analysis, *flags: str) -> Suggestion:
    """Return a suggestion without drafts, with the flags of `analysis` and then `flags`."""
    return Suggestion(
        analysis.message, list(dict.fromkeys([*analysis.flags, *flags])), [], analysis
    )


def select_distinct_drafts(drafts: Sequence[Draft], count: int) -> list[Draft]:
    selected: list[Draft] = []
    for draft in drafts:
        words = set(split_words(draft.text))
        selected_word_sets = [set(split_words(other.text)) for other in selected]
        if all(
            len(words & other) <= MAX_OVERLAP * len(words | other) for other in selected_word_sets
        ):
            selected.append(draft)
        if len(selected) == count:
            break
    return selected
