"""Process-wide initialization for the command line and the workflow scripts."""

import atexit
import gc
import logging
import os
import sys

_STDERR_DESCRIPTOR = 2


def configure_runtime() -> None:
    # Importing torch and transformers creates a million long-lived objects. Scanning them in
    # repeated garbage collections and again at exit takes a third of a short command's run time.
    gc.set_threshold(200_000)
    atexit.register(_skip_final_collection)
    os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")  # makes torch request huge pages


def configure_logging() -> None:
    """Print the package's warnings to standard error, each prefixed with `Notice:`."""
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("Notice: %(message)s"))
    logger = logging.getLogger("counterspeech")
    logger.addHandler(handler)
    logger.propagate = False


def _skip_final_collection() -> None:
    """Call `gc.freeze` at exit, and redirect standard error to the null device for finalization.

    nanobind extensions such as triton report every frozen object as a leak. `atexit` handlers run
    in reverse order of registration, so the errors of other handlers are still printed.
    """
    gc.freeze()
    sys.stderr.flush()
    os.dup2(os.open(os.devnull, os.O_WRONLY), _STDERR_DESCRIPTOR)
