"""BERTScore F1, maximized over the references, without baseline rescaling or IDF weighting."""

import numpy as np

from counterspeech.core.arrays import FloatArray, IntArray
from counterspeech.study.metrics.evaluation import Evaluation
from counterspeech.study.metrics.statistics import MessageStatistics


def measure_bertscore(evaluation: Evaluation) -> MessageStatistics | None:
    if not (encode := evaluation.encode_tokens):
        return None
    group_ids = evaluation.references.group_ids

    def score_block(output_indices: IntArray, reference_indices: IntArray) -> FloatArray:
        texts = [
            *(evaluation.outputs[index] for index in output_indices),
            *(evaluation.replies[index] for index in reference_indices),
        ]
        vectors = encode(texts)
        scores = np.zeros((len(output_indices), len(reference_indices)))
        for row, column in np.argwhere(
            group_ids[output_indices, None] == group_ids[reference_indices]
        ):
            scores[row, column] = _compute_f1(vectors[row], vectors[len(output_indices) + column])
        return scores

    return evaluation.average_values(evaluation.references.find_best_references(score_block).scores)


def _compute_f1(output_vectors: FloatArray, reference_vectors: FloatArray) -> float:
    """Return the F1 of greedy token matching between `output_vectors` and `reference_vectors`.

    The first and last vectors of each are BERT's special tokens. Other tokens can match them, but
    they are excluded from the precision and recall averages.
    """
    if min(len(output_vectors), len(reference_vectors)) <= 2:
        return 0.0
    cosines = output_vectors @ reference_vectors.T
    precision, recall = cosines[1:-1].max(axis=1).mean(), cosines[:, 1:-1].max(axis=0).mean()
    return float(2 * precision * recall / (precision + recall))
