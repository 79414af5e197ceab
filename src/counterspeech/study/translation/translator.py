"""The interface that every translation backend implements."""

from collections.abc import Iterator, Mapping
from typing import Any, Protocol

from counterspeech.core.settings import Translation

# A backend's parameters for one language pair. The `identity` entry is the store's cache key.
Route = dict[str, Any]
TextsByLanguage = Mapping[str, list[str]]  # The keys are source language codes.
# Each item is a source language code and a mapping from texts to their translations.
TranslationBatches = Iterator[tuple[str, dict[str, str]]]


class Translator(Protocol):
    def create_route(self, settings: Translation, source: str, target: str) -> Route:
        """Check that the backend is available, and return the parameters that determine its output.

        `source` is a language code. `target` is a language tag, which may include a variety.
        """

    def translate_batches(
        self, texts_by_language: TextsByLanguage, routes: Mapping[str, Route], device: str
    ) -> TranslationBatches:
        """Translate `texts_by_language` with `routes`, and yield each batch when it completes.

        The caller stores each batch, so a later failure does not discard completed translations.
        """
