"""Parsing of language codes and tags.

A code is the shortest ISO 639 identifier, such as `pt`. A tag may add a script or a territory, such
as `pt-BR`.
"""

import re
from functools import cache

from langcodes import Language, tag_is_valid

from counterspeech.core.errors import UserError


@cache
def parse_language_tag(text: str) -> str:
    """Normalize `text` to a language tag: `pt_br` and `Portuguese (Brazil)` both give `pt-BR`.

    A language name such as `Brazilian Portuguese` is also accepted.
    """
    text = text.strip()
    try:
        language = Language.get(text) if tag_is_valid(text) else _find_language_by_name(text)
    except LookupError:
        language = Language.make()
    if not language.language:
        raise UserError(f"{text!r} is not a known language. Write it as it, ita or Italian.")
    return str(Language.make(language.language, None, language.script, language.territory))


def get_language_code(text: str) -> str:
    """Normalize `text` to a code: `IT`, `ita`, `it-CH`, `Italian` and `italiano` all give `it`."""
    return parse_language_tag(text).partition("-")[0]


def get_iso639_3_code(tag: str) -> str:
    return Language.get(tag).to_alpha3()


def get_language_name(tag: str) -> str:
    return Language.get(tag).display_name()


def get_script(tag: str) -> str:
    """Return the script that `tag` specifies, or else its language's default script."""
    return Language.get(tag).maximize().script or "Latn"


def _find_language_by_name(name: str) -> Language:
    language = Language.find(name)
    qualifier = re.search(r"\((.+)\)$", name)
    if qualifier and not language.script and not language.territory:
        try:
            return language.update(Language.find_name("territory", qualifier[1]))
        except LookupError:
            pass  # the qualifier is not a territory, for example "Modern"
    return language
