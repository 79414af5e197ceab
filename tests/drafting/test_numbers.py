"""Tests of the extraction and normalization of numbers."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from counterspeech.drafting.numbers import extract_numbers, extract_supported_numbers


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("12,400 or 12.400 or 12 400", "en", {"12400"}),
        ("4.2 million, 4,2 milioni, £4.2m", "en", {"4200000"}),
        ("0.125 of 7.50", "en", {"0.125", "7.5"}),
        ("12 per cent, twelve percent, 12 %", "en", {"12%"}),
        ("tre milioni, il dodici per cento; sei un uomo", "it", {"3000000", "12%"}),
        ("one in five, three times, twice", "en", {"5", "3", "twice"}),
        ("on 3 marzo 2021 and in March", "en", {"3", "2021", "march"}),
        ("No one may say so: two wrongs, millions of people, example.org/2020", "en", set()),
        ("yüzde 12", "tr", {"12"}),
    ],
)
def test_extract_numbers_normalizes_equivalent_notations(text, language, expected):
    assert extract_numbers(text, language) == expected


@given(st.lists(st.sampled_from([*"10,. %٣", "million", "five", "in", "May", "000"])).map("".join))
def test_extract_supported_numbers_includes_all_extracted_numbers(text):
    assert extract_numbers(text) <= extract_supported_numbers(text)
