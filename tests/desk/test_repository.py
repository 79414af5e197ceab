import sqlite3

import pytest

from counterspeech.core.errors import UserError
from counterspeech.desk.repository import QueueRepository


def test_repository_rejects_corrupt_or_newer_database(tmp_path, approval_store):
    (tmp_path / "a.sqlite").write_text("Not a database at all.")
    sqlite3.connect(tmp_path / "b.sqlite").execute("PRAGMA user_version = 99")
    for filename, expected_error in (
        ("a.sqlite", "restore the file"),
        ("b.sqlite", "newer counterspeech"),
    ):
        with pytest.raises(UserError, match=expected_error):
            QueueRepository(tmp_path / filename, approval_store)
    assert (tmp_path / "a.sqlite").read_text() == "Not a database at all."
