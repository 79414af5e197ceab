"""Resolve the drafting configuration.

In order of precedence, the sources are options, config.yaml, a study export and the defaults.
"""

import logging
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import mode
from typing import Any, NamedTuple

import yaml

from counterspeech.core.digests import compute_digest
from counterspeech.core.errors import UserError, get_first_line
from counterspeech.core.language_detection import detect_language
from counterspeech.core.language_tags import get_language_name
from counterspeech.core.pairs import Pair
from counterspeech.core.settings import Drafts, Engine, Settings, load_settings
from counterspeech.drafting.facts.files import list_fact_files
from counterspeech.drafting.library import LibraryEntry
from counterspeech.drafting.library_sheet import read_library_sheets
from counterspeech.drafting.pair_sources import load_user_pairs
from counterspeech.drafting.study_export import StudyExport, find_study_export, read_study_export
from counterspeech.drafting.validation import MAX_CHARACTERS
from counterspeech.inference.models.manifest import MANIFEST
from counterspeech.io.decoding import read_text
from counterspeech.io.pair_files import load_pairs

logger = logging.getLogger(__name__)

NO_PAIRS = "none"  # as a value of --pairs, turns off a study's pairs
_LANGUAGE_SAMPLE_SIZE = 50


class DraftConfig(NamedTuple):
    settings: Drafts
    language: str  # under `--language auto`, for comments in a language without a library
    pairs: list[Pair]
    checkpoint: Path | None
    engine: Engine
    job_device: str | None = None  # the device that a study's job requested
    library_entries: Sequence[LibraryEntry] = ()  # the team's changes to the library

    def compute_digest(self) -> str:
        return compute_digest(
            self.settings.model_dump(),
            self.language,
            self.pairs,
            str(self.checkpoint),
            self.library_entries,
        )


def resolve_config(
    results: str | Path | None,
    checkpoint: str | Path | None,
    options: Mapping[str, Any],
    comments: Sequence[str] = (),
) -> DraftConfig:
    """Resolve and validate the configuration without loading a model, to fail fast.

    The reply language is detected from `comments` if neither the settings nor the pairs specify it.
    """
    results_directory = Path(results or "results")
    export, config = _load_study_export(results, checkpoint), _load_local_config()
    settings = resolve_settings(results, checkpoint, options)
    if checkpoint and settings.facts:
        logger.warning("A --checkpoint cannot read facts: `drafts.facts` is not used.")
        settings = settings.model_copy(update={"facts": []})
    if settings.facts and settings.writer == "off":
        raise UserError("Only the writer can state facts. Omit --facts or `--writer off`.")
    list_fact_files(settings.facts)

    pairs = []
    if sources := _list_pair_sources(settings.pairs):
        pairs = load_user_pairs(sources, config.columns, settings.fixed_language or "en")
    elif export and not settings.pairs:
        pairs = [pair for pair in load_pairs(results_directory / export.experts) if pair.reply]
        logger.warning(
            f"The examples are the pairs of the study in {results_directory}. If their licence is "
            f"for research only, as CONAN's is, use --pairs {NO_PAIRS} for replies that you post."
        )
    language = settings.fixed_language
    if not language:
        language = (
            mode(pair.language for pair in pairs) if pairs else _detect_comment_language(comments)
        )
    if not settings.language:
        logger.warning(
            f"Replies will be in {get_language_name(language)}. --language chooses another."
        )
    library_entries = read_library_sheets(settings.library, language)
    engine = export.engine if export and "engine" not in config.model_fields_set else config.engine
    checkpoint_directory = _resolve_checkpoint(checkpoint, results_directory, export)
    return DraftConfig(
        settings, language, pairs, checkpoint_directory, engine, library_entries=library_entries
    )


def resolve_settings(
    results: str | Path | None, checkpoint: str | Path | None, options: Mapping[str, Any]
) -> Drafts:
    """Merge the `drafts` settings, without reading any pair or comment.

    `options` overrides config.yaml, which overrides the study export in `results`.
    """
    export, config = _load_study_export(results, checkpoint), _load_local_config()
    from_study = export.drafts.model_dump(exclude_defaults=True) if export else {}
    from_config = config.drafts.model_dump(exclude_unset=True)
    from_options = {name: value for name, value in options.items() if value}
    defaults = {"writer": "first"} if checkpoint else {}
    if checkpoint and from_options.keys() & {"model", "server", "style", "facts"}:
        raise UserError(
            "--checkpoint cannot be combined with --model, --server, --style or --facts. Omit them."
        )
    settings = load_settings({"drafts": defaults | from_study | from_config | from_options}).drafts
    if export and not settings.language and not _list_pair_sources(settings.pairs):
        return settings.model_copy(update={"language": export.language})
    return settings


def _list_pair_sources(names: Sequence[str]) -> list[str]:
    return [name for name in names if name.lower() != NO_PAIRS]


def _load_study_export(
    results: str | Path | None, checkpoint: str | Path | None
) -> StudyExport | None:
    is_required = results or str(checkpoint) == "best"
    return (read_study_export if is_required else find_study_export)(Path(results or "results"))


def _load_local_config() -> Settings:
    path = Path("config.yaml")
    try:
        config = yaml.safe_load(read_text(path)) if path.is_file() else {}
    except yaml.YAMLError as error:
        raise UserError(f"{path} is not valid YAML ({get_first_line(error)}). Fix it.") from None
    keys = {"drafts", "columns", "engine"} & set(config) if isinstance(config, dict) else ()
    return load_settings({key: config[key] for key in keys})


def _detect_comment_language(comments: Sequence[str]) -> str:
    text = " ".join(comment[:MAX_CHARACTERS] for comment in comments[:_LANGUAGE_SAMPLE_SIZE])
    return (detect_language(text) if text.strip() else None) or "en"


def _resolve_checkpoint(
    name: str | Path | None, results_directory: Path, export: StudyExport | None
) -> Path | None:
    if not name:
        return None
    directory = (
        results_directory / export.checkpoint if export and str(name) == "best" else Path(name)
    )
    if not (directory / MANIFEST).is_file():
        raise UserError(
            f"{directory} is not a finished checkpoint. Run the study with the target "
            f"{directory / MANIFEST}, or name another."
        )
    return directory
