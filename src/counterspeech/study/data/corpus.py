"""Selection of gold and silver pairs from the input rows, with a reason for each dropped row."""

import logging
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from counterspeech.core.arrays import Encode
from counterspeech.core.errors import UserError
from counterspeech.core.language_tags import get_language_name
from counterspeech.core.pairs import APPROVED, EXPERT, TEST, TRANSLATED, Pair
from counterspeech.core.settings import Data
from counterspeech.io.pair_reader import InputRow, ReadOptions, read_pairs
from counterspeech.study.data.leaks import LeakFinder, merge_messages
from counterspeech.study.data.parallel import find_gold_translations
from counterspeech.study.data.splits import shuffle_pairs, take_first_pairs, take_first_wordings

logger = logging.getLogger(__name__)

GOLD, SILVER = "gold", "silver"
TRANSLATES_GOLD, REPEATS_GOLD = "translates gold", "repeats gold"


class Corpus(NamedTuple):
    gold: list[Pair]
    silver: list[Pair]  # These are still in their source languages.
    rows: list[tuple[InputRow, str]]  # Every input row with its role, even if it was dropped.


def read_corpus(
    data_paths: Sequence[Path],
    extra_paths: Sequence[Path],
    settings: Data,
    encode: Encode | None = None,
) -> Corpus:
    """Read `data_paths` and `extra_paths`, and select the gold and silver pairs by `settings`.

    `extra_paths` supplies only silver. `encode` embeds texts to detect translations of gold rows.
    """
    file_languages = {Path(name): language for name, language in settings.file_languages.items()}
    options = ReadOptions(
        settings.language, settings.columns, file_languages, columns_must_exist=True
    )
    rows = read_pairs([*data_paths, *extra_paths], options)

    def get_role(row: InputRow) -> str:
        is_native = row.pair.language == settings.language_code and row.pair.origin != TRANSLATED
        return GOLD if is_native and row.path in data_paths else SILVER

    gold, silver = (
        _RowSelection(row for row in rows if get_role(row) == role) for role in (GOLD, SILVER)
    )
    gold.filter_pairs(
        _filter_by_target(gold.pairs, settings.targets, "targets"), "not among `targets`"
    )
    # If every gold pair is an approved one, approved pairs must also supply the test set.
    has_only_approved = all(pair.origin == APPROVED for pair in gold.pairs)
    testable_rows = [row for row in gold.rows if has_only_approved or row.pair.origin == EXPERT]
    _select_silver(silver, testable_rows, settings, encode)
    if not gold.rows and not silver.rows:
        raise UserError(
            f"`data` has no usable pair, in {get_language_name(settings.language)} or to "
            "translate. Check `data`, `language` and `silver`."
        )

    pairs = [pair._replace(origin=EXPERT) if has_only_approved else pair for pair in gold.pairs]
    if not any(pair.split == TEST for pair in pairs):
        if any(pair.split for pair in pairs):
            logger.warning("`split` marks no gold row as test, so that column is not used.")
        pairs = [pair._replace(split="") for pair in pairs]
    drop_reasons = gold.drop_reasons | silver.drop_reasons
    rows_with_roles = [
        (row._replace(reason=drop_reasons.get(row, row.reason)), get_role(row)) for row in rows
    ]
    return Corpus(merge_messages(pairs), silver.pairs, rows_with_roles)


class _RowSelection:
    """Input rows that are filtered in steps, recording a reason for each dropped row."""

    def __init__(self, rows: Iterable[InputRow]) -> None:
        self.rows = [row for row in rows if not row.reason]
        self.drop_reasons: dict[InputRow, str] = {}

    @property
    def pairs(self) -> list[Pair]:
        return [row.pair for row in self.rows]

    def filter_pairs(self, pairs: Iterable[Pair], drop_reason: str) -> None:
        """Keep the rows of `pairs`, in that order, and drop all others with `drop_reason`."""
        index_by_pair = {pair: index for index, pair in enumerate(pairs)}
        self.drop_reasons |= {
            row: drop_reason for row in self.rows if row.pair not in index_by_pair
        }
        self.rows = sorted(
            (row for row in self.rows if row.pair in index_by_pair),
            key=lambda row: index_by_pair[row.pair],
        )

    def drop_pairs(self, pairs: Iterable[Pair], drop_reason: str) -> None:
        excluded = set(pairs)
        self.filter_pairs([pair for pair in self.pairs if pair not in excluded], drop_reason)


def _select_silver(
    silver: _RowSelection, gold: list[InputRow], settings: Data, encode: Encode | None
) -> None:
    """Drop the `silver` rows that `settings` excludes or that translate or duplicate `gold`."""
    language, max_pairs = settings.language_code, settings.silver.max_pairs
    if max_pairs == 0:
        silver.filter_pairs([], "over `silver.max_pairs`")
        return
    gold_ids = {row.pair.pair_id for row in gold}
    same_id_pairs = [pair for pair in silver.pairs if pair.pair_id in gold_ids]
    silver.drop_pairs(same_id_pairs, TRANSLATES_GOLD)
    silver.drop_pairs((pair for pair in silver.pairs if pair.split), "marked dev or test")
    _apply_silver_filters(silver, settings)

    foreign_rows = [row for row in silver.rows if row.pair.language != language]
    gold_translations = [row.pair for row in find_gold_translations(foreign_rows, gold, encode)]
    silver.drop_pairs(gold_translations, TRANSLATES_GOLD)
    held_out = [row.pair for row in gold] + same_id_pairs + gold_translations
    leak_finder = LeakFinder(held_out + silver.pairs if silver.rows else [])
    silver.filter_pairs(leak_finder.remove_leaks(silver.pairs, held_out), REPEATS_GOLD)
    if max_pairs is not None:
        silver.filter_pairs(
            take_first_pairs(shuffle_pairs(silver.pairs, seed=0), max_pairs),
            "over `silver.max_pairs`",
        )


def _apply_silver_filters(silver: _RowSelection, settings: Data) -> None:
    language = settings.language_code
    foreign_pairs = [pair for pair in silver.pairs if pair.language != language]
    translated_ids = {
        pair.pair_id
        for pair in silver.pairs
        if pair.origin == TRANSLATED and pair.language == language
    }
    silver.drop_pairs(
        (pair for pair in foreign_pairs if pair.origin == TRANSLATED),
        "a translation, in another language",
    )
    silver.drop_pairs(
        (pair for pair in foreign_pairs if pair.pair_id in translated_ids),
        "its ready-made translation is used",
    )
    if source_languages := settings.silver.languages:
        if missing := sorted(set(source_languages) - {pair.language for pair in silver.pairs}):
            raise UserError(f"No row to translate is in {missing[0]!r}. Check `silver.languages`.")
        silver.drop_pairs(
            (pair for pair in foreign_pairs if pair.language not in source_languages),
            "not in `silver.languages`",
        )
    matching_pairs = _filter_by_target(silver.pairs, settings.silver.targets, "silver.targets")
    silver.filter_pairs(matching_pairs, "not among `silver.targets`")
    silver.filter_pairs(take_first_wordings(silver.pairs), "a third wording of its pair")


def _filter_by_target(rows: list[Pair], targets: Sequence[str], config_key: str) -> list[Pair]:
    """Return the `rows` that are `APPROVED` or have a target in `targets` (all, if it is empty).

    Raise `UserError`, naming `config_key`, if one of `targets` matches no row.
    """
    requested, available = {target.upper() for target in targets}, {row.target for row in rows}
    if missing := requested - available:
        raise UserError(
            f"No row has the target {', '.join(sorted(missing))}. `{config_key}` can hold: "
            f"{', '.join(sorted(available - {''})) or 'nothing, in this data'}."
        )
    # Approved pairs always pass: they have no target, and the user selected them explicitly.
    return [
        row for row in rows if not requested or row.target in requested or row.origin == APPROVED
    ]
