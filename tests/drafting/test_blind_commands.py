"""Tests of the `blind-sheet` and `blind-count` commands."""

import json

import openpyxl

from counterspeech.drafting.suggestion import Draft, Suggestion
from counterspeech.io.spreadsheets import write_csv
from tests.support.studies import run_cli


def test_blind_commands_hide_writer_names_and_count_labels(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    reply_records = [
        Suggestion("One", [], [Draft("good 1", "model", [])]).to_json(),
        Suggestion("Two", [], [Draft("an example", "model", [], "Deux")]).to_json(),
    ]
    (tmp_path / "ours.json").write_text(json.dumps(reply_records))
    write_csv(tmp_path / "theirs.csv", ("message", "output"), [("Two", "bad 2"), ("One", "bad 1")])
    run_cli("blind-sheet", "ours.json", "theirs.csv", "--output", "read.xlsx")
    workbook = openpyxl.load_workbook("read.xlsx")
    assert not {"ours", "theirs"} & {cell for row in workbook.active.values for cell in row}
    assert "give one label" in run_cli("blind-count", "read.xlsx", fails=True)
    for *_, reply, label in workbook.active.iter_rows(min_row=2):
        label.value = {"g": "Usable", "b": "harmful"}.get((reply.value or " ")[0], "off")
    workbook.save("read.xlsx")
    rows = run_cli("blind-count", "read.xlsx").replace("|", " ").splitlines()[2:]
    assert [" ".join(row.split()) for row in rows] == ["ours 1 0 1 0", "theirs 0 0 0 2"]
