"""Digests of the files in a translation command's arguments.

Editing the command's script or glossary changes the route's `identity` (its cache key). Writes by
the command itself, such as to a log file, do not.
"""

import re
import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

from counterspeech.core.digests import compute_digest, compute_file_digest
from counterspeech.core.errors import UserError
from counterspeech.io.formats import COMMAND_WRITES

_MAX_FILE_NAME_LENGTH = 255
_LOG_PATH_PATTERN = re.compile(r".*\.log|/dev/.*")


class CommandFiles:
    def __init__(self, command: str, template: str, store_directory: str) -> None:
        """Parse `command`. `template` is the command before its placeholders are substituted."""
        try:
            tokens = shlex.split(command)
        except ValueError as error:
            raise UserError(f"Fix the quotes in `translation.command` ({error}).") from None
        self.arguments = [token for token in tokens if len(token) < _MAX_FILE_NAME_LENGTH]
        redirect_targets = {token for previous, token in pairwise(tokens) if previous.endswith(">")}
        self.input_names = [
            token
            for token in self.arguments
            if token not in redirect_targets and not _LOG_PATH_PATTERN.fullmatch(token)
        ]
        self.record_path = Path(
            store_directory, f"written-by-command-{compute_digest(template)[:16]}.json"
        )

    def compute_digests(
        self, digest_file: Callable[[Path], str] = compute_file_digest
    ) -> list[str]:
        """Return the digest of each file in `input_names`, computed with `digest_file`.

        For a file that the command writes, use the digest recorded before its first write.
        """
        original_digests = self._read_original_digests()
        digests = [
            original_digests[name]
            if name in original_digests
            else _compute_digest_if_file(name, digest_file)
            for name in self.input_names
        ]
        return list(filter(None, digests))

    @contextmanager
    def track_writes(self, new_files_only: bool = False) -> Iterator[None]:
        """Record the original digest of each `input_names` file that changes inside the context.

        If `new_files_only` is true, existing files are not tracked, so that a concurrent edit by
        the user is not attributed to the command.
        """
        original_digests = self._read_original_digests()
        tracked_names = [name for name in self.input_names if name not in original_digests]
        if new_files_only:
            tracked_names = [name for name in tracked_names if not Path(name).is_file()]
        digests_before = {name: _compute_digest_if_file(name) for name in tracked_names}
        try:
            yield
        finally:
            changed = {
                name: digest
                for name, digest in digests_before.items()
                if digest != _compute_digest_if_file(name)
            }
            if changed:
                COMMAND_WRITES.write(
                    self.record_path, {"digests": changed | self._read_original_digests()}
                )

    def _read_original_digests(self) -> dict[str, str | None]:
        """Map each file that the command wrote to its original digest (None if it created it)."""
        return COMMAND_WRITES.read(self.record_path)["digests"] if self.record_path.exists() else {}


def _compute_digest_if_file(
    name: str, digest_file: Callable[[Path], str] = compute_file_digest
) -> str | None:
    return digest_file(Path(name)) if Path(name).is_file() else None
