"""The `deepl` backend, using DeepL's official client. Only this module accesses the API key."""

import json
import math
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

lazy import deepl

from counterspeech.core.batching import fill_batches
from counterspeech.core.errors import UserError
from counterspeech.core.language_tags import get_language_code
from counterspeech.core.settings import Translation
from counterspeech.study.translation.language_labels import (
    select_language_label,
    warn_if_variety_unsupported,
)
from counterspeech.study.translation.translator import Route, TextsByLanguage, TranslationBatches

# DeepL limits a request to 128 KiB, which includes the fields other than the texts.
MAX_REQUEST_TEXTS, MAX_REQUEST_BYTES = 50, 120_000
_DEEPL_LANGUAGE_CODES = {"no": "nb", "fil": "tl"}
# The target varieties that DeepL supports. The first is the default for a tag without a variety.
_TARGET_VARIETIES = {
    "de": ("de", "de-CH"),
    "en": ("en-GB", "en-US"),
    "es": ("es", "es-419"),
    "fr": ("fr", "fr-CA"),
    "pt": ("pt-PT", "pt-BR"),
    "zh": ("zh", "zh-Hant"),
}
# For these, another variety such as de-AT gets the default rather than the nearest one.
_EXACT_VARIETY_CODES = ("de", "fr")
_CONNECTION_ADVICE = "Check DEEPL_SERVER_URL, if you have set it, and your proxy settings."
_STORED_NOTICE = "Finished translations are stored, and will not be billed again."


def create_route(settings: Translation, source: str, target: str) -> Route:
    _get_auth_key()
    options = {
        "source_lang": _DEEPL_LANGUAGE_CODES.get(source, source).upper(),
        "target_lang": _select_target_code(target).upper(),
        "formality": settings.formality,
    }
    return {"options": options, "identity": options}


def translate_batches(
    texts_by_language: TextsByLanguage, routes: Mapping[str, Route], device: str
) -> TranslationBatches:
    with _open_client() as client:
        character_count = sum(len(text) for texts in texts_by_language.values() for text in texts)
        if character_count > (remaining_quota := _get_remaining_quota(client)):
            raise UserError(
                f"DeepL must translate {character_count:,} characters, and your quota has "
                f"{remaining_quota:,} left. "
                "Raise the quota, or set `silver.max_pairs` or another `translation.backend`."
            )
        for source, texts in texts_by_language.items():
            for batch in _split_requests(texts):
                results = client.translate_text(batch, **routes[source]["options"])
                if len(results) != len(batch):
                    raise UserError(
                        f"DeepL returned {len(results)} translations for {len(batch)} texts. "
                        f"{_CONNECTION_ADVICE} {_STORED_NOTICE}"
                    )
                yield (
                    source,
                    {text: result.text for text, result in zip(batch, results, strict=True)},
                )


def _get_remaining_quota(client: Any) -> float:
    """Return the smaller of the account's and the API key's remaining character quotas."""
    try:
        usage = client.get_usage()
    except deepl.AuthorizationException:
        # The key may lack only the `usage:read` scope. An invalid key fails on the first batch.
        return math.inf
    limits = filter(None, (usage.character, usage.api_key_character))
    return min((max(0, limit.limit - limit.count) for limit in limits), default=math.inf)


def _select_target_code(tag: str) -> str:
    code = get_language_code(tag)
    varieties = _TARGET_VARIETIES.get(code, (_DEEPL_LANGUAGE_CODES.get(code, code),))
    if len(varieties) == 1 or (code in _EXACT_VARIETY_CODES and tag not in varieties):
        warn_if_variety_unsupported(tag, "DeepL")
        return varieties[0]
    return varieties[0] if tag == code else select_language_label(tag, varieties)


def _split_requests(texts: list[str]) -> Iterator[list[str]]:
    """Split `texts` into batches within `MAX_REQUEST_TEXTS` and `MAX_REQUEST_BYTES`.

    A text's size is that of its ASCII-escaped JSON encoding, which is what the client sends.
    """
    return fill_batches(
        texts, lambda text: len(json.dumps([text])), MAX_REQUEST_BYTES, lambda _: MAX_REQUEST_TEXTS
    )


def _get_auth_key() -> str:
    if key := os.environ.get("DEEPL_AUTH_KEY", "").strip():
        return key
    raise UserError("Set DEEPL_AUTH_KEY in the environment, or another `translation.backend`.")


@contextmanager
def _open_client() -> Iterator[Any]:
    """Yield a DeepL client, and convert its exceptions to `UserError` with the key redacted."""
    try:
        yield deepl.DeepLClient(_get_auth_key(), server_url=os.environ.get("DEEPL_SERVER_URL"))
    except deepl.AuthorizationException:
        raise UserError(
            "DeepL refused the key. Check DEEPL_AUTH_KEY, and that the key may translate text."
        ) from None
    except deepl.QuotaExceededException:
        raise UserError(
            f"Your DeepL quota is exhausted. Run again once it is raised or reset. {_STORED_NOTICE}"
        ) from None
    except deepl.DeepLException as error:
        cause = str(error).replace(_get_auth_key(), "<key>")
        raise UserError(
            f"DeepL failed ({cause}). {_get_error_advice(error)} {_STORED_NOTICE}"
        ) from None


def _get_error_advice(error: Exception) -> str:
    status = getattr(error, "http_status_code", None)
    if getattr(error, "should_retry", False) or (status and (status == 429 or status >= 500)):
        return "Run again later."
    if status == 400:
        return (
            "Retrying will not help. Check that DeepL supports `language`, each language of the "
            "silver, and `translation.formality` for that language, or set another "
            "`translation.backend`."
        )
    if status in (413, 414):
        return "One text exceeds DeepL's request size limit. Shorten the longest text in `data`."
    return _CONNECTION_ADVICE
