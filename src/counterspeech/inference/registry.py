"""The registry of back ends. Each is imported on first use, so `server` does not import torch."""

from pkgutil import resolve_name

from counterspeech.inference.backend import Backend, BackendConfig

# Each value names a function from a `BackendConfig` to a `Backend`.
BACKENDS = {
    "fast": "counterspeech.inference.backends.fast:load_fast_backend",
    "int8": "counterspeech.inference.backends.int8:load_int8_backend",
    "stock": "counterspeech.inference.backends.stock:load_stock_backend",
    "server": "counterspeech.inference.backends.chat_server:ChatServerBackend",
    "seq2seq": "counterspeech.inference.backends.seq2seq:Seq2SeqBackend",
    "classifier": "counterspeech.inference.backends.classifier:ClassifierBackend",
}


def load_backend(name: str, config: BackendConfig) -> Backend:
    backend: Backend = resolve_name(BACKENDS[name])(config)
    return backend
