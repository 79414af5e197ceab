"""Tests of the `local` backend, on randomly initialized models in each family's real layout."""

import ctranslate2
import pytest
import transformers
from transformers.models.nllb.tokenization_nllb import FAIRSEQ_LANGUAGE_CODES as NLLB_LABELS

from counterspeech.core.errors import UserError
from counterspeech.core.settings import Settings, Translation
from counterspeech.inference.engine import beam_search
from counterspeech.study.translation import local
from counterspeech.study.translation.language_labels import select_language_label
from tests.support.tiny_models import convert_to_legacy_format
from tests.support.tiny_translators import LINES, save_many_to_many, save_opus_mt

ITC_LABELS = [
    f">>{code}<<" for code in ("cat", "fra", "ita", "lad_Latn", "pob", "por", "ron", "spa")
]


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    directory = tmp_path_factory.mktemp("translators")
    return {
        "bilingual": save_opus_mt(directory / "en-it"),
        "itc-itc": save_opus_mt(directory / "itc-itc", ITC_LABELS),
        "en-zh": save_opus_mt(directory / "en-zh", [">>cmn_Hans<<", ">>cmn_Hant<<", ">>yue<<"]),
        **{family: save_many_to_many(directory / family, family) for family in ("m2m100", "nllb")},
    }


def create_route(model, source, language):
    target = Settings(language=language).language
    return local.create_route(Translation(models=str(model), beams=2), source, target)


def test_get_model_name_returns_default_or_raises():
    assert local.get_model_name(Translation(), "en", "it") == "Helsinki-NLP/opus-mt-tc-big-en-it"
    assert (
        local.get_model_name(Translation(), "fr", "pt-BR") == "Helsinki-NLP/opus-mt-tc-big-itc-itc"
    )
    with pytest.raises(UserError, match=r"English to Polish. Set `translation.models.en`"):
        local.get_model_name(Translation(), "en", "pl")


@pytest.mark.parametrize(
    ("family", "first_source_token", "forced_token"),
    [
        ("bilingual", "▁", None),
        ("itc-itc", ">>ita<<", None),
        ("m2m100", "__fr__", "__it__"),
        ("nllb", "fra_Latn", "ita_Latn"),
    ],
)
def test_translate_batches_passes_language_labels_for_each_family(
    models, monkeypatch, caplog, family, first_source_token, forced_token
):
    calls, original_translate_batch = [], ctranslate2.Translator.translate_batch
    monkeypatch.setattr(
        ctranslate2.Translator,
        "translate_batch",
        lambda model, *rows, **options: (
            calls.append(rows) or original_translate_batch(model, *rows, **options)
        ),
    )
    texts = ["La loi juge. Un plat de plus.", "La loi juge.", "trop long " * 50]
    batches = local.translate_batches(
        {"fr": texts}, {"fr": create_route(models[family], "fr", "it")}, "cpu"
    )
    results = {text: translation for _, batch in batches for text, translation in batch.items()}
    sources, target_prefixes = calls[-1]
    assert ([row[0] for row in sources], target_prefixes) == (
        [first_source_token] * 2,
        [[forced_token] if forced_token else []] * 2,
    )
    assert "cannot run" not in caplog.text
    assert (results.keys(), results[texts[2]]) == (set(texts), "")
    if not forced_token:
        assert results[texts[0]].startswith(results[texts[1]] + " ")
        assert results[texts[1]]


@pytest.mark.parametrize(
    ("family", "language", "expected_label"),
    [
        *(("nllb", "ko", "kor_Hang"), ("nllb", "Tagalog", "tgl_Latn"), ("nllb", "ne", "npi_Deva")),
        *(("nllb", "ps", "pbt_Arab"), ("nllb", "uz", "uzn_Latn"), ("nllb", "az", "azj_Latn")),
        *(("nllb", "mn", "khk_Cyrl"), ("nllb", "no", "nob_Latn"), ("nllb", "nn", "nno_Latn")),
        *(("nllb", "fa", "pes_Arab"), ("nllb", "ar", "arb_Arab"), ("nllb", "zh", "zho_Hans")),
        *(("nllb", "zh-TW", "zho_Hant"), ("m2m100", "fil", "__tl__"), ("m2m100", "nb", "__no__")),
        *(("itc-itc", "pt", ">>por<< "), ("itc-itc", "pt-PT", ">>por<< ")),
        *(("itc-itc", "pt_br", ">>pob<< "), ("itc-itc", "Portuguese (Brazil)", ">>pob<< ")),
        *(("en-zh", "zh", ">>cmn_Hans<< "), ("en-zh", "zh-TW", ">>cmn_Hant<< ")),
    ],
)
def test_create_route_selects_label_for_language(models, family, language, expected_label):
    assert expected_label in create_route(models[family], "en", language)["labels"].values()


def test_select_language_label_supports_every_nllb_language():
    tags = {label: Settings(language=label).language for label in NLLB_LABELS}
    assert [
        label for label, tag in tags.items() if select_language_label(tag, NLLB_LABELS) != label
    ] == []


def test_route_identity_includes_variety_only_if_model_has_its_label(models, caplog):
    def get_identity(language):
        return create_route(models["itc-itc"], "fr", language)["identity"]

    assert get_identity("pt") == get_identity("pt-PT") != get_identity("pt-BR")
    assert not caplog.text
    assert get_identity("it") == get_identity("it-CH")
    assert "has no option for Italian (Switzerland)" in caplog.text


@pytest.mark.parametrize(
    ("family", "language", "expected_error"),
    [("itc-itc", "de", "does not support German"), ("m2m100", "zh-TW", "not in the script")],
)
def test_create_route_rejects_unsupported_language_or_script(
    models, family, language, expected_error
):
    with pytest.raises(UserError, match=expected_error):
        create_route(models[family], "fr", language)


def translate_texts(model, texts=LINES):
    batches = local.translate_batches({"en": texts}, {"en": create_route(model, "en", "fr")}, "cpu")
    return {text: translation for _, batch in batches for text, translation in batch.items()}


@pytest.mark.parametrize("family", ["bilingual", "itc-itc", "m2m100", "nllb"])
def test_converted_model_matches_original_losses(models, monkeypatch, caplog, family):
    monkeypatch.setattr(beam_search, "CPU_COMPUTE_TYPE", "float32")
    monkeypatch.setattr(beam_search, "MAX_LOSS_GAP", 0.03)  # Marian drops <pad>: 1 of 40 tokens.
    # An underscore would mean that a language label is in the output.
    assert not any("_" in text for text in translate_texts(models[family]).values())
    assert "cannot run" not in caplog.text


def test_translate_batches_falls_back_to_transformers_on_loss_mismatch(tmp_path, caplog):
    directory = save_opus_mt(tmp_path)
    network = transformers.MarianMTModel.from_pretrained(directory)
    network.get_input_embeddings().weight.data[-1, :8] = 9  # CTranslate2 assumes this is zero.
    network.save_pretrained(directory)
    tokenizer = transformers.AutoTokenizer.from_pretrained(directory)
    expected = network.float().generate(
        **tokenizer("One.", return_tensors="pt"), num_beams=2, max_new_tokens=28
    )
    assert translate_texts(directory, ["One."]) == {
        "One.": tokenizer.decode(expected[0], skip_special_tokens=True)
    }
    assert "its losses differ" in caplog.text


def test_both_beam_search_implementations_translate_with_t5(monkeypatch):
    expected = {"The house is small. Good morning.": "La maison est petite. Bonjour."}
    assert translate_texts("google-t5/t5-small", list(expected)) == expected
    monkeypatch.setattr(beam_search, "MAX_LOSS_GAP", -1)
    assert translate_texts("google-t5/t5-small", list(expected)) == expected


@pytest.mark.parametrize(
    ("language", "labels", "expected_label"),
    [
        ("ro", [">>mol<<", ">>ron<<"], ">>ron<<"),
        ("ro", [">>mol<<", ">>ita<<"], ">>mol<<"),
        ("id", ["__in__", "__id__"], "__id__"),
    ],
)
def test_select_language_label_prefers_the_current_code_to_a_retired_one(
    language, labels, expected_label
):
    assert select_language_label(language, labels) == expected_label


def test_translate_batches_converts_a_model_with_legacy_weights(tmp_path, caplog):
    def translate_texts():
        routes = {"en": create_route(tmp_path, "en", "it")}
        return list(local.translate_batches({"en": ["One."]}, routes, "cpu"))

    save_opus_mt(tmp_path)
    expected = translate_texts()
    convert_to_legacy_format(tmp_path, transformers.AutoModelForSeq2SeqLM)
    assert translate_texts() == expected
    assert "CTranslate2" not in caplog.text
