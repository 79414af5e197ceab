"""Tests of the training loop: batching, failure handling, resuming, and legacy model layouts."""

import random

import pytest
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from counterspeech.core.errors import UserError
from counterspeech.core.pairs import Pair
from counterspeech.core.settings import Generation, Training
from counterspeech.inference.backends.fast import create_local_backend
from counterspeech.inference.backends.local import InferenceModel
from counterspeech.inference.prompts.prompt import Prompt
from counterspeech.study.training.model import TrainableModel
from counterspeech.study.training.resume import ResumeFile
from counterspeech.study.training.trainer import build_epoch_batches, train_model
from tests.support.tiny_models import PAIRS, save_legacy_model

CPU = torch.device("cpu")
GREEDY = Generation(top_p=1e-6, max_tokens=40)


def load_model(directory, dtype=torch.float32):
    return TrainableModel(directory, CPU, dtype=dtype)


def test_train_model_supports_legacy_geppetto_layout(tmp_path):
    model = load_model(save_legacy_model(tmp_path / "old"))
    training_record = train_model(
        model, PAIRS[:6], [], Training(epochs=40, learning_rate=0.02), seed=0
    )
    assert training_record["losses"][-1] < training_record["losses"][0] / 2
    model.save_checkpoint(tmp_path / "new")
    reference_model = AutoModelForCausalLM.from_pretrained(tmp_path / "new")
    tokenizer = AutoTokenizer.from_pretrained(tmp_path / "new")
    assert (
        reference_model.generation_config.eos_token_id
        == tokenizer.eos_token_id
        < reference_model.config.vocab_size
    )
    backend = create_local_backend(
        InferenceModel(tmp_path / "new", CPU, dtype=torch.float32), GREEDY
    )
    assert backend.generate([Prompt(PAIRS[0].message)], seed=0)[0].finished


def test_build_epoch_batches_covers_each_example_once_within_budget(tiny_gpt2):
    examples = load_model(tiny_gpt2).encode_pairs(PAIRS)
    batches = build_epoch_batches(examples, 300, random.Random(0))
    assert sorted(example for batch in batches for example in batch) == sorted(examples)
    token_counts = [sum(example.length for example in batch) for batch in batches]
    assert (
        max(token_counts)
        <= 300
        < min(token_counts[:-1]) + max(example.length for example in examples)
    )


def test_train_model_skips_and_counts_overlong_pairs(tiny_gpt2, caplog):
    training_record = train_model(
        load_model(tiny_gpt2), [*PAIRS[:3], Pair("m", "a", "b c " * 300)], [], Training(epochs=1), 0
    )
    assert (training_record["rows"], training_record["rows_too_long"]) == (3, 1)
    assert "1 training rows are over" in caplog.text


def test_train_model_raises_on_non_finite_loss(tiny_gpt2):
    model = load_model(tiny_gpt2)
    model.network.transformer.ln_f.weight.data[0] = torch.nan
    with pytest.raises(UserError, match="not finite"):
        train_model(model, PAIRS[:3], [], Training(), 0)


@pytest.mark.parametrize("overrides", [{}, {"lora_rank": 4, "keep": "best", "learning_rate": 0.05}])
def test_train_model_resumes_to_identical_weights(tiny_gpt2, tmp_path, caplog, overrides):
    class InterruptingResumeFile(ResumeFile):
        def save_if_due(self, state):
            if len(state.progress.losses) == 6:
                raise KeyboardInterrupt
            super().save_if_due(state)

    def run_training(resume_file):
        model = TrainableModel(tiny_gpt2, CPU)
        training_record = train_model(
            model,
            PAIRS[:30],
            PAIRS[30:33],
            Training(epochs=3, batch_tokens=300, **overrides),
            0,
            resume_file,
        )
        return model.network.state_dict(), training_record["losses"], training_record["dev_losses"]

    uninterrupted = run_training(None)
    with pytest.raises(KeyboardInterrupt):
        run_training(InterruptingResumeFile(tmp_path / "state", "key", 0))
    torch.testing.assert_close(
        run_training(ResumeFile(tmp_path / "state", "key", 99)), uninterrupted, rtol=0, atol=0
    )
    assert "Resuming after step 5" in caplog.text
    caplog.clear()
    run_training(ResumeFile(tmp_path / "state", "other settings", 99))
    assert "Resuming" not in caplog.text
