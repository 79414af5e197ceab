"""Tests of the `knowledge_copied` metric."""

import pytest

from counterspeech.io.spreadsheets import write_csv
from counterspeech.study.metrics.knowledge_copied import compute_copied_fraction
from counterspeech.study.metrics.scorer import compute_scores
from counterspeech.study.metrics.user_file import score_file


@pytest.mark.parametrize(
    ("output", "expected_fraction"),
    [("a b c d x", 0.8), ("A, b c! x d e f", 0), ("x b c d e f a b c d", 0.9), ("c d", 1)],
)
def test_compute_copied_fraction_counts_words_in_copied_spans(output, expected_fraction):
    assert compute_copied_fraction(output, ["a b c d", "e f"]) == expected_fraction


def test_score_file_reports_knowledge_copied_only_with_a_knowledge_column(tmp_path):
    header, row = ("message", "reply", "output", "knowledge"), ("m", "r", "a b c d x", "a b c d")
    write_csv(tmp_path / "a.csv", header, [row])
    write_csv(tmp_path / "b.csv", header[:3], [row[:3]])
    with_knowledge = compute_scores(score_file(tmp_path / "a.csv").scores.statistics)
    assert with_knowledge["knowledge_copied"] == 0.8
    without_knowledge = compute_scores(score_file(tmp_path / "b.csv").scores.statistics)
    assert "knowledge_copied" not in without_knowledge
