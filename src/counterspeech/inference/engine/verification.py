"""Compare the fast engine with unmodified transformers on a job's first batch.

The test suite covers CPUs. It cannot cover every combination of GPU, driver and kernel, so GPU
results are verified at run time.
"""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from counterspeech.core.errors import UserError
from counterspeech.inference.engine.loss import compute_example_losses
from counterspeech.inference.layers.attention import ATTENTION_IMPLEMENTATION
from counterspeech.inference.models.language_model import Example, LanguageModel

# Both tolerances are over five times the bf16 rounding error of GPT-2 and SmolLM2.
MAX_LOSS_GAP = 0.05  # in nats per token
MAX_GRADIENT_GAP = 0.25  # relative to the gradient's L2 norm
_COMPARED_REPLY_COUNT = 16


def needs_verification(model: LanguageModel) -> bool:
    return model.is_fast and model.device.type == "cuda"


def verify_training(model: LanguageModel, batch: Sequence[Example], all_weights: bool) -> None:
    """Compare the losses and gradients of `batch` with the stock engine's, without dropout.

    Raise `UserError` if they differ by more than `MAX_LOSS_GAP` or `MAX_GRADIENT_GAP`. `model` must
    still have the weights stored in its directory. If `all_weights` is False, only 1-D parameters
    are compared: under LoRA, the gradients of all weights may not fit in memory. The gradients of
    the normalization weights still depend on every layer.
    """
    stock_model = LanguageModel(
        model.directory, model.device, "stock", prompt_format=model.prompt_format
    )
    fast_losses, fast_gradients = _compute_losses_and_gradients(model, batch, all_weights)
    stock_losses, stock_gradients = _compute_losses_and_gradients(stock_model, batch, all_weights)
    _compare_losses(fast_losses, stock_losses, batch)
    difference_norms = [
        (a - b).norm() for a, b in zip(fast_gradients, stock_gradients, strict=True)
    ]
    relative_error = torch.stack(difference_norms).norm() / torch.nn.utils.get_total_norm(
        stock_gradients
    )
    _check_tolerance(MAX_GRADIENT_GAP, relative_error.item(), "the gradients")


def verify_decoding(
    model: LanguageModel, examples: Sequence[Example], losses: Sequence[float]
) -> None:
    """Compare `losses`, which the fast decoder computed for `examples`, with reference losses.

    Raise `UserError` if they differ by more than `MAX_LOSS_GAP` nats per token. The reference is
    `model` with transformers' eager attention, because a second copy may not fit in GPU memory.
    """
    subset = slice(None, None, max(1, len(examples) // _COMPARED_REPLY_COUNT))
    model.network.set_attn_implementation("eager")
    reference_losses = [_compute_reference_loss(model, example) for example in examples[subset]]
    model.network.set_attn_implementation(ATTENTION_IMPLEMENTATION)
    _compare_losses(losses[subset], reference_losses, examples[subset])


def _compute_losses_and_gradients(
    model: LanguageModel, batch: Sequence[Example], all_weights: bool
) -> tuple[list[float], tuple[Tensor, ...]]:
    losses = compute_example_losses(model, batch, include_prompt=False)
    weights = [weight for weight in model.network.parameters() if all_weights or weight.dim() == 1]
    return losses.tolist(), torch.autograd.grad(losses.sum(), weights)


@torch.no_grad()
def _compute_reference_loss(model: LanguageModel, example: Example) -> float:
    tokens = torch.tensor(example.prompt + example.reply, device=model.device)
    prompt_length = len(example.prompt)
    with model.create_autocast_context():
        hidden_states = model.network.base_model(
            tokens[None, :-1], use_cache=False
        ).last_hidden_state
    logits = (
        hidden_states[0, prompt_length - 1 :].float()
        @ model.network.get_output_embeddings().weight.float().T
    )
    return functional.cross_entropy(logits, tokens[prompt_length:], reduction="sum").item()


def _compare_losses(
    fast_losses: Sequence[float], stock_losses: Sequence[float], examples: Sequence[Example]
) -> None:
    total_difference = sum(abs(a - b) for a, b in zip(fast_losses, stock_losses, strict=True))
    token_count = sum(len(example.reply) for example in examples)
    _check_tolerance(MAX_LOSS_GAP, total_difference / token_count, "the losses")


def _check_tolerance(tolerance: float, difference: float, quantity: str) -> None:
    if not difference <= tolerance:  # also true for NaN
        raise UserError(
            f"On this device the fast engine and plain transformers disagree: {quantity} of the "
            f"first batch differ by {difference:.3g}, and the tolerance is {tolerance}. "
            "Set `engine: stock`."
        )
