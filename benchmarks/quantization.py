"""Measure how far the int8 engine's next-token distributions are from float32's, on real replies.

The reference is transformers' own code, which needs 13 GB of memory for SmolLM3.
"""

import torch
from transformers import AutoModelForCausalLM

from benchmarks.common import load_gold, run_in_subprocess
from counterspeech.inference.backend import BackendConfig
from counterspeech.inference.models.hub import locate_model
from counterspeech.inference.models.loading import load_pretrained
from counterspeech.inference.prompts.prompt import Prompt
from counterspeech.inference.registry import load_backend
from counterspeech.languages.registry import get_default_writer

PAIR_COUNT = 10


def main():
    run_in_subprocess(print_divergences, get_default_writer("it"), ["it", "en"])


@torch.inference_mode()
def print_divergences(model_name, languages):
    backend = load_backend("int8", BackendConfig(model_name))
    reference, _ = load_pretrained(AutoModelForCausalLM, locate_model(model_name, "model"))
    for language in languages:
        pairs = list({row.message_id: row for row in load_gold("conan", language)}.values())
        pairs = pairs[: 2 * PAIR_COUNT]
        prompts = [
            Prompt(pair.message, (example,), language=language)
            for pair, example in zip(pairs[::2], pairs[1::2], strict=True)
        ]
        divergences, is_same_token = [], []
        for prompt, reply in backend.model.encode_examples(prompts, [p.reply for p in pairs[::2]]):
            tokens = torch.tensor([prompt + reply[:-1]])
            expected = reference(tokens, logits_to_keep=len(reply)).logits[0].log_softmax(-1)
            actual = backend.compute_reply_logits(prompt, reply).log_softmax(-1)
            divergences += (expected.exp() * (expected - actual)).sum(-1).tolist()
            is_same_token += (expected.argmax(-1) == actual.argmax(-1)).tolist()
        print(
            f"{model_name}, {language}: KL {sum(divergences) / len(divergences):.4f} nats a token, "
            f"same likeliest token {sum(is_same_token) / len(divergences):.1%}, "
            f"{len(divergences)} tokens",
            flush=True,
        )
