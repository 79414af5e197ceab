"""The reply library: the bundled replies by narrative, with a team's changes applied."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from counterspeech.core.digests import compute_digest
from counterspeech.core.settings import Strategy
from counterspeech.languages.narratives import load_bundled_replies


class LibraryEntry(NamedTuple):
    language: str  # a language code
    narrative: str
    strategy: Strategy
    text: str
    position: str = ""  # identifies the bundled entry that this one is, or replaces
    is_bundled: bool = False
    is_enabled: bool = True

    @property
    def id(self) -> str:
        """`position`, then a digest that shows whether `text` was edited after an export."""
        return f"{self.position}.{compute_digest(self.text)[:6]}"


class ReplyLibrary:
    def __init__(self, team_entries: Sequence[LibraryEntry] = ()) -> None:
        self.team_entries = team_entries
        self._get_index = cache(self._build_index)

    def has_language(self, language_code: str) -> bool:
        return bool(self._get_index(language_code))

    def find_entries(self, language_code: str, narratives: Sequence[str]) -> list[LibraryEntry]:
        """Return the enabled entries of each of `narratives` in turn, the team's first."""
        index = self._get_index(language_code)
        return [entry for narrative in narratives for entry in index.get(narrative, ())]

    def _build_index(self, language_code: str) -> dict[str, list[LibraryEntry]]:
        replaced = {entry.position for entry in self.team_entries}
        entries = [entry for entry in self.team_entries if entry.language == language_code]
        entries += [e for e in list_bundled_entries(language_code) if e.position not in replaced]
        index: dict[str, list[LibraryEntry]] = {}
        for entry in entries:
            if entry.is_enabled:
                index.setdefault(entry.narrative, []).append(entry)
        return index


def list_bundled_entries(language_code: str) -> list[LibraryEntry]:
    return [
        LibraryEntry(
            language_code,
            narrative,
            strategy,
            text,
            f"{language_code}.{narrative}.{strategy}.{number}",
            is_bundled=True,
        )
        for narrative, texts_by_strategy in load_bundled_replies(language_code).items()
        for strategy, texts in texts_by_strategy.items()
        for number, text in enumerate(texts, 1)
    ]
