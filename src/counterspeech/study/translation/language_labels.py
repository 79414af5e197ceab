"""Mapping of language tags to translator-specific labels, such as `kor_Hang` or `>>pob<<`."""

import logging
import re
from collections.abc import Iterable

from langcodes import Language, tag_distance, tag_is_valid

from counterspeech.core.errors import UserError
from counterspeech.core.language_tags import get_language_code, get_language_name, get_script

logger = logging.getLogger(__name__)

# The tags that translators mean by these codes, which the standard defines differently or more
# narrowly.
_CODE_ALIASES = {"pob": "pt-BR", "ns": "nso", "nb": "no", "pbt": "ps", "fuv": "ff", "quy": "qu"}
_SCRIPT_ALIASES = {"Hang": "Kore"}


def select_language_label(tag: str, labels: Iterable[str]) -> str:
    """Return the label in `labels` with the language of `tag` and the lowest `tag_distance`.

    Labels in the script of `tag` take precedence. Raise `UserError` if no label has the language,
    or if `tag` has a subtag and no label has its script.
    """
    requested = _parse_label(tag)
    languages = {label: _parse_label(label) for label in sorted(labels) if _is_valid_label(label)}
    language_matches = [
        label for label, parsed in languages.items() if parsed.language == requested.language
    ]
    if not language_matches:
        raise UserError(
            f"The translation model does not support {get_language_name(tag)}. "
            "Set `translation.models` to one that does."
        )
    script_matches = [
        label
        for label in language_matches
        if _get_canonical_script(languages[label]) == _get_canonical_script(requested)
    ]
    if not script_matches and "-" in tag:
        raise UserError(
            f"The translation model has only {', '.join(language_matches)}, which is not in the "
            f"script of {get_language_name(tag)}. Set `translation.models` to one that has that "
            f"script, or accept the other with `language: {get_language_code(tag)}`."
        )

    def compute_tag_distance(label: str) -> tuple[int, bool, bool, bool]:
        language = languages[label]
        has_other_code = (
            Language.get(_strip_delimiters(label)).language != Language.get(tag).language
        )
        # A retired code parses to its successor: `mol` (Moldavian) and `ron` both give `ro`.
        code = re.split("[-_]", _strip_delimiters(label))[0]
        is_retired_code = code not in (language.language, language.to_alpha3())
        return (
            tag_distance(requested, language),
            language.territory != requested.territory,
            has_other_code,
            is_retired_code,
        )

    nearest_label = min(script_matches or language_matches, key=compute_tag_distance)
    if len(language_matches) == 1:
        warn_if_variety_unsupported(tag, "The translation model")
    return nearest_label


def warn_if_variety_unsupported(tag: str, translator_name: str) -> None:
    """If `tag` has a subtag, log a warning that `translator_name` ignores that language variety."""
    if "-" in tag:
        logger.warning(
            f"{translator_name} has no option for {get_language_name(tag)}, and writes its default "
            f"variety of {get_language_name(get_language_code(tag))}. Review data/silver.csv."
        )


def _strip_delimiters(label: str) -> str:
    return label.strip("<>_")


def _is_valid_label(label: str) -> bool:
    return _strip_delimiters(label) in _CODE_ALIASES or tag_is_valid(_strip_delimiters(label))


def _parse_label(label: str) -> Language:
    language = Language.get(_strip_delimiters(label)).prefer_macrolanguage()
    if language.language in _CODE_ALIASES:
        return language.update(Language.get(_CODE_ALIASES[language.language]))
    return language


def _get_canonical_script(language: Language) -> str:
    script = get_script(str(language))
    return _SCRIPT_ALIASES.get(script, script)
