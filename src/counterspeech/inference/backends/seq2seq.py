"""The `seq2seq` back end: Marian, M2M100, NLLB and T5 models, which translate `Prompt.message`."""

import math
from collections.abc import Sequence
from functools import cached_property
from itertools import islice

from transformers import AutoModelForSeq2SeqLM

from counterspeech.inference.backend import BackendConfig, Sample
from counterspeech.inference.engine.beam_search import (
    SearchFunction,
    StockBeamSearch,
    select_beam_search,
)
from counterspeech.inference.models.loading import load_pretrained
from counterspeech.inference.models.placement import resolve_placement
from counterspeech.inference.prompts.prompt import Prompt

VERIFICATION_TEXT_COUNT = 4


class Seq2SeqBackend:
    destination = None

    def __init__(self, config: BackendConfig) -> None:
        self.directory, device, _ = resolve_placement(config)
        self.model_name, self.options = str(self.directory), config.beam_search
        network, self.tokenizer = load_pretrained(AutoModelForSeq2SeqLM, self.directory)
        self.context_length: int = getattr(network.config, "max_position_embeddings", 512)
        self.forced_token_id: int | None = None
        if self.options.target_label:
            self.tokenizer.src_lang = self.options.source_label
            self.forced_token_id = self.tokenizer.convert_tokens_to_ids(self.options.target_label)
        self.stock_search = StockBeamSearch(
            network.to(device).eval(), self.tokenizer, self.options.beam_count, self.forced_token_id
        )

    def generate(
        self, prompts: Sequence[Prompt], seed: int, progress: bool = False
    ) -> list[Sample]:
        """Translate `prompts` as one batch. Beam search is deterministic, so `seed` is unused."""
        rows = [self._encode_text(prompt.message) for prompt in prompts]
        max_tokens = min(3 * max(map(len, rows)) + 10, self.context_length - 1)
        outputs = [
            [token for token in output if token != self.forced_token_id]
            for output in self._search_function(rows, max_tokens)
        ]
        return list(map(Sample, self.tokenizer.batch_decode(outputs, skip_special_tokens=True)))

    def score(self, prompts: Sequence[Prompt], replies: Sequence[str]) -> list[float | None]:
        if self.options.target_label:
            self.tokenizer.tgt_lang = self.options.target_label.strip("_")
        losses = (
            self.stock_search.compute_token_losses(
                self._encode_text(prompt.message), self.tokenizer(text_target=reply)["input_ids"]
            )
            for prompt, reply in zip(prompts, replies, strict=True)
        )
        return [token_losses.sum().item() / math.log(2) for token_losses in losses]

    def count_tokens(self, prompt: Prompt) -> int:
        return len(self._encode_text(prompt.message))

    @cached_property
    def _search_function(self) -> SearchFunction:
        """The beam search implementation, selected on first use because conversion is slow."""
        rows = map(self._encode_text, self.options.verification_texts)
        rows_in_context = (row for row in rows if len(row) <= self.context_length)
        verification_rows = list(islice(rows_in_context, VERIFICATION_TEXT_COUNT))
        return select_beam_search(self.directory, self.stock_search, verification_rows)

    def _encode_text(self, text: str) -> list[int]:
        return self.tokenizer(self.options.prefix + text)["input_ids"]
