"""The training loop: AdamW, linear learning rate decay to zero, gradient norm clipped at 1."""

import logging
import random
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import ExitStack
from itertools import batched
from typing import Any

import torch
from tqdm import tqdm

from counterspeech.core.batching import fill_batches
from counterspeech.core.errors import UserError
from counterspeech.core.pairs import Pair
from counterspeech.core.settings import Training
from counterspeech.inference.engine import verification
from counterspeech.inference.engine.loss import (
    compute_example_losses,
    compute_reply_losses,
    get_first_scored_index,
)
from counterspeech.inference.hardware.allocator import retain_freed_memory
from counterspeech.inference.models.language_model import Example
from counterspeech.study.training.model import TrainableModel
from counterspeech.study.training.resume import ResumeFile
from counterspeech.study.training.state import Progress, TrainingState
lazy from counterspeech.study.training.lora import attach_adapter

logger = logging.getLogger(__name__)

# A larger value would save a little compute but leave fewer distinct messages in a batch.
MAX_REPLIES_PER_GROUP = 4


def train_model(
    model: TrainableModel,
    pairs: Sequence[Pair],
    dev_pairs: Sequence[Pair],
    settings: Training,
    seed: int,
    resume_file: ResumeFile | None = None,
) -> dict[str, Any]:
    """Fine-tune `model` in place on `pairs`, evaluating on `dev_pairs` after each epoch.

    Return a dict of `rows`, `rows_too_long` and the fields of `Progress`.
    """
    retain_freed_memory()
    if not pairs:
        raise UserError("There are no pairs to train on. Check `data_audit.csv` and `data`.")
    examples = _encode_pairs_within_context(model, pairs, "training")
    dev_examples = _encode_pairs_within_context(model, dev_pairs, "dev")
    if not examples:
        raise UserError(
            f"No pair fits in {model.context_length} tokens. "
            "Set `model` to one with a longer context."
        )
    rng = random.Random(seed)
    steps = [
        (epoch, batch)
        for epoch in range(settings.epochs)
        for batch in build_epoch_batches(examples, settings.batch_tokens, rng)
    ]
    if verification.needs_verification(model):
        verification.verify_training(model, steps[0][1], all_weights=not settings.lora_rank)
    with ExitStack() as stack:
        if settings.lora_rank:
            fused_dtype = model.dtype if model.is_fast else None
            stack.enter_context(
                attach_adapter(model.network, settings.lora_rank, seed, fused_dtype)
            )
        progress = _run_steps(model, steps, dev_examples, settings, seed, resume_file)
    model.network.eval()
    return {"rows": len(examples), "rows_too_long": len(pairs) - len(examples), **vars(progress)}


def build_epoch_batches(
    examples: Sequence[Example], batch_tokens: int, rng: random.Random
) -> list[list[Example]]:
    """Shuffle `examples` with `rng`, and partition them into batches limited by `batch_tokens`.

    Up to `MAX_REPLIES_PER_GROUP` examples with the same prompt stay adjacent, so that they share
    the prompt's forward pass.
    """
    examples_by_prompt = defaultdict(list)
    for example in rng.sample(examples, len(examples)):
        examples_by_prompt[example.prompt].append(example)
    groups = [
        group
        for prompt_examples in examples_by_prompt.values()
        for group in batched(prompt_examples, MAX_REPLIES_PER_GROUP, strict=False)
    ]
    rng.shuffle(groups)
    ordered_examples = [example for group in groups for example in group]
    return list(fill_batches(ordered_examples, lambda example: example.length, batch_tokens))


def compute_mean_reply_loss(model: TrainableModel, examples: Sequence[Example]) -> float:
    model.network.eval()
    return sum(compute_reply_losses(model, examples)) / sum(
        len(example.reply) for example in examples
    )


def _run_steps(
    model: TrainableModel,
    steps: Sequence[tuple[int, list[Example]]],
    dev_examples: Sequence[Example],
    settings: Training,
    seed: int,
    resume_file: ResumeFile | None,
) -> Progress:
    state = TrainingState(model.network)
    if resume_file:
        resume_file.restore_state(state)
    optimizer, progress = state.optimizer, state.progress

    completed_steps = len(progress.losses)
    progress_bar = tqdm(
        steps[completed_steps:],
        "training",
        len(steps),
        initial=completed_steps,
        unit="step",
        mininterval=5,
    )
    for step, (epoch, batch) in enumerate(progress_bar, start=completed_steps):
        start_time = time.monotonic()
        # Seeding each step makes a resumed run identical to an uninterrupted one.
        torch.manual_seed(random.Random(f"{seed} {step}").getrandbits(32))
        optimizer.param_groups[0]["lr"] = settings.learning_rate * (1 - step / len(steps))
        progress.losses.append(
            _run_step(model, optimizer, batch, whole_sequence=settings.loss == "sequence")
        )
        if step + 1 == len(steps) or steps[step + 1][0] != epoch:
            state.end_epoch(
                epoch + 1,
                compute_mean_reply_loss(model, dev_examples) if dev_examples else None,
                settings.keep,
            )
        progress.seconds += time.monotonic() - start_time
        progress_bar.set_postfix(epoch=epoch + 1, loss=f"{progress.losses[-1]:.3f}", refresh=False)
        if resume_file:
            resume_file.save_if_due(state)
    state.restore_best_weights()
    return progress


def _run_step(
    model: TrainableModel,
    optimizer: torch.optim.Optimizer,
    batch: list[Example],
    whole_sequence: bool,
) -> float:
    model.network.train()
    scored_token_count = sum(
        example.length - get_first_scored_index(example, whole_sequence) for example in batch
    )
    loss = compute_example_losses(model, batch, whole_sequence).sum() / scored_token_count
    loss.backward()
    gradient_norm = torch.nn.utils.clip_grad_norm_(model.network.parameters(), 1.0, foreach=True)
    if not (loss + gradient_norm).isfinite():
        raise UserError(
            "The training loss or its gradient is not finite. "
            "Lower `training.learning_rate`, or check the weights of `model`."
        )
    optimizer.step()
    optimizer.zero_grad()
    return loss.item()


def _encode_pairs_within_context(
    model: TrainableModel, pairs: Sequence[Pair], split_name: str
) -> list[Example]:
    examples = [
        example for example in model.encode_pairs(pairs) if example.length <= model.context_length
    ]
    if dropped_count := len(pairs) - len(examples):
        logger.warning(
            f"{dropped_count} {split_name} rows are over the model's {model.context_length} tokens "
            "and are skipped."
        )
    return examples
