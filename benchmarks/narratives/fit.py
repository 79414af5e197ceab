"""Fit the theme classifier, and print its cross-validated accuracy on public comments.

It is a softmax over the themes of the labelled group, so each theme learns from every group.
"""

import zlib
from collections import Counter

import numpy as np
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import log_softmax

from benchmarks.narratives.samples import load_training_examples
from counterspeech.classifiers import narratives
from counterspeech.classifiers.encoder import load_encoder
from counterspeech.languages.narratives import load_narratives

PENALTY, VECTOR_SCALE, MIN_TERM_COUNT, FOLD_COUNT = 0.5, 2.0, 2, 3
GROUPS, THEMES = (
    list(dict.fromkeys(key.split(".")[part] for key in load_narratives())) for part in (0, 1)
)
THEME_MASK = np.array([[f"{g}.{t}" in load_narratives() for t in THEMES] for g in GROUPS])


def main():
    rows = load_training_examples()
    vectors = narratives.encode_comments([text for _, text, _ in rows], load_encoder())
    folds = np.array([zlib.crc32(text.encode()) % FOLD_COUNT for _, text, _ in rows])
    results = []
    for fold in range(FOLD_COUNT):
        training_rows = [row for row, other in zip(rows, folds, strict=True) if other != fold]
        arrays = fit_arrays(training_rows, vectors[folds != fold])
        classifier = narratives.ThemeClassifier.from_arrays(arrays)
        for index in np.flatnonzero(folds == fold):
            source, text, keys = rows[index]
            group = keys[0].split(".")[0]
            probabilities = classifier.compute_probabilities(vectors[index], text, group)
            theme = max(probabilities, key=probabilities.get)
            results.append((source, probabilities[theme], f"{group}.{theme}" in keys))
    for source in dict.fromkeys(source for source, *_ in results):
        probabilities, is_correct = np.array([r[1:] for r in results if r[0] == source]).T
        is_confident = probabilities >= narratives.MIN_PROBABILITY
        print(
            f"{source}: theme right for {is_correct.mean():.0%} of {len(is_correct)}, and for "
            f"{is_correct[is_confident].mean():.0%} of the {is_confident.mean():.0%} confident"
        )
    np.savez_compressed(narratives.WEIGHTS_PATH, **fit_arrays(rows, vectors))


def fit_arrays(rows, vectors):
    term_lists = [narratives.extract_terms(text) for _, text, _ in rows]
    counts = Counter(term for terms in term_lists for term in terms)
    terms = sorted(term for term, count in counts.items() if count >= MIN_TERM_COUNT)
    term_indices = {term: index for index, term in enumerate(terms)}
    term_matrix = sparse.lil_array((len(rows), len(terms)))
    targets, group_indices = np.zeros((len(rows), len(THEMES))), []
    for index, (_, _, keys) in enumerate(rows):
        columns = [term_indices[term] for term in term_lists[index] if term in term_indices]
        term_matrix[index, columns] = narratives.compute_term_value(len(columns))
        group = keys[0].split(".")[0]
        group_indices.append(GROUPS.index(group))
        themes = [THEMES.index(key.split(".")[1]) for key in keys if key.startswith(f"{group}.")]
        targets[index, themes] = 1 / len(themes)
    dense_features = np.hstack([vectors * VECTOR_SCALE, np.eye(len(GROUPS))[group_indices]])
    dense_weights, term_weights = _fit_softmax(
        dense_features, term_matrix.tocsr(), targets, THEME_MASK[group_indices]
    )
    return {
        "themes": np.array(THEMES),
        "groups": np.array(GROUPS),
        "terms": np.array(terms),
        "vector_weights": (dense_weights[: -len(GROUPS)] * VECTOR_SCALE).astype(np.float32),
        "group_weights": dense_weights[-len(GROUPS) :].astype(np.float32),
        "term_weights": term_weights.round(2).astype(np.float16),
    }


def _fit_softmax(dense_features, sparse_features, targets, mask):
    """Return the weights of both feature matrices. A row's softmax covers only its `mask`."""

    def split_weights(parameters):
        return np.split(parameters.reshape(-1, len(THEMES)), [dense_features.shape[1]])

    def compute_loss_and_gradient(parameters):
        dense_weights, sparse_weights = split_weights(parameters)
        logits = dense_features @ dense_weights + sparse_features @ sparse_weights
        log_probabilities = log_softmax(np.where(mask, logits, -1e4), 1)
        errors = np.exp(log_probabilities) - targets
        gradient = np.vstack([dense_features.T @ errors, sparse_features.T @ errors]).ravel()
        loss = PENALTY / 2 * parameters @ parameters - (targets * log_probabilities).sum()
        return loss, gradient + PENALTY * parameters

    initial = np.zeros((dense_features.shape[1] + sparse_features.shape[1]) * len(THEMES))
    options = {"maxiter": 60}
    result = minimize(compute_loss_and_gradient, initial, jac=True, method="CG", options=options)
    return split_weights(result.x)


if __name__ == "__main__":
    main()
