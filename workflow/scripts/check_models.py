"""Raise one error that lists the validation errors of all models and translators."""

from pathlib import Path

from counterspeech.core.errors import raise_errors
from counterspeech.io.formats import TRANSLATOR_RECORD
from counterspeech.study.planning.jobs import find_recorded_errors, run_step


def main(models: list[Path], translator: Path) -> None:
    translator_errors = TRANSLATOR_RECORD.read(translator).get("errors", ())
    raise_errors([*find_recorded_errors(models), *translator_errors])


run_step(main)
