"""Plan a comment's reply without the writer: its language, narratives and prepared replies."""

from typing import NamedTuple

from counterspeech.classifiers.encoder import SentenceEncoder
from counterspeech.classifiers.narratives import rank_narratives
from counterspeech.classifiers.triage.analysis import Analysis
from counterspeech.core.comments import extract_prose
from counterspeech.core.language_tags import get_language_code
from counterspeech.core.pairs import Pair
from counterspeech.core.settings import AUTO
from counterspeech.drafting.config import DraftConfig
from counterspeech.drafting.examples import EncodedPairs, ExampleIndex, Neighbours, encode_pairs
from counterspeech.drafting.history import ReplyHistory
from counterspeech.drafting.library import ReplyLibrary
from counterspeech.drafting.personal_names import anonymize_pair
from counterspeech.drafting.prepared import PreparedReplies, find_prepared_replies
from counterspeech.drafting.suggestion import Draft


class CommentPlan(NamedTuple):
    """Everything that is known about a comment before the writer runs."""

    language: str  # of the reply
    narratives: list[str]
    neighbours: Neighbours
    prepared: PreparedReplies
    flags: list[str]


class ReplyPlanner:
    def __init__(self, config: DraftConfig, encode: SentenceEncoder) -> None:
        self.settings, self.language, self.encode = config.settings, config.language, encode
        self.library = ReplyLibrary(config.library_entries)
        self.user_pairs = self._encode_pairs(config.pairs)
        self.set_approved_pairs([])

    def set_approved_pairs(self, approved_pairs: list[Pair]) -> None:
        """Rebuild the example index with `approved_pairs`, replacing those of any earlier call."""
        pair_sets = [self._encode_pairs(approved_pairs), self.user_pairs]
        self.index = ExampleIndex(pair_sets, self.encode)

    def select_language(self, comment_language: str | None) -> str:
        """Return the reply's language. `auto` needs a library in it, or a writer of the user's."""
        if self.settings.language != AUTO or not comment_language:
            return self.language
        has_own_writer = self.settings.model or self.settings.server
        is_supported = has_own_writer or self.library.has_language(comment_language)
        return comment_language if is_supported else self.language

    def plan_comment(self, analysis: Analysis) -> CommentPlan:
        """Choose the reply's language, and find the narratives and the prepared replies."""
        language, flags = self.select_language(analysis.language), []
        if self.settings.language == AUTO and language != analysis.language:
            flags.append("unsupported_language")
        narratives = rank_narratives(analysis, self.encode)
        (neighbours,) = self.index.find_neighbours(
            [extract_prose(analysis.message)], get_language_code(language), [analysis.groups]
        )
        # The encoder finds "they take our jobs" as near to "our money" as to a paraphrase.
        paraphrases = [
            pair
            for pair in neighbours.paraphrases
            if rank_narratives(analysis._replace(message=pair.message), self.encode) == narratives
        ]
        neighbours = neighbours._replace(paraphrases=paraphrases)
        if not (analysis.groups or neighbours.similar_pairs):
            flags.append("out_of_domain")
        prepared = find_prepared_replies(
            neighbours, self.library, narratives, language, self.settings
        )
        if not prepared.postable:
            flags.append("no_prepared_reply")
        return CommentPlan(language, narratives, neighbours, prepared, flags)

    def merge_drafts(
        self,
        prepared: PreparedReplies,
        written: list[Draft],
        history: ReplyHistory,
        comment_key: str,
        count: int = 3,
    ) -> list[Draft]:
        """Return `written` and `count` of `prepared` in rank order.

        `written` follows the best prepared reply, unless it cites a fact or `writer` is `first`.
        """
        drafts = prepared.select_drafts(history, comment_key, count)
        is_writer_first = self.settings.writer == "first" or (written and written[0].citations)
        index = 0 if is_writer_first or not prepared.postable else 1
        drafts[index:index] = written
        texts = [draft.text for draft in drafts]
        return [
            draft._replace(citations=(draft.citations or []) if self.settings.facts else None)
            for position, draft in enumerate(drafts)
            if draft.text not in texts[:position]
        ]

    def find_base_reply(self, plan: CommentPlan) -> str:
        """Return the library entry for the writer to adapt: in English, failing `plan.language`."""
        entries = self.library.find_entries(get_language_code(plan.language), plan.narratives)
        entries = entries or self.library.find_entries("en", plan.narratives)
        strategy = self.settings.strategy
        return next((entry.text for entry in entries if strategy in (None, entry.strategy)), "")

    def _encode_pairs(self, pairs: list[Pair]) -> EncodedPairs:
        return encode_pairs(list(filter(None, map(anonymize_pair, pairs))), self.encode)
