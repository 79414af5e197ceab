"""Triage in two stages: a quick classifier, then one on an instruction model's hidden states."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import batched

import numpy as np

from counterspeech.classifiers.encoder import load_encoder
from counterspeech.classifiers.hidden_states import HiddenStateReader, resolve_mode
from counterspeech.classifiers.triage.analysis import Analysis, create_analysis
from counterspeech.classifiers.triage.features import (
    build_triage_prompt,
    extract_quick_features,
    extract_term_features,
    split_into_chunks,
)
from counterspeech.classifiers.triage.weights import (
    HATE_COLUMN,
    THREAT_COLUMN,
    get_stage_path,
    load_stage,
)
from counterspeech.core.arrays import Encode, FloatArray
from counterspeech.core.comments import Comment
from counterspeech.core.digests import compute_digest, compute_file_digest
from counterspeech.core.settings import TriageMode
from counterspeech.inference.int8.store import INT8_VERSION
from counterspeech.inference.prompts.prompt import Prompt
from counterspeech.languages.registry import load_languages

MAX_REFINED_CHUNKS = 8  # of one comment: those that the quick stage finds most threatening
_QUICK_BATCH_SIZE = 512
_CACHED_CHUNK_COUNT = 256  # The desk analyses a comment before it drafts for it.


class Triage:
    def __init__(
        self, encode: Encode, read_hidden_states: Callable[[Prompt], FloatArray] | None
    ) -> None:
        """If `read_hidden_states` is None, only the quick stage runs."""
        self.encode = encode
        self.read_hidden_states = read_hidden_states and lru_cache(_CACHED_CHUNK_COUNT)(
            read_hidden_states
        )

    def iter_analyses(self, comments: Sequence[Comment]) -> Iterator[Analysis]:
        """Yield the analysis of each of `comments`, in order. Any length and content is valid."""
        for batch in batched(comments, _QUICK_BATCH_SIZE, strict=False):
            chunk_lists = list(map(split_into_chunks, batch))
            logits = self._compute_quick_logits([c for chunks in chunk_lists for c in chunks])
            logit_lists = np.split(logits, np.cumsum(list(map(len, chunk_lists)))[:-1])
            yield from map(self._analyse_comment, batch, chunk_lists, logit_lists, strict=True)

    def compute_digest(self) -> str:
        """Return a digest that changes when the stages, their weights or the group terms do."""
        paths = get_stage_path("quick"), get_stage_path("full")
        terms = [data.model_dump(include={"groups"}) for data in load_languages().values()]
        int8_version = INT8_VERSION if self.read_hidden_states else None
        return compute_digest(int8_version, terms, *map(compute_file_digest, paths))

    def _compute_quick_logits(self, chunks: list[Comment]) -> FloatArray:
        if not chunks:
            return np.empty(0)
        return load_stage("quick").compute_logits(extract_quick_features(chunks, self.encode))

    def _analyse_comment(
        self, comment: Comment, chunks: list[Comment], quick_logits: FloatArray
    ) -> Analysis:
        if not (chunks and self.read_hidden_states):
            # The quick stage ignores context, and misses a single sentence of a long comment.
            is_fully_read = len(chunks) == 1 and not chunks[0].context
            return create_analysis(comment, quick_logits, load_stage("quick"), is_fully_read)
        features = [
            np.concatenate(
                [
                    self.read_hidden_states(build_triage_prompt(chunks[index])),
                    quick_logits[index],
                    extract_term_features(chunks[index]),
                ]
            )
            for index in np.argsort(-quick_logits[:, THREAT_COLUMN])[:MAX_REFINED_CHUNKS]
        ]
        stage = load_stage("full")
        logits = stage.compute_logits(np.array(features))
        # The full stage reads some short insults literally, which the quick stage finds hateful.
        can_be_harmless = (
            len(chunks) <= MAX_REFINED_CHUNKS and quick_logits[:, HATE_COLUMN].max() < 0
        )
        return create_analysis(comment, logits, stage, bool(can_be_harmless))


@cache
def load_triage(mode: TriageMode) -> Triage:
    return Triage(load_encoder(), HiddenStateReader() if resolve_mode(mode) == "full" else None)
