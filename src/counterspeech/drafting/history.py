"""Record the reply that each comment was offered today, so that no other comment gets it.

Only digests are stored. Rows of earlier days are deleted.
"""

import sqlite3
import threading
import weakref
from datetime import date

from platformdirs import user_state_path

from counterspeech.core.digests import compute_digest
from counterspeech.core.text import compute_fingerprint

_SCHEMA = """
PRAGMA synchronous = OFF;
CREATE TABLE IF NOT EXISTS offers (comment TEXT PRIMARY KEY, reply TEXT, day TEXT);
CREATE INDEX IF NOT EXISTS by_reply ON offers (reply, day);
DELETE FROM offers WHERE day < date('now', 'localtime');
"""


class ReplyHistory:
    def __init__(self, is_persistent: bool) -> None:
        """If `is_persistent` is set, the history is shared by all of this user's processes."""
        path = ":memory:"
        if is_persistent:
            path = str(user_state_path("counterspeech", ensure_exists=True) / "offers.sqlite")
        self.connection = sqlite3.connect(
            path, timeout=30, check_same_thread=False, autocommit=True
        )
        weakref.finalize(self, self.connection.close)
        self.connection.executescript(_SCHEMA)
        self.lock = threading.Lock()

    def count_other_offers(self, comment_key: str, reply: str) -> int:
        """Return how many comments, other than `comment_key`, were offered `reply` today."""
        query = "SELECT count(*) FROM offers WHERE comment != ? AND reply = ? AND day = ?"
        with self.lock:
            return self.connection.execute(query, _create_row(comment_key, reply)).fetchone()[0]

    def record_offer(self, comment_key: str, reply: str) -> None:
        query = "REPLACE INTO offers VALUES (?, ?, ?)"
        with self.lock:
            self.connection.execute(query, _create_row(comment_key, reply))


def _create_row(comment_key: str, reply: str) -> tuple[str, str, str]:
    return comment_key, compute_digest(compute_fingerprint(reply)), date.today().isoformat()
