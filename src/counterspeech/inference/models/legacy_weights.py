"""A deserializer for PyTorch's pre-1.6 weight format that executes no pickled code.

`torch.load` accepts that format only with `weights_only=False`, which executes the file. The file
is five pickles (a magic number, a version, system information, the state dict and a list of storage
keys), followed by each storage as a 64-bit element count and its little-endian bytes.
"""

import pickle
from collections import OrderedDict
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import torch

_MAGIC_NUMBER = 0x1950A86A20F9469CFC6C
_STORAGE_DTYPES = {
    "FloatStorage": torch.float32,
    "DoubleStorage": torch.float64,
    "HalfStorage": torch.float16,
    "BFloat16Storage": torch.bfloat16,
    "LongStorage": torch.int64,
    "IntStorage": torch.int32,
    "ByteStorage": torch.uint8,
    "BoolStorage": torch.bool,
}


class _TensorView(NamedTuple):
    storage_key: str
    offset: int
    shape: tuple[int, ...]
    stride: tuple[int, ...]


class _InertUnpickler(pickle.Unpickler):
    """An unpickler that maps a state dict's globals to plain data, and rejects any other global."""

    def __init__(self, file: BinaryIO) -> None:
        super().__init__(file, encoding="utf-8")
        self.dtype_by_storage_key: dict[str, torch.dtype] = {}

    def find_class(self, module: str, name: str) -> Any:
        match module, name:
            case "collections", "OrderedDict":
                return OrderedDict
            case "torch._utils", "_rebuild_tensor" | "_rebuild_tensor_v2":
                return lambda *arguments: _TensorView(*arguments[:4])
            case "torch._utils", "_rebuild_parameter":
                return lambda tensor, *_: tensor
            case "torch", _ if name in _STORAGE_DTYPES:
                return name
        raise pickle.UnpicklingError(f"its weights file calls {module}.{name}, which is not safe")

    def persistent_load(self, persistent_id: Any) -> str:
        _, storage_class, key, _, _, storage_view = persistent_id
        if storage_view is not None:
            raise pickle.UnpicklingError("its weights file is from before PyTorch 0.4")
        self.dtype_by_storage_key[key] = _STORAGE_DTYPES[storage_class]
        return key


def read_legacy_weights(path: Path) -> dict[str, torch.Tensor]:
    with path.open("rb") as file:
        if _InertUnpickler(file).load() != _MAGIC_NUMBER:
            raise pickle.UnpicklingError(f"{path.name} is not a PyTorch weights file")
        for _ in ("version", "system information"):
            _InertUnpickler(file).load()
        unpickler = _InertUnpickler(file)
        views: dict[str, _TensorView] = unpickler.load()
        storages = {}
        for key in _InertUnpickler(file).load():
            dtype = unpickler.dtype_by_storage_key[key]
            byte_count = int.from_bytes(file.read(8), "little") * dtype.itemsize
            if byte_count > path.stat().st_size - file.tell():
                raise pickle.UnpicklingError(f"{path.name} is truncated")
            storages[key] = torch.empty(byte_count // dtype.itemsize, dtype=dtype)
            file.readinto(storages[key].view(torch.uint8).numpy().data)
    # `as_strided` rejects a view that exceeds its storage.
    return {
        name: storages[view.storage_key].as_strided(view.shape, view.stride, view.offset)
        for name, view in views.items()
    }
