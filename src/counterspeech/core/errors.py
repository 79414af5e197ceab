"""The user-facing exception type, and the conversion of exceptions to exit messages."""

import errno
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

_DISK_FULL_ERRNOS = (errno.ENOSPC, errno.EDQUOT)
# torch, CUDA and cuBLAS each report a failed allocation with a different message.
_GPU_OUT_OF_MEMORY_MESSAGES = (
    "CUDA out of memory",
    "CUDA error: out of memory",
    "CUBLAS_STATUS_ALLOC_FAILED",
)


class UserError(Exception):
    """An error that the user can correct. Its message names the cause and the fix."""


class ChatServerError(UserError):
    """A chat server is unreachable, or cannot answer the request."""


def raise_errors(messages: Iterable[str]) -> None:
    """Raise one `UserError` that lists all distinct `messages`, if there are any."""
    distinct = list(dict.fromkeys(messages))
    if len(distinct) > 1:
        distinct.insert(0, f"Please fix these {len(distinct)} problems:")
    if distinct:
        raise UserError("\n  ".join(distinct))


def get_first_line(error: Exception) -> str:
    return str(error).strip().split("\n")[0]


@contextmanager
def handle_cli_errors() -> Iterator[None]:
    """Exit with a message on a `UserError`, `OSError`, disk-full or GPU out-of-memory error.

    Any other exception is re-raised.
    """
    try:
        yield
    except Exception as error:
        if is_disk_full(error):
            sys.exit(
                "Error: The disk is full, or your quota on it is. Free some space and run the "
                "same command again: finished work is kept."
            )
        if _is_gpu_out_of_memory(error):
            sys.exit(
                "Error: The GPU has too little free memory. Close other programs that use it "
                "(`nvidia-smi` lists them), or use a smaller model. To train in less memory, set "
                "`training.lora_rank` or lower `training.batch_tokens`. To run without the GPU, "
                "put `CUDA_VISIBLE_DEVICES=` before the command. Finished work is kept."
            )
        if isinstance(error, UserError | OSError):
            sys.exit(f"Error: {error}")
        raise


def is_disk_full(error: BaseException | None) -> bool:
    """Return whether `error` or an exception in its context chain is ENOSPC or EDQUOT.

    torch wraps the OSError in another exception, and Rust libraries put the errno in the message.
    """
    if error is None:
        return False
    if isinstance(error, OSError) and error.errno in _DISK_FULL_ERRNOS:
        return True
    is_in_message = any(f"(os error {code})" in str(error) for code in _DISK_FULL_ERRNOS)
    return is_in_message or is_disk_full(error.__context__)


def _is_gpu_out_of_memory(error: Exception) -> bool:
    return isinstance(error, RuntimeError) and any(
        message in str(error) for message in _GPU_OUT_OF_MEMORY_MESSAGES
    )
