"""The output of `counterspeech score`: scores, confidence intervals and paired differences."""

import math
from collections.abc import Mapping
from itertools import combinations
from typing import Any

from counterspeech.core.errors import UserError
from counterspeech.study.analysis.intervals import Estimate, Jackknife
from counterspeech.study.metrics.registry import get_reported_metrics
from counterspeech.study.metrics.user_file import ScoredFile


def summarize_files(files: Mapping[str, ScoredFile]) -> dict[str, Any]:
    """Return the scores and confidence intervals of `files`, which is keyed by file name.

    For one file, return its summary. For several, return `{"files": ..., "differences": ...}` with
    their paired differences, or raise `UserError` if their test rows differ.
    """
    (first_name, first_file), *other_files = files.items()
    for name, file in other_files:
        if unmatched := file.row_count_by_message.keys() ^ first_file.row_count_by_message.keys():
            raise UserError(
                f"{name} and {first_name} differ in {len(unmatched)} messages or their ids, so "
                "they cannot be compared. Give them the same rows, or score each file separately."
            )
        if differing_rows := (file.test_rows - first_file.test_rows) | (
            first_file.test_rows - file.test_rows
        ):
            message_count = len({message_id for message_id, *_ in differing_rows})
            raise UserError(
                f"{name} and {first_name} have different texts, replies or row counts for "
                f"{message_count} messages, so they cannot be compared. Give them the same "
                "`message` and `reply` rows, or score each file separately."
            )
    jackknife = Jackknife(first_file.row_count_by_message)
    estimates = {
        name: {
            metric.name: jackknife.estimate_metric(
                file.scores.statistics.get(metric.name, {}), metric
            )
            for metric in get_reported_metrics(file.scores.statistics)
        }
        for name, file in files.items()
    }
    summaries = {name: _summarize_file(file, estimates[name]) for name, file in files.items()}
    if not other_files:
        return summaries[first_name]
    differences = [
        {"file": name, "against": comparator, "metric": metric, **_summarize_difference(difference)}
        for comparator, name in combinations(files, 2)
        for metric in filter(estimates[comparator].__contains__, estimates[name])
        if _have_same_scored_rows(files[name], files[comparator], metric)
        and not math.isnan(
            (difference := estimates[name][metric] - estimates[comparator][metric]).value
        )
    ]
    return {"files": summaries, "differences": differences}


def _have_same_scored_rows(file: ScoredFile, other: ScoredFile, metric: str) -> bool:
    """Return whether `metric` was computed on the same rows of `file` and `other`.

    The rows can differ only for `bits_per_char`, which skips rows without a `bits` value.
    """
    return metric != "bits_per_char" or file.rows_without_bits == other.rows_without_bits


def _summarize_file(file: ScoredFile, estimates: Mapping[str, Estimate]) -> dict[str, Any]:
    return {
        **{
            name: None if math.isnan(estimate.value) else estimate.value
            for name, estimate in estimates.items()
        },
        "test_replies_in_train_rate": file.leak_rate,
        "rows": file.row_count_by_message.total(),
        "messages": len(file.row_count_by_message),
        "intervals": {name: _get_interval(estimate) for name, estimate in estimates.items()},
        "signatures": file.scores.signatures,
    }


def _summarize_difference(difference: Estimate) -> dict[str, Any]:
    return {
        "difference": difference.value,
        "interval": _get_interval(difference),
        "is_clear": difference.is_significant,
    }


def _get_interval(estimate: Estimate) -> list[float] | None:
    return None if math.isnan(estimate.low) else [estimate.low, estimate.high]
