"""Detection of foreign-language rows that translate gold rows, by id, position or embedding."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from counterspeech.core.arrays import Encode, FloatArray
from counterspeech.io.pair_reader import InputRow

# The cosine similarities from which a text, or a pair (by the mean over its message and reply),
# counts as a translation.
TEXT_SIMILARITY_THRESHOLD, PAIR_SIMILARITY_THRESHOLD = 0.85, 0.7
MIN_SIMILARITY_MARGIN = 0.1  # A match must exceed the similarity to other rows by this much.
# An encoder with poor coverage of a language still detects about one in eight of its translations.
MIN_DETECTED_FRACTION = 0.05
_BATCH_SIZE = 1024
Match = tuple[InputRow, InputRow]  # A row, and the gold row that it may translate.


def find_gold_translations(
    rows: Sequence[InputRow], gold: Sequence[InputRow], encode: Encode | None
) -> set[InputRow]:
    """Return the `rows` that translate a `gold` row, matching each (file, language) separately.

    If `encode` is None, rows are matched only by `shared_id`, without embedding verification.
    """
    groups = defaultdict(list)
    for row in rows:
        groups[row.path, row.pair.language].append(row)
    translations: set[InputRow] = set()
    for group in groups.values():
        candidates = [row for row in gold if not (row.is_conan and group[0].is_conan)]
        translations |= _match_by_id(group, candidates, encode)
        if encode and candidates and not translations.issuperset(group):
            translations |= _match_by_position(group, candidates, encode)
            translations |= _match_by_embedding(group, candidates, encode)
    return translations


def _match_by_id(
    rows: list[InputRow], gold: list[InputRow], encode: Encode | None
) -> set[InputRow]:
    """Return the `rows` whose `shared_id` equals that of a `gold` row.

    If `encode` is given, matches across files must pass `_is_parallel_corpus`, because unrelated
    files may use the same sequential ids.
    """
    gold_by_id = {row.shared_id: row for row in gold if row.shared_id}
    matches = [(row, gold_by_id[row.shared_id]) for row in rows if row.shared_id in gold_by_id]
    is_same_file = all(row.path == gold_row.path for row, gold_row in matches)
    is_accepted = not encode or is_same_file or _is_parallel_corpus(matches, encode)
    return {row for row, _ in matches if is_accepted}


def _match_by_position(rows: list[InputRow], gold: list[InputRow], encode: Encode) -> set[InputRow]:
    """Return all `rows` if they are a row-aligned translation of one file in `gold`, else none.

    This also detects translations whose individual similarity under `encode` is below threshold.
    """
    for path in {row.path for row in gold}:
        file_rows = [row for row in gold if row.path == path]
        if len(file_rows) == len(rows) and _is_parallel_corpus(
            list(zip(rows, file_rows, strict=True)), encode
        ):
            return set(rows)
    return set()


def _match_by_embedding(
    rows: list[InputRow], gold: list[InputRow], encode: Encode
) -> set[InputRow]:
    (messages, replies), (gold_messages, gold_replies) = (
        _embed_rows(side, encode) for side in (rows, gold)
    )
    is_translation: list[bool] = []
    for start in range(0, len(rows), _BATCH_SIZE):
        batch = slice(start, start + _BATCH_SIZE)
        message_cosines = messages[batch] @ gold_messages.T
        reply_cosines = replies[batch] @ gold_replies.T
        is_translation += list(
            _has_match(message_cosines, TEXT_SIMILARITY_THRESHOLD)
            | _has_match(reply_cosines, TEXT_SIMILARITY_THRESHOLD)
            | _has_match((message_cosines + reply_cosines) / 2, PAIR_SIMILARITY_THRESHOLD)
        )
    return {row for row, is_match in zip(rows, is_translation, strict=True) if is_match}


def _has_match(cosines: FloatArray, threshold: float) -> np.ndarray:
    """Return whether the maximum of each row of `cosines` is at least `threshold`.

    The maximum must also exceed the median of the first 200 columns by `MIN_SIMILARITY_MARGIN`.
    """
    maxima = cosines.max(axis=1)
    return (maxima >= threshold) & (
        maxima - np.median(cosines[:, :200], axis=1) >= MIN_SIMILARITY_MARGIN
    )


def _is_parallel_corpus(matches: list[Match], encode: Encode) -> bool:
    """Return whether at least `MIN_DETECTED_FRACTION` of `matches` are detected as translations.

    A match is detected if its mean cosine similarity under `encode` is at least
    `PAIR_SIMILARITY_THRESHOLD`, and exceeds the similarity to the previous match's gold row by
    `MIN_SIMILARITY_MARGIN`.
    """
    embeddings, gold_embeddings = (
        np.hstack(_embed_rows(side, encode)) for side in zip(*matches, strict=True)
    )
    aligned, shifted = (
        (embeddings * np.roll(gold_embeddings, shift, axis=0)).sum(axis=1) / 2 for shift in (0, 1)
    )
    is_detected = (aligned >= PAIR_SIMILARITY_THRESHOLD) & (
        aligned - shifted >= MIN_SIMILARITY_MARGIN
    )
    return bool(is_detected.mean() >= MIN_DETECTED_FRACTION)


def _embed_rows(rows: Sequence[InputRow], encode: Encode) -> tuple[FloatArray, FloatArray]:
    return encode([row.pair.message for row in rows]), encode([row.pair.reply for row in rows])
