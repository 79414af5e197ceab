"""Compare the throughput of the `fast` and `stock` engines on GPT-2 small with random weights.

No model or dataset is downloaded.
"""

import sys
import tempfile
from pathlib import Path

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer, GPT2Config

from benchmarks.common import measure_seconds, print_comparison, run_in_subprocess
from counterspeech.core.settings import Generation, Training
from counterspeech.inference.backends.fast import create_local_backend
from counterspeech.inference.hardware.devices import select_device
from counterspeech.inference.prompts.prompt import build_prompt
from counterspeech.study.training.model import TrainableModel
from counterspeech.study.training.trainer import train_model
from tests.support.tiny_models import PAIRS, save_model


def main(device="auto"):
    is_gpu = select_device(device).type == "cuda"
    print(torch.cuda.get_device_name() if is_gpu else "CPU", f"with torch {torch.__version__}")
    pairs = PAIRS * 10 if is_gpu else PAIRS[:64]
    with tempfile.TemporaryDirectory() as model_directory:
        tokenizer = AutoTokenizer.from_pretrained(save_model(Path(model_directory)))
        tokenizer.add_tokens(
            [f"<unused{token_id}>" for token_id in range(len(tokenizer), GPT2Config().vocab_size)]
        )
        tokenizer.save_pretrained(model_directory)
        AutoModelForCausalLM.from_config(GPT2Config()).save_pretrained(model_directory)
        for case, measure_rate, unit in (
            ("training", measure_training_rate, "pairs/s"),
            ("decoding", measure_decoding_rate, "tokens/s"),
        ):
            fast_rate, stock_rate = (
                run_in_subprocess(measure_rate, Path(model_directory), device, engine, pairs)
                for engine in ("fast", "stock")
            )
            print_comparison(case, unit, fast_rate, {"engine: stock": stock_rate})


def load_model(model_directory, device, engine):
    return TrainableModel(model_directory, select_device(device), engine)


def measure_training_rate(model_directory, device, engine, pairs):
    """Return `engine`'s training rate in pairs per second, excluding its verification on a GPU."""
    training_summary = train_model(
        load_model(model_directory, device, engine), pairs, [], Training(epochs=1), seed=0
    )
    return len(pairs) / training_summary["seconds"]


def measure_decoding_rate(model_directory, device, engine, pairs):
    backend = create_local_backend(
        load_model(model_directory, device, engine), Generation(max_tokens=32)
    )
    prompts = list(map(build_prompt, pairs))
    backend.generate(prompts[:8], seed=0)  # warms up and verifies the engine, untimed
    samples, seconds = measure_seconds(backend.generate, prompts, seed=0)
    return sum(len(sample.tokens) for sample in samples) / seconds


if __name__ == "__main__":
    main(*sys.argv[1:])
