"""Store comment queues with their drafts, replies and statuses in one SQLite file."""

import json
import sqlite3
import time
import uuid
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from counterspeech.classifiers.triage.analysis import NO_DRAFT_FLAGS, TRIAGE_FLAGS, Analysis
from counterspeech.core.digests import compute_digest
from counterspeech.core.errors import UserError
from counterspeech.desk.approvals import ApprovalStore
from counterspeech.desk.migrations import migrate_database
from counterspeech.drafting.comment_sheet import CommentSheet
from counterspeech.drafting.validation import get_validation_error

OPEN, APPROVED = "open", "approved"
STATUS_LABELS = {OPEN: "to do", APPROVED: "approved", "skipped": "skipped", "report": "to report"}
PASTED_QUEUE_NAME = "Pasted comments"
PREVIEW_COUNT = 12  # the size of the window of comments listed around the current one
Record = dict[str, Any]
_JSON_COLUMNS = ("header", "cells", "flags", "drafts", "sources", "analysis")
_INVALIDATE_DRAFTS = """UPDATE comments SET drafts = '[]', wanted = coalesce(wanted, '')
    WHERE reply IS NULL AND (drafts != '[]' OR instr(flags, 'no_model_draft'))"""
# Move the queue's position to the next open comment, wrapping around to the start.
_ADVANCE_POSITION = f"""UPDATE queues SET position = coalesce(
    (SELECT min(number) FROM comments WHERE queue = id AND status = '{OPEN}' AND number > :number),
    (SELECT min(number) FROM comments WHERE queue = id AND status = '{OPEN}'),
    :number) WHERE id = :queue"""


class QueueRepository:
    """Reads and updates queues. A `comment_number` is a 1-based position within a queue."""

    def __init__(self, path: Path, approval_store: ApprovalStore) -> None:
        self.path, self.approval_store = path.resolve(), approval_store
        with self._open_connection() as connection:
            migrate_database(connection, path)

    def add_sheet(self, sheet: CommentSheet, column_index: int) -> int:
        """Return the id of the queue for `sheet` and `column_index`, creating it if necessary.

        `column_index` selects the comment column. Queues are identified by content digest.
        """
        digest = compute_digest(sheet.header, sheet.rows, column_index)
        with self._begin_transaction() as connection:
            queue_id, comment_count = self._get_or_create_queue(
                connection, digest, sheet, column_index
            )
            if not comment_count:
                _insert_comments(connection, queue_id, 1, sheet, column_index)
        return queue_id

    def add_pasted_comment(self, message: str) -> tuple[int, int]:
        """Append `message` to the `PASTED_QUEUE_NAME` queue; return (queue id, comment number)."""
        sheet = CommentSheet(PASTED_QUEUE_NAME, ["comment"], [[message]])
        with self._begin_transaction() as connection:
            queue_id, comment_count = self._get_or_create_queue(
                connection, PASTED_QUEUE_NAME, sheet, 0
            )
            _insert_comments(connection, queue_id, comment_count + 1, sheet, 0)
        return queue_id, comment_count + 1

    def delete_queue(self, queue_id: int) -> None:
        """Delete queue `queue_id` and its comments. Its approvals remain in `approval_store`."""
        self._execute_query("DELETE FROM queues WHERE id = ?", queue_id)

    def list_queues(self) -> list[Record]:
        """Return each queue with its status counts, most recently visited first."""
        queues = self._execute_query("SELECT id, name, position FROM queues ORDER BY visited DESC")
        return [queue | {"counts": self.count_statuses(queue["id"])} for queue in queues]

    def count_statuses(self, queue_id: int) -> dict[str, int]:
        query = "SELECT status, count(*) AS n FROM comments WHERE queue = ? GROUP BY status"
        counts = {row["status"]: row["n"] for row in self._execute_query(query, queue_id)}
        return dict.fromkeys(STATUS_LABELS, 0) | counts

    def get_queue(self, queue_id: int) -> Record:
        return _require_row(self._execute_query("SELECT * FROM queues WHERE id = ?", queue_id))

    def get_comment(self, queue_id: int, comment_number: int) -> Record:
        query = "SELECT * FROM comments WHERE queue = ? AND number = ?"
        return _require_row(self._execute_query(query, queue_id, comment_number))

    def get_comments(self, queue_id: int) -> list[Record]:
        query = "SELECT * FROM comments WHERE queue = ? ORDER BY number"
        return self._execute_query(query, queue_id)

    def get_previews(self, queue_id: int, comment_number: int) -> list[Record]:
        """Return up to `PREVIEW_COUNT` consecutive previews, including that of `comment_number`.

        A preview has a comment's number, status, flags and first 90 characters.
        """
        query = """SELECT number, status, flags, substr(message, 1, 90) AS opening FROM comments
            WHERE queue = ? AND number > ? ORDER BY number LIMIT ?"""
        return self._execute_query(
            query, queue_id, comment_number - PREVIEW_COUNT // 3, PREVIEW_COUNT
        )

    def record_visit(self, queue_id: int, comment_number: int) -> None:
        query = "UPDATE queues SET position = ?, visited = ? WHERE id = ?"
        self._execute_query(
            query, self.get_comment(queue_id, comment_number)["number"], time.time(), queue_id
        )

    def save_reply(
        self, comment: Record, status: str, reply: str | None, sources: Sequence[str], language: str
    ) -> bool:
        """Save `status`, `reply` and `sources`; return False if `comment["version"]` is stale.

        `approval_store` is written inside the database transaction, so either both stores hold the
        same approved reply or neither changes.
        """
        with self._begin_transaction() as connection:
            query = "SELECT status FROM comments WHERE key = :key AND version = :version"
            if not (previous := connection.execute(query, comment).fetchone()):
                return False
            connection.execute(
                """UPDATE comments SET status = ?, reply = ?, sources = ?, version = version + 1
                WHERE key = ?""",
                [status, reply, json.dumps(sources), comment["key"]],
            )
            if status not in (OPEN, previous["status"]):
                connection.execute(_ADVANCE_POSITION, comment)
            if status == APPROVED:
                self.approval_store.save_approval(
                    comment["key"], comment["message"], reply or "", language
                )
            elif previous["status"] == APPROVED:
                self.approval_store.delete_approval(comment["key"])
        return True

    def withdraw_approval(self, key: str) -> None:
        with self._begin_transaction() as connection:
            query = "UPDATE comments SET status = ?, version = version + 1 WHERE key = ?"
            connection.execute(query, [OPEN, key])
            self.approval_store.delete_approval(key)

    def request_drafts(self, key: str, style: str) -> None:
        self._execute_query("UPDATE comments SET wanted = ? WHERE key = ?", style, key)

    def get_pending_comments(
        self, queue_id: int, comment_number: int, prefetch_count: int
    ) -> list[Record]:
        """Return the comments that have a pending draft request, in priority order.

        The comment at `comment_number` is first, then those for which additional drafts were
        requested, then those among the next `prefetch_count` open comments.
        """
        query = f"""SELECT * FROM comments WHERE queue = ?1 AND wanted IS NOT NULL AND (
                number = ?2 OR drafts != '[]' OR number IN (
                    SELECT number FROM comments WHERE queue = ?1 AND status = '{OPEN}'
                    AND number > ?2 ORDER BY number LIMIT ?3))
            ORDER BY number != ?2, drafts = '[]', number"""
        return self._execute_query(query, queue_id, comment_number, prefetch_count)

    def get_untriaged_comments(
        self, queue_id: int, comment_number: int, triage_key: str, limit: int
    ) -> list[Record]:
        """Return up to `limit` comments without `triage_key`, starting from `comment_number`."""
        query = """SELECT * FROM comments WHERE queue = ?1 AND triage_key IS NOT ?3
            ORDER BY number < ?2, number LIMIT ?4"""
        return self._execute_query(query, queue_id, comment_number, triage_key, limit)

    def save_triage(self, comment: Record, analysis: Analysis, triage_key: str) -> None:
        """Store `analysis`, replace the triage flags of `comment`, and update its draft request.

        The request is cancelled if the flags say that no draft is needed, and is renewed if they
        no longer do.
        """
        request, flags = "wanted", analysis.flags
        if NO_DRAFT_FLAGS.intersection(flags):
            request = "NULL"
        elif NO_DRAFT_FLAGS.intersection(comment["flags"]) and not (
            comment["drafts"] or get_validation_error(comment["message"])
        ):
            request = "coalesce(wanted, '')"
        flags = flags + [flag for flag in comment["flags"] if flag not in TRIAGE_FLAGS]
        self._execute_query(
            f"""UPDATE comments SET flags = ?, analysis = ?, triage_key = ?, wanted = {request}
            WHERE key = ?""",
            json.dumps(flags),
            json.dumps(analysis.to_json()),
            triage_key,
            comment["key"],
        )

    def add_drafts(self, comment: Record, flags: list[str], drafts: list[Record]) -> None:
        """Prepend `drafts` to those of `comment`, except duplicates, and clear its draft request.

        A request for a different style that was made after `comment` was read remains pending.
        """
        existing_texts = [draft["text"] for draft in comment["drafts"]]
        drafts = [draft for draft in drafts if draft["text"] not in existing_texts]
        if existing_texts:
            flags = [flag for flag in comment["flags"] if flag != "no_new_draft"]
            flags += [] if drafts else ["no_new_draft"]
        self._execute_query(
            "UPDATE comments SET flags = ?, drafts = ?, wanted = nullif(wanted, ?) WHERE key = ?",
            *map(json.dumps, (flags, drafts + comment["drafts"])),
            comment["wanted"],
            comment["key"],
        )

    def invalidate_stale_drafts(self, input_digest: str) -> None:
        """Request new drafts for comments without a reply if `input_digest` has changed."""
        with self._begin_transaction() as connection:
            query = "SELECT 1 FROM drafting WHERE inputs = ?"
            if not connection.execute(query, [input_digest]).fetchone():
                connection.execute(_INVALIDATE_DRAFTS)
                connection.execute(
                    "REPLACE INTO drafting (rowid, inputs) VALUES (1, ?)", [input_digest]
                )

    def _get_or_create_queue(
        self,
        connection: sqlite3.Connection,
        content_key: str,
        sheet: CommentSheet,
        column_index: int,
    ) -> tuple[int, int]:
        """Return the id and comment count of the queue that `content_key` identifies."""
        connection.execute(
            """INSERT OR IGNORE INTO queues (content, name, header, comment_column, visited)
            VALUES (?, ?, ?, ?, ?)""",
            [content_key, sheet.name, json.dumps(sheet.header), column_index, time.time()],
        )
        query = """SELECT id, (SELECT count(*) FROM comments WHERE queue = id) AS n
            FROM queues WHERE content = ?"""
        row = connection.execute(query, [content_key]).fetchone()
        return row["id"], row["n"]

    def _execute_query(self, query: str, *parameters: object) -> list[Record]:
        with self._open_connection() as connection:
            return connection.execute(query, parameters).fetchall()

    @contextmanager
    def _begin_transaction(self) -> Iterator[sqlite3.Connection]:
        with self._open_connection() as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def _open_connection(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(
                sqlite3.connect(self.path, timeout=30, isolation_level=None)
            ) as connection:
                connection.row_factory = _parse_row
                connection.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
                yield connection
        except sqlite3.DatabaseError as error:
            raise UserError(
                f"Your work in {self.path} cannot be opened or saved ({error}). Check that its "
                "disk is connected and has room, or restore the file from a backup."
            ) from None


def _insert_comments(
    connection: sqlite3.Connection,
    queue_id: int,
    first_number: int,
    sheet: CommentSheet,
    column_index: int,
) -> None:
    rows = []
    for index, (message, cells) in enumerate(
        zip(sheet.get_comments(column_index), sheet.rows, strict=True)
    ):
        flags, style = ([error], None) if (error := get_validation_error(message)) else ([], "")
        identifiers = queue_id, first_number + index, uuid.uuid4().hex
        rows.append((*identifiers, style, json.dumps(flags), message, json.dumps(cells)))
    connection.executemany(
        """INSERT INTO comments (queue, number, key, wanted, flags, message, cells)
        VALUES (?, ?, ?, ?, ?, ?, ?)""",
        rows,
    )


def _parse_row(cursor: sqlite3.Cursor, row: tuple[Any, ...]) -> Record:
    fields = zip((column[0] for column in cursor.description), row, strict=True)
    return {name: json.loads(value) if name in _JSON_COLUMNS else value for name, value in fields}


def _require_row(rows: list[Record]) -> Record:
    if not rows:
        raise UserError("This comment is no longer here. Choose a queue from the list.")
    return rows[0]
