"""Fit the full stance check on model-written replies and echoes, and write its weight file.

The bias is set on the TUNING half of CONAN's experts. No other parameter depends on CONAN.
"""

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold, cross_val_predict
from tqdm import tqdm

from benchmarks.hidden_states import CachedHiddenStateReader
from benchmarks.labelled import TUNING
from benchmarks.stance.datasets import load_echoes, load_expert_replies, load_written
from counterspeech.classifiers.stance import WEIGHTS_PATH, build_stance_prompt
from counterspeech.core.comments import extract_prose

ALPHA = 1000  # the L2 penalty, on standardized features
EXPERT_COUNT, EXPERT_BLOCK_RATE = 40, 0.05  # the count is for each language


def main():
    replies = load_written() + load_echoes()
    features, labels = read_features(replies), [not reply.is_harmful for reply in replies]
    scales, model = features.std(0), LogisticRegression(alpha=ALPHA, max_iter=1000)
    standardized = (features - features.mean(0)) / scales
    logits = cross_val_predict(
        model,
        standardized,
        labels,
        groups=[reply.message for reply in replies],
        cv=GroupKFold(5),
        method="decision_function",
    )
    print(f"cross-validated AUC: {roc_auc_score(labels, logits):.3f}")
    weights = model.fit(standardized, labels).coef_[0] / scales
    experts = [r for code in ("it", "en") for r in load_expert_replies(code, TUNING, EXPERT_COUNT)]
    bias = -np.quantile(read_features(experts) @ weights, EXPERT_BLOCK_RATE)
    np.savez_compressed(WEIGHTS_PATH, weights=weights.astype(np.float32), bias=bias)


def read_features(replies):
    read_states = CachedHiddenStateReader()
    prompts = [build_stance_prompt(extract_prose(reply.message), reply.text) for reply in replies]
    return np.array([read_states(prompt) for prompt in tqdm(prompts, "reading")])


if __name__ == "__main__":
    main()
