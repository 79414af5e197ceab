"""List the files given in --facts and parse them into passages, cached by file content."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from counterspeech.core.digests import compute_digest, compute_file_digest
from counterspeech.core.errors import UserError
from counterspeech.core.source_digests import compute_source_digest
from counterspeech.drafting.facts.passages import Passage, extract_passages
from counterspeech.io.decoding import validate_input_file
from counterspeech.io.documents import READERS, read_document
from counterspeech.io.formats import PASSAGE_CACHE
from counterspeech.languages.registry import load_languages

MAX_FILES, MAX_MEGABYTES, MAX_PASSAGES = 5000, 500, 50_000
_PARSER_DIGEST = compute_digest(
    compute_source_digest(Path(__file__)), [data.fact_labels for data in load_languages().values()]
)


class FactFile(NamedTuple):
    path: Path
    name: str  # relative to the directory given in --facts
    size: int
    timestamps: tuple[int, int]  # mtime and ctime, in nanoseconds


def list_fact_files(paths: Sequence[str | Path]) -> list[FactFile]:
    files = {}
    for root in map(Path, paths):
        if not root.exists():
            raise UserError(f"--facts: {root} is neither a file nor a directory. Check the path.")
        for path in _walk_files(root) if root.is_dir() else [root]:
            name, status = path.relative_to(root).as_posix(), path.stat()
            timestamps = status.st_mtime_ns, status.st_ctime_ns
            file = FactFile(path, path.name if path == root else name, status.st_size, timestamps)
            files[status.st_dev, status.st_ino] = file
            if len(files) > MAX_FILES:
                raise UserError(f"--facts has over {MAX_FILES:,} files. Name a smaller directory.")
    megabytes = (
        sum(file.size for file in files.values() if file.path.suffix.lower() in READERS) / 10**6
    )
    if megabytes > MAX_MEGABYTES:
        raise UserError(
            f"--facts has {megabytes:,.0f} MB, and the limit is {MAX_MEGABYTES}. Name fewer files."
        )
    return list(files.values())


def read_fact_files(
    files: Sequence[FactFile], language: str = "en"
) -> tuple[list[list[Passage]], list[str]]:
    """Parse `files`, and return (a passage list per parsed file, an error per skipped file).

    A file is skipped if its suffix is not in `READERS`, reading it fails or it has no passages.
    Raise `UserError` if every file is skipped or the passage count exceeds `MAX_PASSAGES`.
    """
    documents, errors, passage_count = [], [], 0
    for file in files:
        try:
            documents.append(_load_passages(file, language))
        except (UserError, OSError) as error:
            errors.append(str(error))
            continue
        if (passage_count := passage_count + len(documents[-1])) > MAX_PASSAGES:
            raise UserError(f"--facts has over {MAX_PASSAGES:,} passages. Name fewer files.")
    if not documents:
        raise UserError("\n  ".join(["--facts has no facts that can be read.", *errors[:10]]))
    return documents, errors


def _walk_files(root: Path) -> Iterator[Path]:
    """Yield the files under `root`, except hidden files, Word lock files and web page assets."""
    for directory, subdirectories, file_names in os.walk(root):
        asset_directories = {f"{Path(name).stem}_files" for name in file_names}
        subdirectories[:] = sorted(
            name
            for name in subdirectories
            if not name.startswith(".") and name not in asset_directories
        )
        paths = (
            Path(directory, name) for name in sorted(file_names) if not name.startswith((".", "~$"))
        )
        yield from filter(Path.is_file, paths)


def _load_passages(file: FactFile, language: str) -> list[Passage]:
    path, suffix = file.path, file.path.suffix.lower()
    if suffix not in READERS:
        raise UserError(f"{path} has an unsupported file type. Save it as .docx, .pdf or .txt.")
    validate_input_file(path)
    key = compute_digest(compute_file_digest(path), suffix, language, _PARSER_DIGEST)
    cache_path = user_cache_path("counterspeech") / "passages" / f"{key}.json"
    if not cache_path.exists():
        PASSAGE_CACHE.write(
            cache_path, {"passages": extract_passages(read_document(path, language))}, indent=None
        )
    if not (passages := PASSAGE_CACHE.read(cache_path)["passages"]):
        hint = "If it is a scan, run text recognition (OCR) on it." if suffix == ".pdf" else ""
        raise UserError(f"{path} has no sentences to use. {hint}".strip())
    return [
        Passage(text, f"{file.name}, {location}" if location else file.name, heading)
        for text, location, heading in passages
    ]
