"""Measure sampling throughput on a test set at top_p = 0.9, counting tokens up to the end token."""

import tempfile
from itertools import batched

import ctranslate2
import torch
from transformers import AutoModelForCausalLM, ContinuousBatchingConfig, GenerationConfig

from benchmarks.common import (
    DATASET_FILES,
    load_english_split,
    measure_seconds,
    print_comparison,
    run_in_subprocess,
)
from benchmarks.training import ensure_tuned_model
from counterspeech.core.settings import Generation
from counterspeech.inference.backends.fast import create_local_backend
from counterspeech.inference.hardware.devices import select_device
from counterspeech.inference.prompts.prompt import build_prompt
from counterspeech.study.training.model import TrainableModel

BATCH_SIZE, SETTINGS = 64, Generation()


def main():
    peers = {  # the slowest peers have a row limit, which saves many minutes
        "generate, batches of 64": (prepare_transformers_generate, 128),
        "generate_batch": (prepare_continuous_batching, 256),
        "CTranslate2, int8, batches of 64": (prepare_ctranslate2, None),
    }
    for name in DATASET_FILES:
        model_directory = ensure_tuned_model(name)
        prompts = [build_prompt(row) for row in load_english_split(name).test]
        rates = {
            label: run_in_subprocess(
                measure_token_rate, prepare_generation, model_directory, prompts[:row_limit]
            )
            for label, (prepare_generation, row_limit) in peers.items()
        }
        case = f"{name}, {len(prompts)} rows, {len(set(prompts))} distinct messages"
        print_comparison(
            case,
            "tokens/s",
            run_in_subprocess(measure_token_rate, prepare_counterspeech, model_directory, prompts),
            rates,
        )


def measure_token_rate(prepare_generation, model_directory, prompts):
    """Return tokens per second. Only the function that `prepare_generation` returns is timed."""
    model = TrainableModel(model_directory, select_device())
    replies, seconds = measure_seconds(prepare_generation(model, model_directory, prompts))
    token_counts = [
        reply.index(model.format.end_token_id) + 1
        if model.format.end_token_id in reply
        else len(reply)
        for reply in replies
    ]
    assert len(replies) == len(prompts)
    return sum(token_counts) / seconds


def prepare_counterspeech(model, model_directory, prompts):
    backend = create_local_backend(model, SETTINGS)
    return lambda: [sample.tokens for sample in backend.generate(prompts, seed=0)]


def load_transformers_model(model, model_directory):
    network = AutoModelForCausalLM.from_pretrained(model_directory, dtype=model.dtype).to(
        model.device
    )
    config = GenerationConfig(
        do_sample=True,
        top_p=SETTINGS.top_p,
        top_k=0,
        max_new_tokens=SETTINGS.max_tokens,
        eos_token_id=model.format.end_token_id,
        pad_token_id=model.format.end_token_id,
    )
    torch.manual_seed(0)
    return network, config


def prepare_transformers_generate(model, model_directory, prompts):
    network, config = load_transformers_model(model, model_directory)
    token_ids = sorted(map(list, model.format.encode_prompts(prompts)), key=len)

    def generate_batch(rows):
        inputs = model.tokenizer.pad({"input_ids": rows}, padding_side="left", return_tensors="pt")
        output = network.generate(**inputs.to(model.device), generation_config=config)
        return output[:, inputs["input_ids"].size(1) :].tolist()

    return lambda: [
        reply
        for rows in batched(token_ids, BATCH_SIZE, strict=False)
        for reply in generate_batch(list(rows))
    ]


def prepare_continuous_batching(model, model_directory, prompts):
    network, config = load_transformers_model(model, model_directory)
    token_ids = list(map(list, model.format.encode_prompts(prompts)))
    batching_config = ContinuousBatchingConfig(num_blocks=512, block_size=32, max_batch_tokens=256)

    def generate_replies():
        results = network.generate_batch(
            token_ids, config, continuous_batching_config=batching_config, progress_bar=False
        )
        return [result.generated_tokens for result in results.values()]

    return generate_replies


def prepare_ctranslate2(model, model_directory, prompts):
    with tempfile.TemporaryDirectory() as converted_directory:
        ctranslate2.converters.TransformersConverter(str(model_directory)).convert(
            converted_directory, quantization="int8", force=True
        )
        generator = ctranslate2.Generator(
            converted_directory, model.device.type, intra_threads=torch.get_num_threads()
        )
    tokens = [
        model.tokenizer.convert_ids_to_tokens(list(ids))
        for ids in model.format.encode_prompts(prompts)
    ]
    options = {
        "sampling_topk": 0,
        "sampling_topp": SETTINGS.top_p,
        "max_length": SETTINGS.max_tokens,
    }
    options |= {
        "include_prompt_in_result": False,
        "return_end_token": True,
        "max_batch_size": BATCH_SIZE,
    }
    return lambda: [
        result.sequences_ids[0] for result in generator.generate_batch(tokens, **options)
    ]
