"""Tests of defaults and precedence of the drafting configuration."""

import pytest

from counterspeech.core.pairs import Pair
from counterspeech.drafting.config import resolve_config
from counterspeech.io.formats import STUDY_EXPORT
from counterspeech.io.pair_files import save_pairs
from counterspeech.io.spreadsheets import write_csv
from counterspeech.languages.registry import get_default_writer
from tests.support.user_pairs import USER_PAIRS

MESSAGE = "Immigrants are taking all our jobs."


@pytest.fixture(autouse=True)
def working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_csv(tmp_path / "ours.csv", ("message", "reply"), USER_PAIRS)


def test_resolve_config_defaults_to_local_model_for_detected_language():
    english, italian = (
        resolve_config(None, None, {}, [comment])
        for comment in (MESSAGE, "Gli stranieri sono troppi.")
    )
    assert (get_default_writer(english.language), english.settings.server) == (
        "HuggingFaceTB/SmolLM3-3B",
        None,
    )
    assert (italian.language, get_default_writer("it")) == ("it", "HuggingFaceTB/SmolLM3-3B")


def test_resolve_config_prefers_options_to_config_file(tmp_path):
    (tmp_path / "config.yaml").write_text("drafts: {style: Warm, language: fr}")
    config = resolve_config(None, None, {"language": "Spanish", "style": None})
    assert (config.language, config.settings.style) == ("es", "Warm")


def test_resolve_config_overrides_study_server_with_explicit_null(tmp_path):
    record = {"checkpoint": "c", "experts": "e", "dev_loss": None, "language": "en"}
    STUDY_EXPORT.write(
        tmp_path / "results/drafter.json", record | {"drafts": {"server": "http://a.invalid"}}
    )
    assert (
        resolve_config(None, None, {"pairs": "ours.csv"}).settings.server == "http://a.invalid/v1"
    )
    (tmp_path / "config.yaml").write_text("drafts: {server: null}")
    assert resolve_config(None, None, {"pairs": "ours.csv"}).settings.server is None


def test_resolve_config_reads_crowdcounter_as_english(real_data):
    if not (real_data / "CrowdCounter").is_dir():
        pytest.skip("CONAN_DATA has no CrowdCounter directory")
    pairs = resolve_config(
        None, None, {"pairs": [str(real_data / "CrowdCounter/Train.json")]}
    ).pairs
    assert ({pair.language for pair in pairs}, len(pairs) > 2000) == ({"en"}, True)


def write_study(directory, **drafts):
    record = {"checkpoint": "c", "experts": "gold.csv", "dev_loss": None, "language": "it"}
    STUDY_EXPORT.write(directory / "results/drafter.json", record | {"drafts": drafts})
    save_pairs(directory / "results/gold.csv", [Pair("m", "Via tutti.", "No.", language="it")])


def test_resolve_config_prefers_a_default_value_in_the_config_to_the_study(tmp_path):
    write_study(tmp_path, candidates=8, style="Blunt", temperature=1, language="fr", top_p=0.5)
    (tmp_path / "config.yaml").write_text(
        "drafts: {candidates: 4, style: null, temperature: 0.6, language: null}"
    )
    config = resolve_config(None, None, {})
    assert (config.settings.candidates, config.settings.style, config.settings.temperature) == (
        4,
        None,
        0.6,
    )
    assert (config.language, config.settings.top_p) == ("it", 0.5)


@pytest.mark.parametrize(
    ("pairs", "config_text", "expected_count"),
    [(None, "", 1), (["none"], "", 0), (["None"], "", 0), (None, "drafts: {pairs: none}", 0)],
)
def test_pairs_none_turns_off_the_study_pairs_and_keeps_its_language(
    tmp_path, pairs, config_text, expected_count
):
    write_study(tmp_path)
    (tmp_path / "config.yaml").write_text(config_text)
    config = resolve_config(None, None, {"pairs": pairs}, [MESSAGE])
    assert (len(config.pairs), config.language) == (expected_count, "it")
