"""The desk's service layer: queue, drafting and approval operations, independent of HTTP."""

import secrets
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path

from counterspeech.classifiers.triage.analysis import HARMLESS, Analysis
from counterspeech.core.comments import Comment, create_comment, has_words
from counterspeech.core.digests import compute_digest
from counterspeech.core.errors import UserError
from counterspeech.desk.repository import APPROVED, STATUS_LABELS, QueueRepository, Record
from counterspeech.desk.worker import PrefetchWorker
from counterspeech.drafting.adaptation import compute_wording_digest
from counterspeech.drafting.comment_sheet import CommentSheet
from counterspeech.drafting.drafter import Drafter
from counterspeech.drafting.export import ADDED_COLUMNS
from counterspeech.drafting.facts.passages import Passage
from counterspeech.drafting.flags import FLAG_DESCRIPTIONS
from counterspeech.drafting.grounding import is_supported_by
from counterspeech.drafting.history import ReplyHistory
from counterspeech.drafting.suggestion import Draft, Suggestion
from counterspeech.drafting.validation import get_validation_error
from counterspeech.io.columns import find_columns
from counterspeech.io.headers import get_cell_text

_SAVED_FIELDS = ("key", "status", "reply", "version")
_MAX_DISPLAY_CHARACTERS = 20_000


class DeskService:
    def __init__(self, drafter: Drafter, repository: QueueRepository) -> None:
        self.drafter, self.repository = drafter, repository
        self.planner = drafter.planner
        self.approval_store = repository.approval_store
        self.loaded_revision, self.reload_lock = "", threading.Lock()
        self._reload_approvals_if_changed()
        self.settings, self.history = drafter.settings, ReplyHistory(is_persistent=True)
        self.writer = drafter.writing.writer if drafter.writing else None
        self.facts = drafter.writing.facts if drafter.writing else None
        backend_key = self.writer.backend_key if self.writer else ""
        self.config_digest = compute_digest(
            drafter.config.compute_digest(), backend_key, compute_wording_digest()
        )
        self.triage_key = compute_digest(
            drafter.triage.compute_digest(), self.settings.context, self.settings.context_columns
        )
        self._get_context_columns = cache(self._find_context_columns)
        # The first analysis loads the weights, which would delay the first pasted comment.
        next(drafter.triage.iter_analyses([Comment("Hello")]))
        self.worker = PrefetchWorker(repository, self)

    def get_summary(self) -> Record:
        return {
            "queues": self.repository.list_queues(),
            "approvals": self.approval_store.get_revision(),
            "destination": self.writer and self.writer.backend.destination,
            "queues_file": str(self.repository.path),
            "approved_file": str(self.approval_store.path),
            "fact_problems": self.facts.file_errors if self.facts else [],
            "takes_styles": not self.drafter.config.checkpoint,
            "meanings": FLAG_DESCRIPTIONS,
            "statuses": STATUS_LABELS,
        }

    def get_comment_view(self, queue_id: int, comment_number: int) -> Record:
        queue = self.repository.get_queue(queue_id)
        comment = self.repository.get_comment(queue_id, comment_number)
        columns = list(zip(queue["header"], map(_format_cell, comment["cells"]), strict=True))
        _, text = columns.pop(queue["comment_column"])
        return {
            "name": queue["name"],
            "counts": self.repository.count_statuses(queue_id),
            "around": self.repository.get_previews(queue_id, comment_number),
            "text": text,
            "others": [(name, cell) for name, cell in columns if cell.strip()],
            "flags": comment["flags"],
            "drafts": [draft.to_json() for draft in self._list_drafts(comment)],
            "can_draft": bool(self.writer) and _is_answerable(comment),
            "is_reading": comment["triage_key"] != self.triage_key,
            "is_writing": comment["wanted"] is not None,
            "failure": self.worker.get_failure_message(comment),
            "saved": {name: comment[name] for name in _SAVED_FIELDS},
        }

    def record_visit(self, queue_id: int, comment_number: int) -> None:
        self.repository.record_visit(queue_id, comment_number)
        self.worker.set_position(queue_id, comment_number)

    def save_reply(
        self, queue_id: int, comment_number: int, version: int, status: str, reply: str | None
    ) -> Record:
        comment, sources = self.repository.get_comment(queue_id, comment_number), []
        analysis = comment["analysis"] and Analysis(**comment["analysis"])
        language = self.planner.select_language(analysis.language if analysis else None)
        if status == APPROVED:
            if not reply or not reply.strip():
                raise UserError("Write a reply, or choose a draft, before you approve.")
            sources = self._find_supporting_sources(comment, reply, language)
        expected = comment | {"version": version}
        is_saved = self.repository.save_reply(expected, status, reply, sources, language)
        if is_saved and reply and status == APPROVED:
            self.history.record_offer(comment["key"], reply)
        current = self.repository.get_comment(queue_id, comment_number)
        if is_saved:
            # Another tab may have saved since. Return this save's state, so that the client later
            # detects the other save as a newer version.
            current |= {"status": status, "reply": reply, "version": version + 1}
        return {
            "is_saved": is_saved,
            "saved": {name: current[name] for name in _SAVED_FIELDS},
            "next": self.repository.get_queue(queue_id)["position"],
        }

    def write_sheet(self, queue_id: int, path: Path) -> None:
        """Export queue `queue_id` to `path`, omitting unapproved replies so that none is posted."""
        queue = self.repository.get_queue(queue_id)
        comments = self.repository.get_comments(queue_id)
        added_cells = [
            (
                comment["reply"] if comment["status"] == APPROVED else "",
                STATUS_LABELS[comment["status"]],
                "\n".join(comment["sources"]) if comment["status"] == APPROVED else "",
            )
            for comment in comments
        ]
        rows = [comment["cells"] for comment in comments]
        CommentSheet(queue["name"], queue["header"], rows).write_with_columns(
            path, ADDED_COLUMNS, added_cells
        )

    def _list_drafts(self, comment: Record) -> list[Draft]:
        """Return the stored drafts of `comment`, merged with the replies prepared for it now."""
        written = list(map(Draft.from_json, comment["drafts"]))
        is_writing = comment["wanted"] is not None
        is_requested = written or is_writing or "no_model_draft" in comment["flags"]
        # A prepared reply would prefill the page's input, and stay there.
        awaits_first_draft = (
            self.settings.writer == "first"
            and is_writing
            and not (written or self.worker.get_failure_message(comment))
        )
        if (
            comment["triage_key"] != self.triage_key
            or not _is_answerable(comment)
            or (HARMLESS in comment["flags"] and not is_requested)
            or awaits_first_draft
        ):
            return written
        with suppress(UserError):  # A damaged approvals file is reported when a reply is approved.
            self._reload_approvals_if_changed()
        prepared = self.planner.plan_comment(Analysis(**comment["analysis"])).prepared
        drafts = self.planner.merge_drafts(prepared, written, self.history, comment["key"])
        if drafts and comment["reply"] is None:
            self.history.record_offer(comment["key"], drafts[0].text)
        return drafts

    def _find_supporting_sources(self, comment: Record, reply: str, language: str) -> list[str]:
        """Return the sources of the passages that are cited in `comment` and support `reply`."""
        cited_passages = [
            Passage(**citation)
            for draft in comment["drafts"]
            for citation in draft.get("citations", ())
        ]
        supporting_passages = [
            passage
            for passage in cited_passages
            if is_supported_by(reply, passage, language, self.drafter.encode)
        ]
        return list(dict.fromkeys(passage.source for passage in supporting_passages))

    def analyse_comment(self, record: Record) -> Analysis:
        comment = create_comment(self._attach_context(record), self.settings.context)
        return next(self.drafter.triage.iter_analyses([comment]))

    def draft_replies(self, record: Record) -> Suggestion:
        """Draft for `record` even if it seems harmless, since its request then came from a user."""
        self._reload_approvals_if_changed()
        # With a seed, the day's history is not written. `_list_drafts` writes it.
        (suggestion,) = self.drafter.draft_all(
            [self._attach_context(record)],
            seed=secrets.randbits(31),
            style=record["wanted"],
            draft_harmless=True,
        )
        # A draft that copies a prepared reply is not stored, so a flag must record the request.
        if self.writer and suggestion.drafts and all(d.is_prepared for d in suggestion.drafts):
            flags = list(dict.fromkeys([*suggestion.flags, "no_model_draft"]))
            return suggestion._replace(flags=flags)
        return suggestion

    def compute_input_digest(self) -> str:
        """Return a digest of the drafting config and the fact passages.

        Approved replies are excluded, because each approval would otherwise invalidate the
        prefetched drafts.
        """
        if not (facts := self.facts):
            return self.config_digest
        facts.reload_if_changed()
        return self.config_digest + facts.digest

    def _attach_context(self, record: Record) -> Comment:
        cells = [record["cells"][index] for index in self._get_context_columns(record["queue"])]
        return create_comment(record["message"], map(get_cell_text, cells))

    def _find_context_columns(self, queue_id: int) -> list[int]:
        """Return the context columns of a queue, which may predate `settings.context_columns`."""
        queue = self.repository.get_queue(queue_id)
        rows = [comment["cells"] for comment in self.repository.get_comments(queue_id)]
        sheet = CommentSheet(queue["name"], queue["header"], rows)
        names = [
            name for name in self.settings.context_columns if find_columns(sheet.header, [name])
        ]
        return sheet.resolve_context_columns(queue["comment_column"], names)

    def _reload_approvals_if_changed(self) -> None:
        with self.reload_lock:
            if (revision := self.approval_store.get_revision()) != self.loaded_revision:
                approvals = [
                    approval
                    for approval in self.approval_store.read_approvals()
                    if not get_validation_error(approval.message)
                ]
                self.planner.set_approved_pairs(
                    [approval.to_pair(self.drafter.language) for approval in reversed(approvals)]
                )
                self.loaded_revision = revision


def _is_answerable(comment: Record) -> bool:
    return not get_validation_error(comment["message"]) and has_words(comment["message"])


def _format_cell(cell: object) -> str:
    text = str(cell)
    return text if len(text) <= _MAX_DISPLAY_CHARACTERS else f"{text[:_MAX_DISPLAY_CHARACTERS]}…"
