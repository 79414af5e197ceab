"""The persistent translation cache: one directory per route, one atomic file write per batch."""

from collections.abc import Container
from pathlib import Path

from filelock import FileLock

from counterspeech.core.digests import compute_digest
from counterspeech.core.language_tags import get_language_code
from counterspeech.io.formats import TRANSLATION_BATCH


class TranslationStore:
    def __init__(self, directory: Path) -> None:
        directory.parent.mkdir(parents=True, exist_ok=True)
        self.directory = directory
        # The lock prevents concurrent jobs from paying to translate the same text twice.
        self.lock = FileLock(directory.with_suffix(".lock"))

    def read_translations(self) -> dict[str, str]:
        batches = [
            TRANSLATION_BATCH.read(path)["translations"]
            for path in sorted(self.directory.glob("*.json"))
        ]
        return {text: translation for batch in batches for text, translation in batch.items()}

    def add_translations(self, translations: dict[str, str]) -> None:
        if translations:
            path = self.directory / f"{compute_digest(translations)[:16]}.json"
            TRANSLATION_BATCH.write(path, {"translations": translations})

    def remove_translations(self, texts: Container[str]) -> None:
        for path in list(self.directory.glob("*.json")):
            batch = TRANSLATION_BATCH.read(path)["translations"]
            remaining = {text: batch[text] for text in batch if text not in texts}
            if remaining != batch:
                self.add_translations(remaining)
                path.unlink()


def open_store(
    root_directory: Path, translator: str, source: str, target: str, identity: object
) -> TranslationStore:
    """Return the store in `root_directory` for `translator`, `source`, `target` and `identity`."""
    name = f"{translator}-{source}-{get_language_code(target)}-{compute_digest(identity)[:16]}"
    return TranslationStore(root_directory / name)
