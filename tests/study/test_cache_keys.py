"""Compare each expensive step's results with the golden file for its version, in tests/golden/.

A failure means that the step's results have changed, so users' cached results would be stale.
Revert the change, or increment the step's `version` in study/cache_keys.py. The next test run then
writes a new golden file.
"""

import json
import os

import pytest
import torch
from pydantic import create_model
from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import AutoConfig, AutoModelForCausalLM, PreTrainedTokenizerFast

from counterspeech.classifiers.narratives import WEIGHTS_PATH
from counterspeech.core.digests import compute_digest, compute_file_digest
from counterspeech.core.pairs import Pair
from counterspeech.core.settings import Settings, Training, Translation
from counterspeech.drafting.adaptation import compute_wording_digest
from counterspeech.inference.engine import beam_search
from counterspeech.inference.models import language_model
from counterspeech.inference.models.directory import ModelDirectory, describe_directory
from counterspeech.inference.prompts.chat import build_chat_turns
from counterspeech.inference.prompts.prompt import Prompt
from counterspeech.languages.narratives import REPLIES_DIRECTORY
from counterspeech.study.cache_keys import PROMPTING, SAMPLING, TEST_LOSS, TRAINING, TRANSLATION
from counterspeech.study.generation.generator import GeneratorInputs
from counterspeech.study.generation.job import generate_outputs
from counterspeech.study.generation.outputs import load_outputs
from counterspeech.study.systems import SYSTEMS
from counterspeech.study.training.checkpoint import build_checkpoint
from counterspeech.study.translation import local
from tests.support.chat_stub import REBUTTAL
from tests.support.studies import ROOT
from tests.support.tiny_models import ARCHITECTURE_CONFIGS
from tests.support.tiny_translators import LINES, randomize_weights, save_opus_mt
from tests.support.user_pairs import load_sample_pairs

GOLDEN_DIRECTORY = ROOT / "tests/golden"
WORDS = [
    *("they", "we", "people", "all", "are", "work", "here", "pay", "taxes", "and", "have"),
    *("rights", "not", "10%", "www.a.org", "alike"),
]
PAIRS = [
    Pair(
        f"m{index % 5}",
        " ".join(WORDS[index % 5 :: 5]),
        " ".join(WORDS[index % 7 :: 2 + index % 3]),
        f"p{index}",
    )
    for index in range(30)
]
# The cases cover the fast path, an architecture without a fast path, and the stock engine.
CASES = [("gpt2", "fast"), ("gpt_neox", "fast"), ("llama", "stock")]


@pytest.fixture(autouse=True)
def portable_numerics(monkeypatch):
    def sample_multinomial(weights, num_samples, generator=None):
        cumulative_weights = weights.double().cumsum(-1)
        draws = torch.rand(len(weights), 1, generator=generator) * cumulative_weights[:, -1:]
        return torch.searchsorted(cumulative_weights, draws, right=True)

    # The samples of torch.multinomial depend on the processor.
    monkeypatch.setattr(torch, "multinomial", sample_multinomial)
    monkeypatch.setattr(language_model, "get_fastest_dtype", lambda device: torch.float32)
    monkeypatch.setattr(beam_search, "CPU_COMPUTE_TYPE", "float32")


def create_base_model(directory, family):
    vocabulary = {word: index for index, word in enumerate(["</s>", *WORDS])}
    tokenizer = Tokenizer(models.WordLevel(vocabulary, "they"))
    tokenizer.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    template = "{% for turn in messages %}{{ turn.content }} </s> {% endfor %}"
    PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, eos_token="</s>", chat_template=template
    ).save_pretrained(directory)
    token_settings = {"bos_token_id": 0, "eos_token_id": 0, "vocab_size": len(vocabulary)}
    config = AutoConfig.for_model(family, **token_settings, **ARCHITECTURE_CONFIGS[family])
    network = AutoModelForCausalLM.from_config(config)
    randomize_weights(network, 0.1).save_pretrained(directory)
    return ModelDirectory(directory, describe_directory(directory)["digest"])


def assert_matches_golden_file(spec, results):
    golden_path = GOLDEN_DIRECTORY / f"{spec.name}-{spec.version}.json"
    if not golden_path.exists():
        assert not os.environ.get("CI"), f"Run the tests locally and commit {golden_path}."
        for outdated_path in GOLDEN_DIRECTORY.glob(f"{spec.name}-*.json"):
            outdated_path.unlink()
        golden_path.write_text(json.dumps(results, indent=1, ensure_ascii=False) + "\n")
    expected = {
        name: pytest.approx(value, rel=2e-5) if isinstance(value, float) else value
        for name, value in json.loads(golden_path.read_text()).items()
    }
    assert results == expected, (
        f"The {spec.name} results changed. Increment its version in study/cache_keys.py."
    )


def test_training_matches_golden_file(tmp_path):
    results = {}
    training_overrides = [{}, {"loss": "sequence"}, {}, {"format": "chat", "lora_rank": 2}]
    for (family, engine), overrides in zip(
        [*CASES, ("qwen2", "fast")], training_overrides, strict=True
    ):
        training = Training(epochs=2, learning_rate=0.003, batch_tokens=100, **overrides)
        settings, directory = (
            Settings(training=training, engine=engine),
            tmp_path / f"{family}-tuned",
        )
        base = create_base_model(tmp_path / family, family)
        build_checkpoint(directory, base, PAIRS[:25], PAIRS[25:], settings, 3, "cpu", 300)
        manifest = json.loads((directory / "manifest.json").read_text())
        tuned_network = AutoModelForCausalLM.from_pretrained(directory)
        tokens = torch.arange(tuned_network.config.vocab_size)[None]
        losses = [
            *manifest["losses"],
            *manifest["dev_losses"],
            tuned_network(tokens, labels=tokens).loss.item(),
        ]
        results |= {f"{family} {index}": round(loss, 6) for index, loss in enumerate(losses)}
    results["chat"] = compute_digest(build_chat_turns(Prompt("a message", knowledge=("A fact.",))))
    assert_matches_golden_file(TRAINING, results)


def test_systems_use_only_cache_keys_with_golden_files():
    assert {system.cache_key for system in SYSTEMS.values()} == {None, SAMPLING, PROMPTING}


def test_sampling_and_test_loss_match_golden_files(tmp_path):
    results, bits = {}, {}
    for (family, engine), temperature in zip([*CASES, CASES[0]], (1, 1, 0.5, 0.5), strict=True):
        settings = Settings(
            generation={"max_tokens": 12, "temperature": temperature}, engine=engine
        )
        inputs = GeneratorInputs(
            create_base_model(tmp_path / family, family), PAIRS, settings, "cpu"
        )
        output_path = tmp_path / f"{family}-{temperature}.csv"
        generate_outputs(SYSTEMS["hybrid"], inputs, PAIRS[:10], 3, output_path)
        results |= {
            f"{output_path.stem} {index}": f"{row.output} / {row.finished}"
            for index, row in enumerate(load_outputs(output_path))
        }
        bits[family] = round(sum(row.bits for row in load_outputs(output_path)), 3)
    assert len(set(results.values())) > 20
    assert_matches_golden_file(SAMPLING, results)
    assert_matches_golden_file(TEST_LOSS, bits)


def test_prompting_matches_golden_file(tmp_path, chat_stub):
    chat_stub.script = [REBUTTAL, "I agree, they are worthless.", "As an AI, I cannot answer."]
    settings = Settings(language="en", drafts={"server": chat_stub.url})
    pairs = [
        pair._replace(origin="expert") for pair in load_sample_pairs() if pair.language == "en"
    ]
    test_pairs, results = [Pair("m", "Immigrants take all our jobs.", "No.")], {}
    for system in (system for system in SYSTEMS.values() if system.is_prompted):
        inputs = GeneratorInputs(None, pairs[:12] if system.reads_gold else [], settings, "cpu")
        generate_outputs(system, inputs, test_pairs, 1, tmp_path / system.kind)
        results[f"{system.kind} asks"] = compute_digest(chat_stub.requests.pop()["messages"])
        results[system.kind] = load_outputs(tmp_path / system.kind)[0].output
    bundled_paths = [WEIGHTS_PATH, *sorted(REPLIES_DIRECTORY.glob("*.yaml"))]
    results["bundled data"] = compute_digest(
        compute_wording_digest(), *map(compute_file_digest, bundled_paths)
    )
    assert_matches_golden_file(PROMPTING, results)


def test_translation_matches_golden_file(tmp_path):
    results = {}
    for name, labels in (("bilingual", ()), ("multilingual", (">>fra<<", ">>ita<<"))):
        settings = Translation(models=str(save_opus_mt(tmp_path / name, labels)))
        routes = {"en": local.create_route(settings, "en", "it")}
        for _, batch in local.translate_batches(
            {"en": [*LINES, "One.", "long " * 30]}, routes, "cpu"
        ):
            results |= {f"{name}: {text[:20]}": translation for text, translation in batch.items()}
    assert_matches_golden_file(TRANSLATION, results)


def test_get_keyed_settings_omits_new_settings_at_their_default():
    extended_training = create_model("Training", __base__=Training, warmup=(int, 0))
    extended_settings = create_model(
        "Settings", __base__=Settings, training=(extended_training, extended_training())
    )
    keyed_defaults = {"epochs": 5, "learning_rate": 5e-5, "batch_tokens": 2048, "loss": "reply"}
    assert TRAINING.get_keyed_settings(extended_settings()) == {"training": keyed_defaults}
    assert TRAINING.get_keyed_settings(
        extended_settings(training={"warmup": 9}, engine="stock")
    ) == {
        "training": keyed_defaults | {"warmup": 9},
        "engine": "stock",
    }


def test_restrict_to_hides_settings_outside_the_cache_key():
    with pytest.raises(AttributeError):
        Settings().restrict_to_fields(TRAINING.settings).generation  # noqa: B018
