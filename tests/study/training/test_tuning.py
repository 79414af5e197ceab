"""Tests of fine-tuning with a chat template, with LoRA, and with best-epoch selection."""

import json
import math
import shutil

import pytest
import torch
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForCausalLM, AutoTokenizer

from counterspeech.core.digests import compute_digest
from counterspeech.core.errors import UserError
from counterspeech.core.settings import Settings, Training
from counterspeech.inference.engine.loss import compute_example_losses
from counterspeech.inference.models.directory import ModelDirectory, describe_directory
from counterspeech.inference.models.hub import fetch_model
from counterspeech.inference.models.manifest import get_selected_dev_loss
from counterspeech.inference.prompts.chat import build_chat_turns
from counterspeech.inference.prompts.prompt import build_prompt
from counterspeech.study.generation.checkpoints import load_checkpoint_generator
from counterspeech.study.generation.generator import GeneratorInputs
from counterspeech.study.training.checkpoint import build_checkpoint
from counterspeech.study.training.lora import attach_adapter
from counterspeech.study.training.model import TrainableModel
from counterspeech.study.training.trainer import compute_mean_reply_loss, train_model
from tests.support.tiny_models import PAIRS, save_model, save_qwen3_chat

CPU = torch.device("cpu")


@pytest.fixture(autouse=True)
def float32_dtype(monkeypatch):
    monkeypatch.setattr(
        "counterspeech.inference.models.language_model.get_fastest_dtype", lambda _: torch.float32
    )


@pytest.fixture(scope="module")
def chat_model(tmp_path_factory):
    return save_qwen3_chat(tmp_path_factory.mktemp("chat"))


def create_model_directory(directory):
    return ModelDirectory(directory, describe_directory(directory)["digest"])


@pytest.mark.parametrize("uses_chat_format", [True, False])
def test_fused_lora_matches_peft_losses_and_gradients(chat_model, tiny_gpt2, uses_chat_format):
    def compute_losses_and_gradients(engine):
        model = TrainableModel(
            chat_model if uses_chat_format else tiny_gpt2,
            CPU,
            engine,
            prompt_format="chat" if uses_chat_format else "markers",
        )
        with attach_adapter(model.network, 4, 0, torch.float32 if model.is_fast else None):
            weights = [weight for weight in model.network.parameters() if weight.requires_grad]
            for weight in weights:
                torch.nn.init.normal_(weight, std=0.1)
            model.network.eval()
            losses = compute_example_losses(
                model, model.encode_pairs(PAIRS[:14]), include_prompt=False
            )
            return losses, torch.autograd.grad(losses.mean(), weights)

    torch.testing.assert_close(
        compute_losses_and_gradients("fast"),
        compute_losses_and_gradients("stock"),
        rtol=1e-3,
        atol=1e-3,
    )


def test_chat_checkpoint_loads_in_transformers_with_matching_loss(chat_model, tmp_path):
    training = Training(epochs=4, learning_rate=0.01, format="chat", lora_rank=4)
    settings = Settings(training=training)
    build_checkpoint(
        tmp_path, create_model_directory(chat_model), PAIRS[:20], PAIRS[:4], settings, 0, "cpu", 300
    )
    losses = json.loads((tmp_path / "manifest.json").read_text())["dev_losses"]
    assert losses[-1] < losses[0]
    base, tuned = (
        AutoModelForCausalLM.from_pretrained(path, dtype=torch.float32)
        for path in (chat_model, tmp_path)
    )
    assert torch.equal(base.lm_head.weight, tuned.lm_head.weight)
    weight_delta = (
        tuned.model.layers[0].mlp.up_proj.weight - base.model.layers[0].mlp.up_proj.weight
    )
    assert torch.linalg.matrix_rank(weight_delta, atol=1e-5) == 4

    tokenizer, expected = AutoTokenizer.from_pretrained(tmp_path), []
    for row in PAIRS[:4]:
        options = {"add_generation_prompt": True, "enable_thinking": False, "return_dict": False}
        prompt = tokenizer.apply_chat_template(build_chat_turns(build_prompt(row)), **options)
        reply = tokenizer.encode(f"{row.reply}<|im_end|>")
        labels = torch.tensor([[-100] * len(prompt) + reply])
        loss = tuned(torch.tensor([prompt + reply]), labels=labels).loss.item()
        expected.append(loss * len(reply) / math.log(2))
    generator = load_checkpoint_generator(
        GeneratorInputs(create_model_directory(tmp_path), [], settings, "cpu")
    )
    bits = generator.score(list(map(build_prompt, PAIRS[:4])), [row.reply for row in PAIRS[:4]])
    assert bits == pytest.approx(expected, rel=1e-4)


def test_train_model_restores_the_epoch_with_the_lowest_dev_loss(tiny_gpt2):
    model, dev_pairs = TrainableModel(tiny_gpt2, CPU), PAIRS[-6:]
    summary = train_model(
        model, PAIRS[:6], dev_pairs, Training(epochs=30, learning_rate=0.02, keep="best"), 0
    )
    assert summary["kept_epoch"] < 30
    assert get_selected_dev_loss(summary) == min(summary["dev_losses"]) < summary["dev_losses"][-1]
    assert compute_mean_reply_loss(model, model.encode_pairs(dev_pairs)) == pytest.approx(
        get_selected_dev_loss(summary)
    )


def test_model_digest_covers_adapters_and_chat_templates(tmp_path):
    base_directory = save_model(tmp_path / "plain", "llama")
    digests = [fetch_model(str(base_directory), "model")["digest"]]
    for seed in (1, 2):
        torch.manual_seed(seed)
        config = LoraConfig(r=2, target_modules=["v_proj"], init_lora_weights=False)
        peft_model = get_peft_model(AutoModelForCausalLM.from_pretrained(base_directory), config)
        directory = shutil.copytree(base_directory, tmp_path / str(seed))
        peft_model.save_pretrained(directory)
        digests.append(fetch_model(str(directory), "model")["digest"])
    (directory / "chat_template.jinja").write_text("{{ messages }}")
    assert len({*digests, fetch_model(str(directory), "model")["digest"]}) == 4

    loaded = TrainableModel(directory, CPU).network.model.layers[0].self_attn.v_proj.weight
    assert torch.equal(
        loaded, peft_model.merge_and_unload().model.layers[0].self_attn.v_proj.weight
    )
    assert loaded.requires_grad
    (directory / "config.json").unlink()
    with pytest.raises(UserError, match="an adapter alone"):
        fetch_model(str(directory), "model")


def test_is_intact_accepts_a_legacy_digest_without_the_chat_template(tmp_path):
    directory = save_model(tmp_path)
    stored = ModelDirectory(directory, compute_digest(describe_directory(directory)["file_sha256"]))
    (directory / "chat_template.jinja").write_text("one")
    current = create_model_directory(directory)
    (directory / "chat_template.jinja").write_text("two")
    assert (stored.is_intact(), current.is_intact()) == (True, False)
