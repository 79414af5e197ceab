"""Tests of studies whose dev and test sets come from the user's `split` column."""

import pytest

from counterspeech.core.settings import Data
from counterspeech.io.spreadsheets import write_csv
from counterspeech.study.data.corpus import read_corpus
from tests.support.studies import StudyRunner
from tests.support.tiny_models import SAMPLE_DIRECTORY

ITALIAN_PAIRS = [
    row
    for row in read_corpus([SAMPLE_DIRECTORY / "pairs.csv"], [], Data()).gold
    if row.wording == 0
]


def test_given_protocol_follows_split_column_and_audits_every_row(tmp_path):
    rows = [
        (f"r{index}", row.message, row.reply, "Train")
        for index, row in enumerate(ITALIAN_PAIRS[:36])
    ]
    rows += [
        (f"d{index}", row.message, row.reply, "val")
        for index, row in enumerate(ITALIAN_PAIRS[36:39])
    ]
    rows += [("t0", "Via i ciclisti.", "", "test"), ("t1", "Via i ciclisti.", "", "TEST")]
    rows += [
        ("t2", "Via i pedoni.", f"{ITALIAN_PAIRS[0].reply} Pensaci.", "test"),
        ("x", "Via.", "", ""),
    ]
    write_csv(tmp_path / "input.csv", ("ID", "message", "reply", "split"), rows)
    study = StudyRunner(tmp_path, data="input.csv", encoder=None)
    study.run_targets("baselines")
    outputs = study.read_table("generations/given/lookup-full/seed-0.csv")
    assert [(row["id"], bool(row["output"])) for row in outputs] == [
        (f"t{index}", True) for index in range(3)
    ]
    audit = {row["protocol"]: row for row in study.read_table("data_audit.csv")}
    assert [audit["given"][f"{name}_rows"] for name in ("train", "dev", "test")] == ["35", "3", "3"]
    assert sum(int(audit["unseen"][f"{name}_rows"]) for name in ("train", "dev", "test")) == 36
    (file_row,) = study.read_table("data_files.csv")
    assert list(file_row.values()) == ["input.csv", "it", "43", "42", "0", "1", "no reply: 1"]
    assert [row["where"] for row in study.read_table("data/dropped.csv")] == ["input.csv, row 44"]
    assert [row["row"] for row in study.read_table("data/dropped_from_training.csv")] == ["2"]


@pytest.mark.slow
def test_given_protocol_generates_outputs_for_rows_without_replies(tmp_path, tiny_gpt2):
    write_csv(
        tmp_path / "test.csv", ("message_id", "message", "split"), [("7", "Via tutti.", "test")]
    )
    study = StudyRunner(
        tmp_path, tiny_gpt2, data=["sample/pairs.csv", "test.csv"], protocols=["given"]
    )
    study.run_targets("all")
    outputs = study.read_table("generations/given/hybrid-full/seed-0.csv")
    assert [row["id"] for row in outputs] == ["7"]
    assert "nothing is scored" in (study.results / "report.html").read_text()
