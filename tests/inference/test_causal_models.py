"""Compare batched losses and decoding with transformers' forward pass on single examples."""

import pytest
import torch
from transformers import AutoModelForCausalLM

from counterspeech.core.pairs import Pair
from counterspeech.core.settings import Generation
from counterspeech.inference.backends import fast
from counterspeech.inference.backends.fast import create_local_backend
from counterspeech.inference.backends.local import InferenceModel
from counterspeech.inference.engine.loss import compute_example_losses
from counterspeech.inference.hardware.devices import get_fastest_dtype
from counterspeech.inference.models.language_model import FAST_ARCHITECTURES
from counterspeech.inference.prompts.prompt import Prompt
from counterspeech.study.training.model import TrainableModel
from tests.support.tiny_models import PAIRS, save_model

CPU = torch.device("cpu")
ARCHITECTURES = [*FAST_ARCHITECTURES, "gpt_neox"]
GREEDY = Generation(top_p=1e-6, max_tokens=40)


@pytest.fixture(scope="module", params=ARCHITECTURES)
def checkpoint(request, tmp_path_factory):
    directory = tmp_path_factory.mktemp(request.param)
    TrainableModel(save_model(directory / "base", request.param), CPU).save_checkpoint(
        directory / "checkpoint"
    )
    return directory / "checkpoint"


def build_prompts(*messages):
    return list(map(Prompt, messages))


def load_model(directory, dtype=torch.float32):
    return InferenceModel(directory, CPU, dtype=dtype)


def compute_reference_loss(network, prompt, reply, include_prompt=False):
    tokens = torch.tensor([prompt + reply])
    losses = torch.nn.functional.cross_entropy(
        network(tokens).logits[0, :-1], tokens[0, 1:], reduction="none"
    )
    return losses[0 if include_prompt else len(prompt) - 1 :].sum()


@pytest.mark.parametrize("include_prompt", [False, True])
def test_compute_example_losses_matches_unbatched_losses_and_gradients(checkpoint, include_prompt):
    model = load_model(checkpoint)
    reference_model = AutoModelForCausalLM.from_pretrained(checkpoint)
    examples = model.encode_pairs(
        [*PAIRS[:20], PAIRS[0], PAIRS[0]._replace(reply=PAIRS[1].reply * 8), Pair("m", "a", "")]
    )
    losses = compute_example_losses(model, examples, include_prompt)
    expected = torch.stack(
        [compute_reference_loss(reference_model, *example, include_prompt) for example in examples]
    )
    torch.testing.assert_close(losses, expected, rtol=1e-5, atol=1e-4)
    losses.mean().backward()
    expected.mean().backward()
    for parameter, reference_parameter in zip(
        model.network.parameters(), reference_model.parameters(), strict=True
    ):
        torch.testing.assert_close(parameter.grad, reference_parameter.grad, rtol=1e-3, atol=2e-4)


@pytest.mark.skipif(get_fastest_dtype(CPU) != torch.bfloat16, reason="the CPU has no native bf16")
def test_compute_example_losses_stays_accurate_in_bf16_with_large_logits(tiny_gpt2):
    float32_model, bf16_model = load_model(tiny_gpt2), load_model(tiny_gpt2, torch.bfloat16)
    for model in (float32_model, bf16_model):  # shift the logits to about -100, as in GPT-2
        model.network.transformer.ln_f.bias.data[0] = 25
        model.network.lm_head.weight.data[:, 0] = -4
    examples = float32_model.encode_pairs(PAIRS[:12])
    expected = compute_example_losses(float32_model, examples, False)
    torch.testing.assert_close(
        compute_example_losses(bf16_model, examples, False), expected, rtol=2e-3, atol=0
    )


def test_generate_matches_unbatched_greedy_decoding(checkpoint, monkeypatch):
    monkeypatch.setattr(fast, "MAX_BATCH_SIZE", 5)
    model = load_model(checkpoint)
    reference_model = AutoModelForCausalLM.from_pretrained(checkpoint)
    prompts = build_prompts(*(pair.message for pair in PAIRS[:7]), PAIRS[9].message * 5, "a")
    samples = create_local_backend(model, GREEDY).generate(prompts, seed=0)
    for prompt_tokens, sample in zip(model.format.encode_prompts(prompts), samples, strict=True):
        reference_output = reference_model.generate(
            torch.tensor([prompt_tokens]),
            do_sample=False,
            max_new_tokens=40,
            attention_mask=torch.ones(1, len(prompt_tokens)),
        )
        assert sample.tokens == tuple(reference_output[0, len(prompt_tokens) :].tolist())
        assert sample.loss == pytest.approx(
            compute_reference_loss(reference_model, prompt_tokens, sample.tokens).item(), rel=1e-4
        )


def test_generate_respects_seed_and_context_length(checkpoint, caplog):
    backend = create_local_backend(load_model(checkpoint), Generation(max_tokens=12))
    prompts = build_prompts("uno", "uno", "\x01" * 250, "\x01" * 300)
    first, repeated, other_seed = (backend.generate(prompts, seed) for seed in (1, 1, 2))
    assert first == repeated != other_seed
    assert first[0].text != first[1].text
    assert [len(sample.tokens) for sample in first[2:]] == [4, 0]
    assert "1 messages fill all 256 tokens" in caplog.text
