"""Exact nucleus sampling by rejection, without sorting the vocabulary.

Tokens are ranked by probability, with ties broken by token id. A token sampled from the full
distribution is in the nucleus, and is accepted, if the tokens ranked before it have a total
probability below `top_p`. Otherwise those tokens contain the nucleus, so resample from them.
"""

import torch
from torch import Tensor

from counterspeech.inference.layers.output_layer import CPU_CHUNK_ROWS, VOCABULARY_BLOCK_SIZE


def sample_nucleus(
    logits: Tensor, top_p: float, rng: torch.Generator, temperature: float = 1.0
) -> tuple[Tensor, Tensor]:
    """Sample one token per row of `logits` from its `top_p` nucleus at `temperature`.

    Return the tokens and their losses in nats at temperature 1. The last dimension of `logits` must
    be a multiple of `VOCABULARY_BLOCK_SIZE`.
    """
    tokens, likelihoods = [], []
    for chunk in logits.split(len(logits) if logits.is_cuda else CPU_CHUNK_ROWS):
        probabilities = weights = chunk.softmax(-1, dtype=torch.float32)
        if temperature != 1:
            weights = (chunk.float() / temperature).softmax(-1)
        tokens.append(_sample_tokens(weights, top_p, rng))
        likelihoods.append(probabilities.gather(1, tokens[-1][:, None])[:, 0])
    return torch.cat(tokens), -torch.cat(likelihoods).log()


def _sample_tokens(weights: Tensor, top_p: float, rng: torch.Generator) -> Tensor:
    blocks = weights.view(len(weights), -1, VOCABULARY_BLOCK_SIZE)
    block_sums = blocks.sum(-1)
    block_indices = torch.multinomial(block_sums, 1, generator=rng)[:, 0]
    block_weights = blocks[torch.arange(len(weights)), block_indices]
    tokens = (
        block_indices * VOCABULARY_BLOCK_SIZE
        + torch.multinomial(block_weights, 1, generator=rng)[:, 0]
    )
    token_weights = weights.gather(1, tokens[:, None])

    # If a block's sum is below the sampled token's weight, all its tokens rank after that token.
    # The resulting upper bound accepts most rows without a pass over the vocabulary.
    max_preceding_mass = (block_sums * (block_sums >= token_weights)).sum(-1) - token_weights[:, 0]
    undecided_rows = torch.nonzero(max_preceding_mass >= top_p)[:, 0]
    if len(undecided_rows):
        weights, token_weights = weights[undecided_rows], token_weights[undecided_rows]
        has_lower_id = (
            torch.arange(weights.size(1), device=weights.device) < tokens[undecided_rows, None]
        )
        preceding_weights = weights * (
            (weights > token_weights) | (has_lower_id & (weights == token_weights))
        )
        is_rejected = preceding_weights.sum(-1) >= top_p
        if is_rejected.any():
            tokens[undecided_rows[is_rejected]] = _sample_tokens(
                preceding_weights[is_rejected], top_p, rng
            )
    return tokens
