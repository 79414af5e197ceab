"""Draft replies to comments: triage, select prepared replies, and have the writer adapt one."""

import secrets
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import tee
from pathlib import Path

from tqdm import tqdm

from counterspeech.classifiers.encoder import load_encoder
from counterspeech.classifiers.triage.analysis import HARMLESS, NO_WORDS, Analysis
from counterspeech.classifiers.triage.classifier import load_triage
from counterspeech.core.comments import Comment, create_comment
from counterspeech.core.digests import compute_digest
from counterspeech.core.errors import UserError
from counterspeech.core.settings import Strategy, TriageMode, WriterMode
from counterspeech.drafting.config import DraftConfig, resolve_config
from counterspeech.drafting.history import ReplyHistory
from counterspeech.drafting.planner import ReplyPlanner
from counterspeech.drafting.prepared import PreparedReplies
from counterspeech.drafting.suggestion import Draft, Suggestion, create_empty_suggestion
from counterspeech.drafting.validation import get_validation_error, validate_message
from counterspeech.drafting.writing import WritingStage, WritingTask
from counterspeech.inference.hardware.allocator import release_freed_memory

type _Paths = str | Path | Sequence[str | Path]


class Drafter:
    def __init__(
        self,
        results: str | Path | None = None,
        checkpoint: str | Path | None = None,
        *,
        pairs: _Paths = (),
        facts: _Paths = (),
        library: _Paths = (),
        style: str | None = None,
        strategy: Strategy | None = None,
        max_length: int | None = None,
        language: str | None = None,
        writer: WriterMode | None = None,
        model: str | Path | None = None,
        server: str | None = None,
        triage: TriageMode | None = None,
        config: DraftConfig | None = None,
    ) -> None:
        """The arguments match the options of `counterspeech reply`."""
        options = {
            "pairs": _normalize_paths(pairs),
            "facts": _normalize_paths(facts),
            "library": _normalize_paths(library),
            "style": style,
            "strategy": strategy,
            "max_length": max_length,
            "language": language,
            "writer": writer,
            "model": model and str(model),
            "server": server,
            "triage": triage,
        }
        self.config = config or resolve_config(results, checkpoint, options)
        self.settings, self.language = self.config.settings, self.config.language
        self.triage, self.encode = load_triage(self.settings.triage), load_encoder()
        self.planner = ReplyPlanner(self.config, self.encode)
        release_freed_memory()  # parsing the tokenizers leaves about 0.2 GB

    @cached_property
    def writing(self) -> WritingStage | None:
        """The writer and its checks, which load on first use. None under `--writer off`."""
        return None if self.settings.writer == "off" else WritingStage(self.config, self.encode)

    @property
    def is_prepared_reply_first(self) -> bool:
        """Whether a prepared reply is the first draft, whatever the writer generates."""
        return self.settings.writer != "first" and not self.settings.facts

    def draft(
        self,
        message: str,
        count: int = 3,
        seed: int | None = None,
        *,
        context: str | Sequence[str] = (),
        draft_harmless: bool = False,
    ) -> Suggestion:
        """Return up to `count` prepared replies and `count` of the writer's drafts for `message`.

        A fixed `seed` makes the result reproducible. `context` is the post, or the post and the
        parent comment. A harmless `message` gets drafts only if `draft_harmless` is set.
        """
        texts = (context,) if isinstance(context, str) else tuple(context)
        comment = Comment(validate_message(message), texts)
        (suggestion,) = self.draft_all([comment], count, seed, draft_harmless=draft_harmless)
        if "too_long" in suggestion.flags:
            raise UserError("The message is too long for this model. Keep only its hateful part.")
        return suggestion

    def draft_all(
        self,
        messages: Sequence[str | Comment],
        count: int = 3,
        seed: int | None = None,
        progress: bool = False,
        style: str = "",
        draft_harmless: bool = False,
    ) -> list[Suggestion]:
        """Return a suggestion for each of `messages`. Batching makes this faster than `draft`.

        A message that is blank, or exceeds `validation.MAX_CHARACTERS` or the model's context
        length, gets an error flag and no drafts. `style` is appended to the configured style.
        """
        return list(self.iter_suggestions(messages, count, seed, progress, style, draft_harmless))

    def iter_suggestions(
        self,
        messages: Sequence[str | Comment],
        count: int = 3,
        seed: int | None = None,
        progress: bool = False,
        style: str = "",
        draft_harmless: bool = False,
        use_writer: bool = True,
    ) -> Iterator[Suggestion]:
        """Yield the items of `draft_all`, each as soon as it is complete.

        Prepared replies avoid those of today's other comments or, if `seed` is set, of this call's.
        If `use_writer` is False, only prepared replies are offered.
        """
        if count < 1:
            raise UserError("Ask for at least one draft.")
        history = ReplyHistory(is_persistent=seed is None)
        comments = [create_comment(message, self.settings.context) for message in messages]
        results = self._iter_results(
            list(dict.fromkeys(comments)),
            self.writing if use_writer else None,
            secrets.randbits(31) if seed is None else seed,
            style,
            draft_harmless,
        )
        results_by_comment, occurrences = {}, Counter[Comment]()
        for comment in tqdm(comments, "drafting", unit="comment", miniters=1, disable=not progress):
            if comment not in results_by_comment:
                results_by_comment[comment] = next(results)
            suggestion, prepared = results_by_comment[comment]
            occurrences[comment] += 1
            if prepared:
                key = compute_digest(comment, occurrences[comment])
                drafts = self.planner.merge_drafts(
                    prepared, suggestion.drafts[:count], history, key, count
                )
                if drafts:
                    history.record_offer(key, drafts[0].text)
                suggestion = suggestion._replace(drafts=drafts)
            yield suggestion

    def replies_from_pairs(self, message: str, count: int = 3) -> list[Draft]:
        """Return up to `count` prepared replies to `message`, without waiting for the writer."""
        messages = [validate_message(message)]
        return next(
            self.iter_suggestions(messages, count, draft_harmless=True, use_writer=False)
        ).drafts

    def _iter_results(
        self,
        comments: list[Comment],
        writing: WritingStage | None,
        seed: int,
        style: str,
        draft_harmless: bool,
    ) -> Iterator[tuple[Suggestion, PreparedReplies | None]]:
        """Yield each comment's flags and written drafts, with its prepared replies or None."""

        def start_comment(
            comment: Comment, analysis: Analysis
        ) -> tuple[Suggestion, PreparedReplies | None, WritingTask | None]:
            if error_flag := get_validation_error(comment.text):
                return create_empty_suggestion(analysis, error_flag), None, None
            if NO_WORDS in analysis.flags or (HARMLESS in analysis.flags and not draft_harmless):
                return create_empty_suggestion(analysis), None, None
            plan, task = self.planner.plan_comment(analysis), None
            if writing:
                base_reply = self.planner.find_base_reply(plan)
                task = writing.create_task(
                    comment, analysis, plan.language, plan.neighbours, base_reply, style
                )
                if not task:
                    return create_empty_suggestion(analysis, "too_long"), None, None
            return create_empty_suggestion(analysis, *plan.flags), plan.prepared, task

        # The writer reads ahead in `planned_items`, while `items` follows its results.
        planned_items, items = tee(
            map(start_comment, comments, self.triage.iter_analyses(comments), strict=True)
        )
        tasks = (task for *_, task in planned_items)
        results = writing.iter_drafts(tasks, seed) if writing else (([], []) for _ in tasks)
        for (drafts, flags), (suggestion, prepared, _) in zip(results, items, strict=True):
            yield suggestion._replace(flags=suggestion.flags + flags, drafts=drafts), prepared


def _normalize_paths(paths: _Paths) -> list[str]:
    return [str(paths)] if isinstance(paths, str | Path) else list(map(str, paths))
