"""Store approved pairs in a JSON Lines file, which the `data` setting accepts as gold data."""

import json
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from counterspeech.core.digests import compute_digest
from counterspeech.core.errors import UserError
from counterspeech.core.language_tags import get_language_code
from counterspeech.core.pairs import APPROVED, Pair
from counterspeech.core.text import compute_fingerprint, normalize_whitespace, split_lines
from counterspeech.io.atomic import write_text
from counterspeech.io.decoding import read_text
from counterspeech.io.formats import APPROVAL
from counterspeech.io.tables import MAX_CELL_CHARACTERS


class Approval(NamedTuple):
    key: str  # the comment's key, or the digest of `line` if it has no `comment_key`
    message: str
    reply: str  # verbatim, without whitespace normalization
    language: str
    line: str

    def to_pair(self, default_language: str) -> Pair:
        message = normalize_whitespace(self.message)
        language = get_language_code(self.language or default_language)
        return Pair(
            compute_fingerprint(message), message, self.reply, language=language, origin=APPROVED
        )


class ApprovalStore:
    def __init__(self, path: Path) -> None:
        if path.suffix.lower() != ".jsonl":
            raise UserError(
                f"Approved pairs are stored as JSON Lines, so {path} must end in .jsonl."
            )
        path.parent.mkdir(parents=True, exist_ok=True)
        self.path = path.resolve()

    def read_approvals(self) -> list[Approval]:
        lines = split_lines(read_text(self.path)) if self.path.exists() else []
        return [
            self._parse_line(line.strip(), line_number)
            for line_number, line in enumerate(lines, 1)
            if line.strip()
        ]

    def get_revision(self) -> str:
        """Return the file's inode, mtime and size as a revision token, or "" if it is missing."""
        stat = self.path.stat() if self.path.exists() else None
        return f"{stat.st_ino} {stat.st_mtime_ns} {stat.st_size}" if stat else ""

    def save_approval(self, key: str, message: str, reply: str, language: str) -> None:
        """Store an approval, replacing any previous approval with the same comment `key`."""
        pair = {"message": message[:MAX_CELL_CHARACTERS], "reply": reply, "language": language}
        timestamp = datetime.now(UTC).isoformat(timespec="seconds")
        record = pair | {"approved_at": timestamp, "comment_key": key, "format": APPROVAL.version}
        self._replace_lines(key, [json.dumps(record, ensure_ascii=False)])

    def delete_approval(self, key: str) -> None:
        self._replace_lines(key, [])

    def _replace_lines(self, key: str, new_lines: list[str]) -> None:
        with FileLock(f"{self.path}.lock"):
            lines = [
                approval.line for approval in self.read_approvals() if approval.key != key
            ] + new_lines
            # The file is replaced atomically, so that a crash cannot leave a truncated line.
            write_text(self.path, "".join(f"{line}\n" for line in lines))

    def _parse_line(self, line: str, line_number: int) -> Approval:
        try:
            fields = APPROVAL.migrate(json.loads(line), self.path)
            key = fields.get("comment_key") or compute_digest(line)
            language = fields.get("language", "")
            return Approval(key, str(fields["message"]), str(fields["reply"]), language, line)
        except ValueError, KeyError, AttributeError, TypeError:
            raise UserError(
                f"{self.path}, line {line_number} is damaged. Make it a JSON object with a "
                "`message` and a `reply`, or delete it."
            ) from None
