"""Access to the workflow's files, which are in the checkout or bundled in the wheel."""

import shutil
import sys
from pathlib import Path

from counterspeech.core.errors import UserError
from counterspeech.core.paths import WORKFLOW_DIRECTORY

SNAKEMAKE_COMMAND = (
    *(sys.executable, "-m", "snakemake"),
    *("--snakefile", str(WORKFLOW_DIRECTORY / "Snakefile"), "--rerun-incomplete"),
)
_USER_EDITABLE_PATHS = ("config.yaml", "configs", "profiles", "sample")


def init_project(directory: Path) -> None:
    """Copy `_USER_EDITABLE_PATHS` into `directory`. Raise `UserError` if one already exists.

    The Snakemake rules are not copied, so that upgrading the package upgrades them.
    """
    if existing_names := [name for name in _USER_EDITABLE_PATHS if (directory / name).exists()]:
        raise UserError(
            f"{directory} already has {', '.join(existing_names)}. Choose a new directory."
        )
    directory.mkdir(parents=True, exist_ok=True)
    for name in _USER_EDITABLE_PATHS:
        copy = shutil.copytree if (WORKFLOW_DIRECTORY / name).is_dir() else shutil.copyfile
        copy(WORKFLOW_DIRECTORY / name, directory / name)
