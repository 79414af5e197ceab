"""The pretrained models that a study requires, validated before translation and training."""

from typing import NamedTuple

from counterspeech.classifiers.stance import is_full_check_model
from counterspeech.core.settings import DEFAULT_ENCODER, ENTAILMENT_MODEL, Settings, Training
from counterspeech.inference.models.validation import ModelRole
from counterspeech.languages.registry import get_default_writer
from counterspeech.study.systems import DRAFTING_MODEL, PROMPTING_MODEL, SYSTEMS


class RequiredModel(NamedTuple):
    name: str  # a Hugging Face Hub name or a local directory
    setting: str  # the setting that the error names if the model cannot be fetched
    role: ModelRole


def get_base_model_key(short_name: str) -> str:
    return f"model@{short_name}" if short_name else "model"


def list_required_models(settings: Settings) -> dict[str, RequiredModel]:
    """Return the models that `settings` requires, keyed by their file stem under `models/`."""
    models = {
        get_base_model_key(""): RequiredModel(settings.model, "model", _get_role(settings.training))
    }
    for name, other_model in settings.other_models.items():
        models[get_base_model_key(name)] = RequiredModel(
            other_model.model, f"other_models.{name}", _get_role(other_model.training)
        )
    if settings.encoder:
        models["encoder"] = RequiredModel(settings.encoder, "encoder", "encoder")
    if settings.encoder and settings.stance.model:
        role: ModelRole = "chat" if is_full_check_model(settings.stance.model) else "entailment"
        models["stance"] = RequiredModel(settings.stance.model, "stance.model", role)

    instruction_model_keys = {SYSTEMS[kind].parents[0] for kind in settings.prompting.systems}
    if instruction_model_keys:
        models["examples"] = RequiredModel(DEFAULT_ENCODER, "HF_HOME", "encoder")
    if DRAFTING_MODEL in instruction_model_keys:
        models["checks"] = RequiredModel(ENTAILMENT_MODEL, "HF_HOME", "entailment")
    if not settings.drafts.server:
        writer_model = settings.drafts.model or get_default_writer(settings.language)
        names = {
            DRAFTING_MODEL: writer_model,
            PROMPTING_MODEL: settings.prompting.model or writer_model,
        }
        models |= {
            key: RequiredModel(names[key], f"{key}.model", "chat")
            for key in sorted(instruction_model_keys)
        }
    return models


def _get_role(training: Training) -> ModelRole:
    return "chat" if training.format == "chat" else "causal"
