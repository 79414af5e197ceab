"""Compare the fast and stock engines. `make test-gpu` runs these tests with `--device cuda`."""

import pytest
import torch

from counterspeech.core.errors import UserError
from counterspeech.core.settings import Generation, Training
from counterspeech.inference.backends.fast import create_local_backend
from counterspeech.inference.backends.local import InferenceModel
from counterspeech.inference.engine import kv_cache, packing, verification
from counterspeech.inference.hardware.devices import select_device
from counterspeech.inference.layers import output_layer
from counterspeech.inference.models.language_model import FAST_ARCHITECTURES
from counterspeech.inference.prompts.prompt import Prompt
from counterspeech.study.training.model import TrainableModel
from counterspeech.study.training.trainer import train_model
from tests.support.tiny_models import PAIRS, save_model, save_qwen3_chat

PROMPTS = [Prompt(pair.message) for pair in PAIRS[::9]]
ONE_EPOCH = Training(epochs=1, batch_tokens=512)


@pytest.fixture
def device(request):
    return select_device(request.config.getoption("--device"))


@pytest.fixture
def forced_verification(monkeypatch):
    monkeypatch.setattr(verification, "needs_verification", lambda model: model.is_fast)


@pytest.mark.parametrize("architecture", FAST_ARCHITECTURES)
def test_fast_engine_matches_stock_in_training_and_decoding(architecture, device, tmp_path):
    no_dropout = (
        {"resid_pdrop": 0, "embd_pdrop": 0, "attn_pdrop": 0} if architecture == "gpt2" else {}
    )
    save_model(tmp_path, architecture, **no_dropout)
    losses, replies = {}, {}
    for engine in ("fast", "stock"):
        model = TrainableModel(tmp_path, device, engine, torch.float32)
        assert model.is_fast == (engine == "fast")
        losses[engine] = train_model(model, PAIRS[:40], [], ONE_EPOCH, seed=0)["losses"]
        greedy = Generation(top_p=1e-6, max_tokens=12)
        backend = create_local_backend(
            InferenceModel(tmp_path, device, engine, torch.float32), greedy
        )
        replies[engine] = [sample.tokens for sample in backend.generate(PROMPTS, seed=0)]
    assert losses["fast"] == pytest.approx(losses["stock"], rel=1e-4)
    assert replies["fast"] == replies["stock"]


def test_fast_engine_matches_stock_in_lora_training(device, tmp_path, forced_verification):
    directory, losses = save_qwen3_chat(tmp_path), {}
    lora_settings = Training(
        epochs=1, batch_tokens=1024, learning_rate=0.01, format="chat", lora_rank=4
    )
    for engine in ("fast", "stock"):
        model = TrainableModel(directory, device, engine, torch.float32, prompt_format="chat")
        losses[engine] = train_model(model, PAIRS[:40], [], lora_settings, seed=0)["losses"]
    assert losses["fast"] == pytest.approx(losses["stock"], rel=1e-3)


@pytest.mark.parametrize("dtype", [torch.float32, None], ids=["float32", "fastest"])
def test_verify_decoding_does_not_reload_model(dtype, device, tmp_path, forced_verification):
    directory = save_qwen3_chat(tmp_path / "model")
    model = InferenceModel(directory, device, "fast", dtype, prompt_format="chat")
    backend = create_local_backend(model, Generation(max_tokens=8))
    directory.rename(tmp_path / "moved")
    verified_samples = backend.generate(PROMPTS, seed=0)
    assert not backend.needs_verification
    assert backend.generate(PROMPTS, seed=0) == verified_samples


@pytest.mark.parametrize(
    ("architecture", "engine"),
    [("gpt2", "fast"), ("llama", "fast"), ("gpt_neox", "fast"), ("gpt2", "stock")],
)
def test_trained_model_reproduces_replies_and_end_token(
    architecture, engine, device, tmp_path, forced_verification
):
    pairs = PAIRS[::28]
    # The default dtype is bf16 where the engine and the device support it.
    model = TrainableModel(save_model(tmp_path / "base", architecture), device, engine)
    train_model(model, pairs * 2, [], Training(epochs=80, learning_rate=0.02), seed=0)
    model.save_checkpoint(tmp_path / "tuned")
    greedy = Generation(top_p=1e-6, max_tokens=40)
    backend = create_local_backend(InferenceModel(tmp_path / "tuned", device, engine), greedy)
    samples = backend.generate([Prompt(pair.message) for pair in pairs], seed=0)
    assert [(sample.text, sample.finished) for sample in samples] == [
        (pair.reply, True) for pair in pairs
    ]


def test_verification_preserves_losses_and_samples(tiny_gpt2, device, monkeypatch):
    def train_and_generate():
        training_record = train_model(
            TrainableModel(tiny_gpt2, device), PAIRS[:20], [], ONE_EPOCH, seed=0
        )
        backend = create_local_backend(InferenceModel(tiny_gpt2, device), Generation(max_tokens=8))
        return training_record["losses"], [
            sample.text for sample in backend.generate(PROMPTS, seed=0)
        ]

    monkeypatch.setattr(verification, "needs_verification", lambda model: False)
    losses, texts = train_and_generate()
    monkeypatch.setattr(verification, "needs_verification", lambda model: True)
    tolerance = 1e-2 if device.type == "cuda" else 0  # GPU summation order is not fixed
    assert train_and_generate() == (pytest.approx(losses, rel=tolerance), texts)


@pytest.mark.parametrize("injected_error", ["attention", "gradient", "nan"])
def test_verify_training_raises_on_mismatch(
    tiny_gpt2, device, forced_verification, monkeypatch, injected_error
):
    original_backward = output_layer.OutputLoss.backward
    if injected_error == "attention":  # every token attends to every other token
        monkeypatch.setattr(
            packing, "build_additive_mask", lambda is_visible, dtype: (0 * is_visible).to(dtype)
        )
    else:
        factor = torch.nan if injected_error == "nan" else 0.5
        monkeypatch.setattr(
            output_layer.OutputLoss,
            "backward",
            lambda ctx, loss_gradient: original_backward(ctx, loss_gradient * factor),
        )
    with pytest.raises(UserError, match="Set `engine: stock`"):
        train_model(TrainableModel(tiny_gpt2, device), PAIRS[:20], [], ONE_EPOCH, seed=0)


def test_verify_decoding_raises_on_mismatch(tiny_gpt2, device, forced_verification, monkeypatch):
    compute_weighted_sums = kv_cache._compute_weighted_sums
    monkeypatch.setattr(
        kv_cache, "_compute_weighted_sums", lambda *arguments: -compute_weighted_sums(*arguments)
    )
    backend = create_local_backend(InferenceModel(tiny_gpt2, device), Generation(max_tokens=12))
    with pytest.raises(UserError, match="Set `engine: stock`"):
        backend.generate(PROMPTS, seed=0)
