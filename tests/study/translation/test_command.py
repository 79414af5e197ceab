"""Tests of the `command` backend: failures, timeouts, shell safety and cache keys."""

import shutil
import sys

import pytest
import yaml

from counterspeech.core.errors import UserError
from counterspeech.core.pairs import Pair
from counterspeech.study.translation import command
from tests.support.silver_builder import create_english_pairs, translate_pairs
from tests.support.studies import ROOT


@pytest.mark.parametrize(
    ("shell_command", "expected_error"),
    [
        ("cat", "untranslated"),
        ("sed 's/.*//'", "empty"),
        ("sed 's/.*/service is not available/'", "same as for other texts"),
        ("rev | sed 's/.*/& & & &/'", "too long"),
        ("sed 1d", "wrote 0 lines on 'They are all alike'"),
        ("no-such-translator", "status 127"),
        ("cat >/dev/null; echo broken >&2; exit 3", r"status 3 \(broken\)"),
    ],
)
def test_broken_command_raises_and_stores_nothing(tmp_path, shell_command, expected_error):
    with pytest.raises(UserError, match=expected_error):
        translate_pairs(
            create_english_pairs(30), tmp_path, backend="command", command=shell_command
        )
    assert not list(tmp_path.rglob("*.json"))


def test_failed_validation_keeps_translations_of_other_studies(tmp_path):
    settings = {
        "backend": "command",
        "command": f"tee -a {tmp_path}/inputs | rev | sed '/!/s/.*//'",
    }
    translate_pairs(create_english_pairs(20), tmp_path, **settings)
    with pytest.raises(UserError, match="empty"):
        translate_pairs([Pair("n", "Out!", "No!", language="en")], tmp_path, **settings)
    translate_pairs(create_english_pairs(20), tmp_path, **settings)
    assert len((tmp_path / "inputs").read_text().splitlines()) == 21 + 2


def test_command_does_not_evaluate_input_text(tmp_path):
    text = f"$(touch {tmp_path}/x); `touch {tmp_path}/x`"
    rows = [Pair("m", text, text, language="en")]
    assert (
        translate_pairs(rows, tmp_path, backend="command", command="rev")[0][0].reply == text[::-1]
    )
    assert not (tmp_path / "x").exists()


@pytest.mark.skipif(not shutil.which("apertium"), reason="Apertium is not installed")
def test_apertium_config_translates_to_italian(tmp_path):
    settings = yaml.safe_load((ROOT / "configs/apertium.yaml").read_text())["translation"]
    failing_pair = Pair("n", "The neighbours are always complaining.", "So?", language="en")
    rows = [
        Pair("m", "They are people", "Why not ?", language="en"),
        failing_pair,
        *create_english_pairs(12),
    ]
    silver, invalid_translations = translate_pairs(rows, tmp_path, **settings)
    assert len(silver) + len(invalid_translations) == len(rows)
    assert {translation.text for translation in invalid_translations} <= {failing_pair.message}
    assert (silver[0].message, silver[0].reply) == ("Sono persone", "Perché no?")


@pytest.mark.parametrize(
    "failing_filter",
    [
        "sed -n '/ply 7$/q;p'",
        "sed '/ply 7$/Q1'",
        "sed 's/ply 7$/&\\n/'",
        "sed '/ply 7$/e sleep 99'",
    ],
    ids=["stops", "fails", "adds a line", "hangs"],
)
def test_command_logs_failing_text_and_drops_only_its_row(tmp_path, caplog, failing_filter):
    settings = {"backend": "command", "command": f"{failing_filter} | rev", "timeout": 1}
    silver, invalid_translations = translate_pairs(create_english_pairs(12), tmp_path, **settings)
    assert [row.reply[::-1] for row in silver] == [
        f"This is reply {index}" for index in range(12) if index != 7
    ]
    assert [translation.text for translation in invalid_translations] == ["This is reply 7"]
    assert "on 'This is reply 7'. Rows with that text are left out" in caplog.text


@pytest.mark.parametrize("blocking_command", ["sleep 99 | cat", "read -r line || exit 0; sleep 99"])
def test_blocked_command_logs_elapsed_time_and_times_out(
    tmp_path, caplog, monkeypatch, blocking_command
):
    monkeypatch.setattr(command, "PROGRESS_INTERVAL_SECONDS", 0.1)
    with pytest.raises(UserError, match=r"did not end in 0.5 seconds.*`translation.timeout`"):
        translate_pairs(
            create_english_pairs(3),
            tmp_path,
            backend="command",
            command=blocking_command,
            timeout=0.5,
        )
    assert "has been running" in caplog.text


@pytest.mark.parametrize("log_exists", [False, True])
@pytest.mark.parametrize("log_arguments", ["seen.txt", "/dev/stderr 2>> seen.txt", "seen.log"])
def test_command_identity_includes_script_and_excludes_log(
    tmp_path, monkeypatch, log_arguments, log_exists
):
    monkeypatch.chdir(tmp_path)
    log_path, script_path = tmp_path / log_arguments.split()[-1], tmp_path / "script.py"
    if log_exists:
        log_path.write_text("\n")
    script_path.write_text(
        "import sys\nfor line in sys.stdin:\n"
        "    open(sys.argv[1], 'a').write(line)\n    print(line.strip()[::-1])\n"
    )
    settings = {"backend": "command", "command": f"{sys.executable} script.py {log_arguments}"}
    for count in (3, 3, 4):
        translate_pairs(create_english_pairs(count), "store", **settings)
    assert len(log_path.read_text().strip().splitlines()) == 5
    log_path.unlink()
    translate_pairs(create_english_pairs(4), "store", **settings)
    script_path.write_text(script_path.read_text() + "# edited\n")
    translate_pairs(create_english_pairs(1), "store", **settings)
    assert len(log_path.read_text().splitlines()) == 2
