"""Compare one epoch of GPT-2 small with transformers' Trainer, with the loss on reply tokens."""

import tempfile

import torch
from transformers import (
    AutoModelForCausalLM,
    DataCollatorForSeq2Seq,
    PrinterCallback,
    Trainer,
    TrainingArguments,
)

from benchmarks.common import (
    SCRATCH_DIRECTORY,
    fetch_gpt2,
    load_english_split,
    measure_seconds,
    print_comparison,
    run_in_subprocess,
)
from counterspeech.core.settings import Training
from counterspeech.inference.hardware.devices import select_device
from counterspeech.study.training.model import TrainableModel
from counterspeech.study.training.trainer import compute_mean_reply_loss, train_model

ROW_LIMITS = {"conan": None, "multitarget": 800}
# With default arguments, Trainer has a constant rate and would take many minutes per epoch.
DEFAULT_TRAINER_ROW_LIMIT = 120


def main():
    for dataset_name in ROW_LIMITS:
        rate, loss = run_in_subprocess(measure_training_rate, dataset_name)
        trainer_rate, trainer_loss = run_in_subprocess(measure_trainer, dataset_name, True)
        peer_rates = {
            "Trainer, bf16, grouped by length": trainer_rate,
            "Trainer, defaults": run_in_subprocess(measure_trainer, dataset_name, False)[0],
        }
        print_comparison(dataset_name, "pairs/s", rate, peer_rates)
        print(
            f"    dev loss {loss:.4f}, against {trainer_loss:.4f}: {loss / trainer_loss - 1:+.1%}"
        )
    rate, loss = run_in_subprocess(measure_training_rate, "conan", "sequence")
    print(f"conan, with the loss on the whole sequence: {rate:.1f} pairs/s, dev loss {loss:.4f}")


def ensure_tuned_model(dataset_name):
    """Return the directory of GPT-2 fine-tuned on `dataset_name`, training it if it is missing.

    Unlike the base model, it generates replies whose lengths are representative of the dataset.
    """
    if not (SCRATCH_DIRECTORY / f"{dataset_name}-reply").exists():
        run_in_subprocess(measure_training_rate, dataset_name)
    return SCRATCH_DIRECTORY / f"{dataset_name}-reply"


def measure_training_rate(dataset_name, loss="reply"):
    rows, dev, _ = load_english_split(dataset_name)
    model, pairs = TrainableModel(fetch_gpt2(), select_device()), rows[: ROW_LIMITS[dataset_name]]
    _, seconds = measure_seconds(
        train_model, model, pairs, [], Training(epochs=1, loss=loss), seed=0
    )
    model.save_checkpoint(SCRATCH_DIRECTORY / f"{dataset_name}-{loss}")
    return len(pairs) / seconds, compute_mean_reply_loss(model, model.encode_pairs(dev))


def measure_trainer(dataset_name, is_optimized):
    rows, dev, _ = load_english_split(dataset_name)
    model = TrainableModel(fetch_gpt2(), select_device())
    examples = model.encode_pairs(rows[: ROW_LIMITS[dataset_name]])
    pairs_per_step = round(
        Training().batch_tokens * len(examples) / sum(example.length for example in examples)
    )
    dataset = [
        {"input_ids": [*prompt, *reply], "labels": [-100] * len(prompt) + list(reply)}
        for prompt, reply in examples[: None if is_optimized else DEFAULT_TRAINER_ROW_LIMIT]
    ]
    optimized_options = {
        "bf16": model.dtype == torch.bfloat16,
        "train_sampling_strategy": "group_by_length",
    }
    with tempfile.TemporaryDirectory() as directory:
        model.save_checkpoint(directory)
        network = AutoModelForCausalLM.from_pretrained(directory)
        arguments = TrainingArguments(
            directory,
            per_device_train_batch_size=pairs_per_step,
            num_train_epochs=1,
            use_cpu=model.device.type == "cpu",
            save_strategy="no",
            disable_tqdm=True,
            **(optimized_options if is_optimized else {}),
        )
        trainer = Trainer(network, arguments, DataCollatorForSeq2Seq(model.tokenizer), dataset)
        trainer.remove_callback(PrinterCallback)
        _, seconds = measure_seconds(trainer.train)
    model.network.load_state_dict(network.state_dict())
    return len(dataset) / seconds, compute_mean_reply_loss(model, model.encode_pairs(dev))
