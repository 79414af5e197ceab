"""The schema and loader of the language data files in this directory.

To add a language, add `<code>.yaml`. Lists contain regular expressions unless stated otherwise. An
input comment may mix languages, so most callers match the patterns of all languages.
"""

from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Literal

import yaml
from pydantic import BaseModel, ConfigDict

from counterspeech.core.language_tags import get_language_code

FALLBACK_WRITER = "Qwen/Qwen3-4B"  # for a language with no data file


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class GroupTerms(_Section):
    """The regexes for one target group, in lower case without accents. Plurals also match."""

    label: str = ""  # the group's name in a prompt
    slur_label: str = ""  # replaces each of the group's slurs in a prompt
    has_generic_slurs: bool = False  # its slurs also insult non-members, so they are weak evidence
    names: list[str] = []
    slurs: list[str] = []  # those of en.yaml are ignored in a text detected as another language
    international_slurs: list[str] = []  # English slurs that also count in other languages
    # Homographs of unrelated words in other languages. They count only if the file's language is
    # the text's most probable one.
    local_names: list[str] = []
    local_slurs: list[str] = []


class Phrases(_Section):
    """The regexes for phrases that the draft checks reject, in lower case without accents."""

    negations: list[str] = []
    negatable_concessions: list[str] = []  # ignored within three words after a negation
    concessions: list[str] = []
    assistant: list[str] = []  # apologies and refusals in the voice of an AI assistant
    identity_claims: list[str] = []  # invented facts about the person who would post the draft
    insults: list[str] = []
    self_references: list[str] = []  # case-sensitive; these only lower a draft's rank


class NumberTerms(_Section):
    """The regexes for number words and dates, in lower case."""

    months: list[str] = []  # plain words, from January to December
    before_month: list[str] = []  # words that make the month after them a date
    before_year: list[str] = []  # words that may stand between a month and its year
    percent: list[str] = []
    thousand: list[str] = []
    million: list[str] = []
    billion: list[str] = []
    vague_quantities: list[str] = []  # not counted as numbers
    fractions: list[str] = []
    small_numbers: list[str] = []  # contexts in which a spelled-out digit counts


class PromptWording(_Section):
    """The plain text of the writer's prompt. A label precedes the quoted text that it names."""

    instruction: str
    context_label: str
    comment_label: str
    base_reply_label: str
    fact_label: str
    request: str
    fact_request: str  # replaces `request` if the prompt has a fact
    length_request: str  # has a `{max_length}` field
    style_request: str  # precedes the team's style


class PersonalNames(_Section):
    """The terms that identify the person whom a reply addresses."""

    greetings: list[str] = []  # case-insensitive, as are `titles`
    titles: list[str] = []
    faker_locales: list[str] = []  # the locales of the Faker package whose first names count
    homographs: list[str] = []  # plain first names that are also common words, in lower case


class LanguageData(_Section):
    writer: str  # the default instruction model for replies in this language
    prompt: PromptWording
    personal_names: PersonalNames = PersonalNames()
    comment_headings: list[str] = []  # plain headings of a table's comment column
    post_headings: list[str] = []  # and of the column with the post that a comment is under
    parent_headings: list[str] = []  # and of the column with the comment that it responds to
    fact_labels: dict[Literal["myth", "fact", "source"], list[str]] = {}  # as in "Myth: ..."
    numbers: NumberTerms = NumberTerms()
    phrases: Phrases = Phrases()
    groups: dict[str, GroupTerms] = {}  # by the group keys of en.yaml


@cache
def load_languages() -> dict[str, LanguageData]:
    """Return the `LanguageData` of every `<code>.yaml`, keyed by language code, with `en` first."""
    paths = sorted(
        (path for path in Path(__file__).parent.glob("*.yaml") if path.stem != "narratives"),
        key=lambda path: (path.stem != "en", path.stem),
    )
    return {path.stem: LanguageData(**yaml.safe_load(path.read_bytes())) for path in paths}


def collect_terms(select: Callable[[LanguageData], Iterable[str]]) -> list[str]:
    """Apply `select` to the `LanguageData` of every language, and return the distinct terms."""
    return list(dict.fromkeys(term for data in load_languages().values() for term in select(data)))


def build_alternation(select: Callable[[LanguageData], Iterable[str]]) -> str:
    """Return a non-capturing regex group that matches any entry of `collect_terms(select)`."""
    return f"(?:{'|'.join(collect_terms(select)) or '(?!)'})"


def get_default_writer(language: str) -> str:
    data = load_languages().get(get_language_code(language))
    return data.writer if data else FALLBACK_WRITER
