"""Export a finished study for drafting: its lowest-dev-loss checkpoint, pairs and settings.

Snakemake deletes a job's outputs when the job starts, even if the job then fails. Drafting
therefore reads hard links to those files, in a directory that Snakemake does not track. The links
are replaced only when another run finishes.
"""

import os
import shutil
import uuid
from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel

from counterspeech.core.errors import UserError
from counterspeech.core.settings import Drafts, Engine, Settings
from counterspeech.inference.models.directory import list_model_files
from counterspeech.inference.models.manifest import MANIFEST, get_selected_dev_loss
from counterspeech.io.formats import CHECKPOINT_MANIFEST, STUDY_EXPORT

EXPORT_FILE, LINKED_EXPORT_FILE = "drafter.json", "drafter/setup.json"


class StudyExport(BaseModel):
    checkpoint: str  # Paths are relative to the results directory, so that it can be moved.
    experts: str
    dev_loss: float | None
    language: str
    drafts: Drafts
    engine: Engine = "fast"


def write_study_export(
    results: Path, manifests: Sequence[Path], experts_path: Path, settings: Settings
) -> None:
    if not manifests:
        raise UserError(
            "These settings leave no model to train. Put `full` in `gold_sizes`, and `unseen` in "
            "`protocols`, or add pairs in another language to `data`."
        )
    dev_losses = {
        manifest: get_selected_dev_loss(CHECKPOINT_MANIFEST.read(manifest))
        for manifest in manifests
    }
    available_losses = {manifest: loss for manifest, loss in dev_losses.items() if loss is not None}
    best_manifest = min(available_losses, key=available_losses.__getitem__, default=manifests[0])
    export = StudyExport(
        checkpoint=os.path.relpath(best_manifest.parent, results),
        experts=os.path.relpath(experts_path, results),
        dev_loss=available_losses.get(best_manifest),
        **settings.model_dump(include={"language", "drafts", "engine"}),
    )
    link_export_files(results, export)
    STUDY_EXPORT.write(results / EXPORT_FILE, export.model_dump())


def find_study_export(results: Path) -> StudyExport | None:
    for name in (LINKED_EXPORT_FILE, EXPORT_FILE):
        if (results / name).is_file():
            return StudyExport(**STUDY_EXPORT.read(results / name))
    return None


def read_study_export(results: Path) -> StudyExport:
    if export := find_study_export(results):
        return export
    study_directories = [str(path.parent) for path in sorted(results.glob(f"*/{EXPORT_FILE}"))]
    hint = f" There is one in {', '.join(study_directories)}." if study_directories else ""
    raise UserError(
        f"{results} holds no finished study. Run one, or name its directory with --results.{hint}"
    )


def link_export_files(results: Path, export: StudyExport) -> None:
    checkpoint, experts_path = results / export.checkpoint, results / export.experts
    link_directory = Path(LINKED_EXPORT_FILE).with_name(uuid.uuid4().hex[:8])
    (results / link_directory).mkdir(parents=True)
    for path in (*list_model_files(checkpoint), checkpoint / MANIFEST, experts_path):
        try:
            os.link(path, results / link_directory / path.name)
        except OSError:  # Some file systems do not support hard links.
            shutil.copyfile(path, results / link_directory / path.name)
    linked_paths = {
        "checkpoint": str(link_directory),
        "experts": str(link_directory / experts_path.name),
    }
    STUDY_EXPORT.write(results / LINKED_EXPORT_FILE, export.model_dump() | linked_paths)
    link_directories = set((results / link_directory.parent).glob("*/"))
    for stale_directory in link_directories - {results / link_directory}:
        shutil.rmtree(stale_directory, ignore_errors=True)
