"""Migrations of a study's results directory and translation store."""

import json
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from counterspeech.core.digests import compute_file_digest
from counterspeech.drafting.study_export import (
    EXPORT_FILE,
    LINKED_EXPORT_FILE,
    link_export_files,
    read_study_export,
)
from counterspeech.inference.models.manifest import MANIFEST
from counterspeech.io.formats import JsonFormat, Record
from counterspeech.io.pair_files import load_pairs
from counterspeech.io.spreadsheets import read_csv_records
from counterspeech.study.cache_keys import TRANSLATION
from counterspeech.study.translation.command_files import CommandFiles
from counterspeech.study.translation.store import open_store
from counterspeech.study.translation.translator import Route
lazy from counterspeech.study.data.fold_record import FOLD_RECORD_FILE, write_fold_record
lazy from counterspeech.study.data.folds import assign_balanced_folds
lazy from counterspeech.study.data.splits import Splitter

LAYOUT_FILE = ".layout.json"


def _link_study_export(layout: Record) -> Record:
    """Create the hard links in drafter/ under `layout["path"]`, which release 0.2.0 lacks."""
    results = layout["path"]
    if (results / EXPORT_FILE).is_file() and not (results / LINKED_EXPORT_FILE).exists():
        export = read_study_export(results)
        required = (results / export.experts, results / export.checkpoint / MANIFEST)
        if all(path.exists() for path in required):
            link_export_files(results, export)
    return layout


def _record_folds(layout: Record) -> Record:
    """Write the fold record of a study from release 0.2.0, whose gold.csv has no `split` column."""
    results = layout["path"]
    gold = results / "data/gold.csv"
    if not gold.exists() or not (results / "splits/unseen").exists():
        return layout
    record = results / FOLD_RECORD_FILE
    if not record.exists() and not any("split" in row for row in read_csv_records(gold)):
        splitter = Splitter(load_pairs(gold))
        folds = assign_balanced_folds(splitter.pair_count_by_message, {})
        write_fold_record(record, {}, splitter.testable_rows, folds, is_unchecked=True)
    return layout


# Both released layouts lack `LAYOUT_FILE` and count as version 1, so these two are idempotent.
RESULTS_LAYOUT = JsonFormat((_link_study_export, _record_folds))


def migrate_results(results: Path) -> None:
    """Migrate the `results` directory to the current layout. Call this before any job runs."""
    path = results / LAYOUT_FILE
    stored = json.loads(path.read_bytes()) if path.exists() else {}
    RESULTS_LAYOUT.migrate(stored | {"path": results}, path)
    RESULTS_LAYOUT.write(path, {})


def migrate_translation_store(
    root: Path, translator: str, routes: Mapping[str, Route], language: str
) -> None:
    """Rename each store directory in `root` from its release 0.2.0 key to its key in `routes`."""
    for source, route in routes.items():
        for identity in _list_former_identities(translator, route):
            store = open_store(root, translator, source, language, route["identity"])
            former = open_store(root, translator, source, language, identity).directory
            with store.lock:
                if former.is_dir() and not store.directory.exists():
                    former.rename(store.directory)


def _list_former_identities(translator: str, route: Route) -> list[list[object]]:
    if translator == "local":
        # Version 1 ran the same beam search through transformers, so its output is still valid.
        first_tag = TRANSLATION._replace(version=1).tag
        second_tag = TRANSLATION._replace(version=2).tag
        return [[first_tag if part == second_tag else part for part in route["identity"]]]
    if translator == "command":
        # The key included the command's log files: as they are now, or empty on the first run.
        files = CommandFiles(route["command"], route["template"], route["store"])
        digests = [(w, compute_file_digest(Path(w))) for w in files.arguments if Path(w).is_file()]
        empty = sha256().hexdigest()
        return [
            [route["command"], *(digest for _, digest in digests)],
            [route["command"], *(d if word in files.input_names else empty for word, d in digests)],
        ]
    return []
