"""Pattern-based detection of the target groups and slurs in a text.

Slurs are masked in model inputs, because a small model misinterprets or repeats them.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

import regex

from counterspeech.core.language_detection import detect_other_language, select_likeliest_language
from counterspeech.core.text import deobfuscate_text
from counterspeech.languages.registry import load_languages

MAX_GROUPS = 2


type Span = tuple[int, int]  # start and end offsets


class Terms(NamedTuple):
    """The compiled names or slurs of one group, split by the languages in which they count."""

    global_pattern: regex.Pattern[str]  # counts in any text
    english_pattern: regex.Pattern[str]  # counts unless the text is detected as another language
    local_patterns: dict[str, regex.Pattern[str]]  # each counts in the language of its key

    def find_spans(self, text: str) -> list[Span]:
        """Return the spans of all matches in `text`, which may overlap.

        Language detection runs only after a language-dependent pattern matches.
        """
        deobfuscated = deobfuscate_text(text)
        matches = list(self.global_pattern.finditer(deobfuscated))
        if self.english_pattern.search(deobfuscated) and not detect_other_language(text, "en"):
            matches += self.english_pattern.finditer(deobfuscated)
        for code, pattern in self.local_patterns.items():
            if pattern.search(deobfuscated) and _select_language(text) == code:
                matches += pattern.finditer(deobfuscated)
        return [match.span() for match in matches]


class Group(NamedTuple):
    name: str
    slur_label: str  # replaces a masked slur
    names: Terms
    slurs: Terms
    has_generic_slurs: bool  # Its slurs are used against anyone: weak evidence of the target.


def find_attacked_groups(comment: str) -> list[str]:
    """Return the names of up to `MAX_GROUPS` groups that `comment` targets.

    Groups matched by a slur precede those matched by name. A slur of a group with
    `has_generic_slurs` counts only if there is no other match.
    """
    groups_with_slurs = [group for group in _load_groups() if group.slurs.find_spans(comment)]
    specific_names = [group.name for group in groups_with_slurs if not group.has_generic_slurs]
    specific_names += find_named_groups(comment)
    names = specific_names or [group.name for group in groups_with_slurs]
    return list(dict.fromkeys(names))[:MAX_GROUPS]


def find_named_groups(text: str) -> list[str]:
    return [group.name for group in _load_groups() if group.names.find_spans(text)]


def find_slurred_groups(text: str) -> list[str]:
    return [group.name for group in _load_groups() if group.slurs.find_spans(text)]


def list_group_names() -> list[str]:
    return [group.name for group in _load_groups()]


def has_slur(text: str) -> bool:
    return bool(find_slurred_groups(text))


def mask_slurs(text: str) -> str:
    """Replace each slur in `text` with its group's `slur_label` in parentheses.

    Overlapping matches share the label of the leftmost one. All matches come from the unmasked
    `text`, because the English labels would bias language detection.
    """
    slurs = [
        (span, group.slur_label)
        for group in _load_groups()
        for span in group.slurs.find_spans(text)
    ]
    parts, offset = [], 0
    for (start, end), label in sorted(slurs):
        if start >= offset:
            parts.append(f"{text[offset:start]}({label})")
        offset = max(offset, end)
    return "".join(parts) + text[offset:]


@lru_cache(maxsize=1024)
def _select_language(text: str) -> str | None:
    """Return the most probable language of `text` among those with a data file.

    Return None if `text` is detected as a language without a data file.
    """
    code = select_likeliest_language(text, list(load_languages()))
    return None if detect_other_language(text, code) else code


@cache
def _load_groups() -> list[Group]:
    """Load the target groups in the order of en.yaml, merging their terms across languages."""
    groups = []
    for key, english in load_languages()["en"].groups.items():
        terms = {
            code: data.groups[key] for code, data in load_languages().items() if key in data.groups
        }
        names = Terms(
            _compile_words(name for entry in terms.values() for name in entry.names),
            _compile_words([]),
            _compile_by_language({code: entry.local_names for code, entry in terms.items()}),
        )
        other_slurs = [slur for code in terms if code != "en" for slur in terms[code].slurs]
        slurs = Terms(
            _compile_words(english.international_slurs + other_slurs),
            _compile_words(english.slurs),
            _compile_by_language({code: entry.local_slurs for code, entry in terms.items()}),
        )
        groups.append(
            Group(english.label, english.slur_label, names, slurs, english.has_generic_slurs)
        )
    return groups


def _compile_by_language(patterns: dict[str, list[str]]) -> dict[str, regex.Pattern[str]]:
    return {code: _compile_words(words) for code, words in patterns.items() if words}


def _compile_words(patterns: Iterable[str]) -> regex.Pattern[str]:
    """Compile a regex for any of `patterns` as a whole word, with an optional plural suffix."""
    alternation = "|".join(dict.fromkeys(patterns)) or "(?!)"
    return regex.compile(rf"\m(?:{alternation})(?:e?s|z)?\b")
