"""Extraction of the numbers, dates and URLs in a text, in canonical forms for comparison."""

from contextlib import suppress
from decimal import Decimal

import regex
from text_to_num import alpha2digit

from counterspeech.core.language_tags import get_language_code
from counterspeech.languages.registry import build_alternation, load_languages

_URL = regex.compile(
    r"""(?:\b(?i:https?)\s*:|\b(?i:www)\.)\S*
    | \b[\w-]+(?:\.[\w-]+)*\.
      (?:[a-z]{2,}/\S*|(?:[a-z]{2}|(?i:com|org|net|gov|edu|int|info|news))\b)""",
    regex.VERBOSE,
)
_PERCENT = regex.compile(rf" ?(?:%|\b{build_alternation(lambda data: data.numbers.percent)}\b)")
_NUMBER = regex.compile(
    r"(?P<digits>\d{1,3}(?: \d{3})+\b|\d+(?:[.,]\d+)*)"
    r"(?:(?P<percent>%)"
    rf"|(?P<million>m\b| ?{build_alternation(lambda data: data.numbers.million)})"
    rf"|(?P<billion> ?{build_alternation(lambda data: data.numbers.billion)})"
    rf"|(?P<thousand>k\b| {build_alternation(lambda data: data.numbers.thousand)}\b))?"
)
_SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9}
_THOUSANDS_SEPARATOR = regex.compile(r"(?<=\d)(?<!^0)[., ](?=\d{3}(?!\d))")
_VAGUE_QUANTITY = regex.compile(
    rf"\b{build_alternation(lambda data: data.numbers.vague_quantities)}\b"
)
# A spelled-out small number counts only as a proportion or a multiple, so "two wrongs" does not.
_SPELLED_NUMBER = regex.compile(
    rf"\b(?:\d+%|\d\d+\b|{build_alternation(lambda data: data.numbers.small_numbers)})"
)
_FRACTION = regex.compile(rf"\b{build_alternation(lambda data: data.numbers.fractions)}s?\b")

_ENGLISH_MONTH_BY_NAME = {
    name: english_name
    for data in load_languages().values()
    for name, english_name in zip(
        data.numbers.months, load_languages()["en"].numbers.months, strict=False
    )
}
_BEFORE_MONTH = build_alternation(lambda data: data.numbers.before_month)
_BEFORE_YEAR = build_alternation(lambda data: data.numbers.before_year)
_MONTH = regex.compile(
    rf"\b\L<names>(?=,? (?:{_BEFORE_YEAR} )?\d)"
    rf"|(?<=\b(?:\d\d?\w{{0,2}}\.?|{_BEFORE_MONTH}) )\L<names>\b",
    names=_ENGLISH_MONTH_BY_NAME,
)


def extract_urls(text: str) -> set[str]:
    urls = (url.rstrip("./,;:!?)\"'").lower() for url in _URL.findall(text))
    return {regex.sub(r"^(?:https?://)?(?:www\.)?", "", url) for url in urls}


def extract_numbers(text: str, language: str | None = None) -> set[str]:
    """Return the numbers and dates in `text`, in canonical form.

    `1,200`, `1.200` and `twelve hundred` are equal; `4 million` and `4 billion` are not.
    """
    text = _preprocess_text(text)
    spelled_numbers = _SPELLED_NUMBER.findall(
        _convert_number_words(_NUMBER.sub(" ", text), language)
    )
    months = (_ENGLISH_MONTH_BY_NAME[name] for name in _MONTH.findall(text))
    return {
        *map(_normalize_number, _NUMBER.finditer(text)),
        *spelled_numbers,
        *_FRACTION.findall(text),
        *months,
    }


def extract_supported_numbers(text: str, language: str | None = None) -> set[str]:
    """Return the canonical numbers in `text`, plus the variants that a draft may quote.

    For example, both `seven` and `7%` add `7`.
    """
    numbers = extract_numbers(text, language) | extract_numbers(
        _convert_number_words(_preprocess_text(text), language)
    )
    return numbers | {number.removesuffix("%") for number in numbers}


def _preprocess_text(text: str) -> str:
    return _PERCENT.sub("%", _URL.sub(" ", text).lower())


def _convert_number_words(text: str, language: str | None) -> str:
    with suppress(ValueError):  # `alpha2digit` supports only seven European languages.
        text = alpha2digit(_VAGUE_QUANTITY.sub("many", text), get_language_code(language or "en"))
    return text


def _normalize_number(number: regex.Match[str]) -> str:
    digits = _THOUSANDS_SEPARATOR.sub("", number["digits"]).replace(",", ".")
    if digits.count(".") > 1:  # a date
        return digits
    scale = next((factor for name, factor in _SCALES.items() if number[name]), 1)
    return f"{(Decimal(digits) * scale).normalize():f}{number['percent'] or ''}"
