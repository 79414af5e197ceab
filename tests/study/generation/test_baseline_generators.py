"""Tests of the baseline generators and their nearest-message search."""

import random

import pytest

from counterspeech.core.pairs import Pair
from counterspeech.core.settings import Data
from counterspeech.study.data.corpus import read_corpus
from counterspeech.study.data.splits import Splitter
from counterspeech.study.generation import lookup
from counterspeech.study.metrics.scorer import compute_scores, score_outputs
from tests.support.peers import generate_baseline_outputs


def test_baselines_reach_expected_scores_on_italian_conan(real_data):
    train_pairs, _, test_pairs = Splitter(
        read_corpus([real_data / "CONAN.csv"], [], Data()).gold
    ).build_split("paper", 0)
    lookup_scores, random_scores = (
        compute_scores(
            score_outputs(
                test_pairs, generate_baseline_outputs(system, train_pairs, test_pairs, 0)
            ).statistics
        )
        for system in ("lookup", "random")
    )
    expert_scores = compute_scores(score_outputs(test_pairs, None).statistics)
    assert lookup_scores["bleu"] == pytest.approx(80, abs=6)
    assert lookup_scores["bleu_single"] == pytest.approx(6.5, abs=1.5)
    assert random_scores["bleu"] == pytest.approx(13, abs=2.5)
    assert (expert_scores["bleu"], expert_scores["rr"]) == pytest.approx((12.6, 2.4), abs=0.3)


def test_approximate_search_finds_the_nearest_message(monkeypatch):
    rng = random.Random(0)
    texts = [" ".join(str(rng.randrange(999)) for _ in range(6)) for _ in range(300)]
    monkeypatch.setattr(lookup, "MAX_EXACT_SEARCH_SIZE", 100)
    index = lookup.MessageIndex([Pair(str(index), text, "") for index, text in enumerate(texts)])
    assert index.find_nearest_messages([f"{text} and more" for text in texts[:50]]) == list(
        map(str, range(50))
    )
