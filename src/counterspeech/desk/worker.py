"""Triage comments and prefetch their drafts in a background thread, before they are opened."""

import logging
import threading
import time
from contextlib import suppress
from typing import Protocol

from counterspeech.classifiers.triage.analysis import Analysis
from counterspeech.core.errors import UserError, get_first_line
from counterspeech.desk.repository import QueueRepository, Record
from counterspeech.drafting.suggestion import Suggestion

# Later comments are deferred, so that their prompts can use replies approved in the meantime.
PREFETCH_COUNT = 25
RETRY_SECONDS = 20


class CommentProcessor(Protocol):
    triage_key: str  # a digest of the weights and options that triage depends on

    def analyse_comment(self, record: Record) -> Analysis: ...

    def draft_replies(self, record: Record) -> Suggestion: ...

    def compute_input_digest(self) -> str:
        """Return a digest of the config and facts that drafts depend on."""


class PrefetchWorker:
    def __init__(self, repository: QueueRepository, processor: CommentProcessor) -> None:
        """Start the worker thread at the position of the most recently visited queue."""
        self.repository, self.processor = repository, processor
        self.input_digest = ""
        self._invalidate_stale_drafts()
        self.failures: dict[str, tuple[float, str]] = {}  # comment key -> (timestamp, message)
        self.wakeup_event = threading.Event()
        self.position = 0, 0  # queue id, comment number
        for latest_queue in repository.list_queues()[:1]:
            self.set_position(latest_queue["id"], latest_queue["position"])
        threading.Thread(target=self._run_loop, daemon=True).start()

    def set_position(self, queue_id: int, comment_number: int) -> None:
        self.position = queue_id, comment_number
        self.wakeup_event.set()

    def request_drafts(self, comment: Record, style: str) -> None:
        self.repository.request_drafts(comment["key"], style)
        self.failures.clear()  # retry immediately: the cause may have been fixed
        self.set_position(comment["queue"], comment["number"])

    def get_failure_message(self, comment: Record) -> str | None:
        return self.failures.get(comment["key"], (0, None))[1]

    def _run_loop(self) -> None:
        while True:
            self.wakeup_event.wait(RETRY_SECONDS)
            self.wakeup_event.clear()
            try:
                while comment := self._get_next_comment():
                    self._process_comment(comment)
            except UserError as error:  # the page's requests raise the same error and display it
                logging.getLogger(__name__).error(error)

    def _invalidate_stale_drafts(self) -> None:
        if (input_digest := self.processor.compute_input_digest()) != self.input_digest:
            self.repository.invalidate_stale_drafts(input_digest)
            self.input_digest = input_digest

    def _get_next_comment(self) -> Record | None:
        """Return the most urgent comment that needs work and has not failed in `RETRY_SECONDS`.

        The current comment is first. Then the comments within `PREFETCH_COUNT` of it are triaged,
        which is quick, then they are drafted, and then the rest of the queue is triaged.
        """
        with suppress(Exception):  # `_process_comment` gets the same exception and records it
            self._invalidate_stale_drafts()
        queue_id, current_number = self.position
        untriaged = self.repository.get_untriaged_comments(
            queue_id, current_number, self.processor.triage_key, PREFETCH_COUNT
        )
        prefetch_numbers = range(current_number, current_number + PREFETCH_COUNT)
        comments = [
            *(comment for comment in untriaged if comment["number"] in prefetch_numbers),
            *self.repository.get_pending_comments(queue_id, current_number, PREFETCH_COUNT),
            *untriaged,
        ]
        retry_cutoff = time.time() - RETRY_SECONDS
        return min(
            (c for c in comments if self.failures.get(c["key"], (0,))[0] < retry_cutoff),
            key=lambda comment: comment["number"] != current_number,
            default=None,
        )

    def _process_comment(self, comment: Record) -> None:
        """Triage `comment` if it needs that, and otherwise draft for it."""
        try:
            if comment["triage_key"] != self.processor.triage_key:
                analysis = self.processor.analyse_comment(comment)
                self.repository.save_triage(comment, analysis, self.processor.triage_key)
            else:
                suggestion = self.processor.draft_replies(comment)
                # Prepared replies are selected at display time, with the latest approvals.
                drafts = [draft.to_json() for draft in suggestion.drafts if not draft.is_prepared]
                self.repository.add_drafts(comment, suggestion.flags, drafts)
        except Exception as error:  # no exception may terminate the worker thread
            if not isinstance(error, UserError):
                logging.getLogger(__name__).exception("Drafting failed.")
            self.failures[comment["key"]] = (
                time.time(),
                get_first_line(error) or type(error).__name__,
            )
        else:
            self.failures.pop(comment["key"], None)
