"""Corpus profiling: builds each protocol's splits to determine which protocols are supported."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from counterspeech.core.errors import UserError
from counterspeech.core.pairs import TEST, count_pairs, group_indices_by_message
from counterspeech.study.data.corpus import REPEATS_GOLD, SILVER, TRANSLATES_GOLD, Corpus
from counterspeech.study.data.fold_record import update_folds
from counterspeech.study.data.folds import FOLD_COUNT, MIN_MESSAGES, Folds
from counterspeech.study.data.overview import DataOverview
from counterspeech.study.data.splits import Splitter


def profile_corpus(
    corpus: Corpus, language: str, protocols: Sequence[str], results_directory: Path
) -> tuple[DataOverview, Folds]:
    """Return the overview and folds of `corpus`, and record the folds in `results_directory`."""
    gold, silver, _ = corpus
    splitter, train_sets, folds = Splitter(gold), {}, {}
    if has_given_test_set := any(row.split == TEST for row in gold):
        train_sets["given"] = [splitter.build_split("given", 0).train]
    elif "given" in protocols:
        raise UserError("The `given` protocol needs gold rows marked test in a `split` column.")
    if (
        "paper" in protocols
        and len(group_indices_by_message((paper_split := splitter.build_split("paper", 0)).test))
        > 1
    ):
        train_sets["paper"] = [paper_split.train]
    is_too_small = has_given_test_set and len(splitter.pair_count_by_message) < MIN_MESSAGES
    if "unseen" in protocols and gold and not is_too_small:
        folds = splitter.folds = update_folds(splitter, results_directory)
        train_sets["unseen"] = [
            splitter.build_split("unseen", fold).train for fold in range(FOLD_COUNT)
        ]
    pair_counts = {protocol: min(map(count_pairs, sets)) for protocol, sets in train_sets.items()}
    if empty_protocols := [protocol for protocol, count in pair_counts.items() if not count]:
        raise UserError(
            f"Under `{empty_protocols[0]}` no gold pair is left to train on: each is held out, or "
            "repeats a held-out message or reply. Add pairs with other messages and replies to "
            "`data`."
        )
    rows_by_role = {"gold": gold, "silver": silver}
    overview = DataOverview(
        has_gold=bool(gold),
        has_silver=bool(silver),
        with_knowledge=[
            role for role, rows in rows_by_role.items() if any(row.knowledge for row in rows)
        ],
        to_translate=sorted({row.language for row in silver} - {language}),
        train_pairs=pair_counts,
        notices=_build_notices(corpus, splitter),
    )
    return overview, folds


def _build_notices(corpus: Corpus, splitter: Splitter) -> list[str]:
    notices = []
    reason_counts = Counter(row.reason for row, role in corpus.rows if role == SILVER)
    if not corpus.silver and (
        leak_count := reason_counts[TRANSLATES_GOLD] + reason_counts[REPEATS_GOLD]
    ):
        notices.append(
            f"No silver is left: {leak_count} rows translate or repeat gold pairs, and would have "
            "shown a model its test set. Add pairs from another source to `silver.extra`."
        )
    if stock_replies := splitter.leak_finder.stock_replies:
        notices.append(
            f"{len(stock_replies)} stock replies each answer several messages, and may appear in "
            "both training and test. `test_replies_in_train` in data_audit.csv counts the overlap."
        )
    return notices
