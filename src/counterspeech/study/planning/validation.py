"""Validation of the file paths, registry names and training options in the settings."""

from pathlib import Path

from counterspeech.core.errors import UserError, raise_errors
from counterspeech.core.settings import Settings
from counterspeech.io.datasets import DATASETS
from counterspeech.io.decoding import validate_input_file
from counterspeech.study.systems import SYSTEMS
lazy from counterspeech.study.metrics.registry import METRICS


def validate_paths(settings: Settings) -> None:
    files_by_setting = {"data": settings.data, "silver.extra": settings.silver.extra}
    if settings.translation.backend == "table":
        files_by_setting["translation.table"] = [str(settings.translation.table)]
    input_paths = set(map(Path, settings.data + settings.silver.extra))
    if unlisted := [name for name in settings.file_languages if Path(name) not in input_paths]:
        raise UserError(f"file_languages: {unlisted[0]} is in neither `data` nor `silver.extra`.")
    for key, names in files_by_setting.items():
        for name in set(names) - DATASETS.keys():
            try:
                validate_input_file(Path(name))
            except UserError as error:
                raise UserError(f"{key}: {error}") from None


def validate_names(settings: Settings) -> None:
    """Check `prompting.systems` against `SYSTEMS` and `paper_table` against `METRICS`.

    Every step imports core/settings.py. If this check were in that module, an edit to either
    registry would rerun every step.
    """
    prompted_kinds = [kind for kind, system in SYSTEMS.items() if system.is_prompted]
    if not set(settings.prompting.systems) <= set(prompted_kinds):
        raise UserError(f"prompting.systems: should be some of {', '.join(prompted_kinds)}.")
    if settings.paper_table == Settings.model_fields["paper_table"].default:
        return

    if unknown := [name for name in settings.paper_table if name not in METRICS]:
        raise UserError(f"paper_table: {unknown[0]} is not a metric. Use {', '.join(METRICS)}.")


def validate_training(settings: Settings) -> None:
    """Raise `UserError` if `lora_rank` is set with `format: markers`.

    LoRA freezes the embeddings, so it cannot train the tokens that the marker format adds.
    """
    sections = {"training": settings.training} | {
        f"other_models.{name}.training": other_model.training
        for name, other_model in settings.other_models.items()
    }
    raise_errors(
        f"{key}: `lora_rank` cannot learn the tokens that `format: markers` adds. Set "
        "`format: chat` with an instruction model, or `lora_rank: null`."
        for key, training in sections.items()
        if training.lora_rank and training.format == "markers"
    )
