"""Drafting for a whole file, with a result for every comment even if the run fails."""

import logging
from collections.abc import Iterator, Sequence

from counterspeech.core.comments import Comment
from counterspeech.core.errors import ChatServerError
from counterspeech.drafting.drafter import Drafter
from counterspeech.drafting.suggestion import Suggestion
from counterspeech.drafting.validation import get_validation_error

logger = logging.getLogger(__name__)

_NOT_REACHED = "not_reached"


class DraftingRun:
    def __init__(self, drafter: Drafter, comments: Sequence[Comment]) -> None:
        self.drafter, self.comments = drafter, comments
        self.shows_progress = len(comments) > 5
        self.completed: list[Suggestion] = []

    def iter_suggestions(
        self, count: int, seed: int | None, draft_harmless: bool
    ) -> Iterator[Suggestion]:
        """Yield a suggestion for each comment, and append it to `completed` unless it is unreached.

        After an exception, yield the remaining comments without drafts, and then raise it.
        """
        try:
            for suggestion in self._draft_with_fallback(count, seed, draft_harmless):
                self.completed.append(suggestion)
                yield suggestion
        except Exception, KeyboardInterrupt:
            if self.completed:
                drafted_count = sum(bool(suggestion.drafts) for suggestion in self.completed)
                logger.warning(
                    f"{drafted_count} comments were drafted. Those that were not reached are "
                    f"flagged `{_NOT_REACHED}`."
                )
                yield from self.list_unreached()
            raise

    def list_unreached(self) -> list[Suggestion]:
        return [
            Suggestion(text, [get_validation_error(text) or _NOT_REACHED], [])
            for text, _ in self.comments[len(self.completed) :]
        ]

    def _draft_with_fallback(
        self, count: int, seed: int | None, draft_harmless: bool
    ) -> Iterator[Suggestion]:
        """Draft. If the chat server fails, the remaining comments get only prepared replies."""
        options = count, seed, self.shows_progress, "", draft_harmless
        try:
            yield from self.drafter.iter_suggestions(self.comments, *options)
        except ChatServerError as error:
            logger.warning(f"{error} The remaining comments get only prepared replies.")
            remaining = self.comments[len(self.completed) :]
            for suggestion in self.drafter.iter_suggestions(remaining, *options, use_writer=False):
                flags = [_NOT_REACHED] if suggestion.drafts else []
                yield suggestion._replace(flags=suggestion.flags + flags)
            raise
