"""Compare the int8 kernels with exact arithmetic, and the int8 back end with transformers."""

import math
import os

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoModelForCausalLM, AutoModelForSequenceClassification, AutoTokenizer

from counterspeech.core.errors import UserError
from counterspeech.core.settings import Generation
from counterspeech.inference.backend import BackendConfig
from counterspeech.inference.int8 import kernels, store
from counterspeech.inference.int8.layers import Int8Embedding, Int8Linear, quantize_weight
from counterspeech.inference.int8.runtime import CompiledKernels, list_instruction_sets
from counterspeech.inference.int8.speculation import NgramGuesser
from counterspeech.inference.prompts.prompt import Prompt
from counterspeech.inference.registry import load_backend
from counterspeech.inference.selection import select_backend
from tests.support.tiny_models import PAIRS, save_model

ARCHITECTURES = ("llama", "mistral", "qwen2", "qwen3", "smollm3")
PROMPTS = [Prompt(pair.message, tuple(PAIRS[:1])) for pair in PAIRS[::30]]
GREEDY = Generation(top_p=1e-6, max_tokens=10)


@pytest.fixture(autouse=True)
def cache_directory(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "user_cache_path", lambda name: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.fixture(scope="module")
def kernel_variants():
    return list(map(CompiledKernels, list_instruction_sets()))


def save_chat_model(directory, architecture="smollm3", **options):
    sizes = {"hidden_size": 64, "head_dim": 16, "max_position_embeddings": 1024}
    save_model(directory, architecture, **sizes | options)
    tokenizer = AutoTokenizer.from_pretrained(directory)
    tokenizer.chat_template = "{% for turn in messages %}{{ turn.content }}\n{% endfor %}"
    tokenizer.save_pretrained(directory)
    return directory


def load_int8(directory, sampling=GREEDY):
    return load_backend("int8", BackendConfig(directory, sampling=sampling))


def create_rows(kind, row_count, feature_count):
    """Return rows of one `kind`. Most are extreme before or after the Hadamard rotation."""
    rows = torch.randn(row_count, feature_count)
    if kind == "spike":
        rows[:, 1:] = 0
    elif kind == "outlier":
        rows[:, 5] *= 30
    return {"constant": rows[:, :1].expand_as(rows), "zero": 0 * rows}.get(kind, rows)


ROW_KINDS = st.sampled_from(["normal", "spike", "outlier", "constant", "zero"])


@given(ROW_KINDS, ROW_KINDS, st.integers(1, 9), st.integers(1, 150), st.integers(1, 3))
def test_int8_linear_is_accurate_and_never_overflows(
    kernel_variants, input_kind, weight_kind, row_count, output_count, block_count
):
    torch.manual_seed(row_count * output_count)
    inputs = create_rows(input_kind, row_count, block_count * kernels.BLOCK_SIZE)
    weight = create_rows(weight_kind, output_count, block_count * kernels.BLOCK_SIZE)
    quantized, bias = quantize_weight(weight), torch.randn(output_count)
    error = Int8Linear(quantized, bias, output_count)(inputs) - (inputs @ weight.T + bias)
    # An overflow would give an error of about the product of the norms.
    assert (error.abs() <= 0.04 * inputs.norm(dim=1)[:, None] * weight.norm(dim=1) + 1e-6).all()
    *x86_products, portable_product = (k.multiply(inputs, *quantized) for k in kernel_variants)
    assert all(torch.equal(product, portable_product) for product in x86_products)


def test_quantization_limits_imply_that_sums_fit_in_16_bits():
    rounding_norm = math.sqrt(kernels.BLOCK_SIZE / 2) / 2
    norms = kernels.MAX_INPUT_NORM + rounding_norm, kernels.MAX_WEIGHT_NORM + rounding_norm
    assert math.prod(norms) < 2**15
    assert 255 * (kernels.MAX_INPUT_PAIR_SUM + 1) < 2**15


def test_int8_embedding_restores_rows():
    weight, tokens = torch.randn(37, 128), torch.tensor([[36, 0, 17]])
    rows = Int8Embedding(quantize_weight(weight))(tokens)
    assert (rows - weight[tokens]).norm() < 0.02 * weight[tokens].norm()


@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_int8_backend_matches_transformers(architecture, tmp_path):
    directory = save_chat_model(tmp_path / "model", architecture)
    backend = load_int8(directory, Generation(max_tokens=70))
    reference = AutoModelForCausalLM.from_pretrained(directory)

    def compute_reference_loss(prompt, reply):
        (tokens,) = backend.model.format.encode_prompts([prompt])
        logits = reference(torch.tensor([tokens + reply[:-1]])).logits[0, -len(reply) :]
        return torch.nn.functional.cross_entropy(logits, torch.tensor(reply), reduction="sum")

    prompts = PROMPTS * 3
    for prompt, sample in zip(prompts, backend.generate(prompts, seed=0), strict=True):
        difference = sample.loss - compute_reference_loss(prompt, sample.tokens).item()
        assert abs(difference) < 0.1 * math.sqrt(len(sample.tokens))
    (reply,) = backend.model.format.encode_replies(["No."])
    expected_bits = compute_reference_loss(PROMPTS[0], reply).item() / math.log(2)
    assert backend.score(PROMPTS[:1], ["No."]) == [pytest.approx(expected_bits, rel=0.01)]


@pytest.mark.parametrize(("dtype", "tolerance"), [("float32", 1e-4), ("int8", 0.1)])
def test_deberta_classifier_matches_transformers(dtype, tolerance, tmp_path, cache_directory):
    encoder_directory = save_model(
        tmp_path / "encoder", "deberta-v2", hidden_size=64, initializer_range=0.15, pad_token_id=0
    )
    reference = AutoModelForSequenceClassification.from_pretrained(encoder_directory, num_labels=3)
    tokenizer = AutoTokenizer.from_pretrained(encoder_directory)
    for part in (reference, tokenizer):
        part.save_pretrained(tmp_path / "model")
    backend = load_backend("classifier", BackendConfig(tmp_path / "model", "cpu", dtype))
    assert any(cache_directory.rglob("panels.bin")) == (dtype == "int8")
    # Lengths on both sides of the 16 exact positions and of the 32 position buckets.
    for word_count in (1, 6, 12, 40):
        prompt = Prompt(" ".join(["people", "are", "not"][i % 3] for i in range(word_count)))
        inputs = tokenizer(prompt.message, "No.", return_tensors="pt")
        expected = (reference(**inputs).logits[0].log_softmax(-1) / -math.log(2)).tolist()
        labels = list(reference.config.label2id)
        actual = backend.score([prompt._replace(hypothesis="No.")] * 3, labels)
        assert actual == pytest.approx(expected, abs=tolerance)
        assert max(expected) - min(expected) > 4 * tolerance


def test_iter_samples_streams_in_order_and_is_independent_of_batching(tmp_path):
    backend = load_int8(save_chat_model(tmp_path / "model"))
    groups = iter([[], *([prompt] * 4 for prompt in PROMPTS * 2)])
    results = backend.iter_samples(groups, seed=0)
    assert next(results) == []
    first_samples = next(results)
    assert next(groups, None), "the first result must not wait for the last group"
    for prompt, samples in zip(PROMPTS, (first_samples, next(results)), strict=False):
        assert [sample.tokens for sample in samples] == [
            backend.generate([prompt], 1)[0].tokens
        ] * 4


def test_guessed_tokens_save_steps_and_change_no_sample(tmp_path, monkeypatch):
    backend = load_int8(save_chat_model(tmp_path / "model"), Generation(max_tokens=20))
    monkeypatch.setattr(NgramGuesser, "guess_tokens", lambda self, tokens, count: [])
    (expected,) = backend.generate(PROMPTS[:1], seed=0)
    guessed_lengths = []

    def guess_two_right_and_one_wrong(self, tokens, count):
        guessed_lengths.append(len(tokens))
        return [*expected.tokens[len(tokens) : len(tokens) + 2], 0]

    monkeypatch.setattr(NgramGuesser, "guess_tokens", guess_two_right_and_one_wrong)
    (actual,) = backend.generate(PROMPTS[:1], seed=0)
    assert (actual.tokens, actual.loss) == (expected.tokens, pytest.approx(expected.loss, rel=0.01))
    assert guessed_lengths == [1, 4, 7, 10, 13, 16, 19]


def test_ngram_guesser_prefers_the_longest_context():
    guesser = NgramGuesser([1, 2, 3, 4, 9, 2, 5])
    assert guesser.guess_tokens([1, 2], 2) == [3, 4]
    assert guesser.guess_tokens([7, 2], 3) == [5]


def test_int8_backend_stops_at_context_length(tmp_path):
    backend = load_int8(save_chat_model(tmp_path / "model"))
    backend.model.context_length = backend.count_tokens(PROMPTS[0]) + 3
    long_prompt = PROMPTS[0]._replace(message="word " * 99)
    ((short, skipped),) = backend.iter_samples([[PROMPTS[0], long_prompt]], seed=0)
    assert (len(short.tokens), short.finished, skipped.text) == (3, False, "")


def test_second_load_reuses_weights_and_prefix_with_equal_results(
    tmp_path, cache_directory, monkeypatch
):
    directory, sampling = save_chat_model(tmp_path / "model"), Generation(max_tokens=10)
    expected = load_int8(directory, sampling).generate(PROMPTS, seed=0)
    monkeypatch.delattr(store, "load_pretrained")
    assert load_int8(directory, sampling).generate(PROMPTS, seed=0) == expected
    # All prompts share one stored prefix, so it holds nothing of their comments.
    assert len(list(cache_directory.rglob("prefix-*"))) == 1


def test_changed_model_replaces_its_converted_weights(tmp_path, cache_directory):
    old_samples = load_int8(save_chat_model(tmp_path / "model")).generate(PROMPTS, seed=0)
    new_samples = load_int8(save_chat_model(tmp_path / "model", seed=1)).generate(PROMPTS, seed=0)
    assert new_samples != old_samples
    assert len(list(cache_directory.rglob("panels.bin"))) == 1


def test_full_disk_during_conversion_names_a_fix_and_leaves_no_file(
    tmp_path, cache_directory, monkeypatch
):
    def fail_to_sync(descriptor):
        raise OSError(28, "No space left on device")

    directory = save_chat_model(tmp_path / "model")
    monkeypatch.setattr(os, "fsync", fail_to_sync)
    with pytest.raises(UserError, match=r"No space left.*drafts\.precision"):
        load_int8(directory)
    assert not list(cache_directory.rglob("*.bin*"))


def test_select_backend_gives_each_engine_and_precision_its_own_key(tmp_path, tiny_gpt2):
    directory = save_chat_model(tmp_path / "model")
    options = [("fast", "int8"), ("fast", "float"), ("stock", "int8")]
    choices = [select_backend(directory, *option, "cpu") for option in options]
    assert [choice.name for choice in choices] == ["int8", "fast", "stock"]
    assert len({choice.cache_key for choice in choices}) == 3
    assert select_backend(tiny_gpt2, "fast", "int8", "cpu").name == "fast"
