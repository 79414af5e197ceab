"""Detection and reporting of the result files that are still outdated after a run."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from counterspeech.io.atomic import write_text

_NOTE_FILE_NAME = "OUTDATED.txt"


def find_outdated_files(
    files: Iterable[str], snakefile: Path, config: Mapping[str, Any]
) -> list[str]:
    """Return the `files` that Snakemake would rebuild with `snakefile` and `config`.

    The current process's DAG covers only its targets, so this runs `snakemake --summary` in a
    subprocess.
    """
    files = sorted(files)
    if not files:
        return []
    with tempfile.NamedTemporaryFile("w", suffix=".json") as config_file:
        json.dump(config, config_file)
        config_file.flush()
        options = ["--summary", "--snakefile", str(snakefile), "--configfile", config_file.name]
        # `software-env` is omitted: the subprocess does not know whether the run used conda.
        triggers = ["--rerun-triggers", "mtime", "params", "input", "code"]
        summary = subprocess.run(
            [sys.executable, "-m", "snakemake", *files, *options, *triggers],
            capture_output=True,
            text=True,
        ).stdout
    rows = [line.split("\t") for line in summary.splitlines()]
    up_to_date = {row[0] for row in rows if row[-1] == "no update"}
    return [name for name in files if name not in up_to_date]


def write_outdated_note(results_directory: Path, outdated_files: list[str]) -> str | None:
    """Write `outdated_files` to OUTDATED.txt in `results_directory`, and return the file's text.

    If `outdated_files` is empty, delete the file and return None.
    """
    if not outdated_files:
        (results_directory / _NOTE_FILE_NAME).unlink(missing_ok=True)
        return None
    text = "\n  ".join(
        [
            "These files are from an earlier run, and may not match the current settings, data or "
            "code. Name them as targets to rebuild them:",
            *outdated_files,
        ]
    )
    write_text(results_directory / _NOTE_FILE_NAME, text + "\n")
    return text
