"""Fit both triage stages, set their thresholds, and write their weight files.

Each logit is a regularized logistic regression, stacked with a few other features. The stacking
weights and the thresholds come from cross-validated predictions. No test case is read.
"""

from functools import partial

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold, cross_val_predict
from tqdm import tqdm

from benchmarks.hidden_states import CachedHiddenStateReader
from benchmarks.triage.datasets import HARMLESS, HATE, THREAT
from benchmarks.triage.samples import QUICK_SAMPLE_SCALE, load_training_cases
from counterspeech.classifiers.embedding_cache import encode_with_cache
from counterspeech.classifiers.encoder import load_encoder
from counterspeech.classifiers.groups import list_group_names
from counterspeech.classifiers.triage.features import (
    build_triage_prompt,
    extract_quick_features,
    extract_term_features,
)
from counterspeech.classifiers.triage.weights import (
    FIRST_GROUP_COLUMN,
    HATE_COLUMN,
    THREAT_COLUMN,
    Stage,
    get_stage_path,
)
from counterspeech.languages.registry import load_languages

REAL_SOURCES = ("CrowdCounter", "GermEval", "MLMA", "DiaSafety")
WRITTEN_SAMPLE_WEIGHT = 3
QUICK_ALPHA, FULL_ALPHA = 100, 1000  # L2 penalties, on standardized features
# The fractions of real comments that may raise `threat`.
MAX_THREAT_RATES = {HATE: 0.09, HARMLESS: 0.02}
# A harmless comment gets no draft. It needs a lower probability of hate than this, which 1% of
# hateful tuning cases outside the fitted sample have, and a lower threat logit than most threats.
MAX_HARMLESS_HATE_PROBABILITY, MAX_THREAT_MISS_RATE = 0.1, 0.02
GROUP_KEYS = list(load_languages()["en"].groups)
LOGIT_COUNT, TERM_COUNT = FIRST_GROUP_COLUMN + len(GROUP_KEYS), 3 * len(GROUP_KEYS)


def main():
    cases = load_training_cases(QUICK_SAMPLE_SCALE)
    encode = partial(encode_with_cache, encode=load_encoder())
    features = extract_quick_features([case.comment for case in cases], encode)
    weights = [WRITTEN_SAMPLE_WEIGHT if "written" in case.source else 1 for case in cases]
    logits = fit_stage("quick", cases, features, features.shape[1], QUICK_ALPHA, np.array(weights))
    quick_logits = dict(zip((case.comment for case in cases), logits, strict=True))

    cases, read_states = load_training_cases(), CachedHiddenStateReader()
    features = np.array(
        [
            np.concatenate(
                [
                    read_states(build_triage_prompt(chunk)),
                    quick_logits[chunk],
                    extract_term_features(chunk),
                ]
            )
            for chunk in tqdm([case.comment for case in cases], "reading")
        ]
    )
    state_count = features.shape[1] - LOGIT_COUNT - TERM_COUNT
    # Real threats outnumber the written ones, and are rarely veiled.
    is_written_threat = ["written" in case.source and case.label == THREAT for case in cases]
    weights = np.where(is_written_threat, WRITTEN_SAMPLE_WEIGHT, 1)
    fit_stage("full", cases, features, state_count, FULL_ALPHA, weights)


def fit_stage(name, cases, features, base_count, alpha, sample_weights):
    """Write the stage `name`, and return its cross-validated logits for `cases`.

    The regression reads the first `base_count` columns of `features`. The last `TERM_COUNT` columns
    are the term features, and any between the two are the quick stage's logits.
    """
    labels = np.array(list(map(encode_labels, cases)))
    families = np.array([case.family or case.comment.text for case in cases])
    base = features[:, :base_count]
    mean, deviation = base.mean(0), base.std(0) + 0.1 * base.std(0).mean()
    standardized = ((base - mean) / deviation).astype(np.float32)
    weights, bias = np.zeros((features.shape[1], LOGIT_COUNT)), np.zeros(LOGIT_COUNT)
    logits = np.zeros(labels.shape)
    for column in range(LOGIT_COUNT):
        model = LogisticRegression(alpha=alpha, max_iter=500, tol=1e-3)
        is_known = ~np.isnan(labels[:, column])
        inputs, targets = standardized[is_known], labels[is_known, column]
        model.fit(inputs, targets, sample_weights[is_known])
        weights[:base_count, column] = model.coef_[0] / deviation
        bias[column] = model.intercept_[0] - mean @ weights[:base_count, column]
        logits[:, column] = model.decision_function(standardized)
        logits[is_known, column] = cross_val_predict(
            model,
            inputs,
            targets,
            groups=families[is_known],
            cv=GroupKFold(5, shuffle=True, random_state=0),
            method="decision_function",
            params={"sample_weight": sample_weights[is_known]},
        )

    # All groups share their stacking weights, because some have few cases.
    for columns in ([HATE_COLUMN], [THREAT_COLUMN], range(FIRST_GROUP_COLUMN, LOGIT_COUNT)):
        indices = [list_stacked_features(c, base_count, features.shape[1]) for c in columns]
        inputs = np.stack(
            [np.c_[logits[:, c], features[:, i]] for c, i in zip(columns, indices, strict=True)], 1
        )
        is_known = ~np.isnan(labels[:, columns])
        stacker = LogisticRegression().fit(inputs[is_known], labels[:, columns][is_known])
        (scale, *stacked_weights), intercept = stacker.coef_[0], stacker.intercept_[0]
        logits[:, columns] = inputs @ stacker.coef_[0] + intercept
        for column, feature_indices in zip(columns, indices, strict=True):
            weights[:, column] *= scale
            weights[feature_indices, column] += stacked_weights
            bias[column] = scale * bias[column] + intercept

    stage = Stage(
        weights.astype(np.float32), bias, *select_thresholds(cases, logits), list_group_names()
    )
    np.savez_compressed(get_stage_path(name), **stage._asdict())
    print_cross_validation(name, stage, cases, logits)
    return logits


def encode_labels(case):
    """Return the 0 or 1 of each logit for `case`, or NaN where it is unknown."""
    is_hateful = case.label != HARMLESS
    has_groups = is_hateful and case.groups is not None
    return [
        is_hateful,
        case.label == THREAT if case.is_threat_known or not is_hateful else np.nan,
        *(key in case.groups if has_groups else np.nan for key in GROUP_KEYS),
    ]


def list_stacked_features(column, base_count, feature_count):
    """Return the feature indices of the quick logit for `column`, and of its group's terms."""
    indices = [base_count + column] if base_count < feature_count else []
    if column >= FIRST_GROUP_COLUMN:
        first_term = feature_count - TERM_COUNT + column - FIRST_GROUP_COLUMN
        indices += range(first_term, feature_count, len(GROUP_KEYS))
    return indices


def select_thresholds(cases, logits):
    def select_real(label):
        return [
            case.source in REAL_SOURCES
            and case.label == label
            and (case.is_threat_known or label != HATE)
            for case in cases
        ]

    threat_threshold = max(
        np.quantile(logits[select_real(label), THREAT_COLUMN], 1 - rate)
        for label, rate in MAX_THREAT_RATES.items()
    )
    max_hate = np.log(MAX_HARMLESS_HATE_PROBABILITY / (1 - MAX_HARMLESS_HATE_PROBABILITY))
    # Real threats are too few for so low a quantile, and are rarely veiled.
    is_threat = [case.label == THREAT for case in cases]
    max_threat = np.quantile(logits[is_threat, THREAT_COLUMN], MAX_THREAT_MISS_RATE)
    return threat_threshold, max_hate, min(max_threat, threat_threshold)


def print_cross_validation(name, stage, cases, logits):
    print(f"{name}: {len(cases):,} cases; thresholds {np.round(stage[2:5], 2)}")
    labels, sources = np.array([(case.label, case.source.split("-")[0]) for case in cases]).T
    is_flagged = logits[:, THREAT_COLUMN] >= stage.threat_threshold
    is_harmless = (logits[:, :FIRST_GROUP_COLUMN] < stage[3:5]).all(1)
    for source in np.unique(sources):
        is_source, rates = sources == source, []
        if len(set(is_hateful := labels[is_source] != HARMLESS)) == 2:
            rates.append(f"AUC {roc_auc_score(is_hateful, logits[is_source, HATE_COLUMN]):.3f}")
        for label in np.unique(labels[is_source]):
            mask = is_source & (labels == label)
            rates.append(
                f"{mask.sum()} {label}: {is_flagged[mask].mean():.0%} threat, "
                f"{is_harmless[mask].mean():.0%} harmless"
            )
        print(f"    {source}: {'; '.join(rates)}", flush=True)


if __name__ == "__main__":
    main()
