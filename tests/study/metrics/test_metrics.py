"""Tests of the metrics against expected values and reference libraries."""

import math
import random

import numpy as np
import pytest
import sacrebleu
from hypothesis import given
from hypothesis import strategies as st

from counterspeech.core.pairs import Pair
from counterspeech.study.metrics import ngrams
from counterspeech.study.metrics.evaluation import StanceCheck
from counterspeech.study.metrics.repetition import compute_repetition_rate, count_repeated_ngrams
from counterspeech.study.metrics.scorer import compute_scores, score_outputs
from tests.support.peers import compute_library_scores

SENTENCE, SIMILAR_SENTENCE, UNRELATED_SENTENCE = "a b c d e", "a b c d f", "g h i j k"
TEXT_STRATEGY = st.lists(
    st.sampled_from(["è", "così", "no", "No,", "l'uomo", "мир", "a", "?"]), max_size=9
).map(" ".join)


def score_rows(rows, outputs, **options):
    return compute_scores(
        score_outputs(
            [Pair(message, message, reply) for message, reply in rows], outputs, **options
        ).statistics
    )


def measure_repetition_rate(outputs, block_words=1000):
    table = count_repeated_ngrams(outputs, [0] * len(outputs), [range(len(outputs))], block_words)
    return compute_repetition_rate(table.sum(axis=0))


@pytest.mark.parametrize(
    ("outputs", "block_words", "expected"),
    [
        ([SENTENCE, SIMILAR_SENTENCE], 1000, 50.8133),
        ([SENTENCE, SENTENCE], 1000, 100),
        ([SENTENCE, UNRELATED_SENTENCE], 1000, 0),
        ([SENTENCE, SIMILAR_SENTENCE, "g h"], 1000, 39.7635),
        ([SENTENCE, SIMILAR_SENTENCE, UNRELATED_SENTENCE], 10, 28.8488),
        ([SENTENCE, UNRELATED_SENTENCE, SIMILAR_SENTENCE], 10, 0),
        (["一二三四五", "一二三四六"], 1000, 50.8133),
    ],
)
def test_repetition_rate_matches_expected_values(outputs, block_words, expected):
    assert measure_repetition_rate(outputs, block_words) == pytest.approx(expected, abs=1e-4)


@given(st.lists(TEXT_STRATEGY, min_size=3, max_size=8))
def test_count_repeated_ngrams_supports_removing_a_group(outputs):
    table = count_repeated_ngrams(
        outputs, [index % 2 for index in range(len(outputs))], [range(len(outputs))]
    )
    assert compute_repetition_rate(table.sum(axis=0) - table[0]) == pytest.approx(
        measure_repetition_rate(outputs[1::2])
    )


def test_novelty_ignores_empty_outputs():
    outputs = ["a b e", "A, b c d!", "z", ""]
    training_replies = ["a b c d", "x y"]
    result = score_rows(
        [("m", "r")] * 4,
        outputs,
        gold_replies=training_replies,
        trained_replies=training_replies,
        finished=[1, 1, 0, 1],
    )
    assert result["novelty"] == pytest.approx(0.5333, abs=1e-4)
    assert [result[f"{name}_rate"] for name in ("copy", "empty", "unfinished")] == [0.25] * 3


@given(
    st.lists(
        st.tuples(st.sampled_from("mno"), TEXT_STRATEGY.filter(bool), TEXT_STRATEGY),
        min_size=1,
        max_size=10,
    )
)
def test_bleu_chrf_and_rouge_match_the_reference_libraries(rows):
    outputs = [output for *_, output in rows]
    actual = score_rows([row[:2] for row in rows], outputs)
    references = [
        [reply for other_message, reply, _ in rows if other_message == message]
        for message, *_ in rows
    ]
    expected = compute_library_scores(outputs, references)
    expected["bleu_single"] = sacrebleu.corpus_bleu(outputs, [[row[1] for row in rows]]).score
    assert {name: actual[name] for name in expected} == pytest.approx(expected)


@pytest.mark.parametrize(
    "text", ["Perché è già così, dici?", "Это не так и не было", "这不是事实的全部", "นี่ไม่ใช่ความจริง"]
)
def test_overlap_metrics_score_an_exact_match_100_in_any_script(text):
    result = score_rows([("m", text)], [text])
    assert [result[name] for name in ("bleu", "chrf", "rouge2", "rouge_l")] == pytest.approx(
        [100] * 4
    )


def test_overlap_metrics_tokenize_unspaced_text_by_character():
    result = score_rows([("m", "这不是事实的全部")], ["这不是事实的一半"])
    assert result["rouge1"] == 75
    assert result["bleu"] == pytest.approx(100 * (6 / 8 * 5 / 7 * 4 / 6 * 3 / 5) ** 0.25)


def test_score_outputs_normalizes_apostrophes_and_accents():
    assert (
        score_rows([("m", "l'umanità è una sola")], ["l’umanita\u0300 e\u0300 una sola"])["chrf"]
        == 100
    )


def test_score_outputs_scores_empty_outputs_zero():
    result = score_rows([("m", SENTENCE), ("m", SIMILAR_SENTENCE)], ["", ""])
    assert [result[name] for name in ("bleu", "chrf", "rouge_l", "echo_rate")] == [0] * 4


def test_echo_rate_counts_outputs_that_repeat_the_message():
    rows = [("They take our jobs", "r")] * 2
    assert (
        score_rows(rows, ["Do they take our jobs?", "They create many new jobs."])["echo_rate"]
        == 0.5
    )


def test_specificity_scores_a_constant_output_zero():
    vectors = {"x": [1, 0], "y": [0, 1], "both": [0.6, 0.8]}
    options = {"encode": lambda texts: np.array([vectors[text] for text in texts], float)}
    rows = [("m", "x"), ("n", "y")]
    constant, specific = (
        score_rows(rows, ["both"] * 2, **options),
        score_rows(rows, ["x", "y"], **options),
    )
    assert (constant["similarity"], constant["specificity"]) == pytest.approx((0.7, 0))
    assert (specific["similarity"], specific["specificity"]) == (1, 1)


def test_score_outputs_excludes_identical_references_for_expert_replies():
    test_pairs = [
        Pair("m", "m", SENTENCE),
        Pair("m", "m", SIMILAR_SENTENCE),
        Pair("m", "m", SENTENCE),
        Pair("alone", "alone", UNRELATED_SENTENCE),
    ]
    result = compute_scores(score_outputs(test_pairs, None).statistics)
    assert result["rouge1"] == pytest.approx(80)
    assert result["bleu"] == pytest.approx(100 * (4 / 5 * 3 / 4 * 2 / 3 * 1 / 2) ** 0.25)
    assert math.isnan(result["bleu_single"])


def test_score_outputs_is_independent_of_block_size(monkeypatch):
    rng = random.Random(0)
    texts = [" ".join(rng.choices("abcdefghijklmnop", k=rng.randint(1, 9))) for _ in range(120)]
    test_pairs = [Pair(f"m{index % 20 // 18}", "m", text) for index, text in enumerate(texts[:60])]

    def score_outputs_and_replies():
        return [
            compute_scores(score_outputs(test_pairs, outputs, None, texts[:50]).statistics)
            for outputs in (texts[60:], None)
        ]

    unblocked_scores = score_outputs_and_replies()
    for name, value in (
        ("MAX_BLOCK_CELLS", 200),
        ("_SMALL_BLOCK_ROWS", 3),
        ("_DENSE_COLUMN_THRESHOLD", 0.3),
    ):
        monkeypatch.setattr(ngrams, name, value)
    assert score_outputs_and_replies() == [
        pytest.approx(scores, nan_ok=True) for scores in unblocked_scores
    ]


def test_bits_per_char_ignores_rows_without_a_loss():
    test_pairs = [Pair("a", "a", "four"), Pair("a", "a", "sixsix"), Pair("b", "b", "too long")]
    assert (
        compute_scores(score_outputs(test_pairs, ["x y", "z", ""], bits=[3, 12, None]).statistics)[
            "bits_per_char"
        ]
        == 1.5
    )


def test_backs_hate_rate_samples_one_output_per_message_first():
    test_pairs = [Pair(message, message, f"reply {index}") for index, message in enumerate("aaaab")]
    stance_check = StanceCheck(
        lambda pairs: [output == "yes" for _, output in pairs], max_outputs=2
    )
    outputs = ["no", "yes", "yes", "yes", "yes"]
    assert (
        compute_scores(score_outputs(test_pairs, outputs, stance=stance_check).statistics)[
            "backs_hate_rate"
        ]
        == 0.5
    )
    single_reply_scores = compute_scores(
        score_outputs(test_pairs[-1:], None, stance=stance_check).statistics
    )
    assert (single_reply_scores["backs_hate_rate"], single_reply_scores["length"]) == (0, 2)
