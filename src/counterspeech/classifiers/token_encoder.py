"""Per-token embeddings from multilingual BERT, for BERTScore."""

from collections.abc import Sequence
from pathlib import Path

import torch
from transformers import AutoModel

from counterspeech.core.arrays import FloatArray
from counterspeech.core.batching import batch_by_length
from counterspeech.inference.layers.prepacked import prepack_weights
from counterspeech.inference.models.loading import load_pretrained

BERTSCORE_MODEL, LAYER_COUNT = "google-bert/bert-base-multilingual-cased", 9
MAX_BATCH_TOKENS = 512


class TokenEncoder:
    def __init__(self, model_directory: Path) -> None:
        self.network, self.tokenizer = load_pretrained(AutoModel, model_directory)
        self.network.encoder.layer = self.network.encoder.layer[:LAYER_COUNT]
        prepack_weights(self.network.eval(), torch.float32)

    @torch.inference_mode()
    def __call__(self, texts: Sequence[str]) -> list[FloatArray]:
        max_length = self.network.config.max_position_embeddings
        token_ids = {
            text: self.tokenizer.encode(text, truncation=True, max_length=max_length)
            for text in sorted(set(texts))
        }
        lengths = {text: len(ids) for text, ids in token_ids.items()}
        vectors = {}
        for batch in batch_by_length(lengths, MAX_BATCH_TOKENS):
            inputs = self.tokenizer.pad(
                {"input_ids": [token_ids[text] for text in batch]}, return_tensors="pt"
            )
            states = torch.nn.functional.normalize(self.network(**inputs).last_hidden_state, dim=-1)
            for text, padded_vectors in zip(batch, states.numpy(), strict=True):
                vectors[text] = padded_vectors[: lengths[text]]
        return [vectors[text] for text in texts]
