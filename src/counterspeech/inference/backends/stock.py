"""The `stock` back end: transformers' `generate`, also used outside `FAST_ARCHITECTURES`."""

from collections.abc import Sequence

import torch
from torch.nn.utils.rnn import pad_sequence
from transformers import GenerationConfig

from counterspeech.inference.backend import BackendConfig
from counterspeech.inference.backends.local import BatchedBackend, load_inference_model
from counterspeech.inference.engine.loss import compute_reply_losses
from counterspeech.inference.models.language_model import Example
from counterspeech.inference.prompts.prompt import Tokens

MAX_BATCH_SIZE = 32


class StockBackend(BatchedBackend):
    def _get_max_batch_size(self, prompt_length: int) -> int:
        """Return `MAX_BATCH_SIZE`, or 1 if `prompt_length + max_tokens` exceeds the context length.

        Such a prompt lowers `max_new_tokens`, which applies to every row of its batch.
        """
        return (
            1
            if prompt_length + self.sampling.max_tokens > self.model.context_length
            else MAX_BATCH_SIZE
        )

    @torch.inference_mode()
    def _decode_batch(
        self, prompts: Sequence[Tokens], rng: torch.Generator
    ) -> tuple[list[Tokens], list[float]]:
        model, sampling, end_token_ids = self.model, self.sampling, self.model.format.end_token_ids
        rows = [torch.tensor(prompt, device=model.device) for prompt in prompts]
        padded = pad_sequence(rows, batch_first=True, padding_value=-1, padding_side="left")
        # Replace the model's config, whose penalties and temperature would change the distribution.
        model.network.generation_config = GenerationConfig(
            do_sample=True,
            top_p=sampling.top_p,
            top_k=0,
            temperature=sampling.temperature,
            max_new_tokens=min(sampling.max_tokens, model.context_length - padded.size(1)),
            eos_token_id=list(end_token_ids),
            pad_token_id=end_token_ids[0],
        )
        torch.manual_seed(int(torch.randint(2**31, (), generator=rng, device=model.device)))
        with model.create_autocast_context():
            output = model.network.generate(
                padded.clamp_min(0), attention_mask=(padded >= 0).long()
            )
        replies = [
            _truncate_after_end_token(row, end_token_ids)
            for row in output[:, padded.size(1) :].tolist()
        ]
        return replies, compute_reply_losses(
            model, list(map(Example, prompts, replies, strict=True))
        )


def load_stock_backend(config: BackendConfig) -> StockBackend:
    return StockBackend(load_inference_model(config, "stock"), config.sampling)


def _truncate_after_end_token(tokens: list[int], end_token_ids: tuple[int, ...]) -> Tokens:
    end_index = next(
        (index for index, token in enumerate(tokens) if token in end_token_ids), len(tokens)
    )
    return tuple(tokens[: end_index + 1])
