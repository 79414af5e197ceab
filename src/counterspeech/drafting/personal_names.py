"""Remove the people that a pair addresses, before it is reused for another comment.

A name is recognized by its position, and by a list of first names. A name in the middle of a
sentence stays, because it is usually that of a public figure.
"""

from functools import cache
from importlib import import_module

import regex

from counterspeech.classifiers.groups import find_named_groups
from counterspeech.core.comments import HANDLE, extract_prose
from counterspeech.core.pairs import Pair
from counterspeech.core.text import deobfuscate_text
from counterspeech.languages.registry import build_alternation, collect_terms

_NAME = r"\p{Lu}[\w-]*+(?: \p{Lu}[\w'’-]*+){0,2}+|[\p{L}_]++\d\w*+"
_GREETING = build_alternation(lambda data: data.personal_names.greetings)
_TITLE = build_alternation(lambda data: data.personal_names.titles)
_SALUTATION = rf"(?i:(?:{_GREETING},? )+(?:{_TITLE}\.? )?|{_TITLE}\.? )"
_ADDRESSEE = rf"(?<salutation>{_SALUTATION})?(?<name>{_NAME})"
_OPENING_VOCATIVE = regex.compile(  # "Dear Ann, that is false."
    rf"(?<=^|[.!?] ){_ADDRESSEE} ?(?:[,:!]+|[-–—] |\.$)\s*(?<next_letter>\p{{Ll}}?)"
)
_LATER_VOCATIVE = regex.compile(rf", {_ADDRESSEE}(?= ?[,.!?:;]|$)")  # "That is false, Ann."
_LEADING_NAME = regex.compile(_ADDRESSEE)
_ANY_NAME = regex.compile(rf"\b(?<name>{_NAME})")
_LEADING_HANDLES = regex.compile(rf"^(?:{_SALUTATION})?(?:(?:{HANDLE.pattern})[\s,!]*)+")
_TRAILING_HANDLES = regex.compile(rf",? ?(?:{HANDLE.pattern})(?= ?[,.!?]|\s*$)")


def anonymize_pair(pair: Pair) -> Pair | None:
    """Return `pair` without handles and addressees, or None if its reply needs one to be read."""
    reply = _TRAILING_HANDLES.sub("", _LEADING_HANDLES.sub("", pair.reply))
    reply = _OPENING_VOCATIVE.sub(
        lambda match: match["next_letter"].upper() if _is_person(match) else match[0], reply
    )
    reply = _LATER_VOCATIVE.sub(_delete_person, reply)
    leading_name = _LEADING_NAME.match(reply)
    if not reply.strip() or HANDLE.search(reply) or (leading_name and _is_person(leading_name)):
        return None
    if reply != pair.reply:
        reply = reply[0].upper() + reply[1:]
    message = " ".join(_ANY_NAME.sub(_delete_person, extract_prose(pair.message)).split())
    return pair._replace(message=message, reply=reply) if message else None


def _delete_person(match: regex.Match[str]) -> str:
    """A capitalized word after a name may be a group that starts the sentence, so it stays."""
    kept_words = filter(find_named_groups, match["name"].split())
    return " ".join(kept_words) if _is_person(match) else match[0]


def _is_person(match: regex.Match[str]) -> bool:
    name = match["name"].split()[0]
    is_username = bool(regex.search(r"\p{L}{3}[\d_]", name))
    return bool(
        match.groupdict().get("salutation")
        or is_username
        or deobfuscate_text(name.partition("-")[0]) in _load_first_names()
    ) and not find_named_groups(name)


@cache
def _load_first_names() -> frozenset[str]:
    locales = collect_terms(lambda data: data.personal_names.faker_locales)
    providers = (import_module(f"faker.providers.person.{locale}").Provider for locale in locales)
    names = {deobfuscate_text(name) for provider in providers for name in provider.first_names}
    return frozenset(names.difference(collect_terms(lambda data: data.personal_names.homographs)))
