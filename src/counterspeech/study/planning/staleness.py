"""Content-based staleness: detect changes that mtimes miss, and ignore mtime-only changes."""

import uuid
from contextlib import suppress
from pathlib import Path

from counterspeech.core.digests import compute_digest, compute_file_digest
from counterspeech.core.errors import UserError
from counterspeech.core.settings import Translation
from counterspeech.inference.models.directory import list_model_files, read_model_record
from counterspeech.io.formats import DIGEST_CACHE
from counterspeech.study.translation.command_files import CommandFiles


class DigestCache:
    """A cache of file digests, and the sentinel and stamp files that trigger Snakemake reruns."""

    def __init__(self, cache_directory: Path) -> None:
        """Store the cache in `cache_directory`, which must be deleted with Snakemake's metadata."""
        self.directory = cache_directory

    def get_digest(self, path: Path) -> str:
        """Return the digest of the file or model directory at `path`.

        A file is rehashed only if its size, mtime or ctime has changed.
        """
        if path.is_dir():
            return compute_digest([self.get_digest(file) for file in list_model_files(path)])
        stat = path.stat()
        cache_key = (str(path.resolve()), stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)
        entry_path = self.directory / f"{compute_digest(cache_key)}.json"
        if not entry_path.exists():
            DIGEST_CACHE.write(entry_path, {"digest": compute_file_digest(path)})
        return str(DIGEST_CACHE.read(entry_path)["digest"])

    def get_digests(self, names: list[str]) -> list[str]:
        """Return `names` with each existing path replaced by its digest. Hub names are kept."""
        return [self.get_digest(Path(name)) if Path(name).exists() else name for name in names]

    def create_import_directory(self, package: Path) -> Path:
        """Return a directory with only a symlink to `package`, for a conda job's PYTHONPATH."""
        link = self.directory.resolve() / compute_digest(str(package)) / package.name
        link.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            link.symlink_to(package)
        return link.parent

    def ensure_sentinel_file(self, results_directory: str, renew: bool) -> str:
        """Return the path of `results_directory`'s empty sentinel file, creating it if absent.

        If `renew` is true, update its mtime, which makes it newer than every result file.
        """
        path = self.directory / f"{compute_digest(results_directory)}.fresh"
        if renew or not path.exists():
            self.directory.mkdir(parents=True, exist_ok=True)
            path.touch()
        return str(path)

    def refresh_model_stamp(self, record_path: str) -> str:
        """Return the path of the stamp file for the model that `record_path` describes.

        A new UUID is written to the stamp on every call while the record contains an error, or a
        model file is missing or differs from its recorded size. Snakemake then reruns the job that
        writes the record.
        """
        path = self.directory / f"{compute_digest(record_path)}.stamp"
        if not path.exists() or (Path(record_path).exists() and _is_damaged(Path(record_path))):
            self.directory.mkdir(parents=True, exist_ok=True)
            path.write_text(uuid.uuid4().hex)
        return str(path)


def compute_translator_digests(settings: Translation, digest_cache: DigestCache) -> list[str]:
    """Return the digests of the table, scripts or model directories of `settings.backend`."""
    sources = {"table": settings.table, "command": settings.command, "local": settings.models}
    source = sources.get(settings.backend) or {}
    names = list(source.values()) if isinstance(source, dict) else [source]
    if settings.backend != "command":
        return digest_cache.get_digests(names)
    command_files = [CommandFiles(command, command, settings.store) for command in names]
    return [
        digest
        for files in command_files
        for digest in files.compute_digests(digest_cache.get_digest)
    ]


def _is_damaged(record_path: Path) -> bool:
    try:
        record = read_model_record(record_path)
        directory, sizes = Path(record["path"]), record.get("file_sizes", {})
        return any((directory / name).stat().st_size != size for name, size in sizes.items())
    except OSError, UserError:
        return True
