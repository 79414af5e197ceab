"""Text normalization, tokenization and fingerprints for any Unicode script."""

import re
import unicodedata
from functools import lru_cache
from itertools import accumulate

import regex
from sentencex import segment

# These scripts have no spaces between words, so each character counts as one word.
_UNSPACED_SCRIPTS = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]"
UNSPACED_CHARACTER = regex.compile(rf"{_UNSPACED_SCRIPTS}\p{{M}}*")
_WORD = regex.compile(
    rf"{UNSPACED_CHARACTER.pattern}|[[\p{{L}}\p{{N}}\p{{M}}]--{_UNSPACED_SCRIPTS}]+", regex.V1
)
_ASCII_WORD = re.compile("[a-z0-9]+")
_APOSTROPHE = regex.compile("[\u2019\u2018\u02bc\u00b4`]")
_WORD_WITH_DIGITS = regex.compile(r"[\w$]*\p{L}(?:[\w$]|[@!](?=\w))*")
_LEETSPEAK_TABLE = str.maketrans("013457@$!", "oieastasi")
# A word that mixes letters with `_LEETSPEAK_TABLE`'s digits, and is no quantity such as "10km".
_LEETSPEAK_WORD = regex.compile(
    r"(?<![\w$])(?!\d\d\p{L}+\b)(?=[\d$]*+\p{L})(?:[\p{L}013457$]|(?<=\p{L})@(?=\p{L}))++(?!\w)"
)
_REPEATED_CHARACTER = regex.compile(r"(.)\1+")
# Case conversion conflates Turkish dotted and dotless i. Persian is also typed with Arabic letters.
_CANONICAL_SPELLING_TABLE = str.maketrans(
    {"İ": "i", "ı": "i", "ß": "ss", "ς": "σ", "Σ": "σ", "ي": "ی", "ك": "ک"}
    # Delete the combining dot above, the tatweel, the soft hyphen and zero-width characters.
    | dict.fromkeys("\u0307\u0640\u00ad\u200b\u200c\u200d\u2060")
)
_ARABIC_SCRIPT_SPACE = regex.compile(r"(?<=\p{Arabic}) (?=\p{Arabic})")  # may replace a joiner
_SPACE_BEFORE_PUNCTUATION = regex.compile(r" (?=[?!:;.,](?: |$|[?!.]))")
_CONTROL_CHARACTER = regex.compile(r"[\p{Cc}\p{Cs}\ufeff]")


def normalize_whitespace(text: str) -> str:
    """Return `text` in NFC on one line, with single spaces and no control characters."""
    if not text.isprintable():
        text = _CONTROL_CHARACTER.sub(" ", text)  # prevents terminal escape sequences
    return " ".join(unicodedata.normalize("NFC", text).split())


def split_lines(text: str) -> list[str]:
    """Split `text` at CR and LF only.

    `str.splitlines` also splits at Unicode separators, which a line of JSON may contain.
    """
    return regex.split(r"\r\n?|\n", text)


def normalize_text(text: str) -> str:
    """Apply `normalize_whitespace` to `text` and convert its apostrophes to ASCII, for scoring."""
    return _APOSTROPHE.sub("'", normalize_whitespace(text))


def strip_space_before_punctuation(text: str) -> str:
    """Remove from `text` the space before `?`, `!`, `:`, `;`, `.` and `,` at the end of a word.

    French typography inserts such spaces, which degrade machine translation.
    """
    return _SPACE_BEFORE_PUNCTUATION.sub("", text)


def split_raw_words(text: str) -> list[str]:
    """Split `text` into lower-case words without punctuation."""
    if text.isascii():  # a fast path with the same result, several times faster
        return _ASCII_WORD.findall(text.lower())
    return _WORD.findall(normalize_text(text).lower())


def split_words(text: str) -> list[str]:
    """Apply `split_raw_words` to `text` after mapping it through `_CANONICAL_SPELLING_TABLE`.

    The table unifies case and keyboard variants of a letter, and deletes zero-width characters.
    """
    return split_raw_words(
        text if text.isascii() else normalize_text(text).translate(_CANONICAL_SPELLING_TABLE)
    )


def split_sentences(text: str, language: str = "en") -> list[str]:
    return [sentence.strip() for sentence in segment(language, text) if sentence.strip()]


def shorten_to_sentences(text: str, max_length: int | None, language: str) -> str:
    """Return the leading sentences of `text` that fit in `max_length` characters, or ""."""
    if not max_length or len(text) <= max_length:
        return text
    prefixes = (prefix.strip() for prefix in accumulate(segment(language, text)))
    return max((prefix for prefix in prefixes if len(prefix) <= max_length), key=len, default="")


@lru_cache(maxsize=1 << 19)
def compute_fingerprint(text: str) -> str:
    """Return a comparison key for `text` that ignores case, extra whitespace and punctuation."""
    joined = " ".join(split_words(text))
    return (joined if joined.isascii() else _ARABIC_SCRIPT_SPACE.sub("", joined)) or text


@lru_cache(maxsize=1024)
def deobfuscate_text(text: str) -> str:
    """Lower-case `text`, strip accents and decode leetspeak (`h4te`), preserving every offset."""
    folded = "".join(unicodedata.normalize("NFKD", character)[0].lower()[0] for character in text)
    return _WORD_WITH_DIGITS.sub(lambda word: word[0].translate(_LEETSPEAK_TABLE), folded)


def decode_leetspeak(text: str) -> str:
    """Replace the digits that stand for letters in `text` (`h4te`), keeping case and accents."""
    return _LEETSPEAK_WORD.sub(lambda word: word[0].translate(_LEETSPEAK_TABLE), text)


def extract_letters(text: str) -> str:
    """Concatenate the words of `deobfuscate_text(text)`, collapsing runs of the same character.

    The result is invariant to inserted or deleted spaces, repeated letters and leetspeak.
    """
    return _REPEATED_CHARACTER.sub(r"\1", "".join(split_words(deobfuscate_text(text))))


def format_byte_count(byte_count: int) -> str:
    """Format `byte_count` in GB from 1 GB, and otherwise in MB to three significant digits."""
    if byte_count >= 999_500_000:
        return f"{byte_count / 10**9:,.1f} GB"
    return f"{byte_count / 10**6:.3g} MB"
