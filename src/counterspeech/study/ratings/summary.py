"""Mean ratings with confidence intervals, and inter-rater agreement."""

import math
from collections import Counter
from typing import Any

import krippendorff
import numpy as np

from counterspeech.core.arrays import FloatArray
from counterspeech.study.analysis.intervals import Jackknife
from counterspeech.study.metrics.statistics import collect_mean_statistics
from counterspeech.study.ratings.reader import RatingRound
from counterspeech.study.ratings.sheets import CRITERIA, SCALE


def summarize_ratings(rating_round: RatingRound) -> list[dict[str, Any]]:
    # The axes are [rater, item, criterion].
    ratings = np.array(
        [
            [ratings_by_item[item_id] for item_id in rating_round.items]
            for ratings_by_item in rating_round.ratings_by_rater.values()
        ],
        float,
    )
    items, table = list(rating_round.items.values()), []
    for criterion_index, criterion in enumerate(CRITERIA):
        alpha = compute_ordinal_alpha(ratings[..., criterion_index])
        for system in sorted({item["system"] for item in items}):
            item_indices = [index for index, item in enumerate(items) if item["system"] == system]
            message_ids = [items[index]["message_id"] for index in item_indices]
            statistics = collect_mean_statistics(
                message_ids, ratings[:, item_indices, criterion_index].mean(axis=0)
            )
            mean = Jackknife(Counter(message_ids)).compute_estimate(
                statistics, bounds=(min(SCALE), max(SCALE))
            )
            table.append(
                {
                    "round": rating_round.name,
                    "protocol": rating_round.protocol,
                    "criterion": criterion,
                    "system": system,
                    "outputs": len(item_indices),
                    "raters": len(rating_round.ratings_by_rater),
                    "mean": mean.value,
                    "mean_low": mean.low,
                    "mean_high": mean.high,
                    "alpha": alpha,
                }
            )
    return table


def compute_ordinal_alpha(ratings: FloatArray) -> float:
    """Return Krippendorff's alpha for `ratings`, whose axes are [rater, item].

    The result is NaN if there is only one rater or all ratings are equal.
    """
    if len(ratings) < 2 or np.nanmin(ratings) == np.nanmax(ratings):
        return math.nan
    return float(krippendorff.alpha(ratings, level_of_measurement="ordinal"))
