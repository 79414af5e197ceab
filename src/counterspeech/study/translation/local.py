"""The `local` backend: model selection and language labels for open translation models."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from counterspeech.core.errors import UserError
from counterspeech.core.language_tags import get_language_code, get_language_name
from counterspeech.core.settings import Translation
from counterspeech.inference.backend import BackendConfig, BeamSearchOptions
from counterspeech.inference.models.directory import ModelDirectory, read_config
from counterspeech.inference.models.hub import fetch_model
from counterspeech.study.cache_keys import TRANSLATION
from counterspeech.study.translation.language_labels import (
    select_language_label,
    warn_if_variety_unsupported,
)
from counterspeech.study.translation.sentences import translate_by_sentence
from counterspeech.study.translation.translator import Route, TextsByLanguage, TranslationBatches
lazy from counterspeech.inference.models.loading import load_tokenizer

_ROMANCE_LANGUAGES = ("ca", "es", "fr", "gl", "it", "pt", "ro")
_OPUS_MT_SUFFIXES = {
    **{
        (source, target): "itc-itc"
        for source in _ROMANCE_LANGUAGES
        for target in _ROMANCE_LANGUAGES
    },
    **{("en", target): f"en-{target}" for target in ("es", "fr", "it")},
    **{(source, "en"): f"{source}-en" for source in ("fr", "it")},
}
_M2M100_OR_NLLB_LABEL = re.compile(r"__[a-z]{2,3}__|[a-z]{3}_[A-Z][a-z]{3}")


def get_model_name(settings: Translation, source: str, target: str) -> str:
    if name := settings.get_language_setting("models", source):
        return name
    if suffix := _OPUS_MT_SUFFIXES.get((source, get_language_code(target))):
        return f"Helsinki-NLP/opus-mt-tc-big-{suffix}"
    raise UserError(
        f"No default model translates {get_language_name(source)} to {get_language_name(target)}. "
        f"Set `translation.models.{source}` (facebook/m2m100_418M covers 100 languages), "
        "another `translation.backend`, or `silver.languages`."
    )


def create_route(settings: Translation, source: str, target: str) -> Route:
    name = get_model_name(settings, source, target)
    model = fetch_model(name, f"translation.models.{source}", role="seq2seq")
    model_directory = Path(model["path"])
    model_type, tokenizer = (
        read_config(model_directory).get("model_type", ""),
        load_tokenizer(model_directory),
    )
    labels = _build_language_labels(model_type, tokenizer, source, target)
    has_variety = labels != _build_language_labels(
        model_type, tokenizer, source, get_language_code(target)
    )
    # Releases that sent Marian `>>mol<<` for Romanian stored their output under the plain key.
    is_relabelled = labels.get("prefix") == ">>ron<< "
    identity = [
        model["digest"],
        *TRANSLATION.get_keyed_settings(settings).values(),
        TRANSLATION.tag,
    ]

    return {
        "model": model,
        "labels": labels,
        "beams": settings.beams,
        "identity": [*identity, labels] if has_variety or is_relabelled else identity,
    }


def translate_batches(
    texts_by_language: TextsByLanguage, routes: Mapping[str, Route], device: str
) -> TranslationBatches:
    for source, texts in texts_by_language.items():
        route = routes[source]
        model_directory = ModelDirectory(
            Path(route["model"]["path"]), route["model"]["digest"]
        ).get_verified_path()
        options = BeamSearchOptions(route["beams"], **route["labels"])
        config = BackendConfig(model_directory, device, beam_search=options)
        for batch in translate_by_sentence(texts, source, config):
            yield source, batch


def _build_language_labels(
    model_type: str, tokenizer: Any, source: str, target: str
) -> dict[str, str]:
    """Return the `BeamSearchOptions` fields that select `source` and `target` for `model_type`."""
    if model_type in ("t5", "mt5"):
        warn_if_variety_unsupported(target, "T5")
        language_names = get_language_name(source), get_language_name(get_language_code(target))
        return {"prefix": "translate {} to {}: ".format(*language_names)}
    if model_type == "marian" and not tokenizer.supported_language_codes:
        warn_if_variety_unsupported(target, "A bilingual model")
        return {}
    if model_type == "marian":
        return {"prefix": select_language_label(target, tokenizer.supported_language_codes) + " "}
    if model_type == "m2m_100":  # NLLB models have this `model_type` too.
        tokens = {*tokenizer.get_vocab(), *getattr(tokenizer, "lang_token_to_id", ())}
        labels = list(filter(_M2M100_OR_NLLB_LABEL.fullmatch, tokens))
        return {
            "source_label": select_language_label(source, labels).strip("_"),
            "target_label": select_language_label(target, labels),
        }
    raise UserError(f"Set `translation.models` to Marian, M2M100, NLLB or T5, not {model_type}.")
