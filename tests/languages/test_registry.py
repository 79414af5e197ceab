"""Tests of the loader of the language data files."""

import re

import pytest
from pydantic import ValidationError

from counterspeech.core.text import deobfuscate_text
from counterspeech.languages.registry import (
    LanguageData,
    build_alternation,
    collect_terms,
    get_default_writer,
    load_languages,
)


def test_load_languages_returns_english_first_then_sorted_codes():
    first_code, *other_codes = load_languages()
    assert first_code == "en"
    assert other_codes == sorted(other_codes)
    assert {"de", "es", "fr", "it", "pt"} <= set(other_codes)


@pytest.mark.parametrize(
    ("code", "expected_months"),
    [
        ("en", ["january", "august", "december"]),
        ("de", ["januar", "august", "dezember"]),
        ("es", ["enero", "agosto", "diciembre"]),
        ("fr", ["janvier", "août", "décembre"]),
        ("it", ["gennaio", "agosto", "dicembre"]),
    ],
)
def test_load_languages_reads_months_in_calendar_order(code, expected_months):
    months = load_languages()[code].numbers.months
    assert len(months) == 12
    assert [months[0], months[7], months[11]] == expected_months


def test_language_files_use_only_english_group_keys():
    assert set(collect_terms(lambda data: data.groups)) == set(load_languages()["en"].groups)


@pytest.mark.parametrize("code", ["en", "de", "es", "fr", "it", "pt"])
def test_language_file_has_normalized_terms_for_every_group(code):
    groups = load_languages()[code].groups
    assert list(groups) == list(load_languages()["en"].groups)
    for terms in groups.values():
        assert terms.names
        patterns = terms.names + terms.local_names + terms.slurs + terms.local_slurs
        for pattern in patterns + terms.international_slurs:
            for word in re.findall(r"[^\W\d]+", pattern):
                assert deobfuscate_text(word) == word


def test_language_data_rejects_unknown_key():
    with pytest.raises(ValidationError, match=r"numbers\.monhts"):
        LanguageData(writer="model", numbers={"monhts": []})


def test_collect_terms_merges_languages_without_duplicates():
    months = collect_terms(lambda data: data.numbers.months)
    assert months[:2] == ["january", "february"]
    assert months.count("agosto") == 1  # both Italian and Spanish have it


def test_build_alternation_matches_terms_of_every_language():
    pattern = re.compile("5 " + build_alternation(lambda data: data.numbers.percent))
    for text in ("5 percent", "5 prozent", "5 por ciento", "5 pour cent", "5 per cento"):
        assert pattern.fullmatch(text)
    assert not pattern.fullmatch("5 people")
    assert pattern.groups == 0


def test_build_alternation_matches_nothing_without_terms():
    assert re.search(build_alternation(lambda data: []), "any text") is None


@pytest.mark.parametrize(
    ("language", "expected_model"),
    [
        ("en-GB", "HuggingFaceTB/SmolLM3-3B"),
        ("Italian", "HuggingFaceTB/SmolLM3-3B"),
        ("sw", "Qwen/Qwen3-4B"),  # Swahili has no data file
    ],
)
def test_get_default_writer_returns_language_model_or_fallback(language, expected_model):
    assert get_default_writer(language) == expected_model
