"""A mean-pooled sentence encoder that encodes each distinct text once."""

import threading
from collections.abc import Sequence
from functools import cache
from itertools import batched
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModel

from counterspeech.core.arrays import FloatArray
from counterspeech.core.settings import DEFAULT_ENCODER
from counterspeech.inference.hardware.devices import get_fastest_dtype
from counterspeech.inference.layers.prepacked import prepack_weights
from counterspeech.inference.models.directory import list_model_files
from counterspeech.inference.models.hub import locate_model
from counterspeech.inference.models.loading import load_pretrained

MAX_TOKENS, BATCH_SIZE = 128, 32


class SentenceEncoder:
    def __init__(self, model_directory: Path, dtype: torch.dtype = torch.float32) -> None:
        self.network, self.tokenizer = load_pretrained(AutoModel, model_directory, dtype)
        self.network.eval()  # It stays on the CPU, so that scores do not depend on having a GPU.
        mtime_ns = max(path.stat().st_mtime_ns for path in list_model_files(model_directory))
        self.cache_key = f"{model_directory.resolve()} {mtime_ns} {dtype}"
        self.tokenizer_lock = threading.Lock()
        self.dimension: int = self.network.config.hidden_size
        self.cached_vectors = {"": np.zeros(self.dimension, dtype=np.float32)}

    @torch.inference_mode()
    def __call__(self, texts: Sequence[str]) -> FloatArray:
        uncached = sorted(
            set(texts) - self.cached_vectors.keys(), key=lambda text: (len(text), text)
        )
        for batch in map(list, batched(uncached, BATCH_SIZE, strict=False)):
            with self.tokenizer_lock:  # The tokenizer is not thread-safe.
                inputs = self.tokenizer(
                    batch, padding=True, truncation=True, max_length=MAX_TOKENS, return_tensors="pt"
                )
            states = self.network(**inputs).last_hidden_state * inputs["attention_mask"][..., None]
            vectors = torch.nn.functional.normalize(states.float().sum(1)).numpy()
            self.cached_vectors.update(zip(batch, vectors, strict=True))
        return np.array([self.cached_vectors[text] for text in texts], dtype=float)


def load_encoder(name: str = DEFAULT_ENCODER) -> SentenceEncoder:
    """Load the encoder `name`, once per process.

    The default is the multilingual encoder used for drafting, regardless of a study's `encoder`.
    """
    return _load_encoder_once(name)


@cache
def _load_encoder_once(name: str) -> SentenceEncoder:
    dtype = get_fastest_dtype(torch.device("cpu"))
    encoder = SentenceEncoder(locate_model(name, "HF_HOME"), dtype)
    if dtype == torch.float32:  # Prepacking makes one short text several times faster in float32.
        prepack_weights(encoder.network, dtype, is_untied=True)
    return encoder
