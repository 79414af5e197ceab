"""Source code digests, which make an inexpensive workflow step rerun when its code changes."""

import ast
from functools import cache
from pathlib import Path

from counterspeech.core.digests import compute_digest
from counterspeech.core.paths import PACKAGE_DIRECTORY


def compute_source_digest(*paths: Path) -> str:
    """Return a digest of `paths` and of every package module that they import, transitively.

    Comments and formatting do not affect the digest.
    """
    visited, pending = set(paths), list(paths)
    while pending:
        unvisited = _parse_module(pending.pop())[1] - visited
        visited |= unvisited
        pending += unvisited
    return compute_digest(sorted(_parse_module(path)[0] for path in visited))


def get_module_path(module: str) -> Path:
    return PACKAGE_DIRECTORY.joinpath(*module.split(".")[1:]).with_suffix(".py")


@cache
def _parse_module(path: Path) -> tuple[str, set[Path]]:
    """Return the digest of the AST of `path`, and the paths of the package modules it imports."""
    tree = ast.parse(path.read_bytes())
    imported_paths = {
        get_module_path(name)
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom) and node.module
        for name in (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))
        if name.startswith("counterspeech.")
    }
    return compute_digest(ast.dump(tree)), {module for module in imported_paths if module.is_file()}
