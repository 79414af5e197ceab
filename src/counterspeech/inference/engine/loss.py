"""Per-example losses, for training, for the dev set and for ranking drafts."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from counterspeech.core.batching import fill_batches, round_up_to_multiple
from counterspeech.inference.engine.packing import SHAPE_STEP, PackedBatch
from counterspeech.inference.layers.output_layer import OutputLoss
from counterspeech.inference.models.language_model import Example, LanguageModel

_SCORING_BATCH_TOKENS = 2048


def get_first_scored_index(example: Example, include_prompt: bool) -> int:
    return 1 if include_prompt else len(example.prompt)


def compute_example_losses(
    model: LanguageModel, examples: Sequence[Example], include_prompt: bool
) -> Tensor:
    """Return the loss of each of `examples` in nats, summed over its reply tokens.

    If `include_prompt` is true, the sum also covers the prompt tokens.
    """
    if model.is_fast:
        return _compute_packed_losses(model, examples, include_prompt)
    return _compute_padded_losses(model, examples, include_prompt)


@torch.no_grad()
def compute_reply_losses(model: LanguageModel, examples: Sequence[Example]) -> list[float]:
    """Return the reply loss of each of `examples` in nats, without gradients.

    The examples are split into batches with a budget of `_SCORING_BATCH_TOKENS` tokens.
    """
    batches = fill_batches(examples, lambda example: example.length, _SCORING_BATCH_TOKENS)
    return [
        loss for batch in batches for loss in compute_example_losses(model, batch, False).tolist()
    ]


def _compute_packed_losses(
    model: LanguageModel, examples: Sequence[Example], include_prompt: bool
) -> Tensor:
    batch = PackedBatch(model, examples)
    # Keyed by (source index, target token), so that a shared prediction is computed once.
    prediction_indices: dict[tuple[int, int], int] = {}
    references = []
    for example_index, (example, token_indices) in enumerate(
        zip(examples, batch.token_indices, strict=True)
    ):
        first_index = get_first_scored_index(example, include_prompt)
        for prediction in zip(
            token_indices[first_index - 1 :],
            (example.prompt + example.reply)[first_index:],
            strict=True,
        ):
            references.append(
                (example_index, prediction_indices.setdefault(prediction, len(prediction_indices)))
            )
    padding = [(0, 0)] * (
        round_up_to_multiple(len(prediction_indices), SHAPE_STEP) - len(prediction_indices)
    )
    source_indices, targets = torch.tensor([*prediction_indices, *padding], device=model.device).T
    example_indices, loss_indices = torch.tensor(references, device=model.device).T
    hidden_states = batch.compute_hidden_states().index_select(0, source_indices)
    weight = model.network.get_output_embeddings().weight
    losses = OutputLoss.apply(hidden_states, weight, targets, model.dtype)
    return losses.new_zeros(len(examples)).index_add(
        0, example_indices, losses.index_select(0, loss_indices)
    )


def _compute_padded_losses(
    model: LanguageModel, examples: Sequence[Example], include_prompt: bool
) -> Tensor:
    """Return the loss of each of `examples` from transformers' forward pass.

    The examples are sorted by length and padded in batches with a budget of 512 unpadded tokens.
    """
    sorted_indices = sorted(range(len(examples)), key=lambda index: examples[index].length)
    batch_losses = []
    for indices in fill_batches(sorted_indices, lambda index: examples[index].length, 512):
        batch = [examples[index] for index in indices]
        rows = [torch.tensor(example.prompt + example.reply) for example in batch]
        labels = pad_sequence(rows, batch_first=True, padding_value=-100).to(model.device)
        tokens, attention_mask = labels.clamp_min(0), (labels >= 0).long()
        for row, example in zip(labels, batch, strict=True):
            row[: get_first_scored_index(example, include_prompt)] = -100
        with model.create_autocast_context():
            logits = model.network(tokens, attention_mask=attention_mask, use_cache=False).logits
        losses = functional.cross_entropy(
            logits[:, :-1].flatten(0, 1).float(), labels[:, 1:].flatten(), reduction="none"
        )
        batch_losses.append(losses.view(len(batch), -1).sum(1))
    return torch.cat(batch_losses)[torch.tensor(sorted_indices).argsort()]
