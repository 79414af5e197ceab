"""Embedding similarity of an output to its references and to other messages' references."""

import numpy as np

from counterspeech.core.arrays import FloatArray
from counterspeech.study.metrics.evaluation import Evaluation
from counterspeech.study.metrics.ngrams import ReferenceGroups
from counterspeech.study.metrics.statistics import MessageStatistics


def measure_similarity(evaluation: Evaluation) -> MessageStatistics | None:
    if not evaluation.encode:
        return None
    return evaluation.average_values(
        _compute_mean_cosines(
            evaluation.encode(evaluation.outputs),
            evaluation.encode(evaluation.replies),
            evaluation.references,
        )
    )


def measure_specificity(evaluation: Evaluation) -> MessageStatistics | None:
    group_ids = evaluation.references.group_ids
    if not evaluation.encode or group_ids.max() == 0:
        return None
    output_vectors, reply_vectors = (
        evaluation.encode(evaluation.outputs),
        evaluation.encode(evaluation.replies),
    )
    centroids = np.zeros((group_ids.max() + 1, reply_vectors.shape[1]))
    np.add.at(centroids, group_ids, reply_vectors / np.bincount(group_ids)[group_ids, None])
    other_centroid_means = (centroids.sum(axis=0) - centroids[group_ids]) / (len(centroids) - 1)
    return evaluation.average_values(
        _compute_mean_cosines(output_vectors, reply_vectors, evaluation.references)
        - (output_vectors * other_centroid_means).sum(axis=1)
    )


def _compute_mean_cosines(
    output_vectors: FloatArray, reply_vectors: FloatArray, references: ReferenceGroups
) -> FloatArray:
    """Return the mean cosine of each of `output_vectors` with its references' `reply_vectors`."""
    return (output_vectors * references.sum_over_references(reply_vectors)).sum(
        axis=1
    ) / references.reference_counts
