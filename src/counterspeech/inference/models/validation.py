"""Model validation by a test load, which detects errors before a long-running job starts."""

from importlib.metadata import version
from pathlib import Path
from typing import Literal

from platformdirs import user_cache_path
lazy import transformers

from counterspeech.core.digests import compute_digest
from counterspeech.core.errors import UserError
from counterspeech.core.source_digests import compute_source_digest
from counterspeech.inference.models.directory import ModelDirectory
lazy from counterspeech.inference.models.loading import load_pretrained

ModelRole = Literal["causal", "chat", "seq2seq", "encoder", "entailment"]
ENTAILMENT_LABELS = ("entailment", "neutral", "contradiction")
_AUTO_CLASS_NAMES: dict[ModelRole, str] = {
    "causal": "AutoModelForCausalLM",
    "chat": "AutoModelForCausalLM",
    "seq2seq": "AutoModelForSeq2SeqLM",
    "encoder": "AutoModel",
    "entailment": "AutoModelForSequenceClassification",
}


def validate_model(model: ModelDirectory, role: ModelRole, setting_name: str) -> None:
    """Raise `UserError` unless `model` loads and supports `role`. Successful results are cached."""
    versions = [version(name) for name in ("torch", "transformers")]
    key = compute_digest(model.digest, role, versions, compute_source_digest(Path(__file__)))
    marker = user_cache_path("counterspeech") / "validated-models" / key
    if marker.exists():
        return
    try:
        _load_for_role(model.path, role)
    except UserError as error:
        raise UserError(f"`{setting_name}`: {error}") from None
    marker.parent.mkdir(parents=True, exist_ok=True)
    marker.touch()


def _load_for_role(directory: Path, role: ModelRole) -> None:
    auto_class = getattr(transformers, _AUTO_CLASS_NAMES[role])
    network, tokenizer = load_pretrained(auto_class, directory, dtype=None)
    if not tokenizer.encode("Test.", add_special_tokens=False):
        raise UserError(f"The model in {directory} has no vocabulary. Add its tokenizer's files.")
    if role == "chat" and not tokenizer.chat_template:
        raise UserError(
            f"The model in {directory} has no chat template. Choose an instruction model."
        )
    if role == "entailment" and not network.config.label2id.keys() >= set(ENTAILMENT_LABELS):
        raise UserError(
            f"The model in {directory} lacks the labels {', '.join(ENTAILMENT_LABELS)}. "
            "Choose an entailment model."
        )
