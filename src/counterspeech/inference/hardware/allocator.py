"""Tuning the C library's memory allocator for large tensors."""

import ctypes
import mmap
import platform

from counterspeech.core.batching import round_up_to_multiple

_M_TRIM_THRESHOLD, _M_MMAP_MAX = -1, -4  # from glibc's malloc.h
_HAS_GLIBC = platform.libc_ver()[0] == "glibc"


def retain_freed_memory() -> None:
    """Stop glibc from returning freed memory to the OS, to avoid page faults on reallocation."""
    if _HAS_GLIBC:
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_MAX, 0)
        libc.mallopt(_M_TRIM_THRESHOLD, -1)


def release_freed_memory() -> None:
    """Make glibc return the free pages inside its heap to the OS."""
    if _HAS_GLIBC:
        ctypes.CDLL(None).malloc_trim(0)


def release_pages(address: int, size: int) -> None:
    """Release the memory pages that lie entirely within the `size` bytes at `address`.

    The range must not be read again. This frees part of a memory-mapped file that stays open.
    """
    start = round_up_to_multiple(address, mmap.PAGESIZE)
    length = (address + size - start) // mmap.PAGESIZE * mmap.PAGESIZE
    if _HAS_GLIBC and length > 0:
        arguments = ctypes.c_void_p(start), ctypes.c_size_t(length), mmap.MADV_DONTNEED
        ctypes.CDLL(None).madvise(*arguments)
