"""Paths of the package and workflow directories, in a checkout or in an installed wheel."""

from pathlib import Path

PACKAGE_DIRECTORY = Path(__file__).resolve().parent.parent
WORKFLOW_DIRECTORY = (
    PACKAGE_DIRECTORY / "bundled"
    if (PACKAGE_DIRECTORY / "bundled").is_dir()
    else PACKAGE_DIRECTORY.parent.parent
)
