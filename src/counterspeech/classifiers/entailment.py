"""Natural language inference: whether a premise entails or contradicts a hypothesis."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from counterspeech.core.arrays import FloatArray
from counterspeech.core.settings import ENTAILMENT_MODEL, Precision
from counterspeech.inference.backend import CLI_SETTING_NAMES, Backend, BackendConfig
from counterspeech.inference.models.validation import ENTAILMENT_LABELS
from counterspeech.inference.prompts.prompt import Prompt
from counterspeech.inference.registry import load_backend


class EntailmentClassifier:
    def __init__(self, backend: Backend) -> None:
        self.backend = backend

    def compute_contradiction_log_odds(self, pairs: Sequence[tuple[str, str]]) -> FloatArray:
        """Return log(P(contradiction) / P(entailment)) per (premise, hypothesis) in `pairs`."""
        entailment, _, contradiction = self.predict_probabilities(pairs).T
        return np.log(contradiction / entailment)

    def predict_probabilities(self, pairs: Sequence[tuple[str, str]]) -> FloatArray:
        """Return a row of P(entailment), P(neutral) and P(contradiction) for each of `pairs`.

        Each pair is (premise, hypothesis).
        """
        prompts = [
            Prompt(premise, hypothesis=hypothesis)
            for premise, hypothesis in pairs
            for _ in ENTAILMENT_LABELS
        ]
        loss_bits = np.array(
            self.backend.score(prompts, ENTAILMENT_LABELS * len(pairs)), dtype=float
        )
        return np.exp2(-loss_bits).reshape(-1, len(ENTAILMENT_LABELS))


@cache
def load_entailment(
    job_device: str | None = None, precision: Precision = "int8"
) -> EntailmentClassifier:
    setting_names = CLI_SETTING_NAMES._replace(model="HF_HOME")
    config = BackendConfig(ENTAILMENT_MODEL, job_device, setting_names=setting_names)
    if precision == "int8":
        config = config._replace(dtype="int8")
    return EntailmentClassifier(load_backend("classifier", config))
