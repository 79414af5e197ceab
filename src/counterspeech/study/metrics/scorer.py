"""Computation of all registered metrics for one system's outputs."""

from collections.abc import Collection, Mapping, Sequence, Set
from typing import Any, NamedTuple

import numpy as np

from counterspeech.core.arrays import Encode
from counterspeech.core.pairs import Pair, group_indices_by_message
from counterspeech.core.text import normalize_text
from counterspeech.study.metrics.evaluation import Evaluation
from counterspeech.study.metrics.ngrams import ReferenceGroups
from counterspeech.study.metrics.registry import METRICS, get_reported_metrics
from counterspeech.study.metrics.statistics import MessageStatistics


class Scores(NamedTuple):
    statistics: dict[str, MessageStatistics]
    signatures: dict[str, str]


def score_outputs(
    test_pairs: Sequence[Pair],
    outputs: Sequence[str] | None,
    finished: Sequence[bool] | None = None,
    gold_replies: Sequence[str] = (),
    trained_replies: Sequence[str] = (),
    encode: Encode | None = None,
    excluded_metrics: Collection[str] = (),
    **inputs: Any,
) -> Scores:
    """Score each of `outputs` against all the replies to its message in `test_pairs`.

    If `outputs` is None, score each expert reply against the other replies to its message. Metrics
    in `excluded_metrics` are skipped. `inputs` sets the optional fields of `Evaluation`.
    """
    inputs |= {"gold_replies": gold_replies, "trained_replies": trained_replies, "encode": encode}
    full_evaluation = reference_evaluation = _build_evaluation(
        test_pairs, outputs, finished, inputs
    )
    if outputs is None:
        multi_reply_pairs = _select_multi_reply_pairs(test_pairs)
        reference_evaluation = _build_evaluation(
            multi_reply_pairs, None, [True] * len(multi_reply_pairs), inputs
        )
    scores = Scores({}, {})
    for name, metric in METRICS.items():
        evaluation = reference_evaluation if metric.needs_references else full_evaluation
        if (
            evaluation
            and name not in excluded_metrics
            and (statistics := metric.measure(evaluation))
        ):
            scores.statistics[name] = statistics
            if metric.signature:
                scores.signatures[name] = metric.signature(evaluation)
    return scores


def compute_scores(
    statistics: Mapping[str, MessageStatistics], extra_metric_names: Set[str] = frozenset()
) -> dict[str, float]:
    """Return the score of each reported metric, or NaN if it is missing from `statistics`.

    An optional metric is reported only if it is in `statistics` or `extra_metric_names`, which lets
    all rows of a table have the same columns.
    """
    return {
        metric.name: metric.compute_score(statistics.get(metric.name))
        for metric in get_reported_metrics({*statistics, *extra_metric_names})
    }


def _build_evaluation(
    test_pairs: Sequence[Pair],
    outputs: Sequence[str] | None,
    finished: Sequence[bool] | None,
    inputs: Mapping[str, Any],
) -> Evaluation | None:
    if not test_pairs:
        return None
    message_ids = [row.message_id for row in test_pairs]
    replies = [normalize_text(row.reply) for row in test_pairs]
    group_ids = np.unique(message_ids, return_inverse=True)[1].tolist()
    id_by_text: dict[tuple[str, str], int] = {}
    text_ids = [
        id_by_text.setdefault(key, len(id_by_text))
        for key in zip(message_ids, replies, strict=True)
    ]
    return Evaluation(
        message_ids=message_ids,
        messages=[row.message for row in test_pairs],
        outputs=replies if outputs is None else list(map(normalize_text, outputs)),
        replies=replies,
        knowledge=[row.knowledge for row in test_pairs],
        references=ReferenceGroups(group_ids, text_ids if outputs is None else None),
        outputs_are_replies=outputs is None,
        finished=finished,
        **inputs,
    )


def _select_multi_reply_pairs(test_pairs: Sequence[Pair]) -> list[Pair]:
    replies_by_message = {
        message_id: {normalize_text(test_pairs[index].reply) for index in indices}
        for message_id, indices in group_indices_by_message(test_pairs).items()
    }
    return [row for row in test_pairs if len(replies_by_message[row.message_id]) > 1]
