"""Tests of defaults, type coercion and validation errors of `load_settings`."""

import pytest
import yaml

from counterspeech.core.errors import UserError
from counterspeech.core.settings import Settings, load_settings
from tests.support.studies import ROOT


def test_config_yaml_lists_every_default():
    config = yaml.safe_load((ROOT / "config.yaml").read_text())
    assert load_settings(config) == Settings()
    assert config.keys() == Settings.model_fields.keys()


def test_load_settings_coerces_command_line_and_yaml_values():
    config = {
        "language": False,
        "seeds": "3",
        "encoder": "null",
        "training": {"learning_rate": "1e-4"},
    }
    settings = load_settings(config)
    assert (settings.language, settings.seeds, settings.encoder) == ("no", [3], None)
    assert settings.training.learning_rate == 1e-4


@pytest.mark.parametrize(
    ("config", "expected_message"),
    [
        ({"gold_size": [1]}, "`gold_size` is not a setting. Did you mean `gold_sizes`"),
        ({"training": {"epoch": 1}}, "training: `epoch` is not a setting. Did you mean `epochs`"),
        ({"training": {"epochs": 0}}, "training.epochs: Input should be greater than 0"),
        ({"generation": {"top_p": 1.5}}, "generation.top_p"),
        ({"per_protocol": {"unseen": {"seeds": []}}}, "per_protocol.unseen.seeds: Value should"),
        ({"per_protocol": {"unsen": {}}}, "should be 'paper', 'unseen' or 'given'"),
        ({"generation": {"guidance": 1}}, "`guidance` is not a setting. Delete it"),
        ({"other_models": {"a/b": "gpt2"}}, "should be a short name"),
        ({"gold_sizes": [-5]}, "gold_sizes: should be a number of pairs"),
        ({"language": "Itaglian"}, "language: 'Itaglian' is not a known language"),
        ({"translation": {"backend": "table"}}, "needs `translation.table`"),
    ],
)
def test_load_settings_names_the_invalid_setting(config, expected_message):
    with pytest.raises(UserError, match=expected_message):
        load_settings(config)
