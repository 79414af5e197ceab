"""Tests of the table backend on the files in tests/cases/translation."""

from counterspeech.core.settings import Translation
from counterspeech.study.translation import user_table
from counterspeech.study.translation.silver import build_silver
from tests.support.case_files import CASES_DIRECTORY, read_case_corpus


def test_table_route_matches_french_with_space_before_punctuation(tmp_path):
    gold, rows, _ = read_case_corpus("translation/pairs.csv")
    route = user_table.create_route(
        Translation(table=str(CASES_DIRECTORY / "translation/table.csv")), "fr", "it"
    )
    silver, rejected = build_silver(rows, gold, "table", {"fr": route}, "it", tmp_path)
    assert (len(silver), rejected) == (20, [])
