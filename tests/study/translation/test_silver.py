"""Tests of building and validating silver pairs, across translation backends."""

import pytest

from counterspeech.core.errors import UserError
from counterspeech.core.pairs import Pair
from counterspeech.core.settings import Translation
from counterspeech.io.spreadsheets import write_csv
from counterspeech.study.translation import command
from counterspeech.study.translation.texts import TRANSLATORS
from counterspeech.study.translation.validation import find_problems
from tests.support.silver_builder import create_english_pairs, translate_pairs
from tests.support.tiny_models import SAMPLE_DIRECTORY


def test_build_silver_drops_and_reports_invalid_translation(tmp_path):
    silver, invalid_translations = translate_pairs(
        create_english_pairs(30), tmp_path, backend="command", command="rev | sed 's/^7 .*//'"
    )
    assert (len(silver), invalid_translations) == (29, [("en", "empty", "This is reply 7", "")])


def test_build_silver_drops_translation_that_repeats_gold(tmp_path):
    gold = [Pair("g", "Un messaggio", "3 ylper si sihT")]
    silver, _ = translate_pairs(
        create_english_pairs(5), tmp_path, gold=gold, backend="command", command="rev"
    )
    assert [row.pair_id for row in silver] == ["0", "1", "2", "4"]


def test_build_silver_drops_translation_in_wrong_language(tmp_path):
    table = {
        row.reply: f"Questa è la risposta {index}"
        for index, row in enumerate(create_english_pairs(12))
    }
    table["They are all alike"] = "Sono tutti uguali"
    table["This is reply 7"] = "Das ist nicht die richtige Antwort"
    write_csv(tmp_path / "t.csv", ("source", "translation"), table.items())
    silver, invalid_translations = translate_pairs(
        create_english_pairs(12), tmp_path, backend="table", table=str(tmp_path / "t.csv")
    )
    assert (len(silver), [translation.problem for translation in invalid_translations]) == (
        11,
        ["wrong language: German"],
    )


def test_table_backend_looks_up_translations(tmp_path):
    rows = [
        Pair(
            "m",
            "Muslims all think the same way.",
            "Voters can judge each candidate by her ideas.",
            language="en",
        )
    ]
    silver, _ = translate_pairs(
        rows, tmp_path, backend="table", table=str(SAMPLE_DIRECTORY / "translations.csv")
    )
    assert silver[0].message == "I musulmani la pensano tutti allo stesso modo."


def test_t5_translates_every_sentence_to_french(tmp_path):
    rows = [
        Pair(
            "m",
            "The house is red.",
            "Thank you very much. The book is on the table.",
            language="en",
        )
    ]
    (row,), _ = translate_pairs(rows, tmp_path, language="fr", models="google-t5/t5-small")
    assert row.message == "La maison est rouge."
    assert "merci" in row.reply.lower()
    assert row.reply.endswith("Le livre est sur la table.")


def test_build_silver_raises_when_t5_writes_german_for_italian(tmp_path):
    rows = [Pair("m", "The house is very old.", "The book is on the table.", language="en")]
    with pytest.raises(UserError, match="wrong language: German"):
        translate_pairs(rows, tmp_path, models="google-t5/t5-small")


def test_find_problems_compares_lengths_across_scripts():
    sentence = "Everyone has the right to live without fear of their neighbours."
    assert not find_problems({sentence: "人人都有权不怕邻居地生活。", "OK": "OK"}, "zh")
    assert find_problems({sentence: "Tutti."}, "it") == {sentence: "too short"}


def test_create_route_warns_about_unsupported_variety(deepl_server, caplog):
    TRANSLATORS["deepl"].create_route(Translation(), "en", "it-CH")
    assert "has no option for Italian (Switzerland)" in caplog.text
    for template, expected in (("true {target}", "true pt"), ("true {target_tag}", "true pt-BR")):
        assert (
            command.create_route(Translation(command=template), "en", "pt-BR")["command"]
            == expected
        )
    assert caplog.text.count("has no option for Portuguese (Brazil)") == 1
