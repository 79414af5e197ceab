"""Read a text with the instruction model, without generating. Linear classifiers use the states."""

import logging
from functools import cache
from pathlib import Path
from typing import cast

import numpy as np

from counterspeech.core.arrays import FloatArray
from counterspeech.core.errors import UserError
from counterspeech.core.settings import ENTAILMENT_MODEL, READER_MODEL, TriageMode
from counterspeech.inference.backend import CLI_SETTING_NAMES, BackendConfig, EmbeddingBackend
from counterspeech.inference.int8.runtime import is_supported
from counterspeech.inference.prompts.prompt import Prompt
from counterspeech.inference.registry import load_backend

logger = logging.getLogger(__name__)

# The `compute_weight_digest` of the revision that triage and the stance check were fitted on.
WEIGHT_DIGEST = "28f72cbbb12904e35fc60588f2c6442c9f1cbc9000eceb73691d918f20543ad2"
LAYER_COUNT = 22  # of 36: the later layers choose the next word, and add time and memory
_QUICK_OPTIONS = f"`--triage quick`, `check --quick` or `stance.model: {ENTAILMENT_MODEL}`"


class HiddenStateReader:
    def __init__(self, model: str | Path = READER_MODEL) -> None:
        """`model` is `READER_MODEL`, or a directory with a copy of it."""
        if not is_supported():
            raise UserError(f"This computer cannot run 8-bit models. Use {_QUICK_OPTIONS}.")
        setting_names = CLI_SETTING_NAMES._replace(model="HF_HOME")
        config = BackendConfig(model, layer_count=LAYER_COUNT, setting_names=setting_names)
        self.backend = cast(EmbeddingBackend, load_backend("int8", config))
        if self.backend.compute_weight_digest() != WEIGHT_DIGEST:
            raise UserError(
                f"This copy of {READER_MODEL} has other weights than the classifiers were fitted "
                f"on. Upgrade counterspeech, or use {_QUICK_OPTIONS}."
            )

    def __call__(self, prompt: Prompt) -> FloatArray:
        """Return the hidden state from which the answer would start, then the mean one."""
        states = self.backend.embed(prompt)
        return np.concatenate([states[-1], states.mean(0)])


@cache  # to warn only once
def resolve_mode(mode: TriageMode) -> TriageMode:
    """Return `mode`, or `quick` if this computer cannot run `HiddenStateReader`."""
    if mode == "full" and not is_supported():
        logger.warning(
            "This computer cannot run 8-bit models. Triage and the stance check are `quick`, "
            "which misses more threats and concessions."
        )
        return "quick"
    return mode
