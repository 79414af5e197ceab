"""Train a language model to answer hate speech in a language with little expert data."""

lazy from counterspeech.drafting.drafter import Drafter  # planning a study must not import torch

__all__ = ["Drafter"]
