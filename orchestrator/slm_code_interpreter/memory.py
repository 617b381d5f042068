"""Keeps a long-running host from holding on to the memory of large outputs."""

import contextlib
import ctypes
import sys

M_MMAP_THRESHOLD = -3
LARGE_BLOCK = 1 << 20


def return_large_blocks() -> None:
    """By default glibc raises this threshold as blocks are freed, and then keeps them for good."""
    if sys.platform == "linux":
        with contextlib.suppress(AttributeError):  # Another C library.
            ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK)
