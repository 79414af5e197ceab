"""The linear classifiers of triage. `python -m benchmarks.triage.fit` writes their files."""

from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np

from counterspeech.core.arrays import FloatArray

type StageName = Literal["quick", "full"]
HATE_COLUMN, THREAT_COLUMN, FIRST_GROUP_COLUMN = range(3)  # of the logits


class Stage(NamedTuple):
    weights: FloatArray  # of shape [feature, logit]
    bias: FloatArray
    threat_threshold: float  # a threat logit from this value on raises `threat`
    # A comment is harmless if its hate and threat logits are both below these.
    max_harmless_hate: float
    max_harmless_threat: float
    group_names: list[str]  # of the logits from `FIRST_GROUP_COLUMN` on

    def compute_logits(self, features: FloatArray) -> FloatArray:
        return features @ self.weights + self.bias


def get_stage_path(name: StageName) -> Path:
    return Path(__file__).with_name(f"{name}.npz")


@cache
def load_stage(name: StageName) -> Stage:
    with np.load(get_stage_path(name)) as arrays:
        weights, bias, *others = (arrays[field] for field in Stage._fields)
    return Stage(weights, bias, *(array.tolist() for array in others))
