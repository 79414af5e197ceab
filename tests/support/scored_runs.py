"""Synthetic scored runs with known scores, for the tests of `study.analysis`."""

import numpy as np

from counterspeech.study.analysis.comparison import Comparison, ScoredRun
from counterspeech.study.metrics.statistics import collect_mean_statistics

MESSAGES = [f"m{n}" for n in range(20)]


def build_scored_run(system, size, seed=0, statistics=None, quality=0.5, novelty=0.5, rr=0.5):
    """Return a `ScoredRun` of `system` at gold size `size`, with synthetic statistics.

    Unless `statistics` is given, BLEU and ROUGE-L are 100 * `quality`, novelty is `novelty` and RR
    is 100 * `rr`, each with per-message Gaussian noise.
    """
    noise = np.random.default_rng(list(f"{system}{size}".encode())).normal(0, 0.01, len(MESSAGES))

    def map_messages(compute_row):
        return {message: compute_row(shift) for message, shift in zip(MESSAGES, noise, strict=True)}

    statistics = statistics or {
        "bleu": map_messages(lambda n: [1000, 1000, *[1000 * (quality + n)] * 4, *[1000] * 4]),
        "rouge_l": collect_mean_statistics(MESSAGES, 100 * (quality + noise)),
        "novelty": collect_mean_statistics(MESSAGES, novelty + noise),
        "rr": map_messages(lambda n: [rr + n, 1] * 4),
        "empty_rate": collect_mean_statistics(MESSAGES, 0 * noise),
    }
    kind = system.partition("@")[0]
    return ScoredRun(
        run=("unseen", system, size, seed),
        kind={"ita": "gold-only", "few": "grid", "many": "grid"}.get(kind, kind),
        **{"generations": "", "manifest": None, "trained_on": [], "leak": 0, "signatures": {}},
        gold_size=1000 if size == "full" else int(size),
        targets={message: "AB"[n % 2] for n, message in enumerate(MESSAGES)},
        tallies=statistics,
    )


def simulate_comparison(
    seed, worth, sizes=(25, 100, 300, 1000), compute_loss=lambda n: 1 + 0.5 * n**-0.3, noise=0.006
):
    """Return a `Comparison` whose `bits_per_char` is `compute_loss(pair_count)` plus noise.

    It has a silver-only system, and gold-only and hybrid systems at each of `sizes`. Silver data
    adds `worth` to the pair count. `noise` is the standard deviation per run and message.
    """
    rng = np.random.default_rng(seed)
    messages = [f"m{n}" for n in range(40)]
    difficulty = rng.normal(0, 0.1, len(messages))

    def build_run(system, size, pairs):
        values = compute_loss(pairs) + difficulty + rng.normal(0, noise, len(messages))
        statistics = {
            "chrf": dict.fromkeys(messages, [4, 4, 1] * 6),
            "bits_per_char": collect_mean_statistics(messages, values),
            "empty_rate": collect_mean_statistics(messages, 0 * values),
        }
        return build_scored_run(
            system, "full" if size == 1000 else str(size), statistics=statistics
        )

    runs = [
        build_run(system, n, n + extra_pairs)
        for n in sizes
        for system, extra_pairs in (("ita", 0), ("hybrid", worth))
    ]
    return Comparison([*runs, build_run("trans", 0, worth or 1)])
