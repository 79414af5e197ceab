"""Tests of the `deepl` backend, tested against a loopback stub of the API."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import deepl
import pytest

from counterspeech.core.errors import UserError
from counterspeech.core.settings import Translation
from counterspeech.study.translation.texts import TRANSLATORS
from tests.support.deepl_server import KEY
from tests.support.silver_builder import create_english_pairs, translate_pairs

DEEPL_SETTINGS = {"backend": "deepl"}


def test_deepl_sends_each_text_once_within_request_limits(deepl_server, tmp_path):
    rows = create_english_pairs(120) + create_english_pairs(40, padding=" é" * 900)
    silver, _ = translate_pairs(rows, tmp_path, **DEEPL_SETTINGS)
    assert [row.reply for row in silver] == [row.reply[::-1] for row in rows]
    translate_pairs(rows, tmp_path, **DEEPL_SETTINGS)
    assert len(deepl_server.billed_texts) == len(set(deepl_server.billed_texts)) == 161
    assert {
        (request["source_lang"], request["target_lang"]) for request in deepl_server.requests
    } == {("EN", "IT")}


def test_deepl_checks_quota_before_first_request(deepl_server, tmp_path):
    deepl_server.character_limit = 100
    with pytest.raises(UserError, match="must translate 168 characters, and your quota has 100"):
        translate_pairs(create_english_pairs(10), tmp_path, **DEEPL_SETTINGS)
    assert not deepl_server.requests


def test_deepl_accepts_account_without_quota(deepl_server, tmp_path):
    deepl_server.character_limit = None
    assert len(translate_pairs(create_english_pairs(3), tmp_path, **DEEPL_SETTINGS)[0]) == 3


@pytest.mark.parametrize(
    ("failure_response", "expected_error"),
    [
        (429, "Run again later"),
        (456, "quota is exhausted"),
        (500, "Run again later"),
        (400, "Retrying will not help.*translation.formality"),
        (404, "Check DEEPL_SERVER_URL"),
        (b"<html>", "DeepL failed.*Check DEEPL_SERVER_URL"),
        (b'{"translations": [{"text": "a"}]}', "DeepL failed"),
        (
            json.dumps({"translations": [{"text": "a"}] * 51}).encode(),
            "returned 51 translations for 50 texts",
        ),
    ],
)
def test_deepl_resumes_after_failure_without_duplicate_billing(
    deepl_server, tmp_path, monkeypatch, failure_response, expected_error
):
    monkeypatch.setattr(deepl, "DeepLClient", partial(deepl.DeepLClient, max_retries=0))
    deepl_server.response_queue = [None, failure_response]
    with pytest.raises(UserError, match=expected_error) as error:
        translate_pairs(create_english_pairs(120), tmp_path, **DEEPL_SETTINGS)
    assert KEY not in str(error.value)
    assert len(translate_pairs(create_english_pairs(120), tmp_path, **DEEPL_SETTINGS)[0]) == 120
    assert len(deepl_server.billed_texts) == 121


def test_deepl_retries_transient_429(deepl_server, tmp_path):
    deepl_server.response_queue = [429]
    assert len(translate_pairs(create_english_pairs(3), tmp_path, **DEEPL_SETTINGS)[0]) == 3


@pytest.mark.parametrize(
    ("key", "expected_error"), [("", "Set DEEPL_AUTH_KEY"), ("wrong", "refused the key")]
)
def test_deepl_rejects_missing_or_invalid_key(
    deepl_server, tmp_path, monkeypatch, key, expected_error
):
    monkeypatch.setenv("DEEPL_AUTH_KEY", key)
    with pytest.raises(UserError, match=expected_error):
        translate_pairs(create_english_pairs(3), tmp_path, **DEEPL_SETTINGS)


def test_deepl_bills_concurrent_jobs_once(deepl_server, tmp_path):
    with ThreadPoolExecutor(3) as pool:
        first, *others = pool.map(
            lambda _: translate_pairs(create_english_pairs(120), tmp_path, **DEEPL_SETTINGS),
            range(3),
        )
    assert others == [first] * 2
    assert len(deepl_server.billed_texts) == 121


@pytest.mark.parametrize(
    ("language", "expected_code"),
    [
        *(("pt", "PT-PT"), ("pt-BR", "PT-BR"), ("pt-AO", "PT-PT"), ("no", "NB"), ("nb", "NB")),
        *(("zh", "ZH"), ("zh-CN", "ZH"), ("zh-TW", "ZH-HANT"), ("zh-HK", "ZH-HANT")),
        *(("en", "EN-GB"), ("en-US", "EN-US"), ("es-MX", "ES-419"), ("es-ES", "ES")),
        *(("fr", "FR"), ("fr-CA", "FR-CA"), ("de", "DE"), ("de-CH", "DE-CH")),
    ],
)
def test_create_route_maps_variety_to_deepl_code(deepl_server, caplog, language, expected_code):
    options = TRANSLATORS["deepl"].create_route(Translation(), "no", language)["options"]
    assert (options["source_lang"], options["target_lang"]) == ("NB", expected_code)
    assert not caplog.text


@pytest.mark.parametrize(("language", "expected_code"), [("de-AT", "DE"), ("fr-BE", "FR")])
def test_create_route_warns_of_an_unsupported_variety(
    deepl_server, caplog, language, expected_code
):
    route = TRANSLATORS["deepl"].create_route(Translation(), "en", language)
    assert route["options"]["target_lang"] == expected_code
    assert "DeepL has no option for" in caplog.text


def test_deepl_translates_with_a_key_that_may_not_read_its_usage(deepl_server, tmp_path):
    deepl_server.usage_status = 403
    assert len(translate_pairs(create_english_pairs(3), tmp_path, **DEEPL_SETTINGS)[0]) == 3


def test_deepl_checks_the_key_limit_before_first_request(deepl_server, tmp_path):
    deepl_server.key_usage = {"api_key_character_count": 950, "api_key_character_limit": 1000}
    with pytest.raises(UserError, match="your quota has 50 left"):
        translate_pairs(create_english_pairs(10), tmp_path, **DEEPL_SETTINGS)
    assert not deepl_server.requests
