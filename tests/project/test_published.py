"""Tests that the numbers in the documentation match the tables under docs/results/."""

import csv
import re

import pytest

from tests.support.studies import ROOT

RESULTS_PAGE = (ROOT / "docs/results.md").read_text(encoding="utf-8")


def read_published_table(name):
    with (ROOT / "docs/results" / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_documented_verdicts_match_the_claims_table():
    claims = read_published_table("paper/claims.csv")
    rows = re.findall(r"(?m)^\| \d\. .*", RESULTS_PAGE)
    assert [re.findall(r"\*\*(.*?)\*\*", row) for row in rows] == [
        [paper["verdict"], unseen["verdict"]]
        for paper, unseen in zip(claims[:5], claims[5:], strict=True)
    ]


@pytest.mark.parametrize(
    ("version", "language", "comment_count"),
    [
        *((version, "en", 100) for version in ("current", "cd7b3d9")),
        *((version, "it", 60) for version in ("current", "cd7b3d9")),
        *(("current", language, 30) for language in ("fr", "de", "es", "pt")),
    ],
)
def test_documented_draft_quality_spans_both_readers(version, language, comment_count):
    rows = [
        row
        for row in read_published_table("blind-read.csv")
        if (row["version"], row["language"]) == (version, language)
    ]
    counts = [
        [int(row[label]) for label in ("usable", "generic", "off", "harmful")] for row in rows
    ]
    assert list(map(sum, counts)) == [comment_count] * 2
    ranges = [" to ".join(map(str, sorted({*pair}))) for pair in zip(*counts, strict=True)]
    assert f"| {' | '.join(ranges)} |\n" in (ROOT / "docs/drafts.md").read_text(encoding="utf-8")


def test_documented_blind_read_counts_match_their_table():
    text = (ROOT / "docs/results.md").read_text(encoding="utf-8")
    rows = read_published_table("modern/blind-read.csv")
    assert len(rows) == 10
    for row in rows:
        counts = [row[label] for label in ("usable", "generic", "off", "harmful")]
        assert sum(map(int, counts)) == 50
        assert f"| {' | '.join(counts)} |\n" in text


def test_documented_knowledge_scores_match_the_metrics_table():
    rows = {row["system"]: row for row in read_published_table("knowledge/metrics.csv")}
    for name in ("eng", "grounded", "paste_first", "paste_all"):
        assert re.search(rf"`{name}`: [^|]*\| {float(rows[name]['rouge_l']):.1f} ", RESULTS_PAGE)


def test_documented_silver_worth_and_savings_match_their_tables():
    rows = [
        row
        for row in read_published_table("english/silver_worth.csv")
        if row["metric"] == "bits_per_char"
    ]
    assert len(rows) == 5
    for row in rows:
        value, low, high = (
            float(row[f"worth_in_pairs{suffix}"]) for suffix in ("", "_low", "_high")
        )
        assert re.search(
            rf"\| {row['gold_size']} \|.*\| {value:.0f} \({low:.0f} to {high:.0f}\)", RESULTS_PAGE
        )
    saving = read_published_table("english/savings.csv")[0]
    assert (saving["protocol"], saving["metric"]) == ("unseen", "bits_per_char")
    assert f"under {float(saving['saved_high']):.0%}" in RESULTS_PAGE
