"""The command-line entry point of workflow scripts, and error extraction from job logs."""

import re
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any, TypeVar

from cyclopts import App, Parameter, Token
from pydantic import TypeAdapter

from counterspeech.core.errors import handle_cli_errors
from counterspeech.core.startup import configure_logging, configure_runtime
from counterspeech.io.formats import MODEL_RECORD

_ERROR_MESSAGE = re.compile(r"(?m)^Error: .*(?:\n  .*)*")
# A list option takes zero or more values, which is how Snakemake formats a list of paths.
_DEFAULT_PARAMETER = Parameter(consume_multiple=True, json_list=False, json_dict=False, negative=())


def _parse_json(annotation: Any, tokens: Sequence[Token]) -> Any:
    return TypeAdapter(annotation).validate_json(tokens[0].value)


_T = TypeVar("_T")
# An option whose single value is JSON.
Json = Annotated[
    _T, Parameter(converter=_parse_json, n_tokens=1, accepts_keys=False, consume_multiple=False)
]


def run_step(function: Callable[..., None]) -> None:
    """Parse `sys.argv` into one option per parameter of `function`, and call `function`."""
    configure_runtime()
    configure_logging()
    app = App(default_command=function, default_parameter=_DEFAULT_PARAMETER, version_flags=[])
    with handle_cli_errors():
        app(sys.argv[1:])


def find_logged_errors(log_directory: Path, since: float) -> list[str]:
    """Return the distinct error messages in `log_directory`'s logs with an mtime >= `since`."""
    logs = [path for path in sorted(log_directory.rglob("*.log")) if path.stat().st_mtime >= since]
    texts = [path.read_text(encoding="utf-8", errors="replace") for path in logs]
    return list(dict.fromkeys(error for text in texts for error in _ERROR_MESSAGE.findall(text)))


def find_recorded_errors(record_paths: Iterable[Path]) -> list[str]:
    """Return the error messages in those of the model records `record_paths` that exist."""
    records = [MODEL_RECORD.read(path) for path in record_paths if path.exists()]
    return [error for record in records for error in record.get("errors", ())]
