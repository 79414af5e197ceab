"""Select replies that need no writer: those of the team's pairs, and those of the reply library."""

from collections.abc import Sequence
from typing import NamedTuple

from counterspeech.core.language_tags import get_language_code
from counterspeech.core.pairs import APPROVED, TRANSLATED, Pair
from counterspeech.core.settings import Drafts
from counterspeech.core.text import deobfuscate_text, normalize_text, shorten_to_sentences
from counterspeech.drafting.examples import Neighbours
from counterspeech.drafting.history import ReplyHistory
from counterspeech.drafting.library import LibraryEntry, ReplyLibrary
from counterspeech.drafting.phrases import CONCESSION
from counterspeech.drafting.suggestion import Draft, select_distinct_drafts

_ORIGIN_FLAGS = {TRANSLATED: "machine_translated", APPROVED: "approved_draft"}


class PreparedReplies(NamedTuple):
    """The prepared replies that fit one comment, each list in rank order."""

    postable: list[Draft]
    references: list[Draft]  # in another language, or machine-translated: never the first draft

    def select_drafts(self, history: ReplyHistory, comment_key: str, count: int) -> list[Draft]:
        """Return up to `count` postable replies, least offered today first, then one reference.

        The alternatives to the first reply are the team's, even if used, then other strategies.
        """
        offer_counts = {
            draft.text: history.count_other_offers(comment_key, draft.text)
            for draft in self.postable
        }
        drafts = sorted(self.postable, key=lambda draft: offer_counts[draft.text])
        drafts[1:] = sorted(drafts[1:], key=lambda draft: not draft.answered)
        strategies = [draft.strategy for draft in drafts]
        ranks = sorted(
            range(len(drafts)),
            key=lambda i: bool(strategies[i]) and strategies[i] in strategies[:i],
        )
        return [
            draft._replace(flags=draft.flags + ["repeated_today"] * bool(offer_counts[draft.text]))
            for draft in select_distinct_drafts([drafts[index] for index in ranks], count)
        ] + self.references[:1]


def find_prepared_replies(
    neighbours: Neighbours,
    library: ReplyLibrary,
    narratives: Sequence[str],
    language: str,
    settings: Drafts,
) -> PreparedReplies:
    """Return the replies of `neighbours`, and the entries of `narratives`, that fit `settings`.

    A pair precedes the library only if it answers a paraphrase of the comment without conceding.
    A pair has no known strategy, so none does if `settings.strategy` is set.
    """
    code, max_length = get_language_code(language), settings.max_length
    pair_drafts = [
        _create_pair_draft(pair, code)
        for pair in neighbours.similar_pairs
        if not max_length or len(pair.reply) <= max_length
    ]
    references = [d for d in pair_drafts if {"other_language", "machine_translated"} & {*d.flags}]
    pair_drafts = [draft for draft in pair_drafts if draft not in references]
    library_drafts = [
        _create_library_draft(entry, text)
        for entry in library.find_entries(code, narratives)
        if settings.strategy in (None, entry.strategy)
        and (text := shorten_to_sentences(entry.text, max_length, code))
        # Only the bundled replies are written so that their first sentence stands alone.
        and (text == entry.text or (entry.is_bundled and not text.endswith("?")))
    ]
    trusted_replies = {
        pair.reply
        for pair in neighbours.paraphrases
        if not (
            settings.strategy or CONCESSION.search(deobfuscate_text(normalize_text(pair.reply)))
        )
    }
    postable = sorted(library_drafts + pair_drafts, key=lambda d: d.text not in trusted_replies)
    return PreparedReplies(postable, references)


def _create_pair_draft(pair: Pair, language_code: str) -> Draft:
    flags = [_ORIGIN_FLAGS[pair.origin]] if pair.origin in _ORIGIN_FLAGS else []
    if pair.language != language_code:
        flags.append("other_language")
    return Draft(pair.reply, "expert", flags, pair.message)


def _create_library_draft(entry: LibraryEntry, text: str) -> Draft:
    source, flags = ("model", ["model_written_example"]) if entry.is_bundled else ("expert", [])
    return Draft(text, source, flags, narrative=entry.narrative, strategy=entry.strategy)
