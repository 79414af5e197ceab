"""The JSON formats that the product stores, each with its own version and ordered migrations.

To change a format, append a function that converts a record of its current version to the next
one. Never edit a released migration. `desk/migrations.py` defines the database migrations, and
`study/migrations.py` those of the results directory and the translation store.
"""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from counterspeech.core.errors import UserError
from counterspeech.io.atomic import write_text

type Record = dict[str, Any]


class JsonFormat(NamedTuple):
    migrations: tuple[Callable[[Record], Record], ...] = ()  # the first converts version 1 to 2

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def read(self, path: Path) -> Record:
        """Return the record in `path`, migrated in memory to the current version."""
        try:
            record = json.loads(path.read_bytes())
        except ValueError:
            raise UserError(f"{path} is damaged. Restore or delete it, then run again.") from None
        return self.migrate(record, path)

    def write(self, path: Path, record: Mapping[str, Any], indent: int | None = 2) -> None:
        versioned = {"format": self.version, **record}
        write_text(path, json.dumps(versioned, ensure_ascii=False, indent=indent))

    def migrate(self, record: Record, path: Path) -> Record:
        """Migrate `record` to the current version and remove its `format` field.

        `path` is the source file, which the error message names if the stored version is too new.
        """
        stored_version = record.pop("format", 1)
        validate_version(path, stored_version, self.version)
        for migration in self.migrations[stored_version - 1 :]:
            record = migration(record)
        return record


def validate_version(path: Path, stored_version: int, supported_version: int) -> None:
    if stored_version > supported_version:
        raise UserError(
            f"{path} was written by a newer counterspeech, in format version {stored_version}. "
            "Upgrade to read it."
        )


def _remove_guidance(export: Record) -> Record:
    """Remove the `drafts.guidance` setting, which release 0.2.0 stored in every export."""
    export["drafts"].pop("guidance", None)
    return export


# Files that store users' work.
APPROVAL = JsonFormat()  # one line of approved.jsonl
BLIND_READ_KEY = JsonFormat()
CHECKPOINT_MANIFEST = JsonFormat()
COMMAND_WRITES = JsonFormat()  # the files that a translation command writes to
FOLD_RECORD = JsonFormat()
JOB_CACHE = JsonFormat()  # the hidden .memo files
RATING_KEY = JsonFormat()
RESUME_STATE = JsonFormat()  # the metadata of an interrupted training's state
STUDY_EXPORT = JsonFormat((_remove_guidance,))
TRANSLATION_BATCH = JsonFormat()

# Files that a study or a command rebuilds.
DATA_OVERVIEW = JsonFormat()
DIGEST_CACHE = JsonFormat()
FOLD_ASSIGNMENTS = JsonFormat()
MODEL_RECORD = JsonFormat()
PASSAGE_CACHE = JsonFormat()
SCORES = JsonFormat()
TRANSLATOR_RECORD = JsonFormat()
