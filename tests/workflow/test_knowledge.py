"""Tests of a study on data with a `knowledge` column, from the input file to the tables."""

import csv

import pytest

from counterspeech.io.pair_files import load_pairs
from counterspeech.io.spreadsheets import write_csv
from tests.support.studies import ROOT, StudyRunner


@pytest.mark.slow
def test_study_passes_knowledge_only_to_systems_that_read_it(tmp_path, tiny_gpt2):
    study = StudyRunner(tmp_path, tiny_gpt2, data="knowledge.csv", gold_sizes=["full"])
    with (ROOT / "sample/pairs.csv").open(encoding="utf-8") as file:
        header, *rows = csv.reader(file)

    def write_pairs(first_sentence):
        knowledge_rows = [[*row, f"{first_sentence} <EOS> Dato due."] for row in rows]
        write_csv(tmp_path / "knowledge.csv", [*header, "knowledge"], knowledge_rows)

    write_pairs("Dato uno.")
    trained, translated = study.run_and_track_work()
    grounded = {name for name in trained if "grounded" in name}
    assert (len(trained), len(grounded), "Dato uno." in translated) == (6, 3, True)
    assert load_pairs(study.results / "data/silver.csv")[0].knowledge == (".onu otaD", ".eud otaD")
    pasted_outputs = [
        study.read_table(f"generations/paper/paste_{name}-0/seed-0.csv")[0]["output"]
        for name in ("first", "all")
    ]
    assert pasted_outputs == ["Dato uno.", "Dato uno. Dato due."]
    copied_fractions = {
        row["system"]: row["knowledge_copied"] for row in study.read_table("metrics.csv")
    }
    assert (copied_fractions["paste_all"], copied_fractions["expert"]) == ("1.0", "0.0")
    assert ("grounded", "ita") in {
        (row["system"], row["against"]) for row in study.read_table("differences.csv")
    }

    write_pairs("Dato tre.")
    assert study.run_and_track_work()[0] == grounded
    study.run_targets("all")
    assert "Pasting all of the knowledge" in (study.results / "report.html").read_text()
