"""Tests of atomic file writes."""

import pytest

from counterspeech.io.atomic import atomic_write


def test_atomic_write_preserves_old_file_when_disk_is_full(tmp_path):
    path = tmp_path / "a.txt"
    path.write_text("old")
    with pytest.raises(OSError, match="No space"), atomic_write(path) as temporary_path:
        temporary_path.symlink_to("/dev/full")
        temporary_path.write_text("new")
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("a.txt", "old")]
