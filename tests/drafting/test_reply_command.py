"""Tests of the `reply` command: argument errors, JSON output and spreadsheet output."""

import json
import subprocess
import sys
import threading
from pathlib import Path

import openpyxl
import pytest

from counterspeech import Drafter
from counterspeech.core.errors import UserError
from counterspeech.drafting.comment_sheet import CommentSheet
from counterspeech.drafting.export import write_suggestions
from counterspeech.drafting.suggestion import Draft, Suggestion
from counterspeech.io.spreadsheets import write_csv
from tests.support.chat_stub import REBUTTAL
from tests.support.studies import run_cli
from tests.support.user_pairs import USER_PAIRS

MESSAGE = "Immigrants are taking all our jobs."


@pytest.fixture(autouse=True)
def working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_csv(tmp_path / "ours.csv", ("message", "reply"), USER_PAIRS)
    (tmp_path / "config.yaml").write_text("drafts: {triage: quick, writer: first}")


@pytest.mark.parametrize(
    ("arguments", "expected_error"),
    [
        ([" "], "is empty"),
        (["a" * 2001], "the limit is 2,000"),
        (["--file", "nowhere.txt"], "is not a file"),
        (["a", "--results", "nowhere"], "holds no finished study"),
        (["a", "--checkpoint", "nowhere"], "is not a finished checkpoint"),
        (["a", "--pairs", "nowhere.xlsx"], "is not a file"),
        (["a", "--server", "localhost:11434"], "should be an address such as"),
        (["a", "--language", "Itaglian"], "is not a known language"),
    ],
    ids=range(8),
)
def test_reply_command_reports_invalid_arguments(arguments, expected_error):
    assert expected_error in run_cli("reply", *arguments, fails=True)


def test_reply_command_matches_drafter_with_real_model_and_no_study(tmp_path):
    model = "HuggingFaceTB/SmolLM2-135M-Instruct"
    (tmp_path / "config.yaml").write_text("drafts: {max_tokens: 64, triage: quick}")
    options = ["--language", "en", "--pairs", "ours.csv", "--model", model, "--seed", 1]
    stdout = run_cli("reply", *options, "--json", "--output", "a.xlsx", input=MESSAGE)
    drafter = Drafter(pairs="ours.csv", language="en", model=model)
    assert json.loads(stdout) == [drafter.draft(MESSAGE, seed=1).to_json()]
    assert json.loads(stdout)[0]["drafts"][0]["answered"] == USER_PAIRS[0][0]
    assert openpyxl.load_workbook("a.xlsx").active["A2"].value == MESSAGE
    with pytest.raises(UserError, match="at least one draft"):
        drafter.draft(MESSAGE, count=0)


def test_reply_command_writes_one_row_per_input_row(tmp_path, chat_stub):
    rows = [("007", "=1+1", MESSAGE), ("008", "@b", " "), ("009", "c", "word " * 9000)]
    write_csv(tmp_path / "in.csv", ("id", "{=reply}", "Testo"), rows)
    (tmp_path / "in.csv").write_text((tmp_path / "in.csv").read_text().replace("'", ""))
    options = ["--file", "in.csv", "--server", chat_stub.url, "--output", "a.xlsx", "--json"]
    assert "'id', '{=reply}', 'Testo'" in run_cli("reply", *options, fails=True)
    suggestions = json.loads(run_cli("reply", *options, "--column", "testo"))
    assert [suggestion["flags"] for suggestion in suggestions] == [[], ["blank"], ["too_long"]]
    sheet = openpyxl.load_workbook("a.xlsx").active
    assert [(*row[:2], *row[3:5], row[6]) for row in sheet.values] == [
        ("id", "{=reply}", "reply", "status", "flags"),
        ("007", "=1+1", REBUTTAL, "model draft", None),
        ("008", "@b", None, "no draft", "blank"),
        ("009", "c", None, "no draft", "too_long"),
    ]
    assert "f" not in {cell.data_type for row in sheet for cell in row}


def test_reply_command_writes_completed_drafts_after_server_error(tmp_path, chat_stub):
    (tmp_path / "in.txt").write_text(f"{MESSAGE}\nImmigrants steal jobs.\nImmigrants ruin it all.")
    chat_stub.script = [lambda turn: 400 if "ruin" in turn else REBUTTAL]
    options = ["--file", "in.txt", "--server", chat_stub.url, "--output", "a.xlsx"]
    assert "get only prepared replies" in run_cli("reply", *options, fails=True)
    rows = list(openpyxl.load_workbook("a.xlsx").active.values)[1:]
    assert [row[1] for row in rows[:2]] == [REBUTTAL, REBUTTAL]
    assert rows[2][1]
    assert rows[2][4] == "not_reached, model_written_example"


def test_reply_command_prints_the_prepared_reply_before_the_writer_answers(tmp_path, chat_stub):
    (tmp_path / "config.yaml").write_text("drafts: {triage: quick}")
    has_read_reply = threading.Event()
    chat_stub.script = [lambda _: REBUTTAL if has_read_reply.wait(60) else 400]
    command = [Path(sys.executable).with_name("counterspeech"), "reply", MESSAGE]
    with subprocess.Popen(
        [*command, "--server", chat_stub.url], stdout=subprocess.PIPE, text=True
    ) as process:
        lines = [process.stdout.readline() for _ in range(3)]
        has_read_reply.set()
        remainder = process.stdout.read()
    assert lines[2].strip() == "library: immigrants.jobs, reason"
    assert REBUTTAL in remainder
    assert not any(line in remainder for line in lines[:2])


def test_write_suggestions_escapes_formulas_in_csv(tmp_path):
    suggestions = [Suggestion("=1+1", [], [Draft("@SUM(A1)", "model", [])])]
    write_suggestions(
        tmp_path / "a.csv", CommentSheet("", ["=a", "Reply"], [["=1+1", -2]]), suggestions
    )
    lines = (tmp_path / "a.csv").read_text("utf-8-sig").splitlines()
    assert [line.split(",")[:3] for line in lines] == [
        ["'=a", "Reply", "new reply"],
        ["'=1+1", "-2", "'@SUM(A1)"],
    ]
