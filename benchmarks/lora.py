"""Compare one epoch of LoRA on SmolLM2-360M, in its chat template, with TRL's SFTTrainer and peft.

Both use the same tokens, rank, learning rate and pairs per step. TRL runs without its default
activation checkpointing, and with batches grouped by length.
"""

import tempfile

import torch
from datasets import Dataset
from peft import LoraConfig
from transformers import AutoModelForCausalLM, PrinterCallback
from trl import SFTConfig, SFTTrainer

from benchmarks.common import (
    load_english_split,
    measure_seconds,
    print_comparison,
    run_in_subprocess,
)
from counterspeech.core.settings import Training
from counterspeech.inference.hardware.devices import select_device
from counterspeech.inference.models.hub import locate_model
from counterspeech.study.training.model import TrainableModel
from counterspeech.study.training.trainer import compute_mean_reply_loss, train_model

MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
SETTINGS = Training(epochs=1, learning_rate=5e-4, format="chat", lora_rank=16)
TRAIN_ROW_COUNT, DEV_ROW_COUNT = 90, 32
# TRL's gradient accumulation steps. Small batches that are grouped by length have less padding,
# and a step without accumulation needs about 20 GB of memory.
# TRL's packing and padding-free batches need FlashAttention, which has no CPU build.
ACCUMULATION_STEP_COUNTS = (3, 9)


def main():
    rate, loss = run_in_subprocess(measure_lora_rate)
    peer_results = {
        f"SFTTrainer, {steps} batches a step": run_in_subprocess(measure_sft_trainer, steps)
        for steps in ACCUMULATION_STEP_COUNTS
    }
    print_comparison(
        "multitarget", "pairs/s", rate, {label: result[0] for label, result in peer_results.items()}
    )
    peer_loss = max(peer_results.values())[1]
    print(f"    dev loss {loss:.4f}, against {peer_loss:.4f}: {loss / peer_loss - 1:+.1%}")


def load_model_and_data():
    # Few Multitarget-CONAN pairs share a message, which is the harder case for prompt sharing.
    rows, dev, _ = load_english_split("multitarget")
    model = TrainableModel(locate_model(MODEL, "model"), select_device(), prompt_format="chat")
    return model, rows[:TRAIN_ROW_COUNT], model.encode_pairs(dev[:DEV_ROW_COUNT])


def measure_lora_rate():
    model, pairs, dev = load_model_and_data()
    _, seconds = measure_seconds(train_model, model, pairs, [], SETTINGS, seed=0)
    return len(pairs) / seconds, compute_mean_reply_loss(model, dev)


def measure_sft_trainer(accumulation_steps):
    model, pairs, dev = load_model_and_data()
    examples = model.encode_pairs(pairs)
    pairs_per_step = round(
        SETTINGS.batch_tokens * len(examples) / sum(example.length for example in examples)
    )
    dataset = Dataset.from_list(
        [
            {
                "input_ids": [*prompt, *reply],
                "completion_mask": [0] * len(prompt) + [1] * len(reply),
            }
            for prompt, reply in examples
        ]
    )
    rank = SETTINGS.lora_rank
    with tempfile.TemporaryDirectory() as output_directory:
        arguments = SFTConfig(
            output_directory,
            per_device_train_batch_size=round(pairs_per_step / accumulation_steps),
            gradient_accumulation_steps=accumulation_steps,
            num_train_epochs=1,
            learning_rate=SETTINGS.learning_rate,
            completion_only_loss=True,
            activation_checkpointing=False,
            bf16=model.dtype == torch.bfloat16,
            use_cpu=model.device.type == "cpu",
            save_strategy="no",
            disable_tqdm=True,
            train_sampling_strategy="group_by_length",
        )
        trainer = SFTTrainer(
            AutoModelForCausalLM.from_pretrained(model.directory, dtype=model.dtype),
            arguments,
            train_dataset=dataset,
            processing_class=model.tokenizer,
            peft_config=LoraConfig(r=rank, lora_alpha=2 * rank, target_modules="all-linear"),
        )
        trainer.remove_callback(PrinterCallback)
        _, seconds = measure_seconds(trainer.train)
    model.network.load_state_dict(trainer.model.merge_and_unload().state_dict())
    return len(dataset) / seconds, compute_mean_reply_loss(model, dev)
