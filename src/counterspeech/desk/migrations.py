"""The schema of the desk's database, as an ordered list of SQL migrations.

`PRAGMA user_version` is the count of applied migrations. Append a script to change the schema.
"""

import sqlite3
from pathlib import Path

from counterspeech.io.formats import validate_version

_CREATE_TABLES = """
CREATE TABLE IF NOT EXISTS queues (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    content TEXT UNIQUE NOT NULL,  -- a digest, so that reloading a file resumes its queue
    name TEXT NOT NULL,
    header TEXT NOT NULL,
    comment_column INTEGER NOT NULL,
    position INTEGER NOT NULL DEFAULT 1,
    visited REAL NOT NULL
);
CREATE TABLE IF NOT EXISTS comments (
    queue INTEGER NOT NULL REFERENCES queues ON DELETE CASCADE,
    number INTEGER NOT NULL,
    key TEXT UNIQUE NOT NULL,  -- the `comment_key` of its line in the approvals file
    status TEXT NOT NULL DEFAULT 'open',
    version INTEGER NOT NULL DEFAULT 0,  -- incremented when `status` or `reply` is saved
    wanted TEXT,  -- the style of the pending draft request: '' for the default, NULL for no request
    flags TEXT NOT NULL,
    message TEXT NOT NULL,
    cells TEXT NOT NULL,
    drafts TEXT NOT NULL DEFAULT '[]',
    reply TEXT,
    sources TEXT NOT NULL DEFAULT '[]',
    PRIMARY KEY (queue, number)
);
CREATE TABLE IF NOT EXISTS drafting (inputs TEXT NOT NULL);  -- a digest of the options and facts
CREATE INDEX IF NOT EXISTS progress ON comments (queue, status, number);
"""
# A digest of the triage weights and options that `flags` came from, or NULL before triage.
_ADD_TRIAGE_KEY = "ALTER TABLE comments ADD COLUMN triage_key TEXT;"
# The result of triage as JSON, from which prepared replies are selected when a comment is opened.
_ADD_ANALYSIS = """ALTER TABLE comments ADD COLUMN analysis TEXT NOT NULL DEFAULT 'null';
UPDATE comments SET triage_key = NULL;"""
MIGRATIONS = (_CREATE_TABLES, _ADD_TRIAGE_KEY, _ADD_ANALYSIS)


def migrate_database(connection: sqlite3.Connection, path: Path) -> None:
    """Apply the pending `MIGRATIONS` to `connection`, each in a separate transaction."""
    stored_version = connection.execute("PRAGMA user_version").fetchone()["user_version"]
    validate_version(path, stored_version, len(MIGRATIONS))
    for version, script in enumerate(MIGRATIONS[stored_version:], start=stored_version + 1):
        connection.executescript(f"BEGIN; {script} PRAGMA user_version = {version}; COMMIT;")
