"""Encoders that are downloaded and loaded on first use, because importing torch takes seconds."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path

from counterspeech.core.arrays import Encode, EncodeTokens, FloatArray
from counterspeech.inference.models.hub import locate_model
lazy from counterspeech.classifiers.embedding_cache import encode_with_cache
lazy from counterspeech.classifiers.encoder import SentenceEncoder
lazy from counterspeech.classifiers.token_encoder import BERTSCORE_MODEL, TokenEncoder


def create_lazy_encoder(locate_directory: Callable[[], Path], is_cached: bool = False) -> Encode:
    @cache
    def load_encoder() -> Encode:
        encoder = SentenceEncoder(locate_directory())
        return partial(encode_with_cache, encode=encoder) if is_cached else encoder

    def encode_texts(texts: Sequence[str]) -> FloatArray:
        return load_encoder()(texts)

    return encode_texts


def create_lazy_token_encoder() -> EncodeTokens:
    @cache
    def load_encoder() -> EncodeTokens:
        return TokenEncoder(locate_model(BERTSCORE_MODEL, "HF_HOME"))

    return lambda texts: load_encoder()(texts)
