"""Beam search over token ids, with CTranslate2 on a CPU and with transformers on a GPU.

CTranslate2 is not used on a GPU because its wheels need a different CUDA version from PyTorch's.
"""

import logging
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import ctranslate2
import torch

from counterspeech.core.errors import get_first_line
from counterspeech.inference.models.loading import stage_base_model

logger = logging.getLogger(__name__)

TokenRows = list[list[int]]
# Maps source sentences and a maximum output length to their translations.
SearchFunction = Callable[[TokenRows, int], TokenRows]

CPU_COMPUTE_TYPE = "int8"
MAX_LOSS_GAP = 0.2  # in nats per token; quantizing t5-small to int8 gives 0.06


class StockBeamSearch:
    def __init__(
        self, network: Any, tokenizer: Any, beam_count: int, forced_token_id: int | None
    ) -> None:
        """Configure a search of `network` with `beam_count` beams.

        `forced_token_id`, M2M100's or NLLB's target language token, is the first output token.
        """
        self.network, self.tokenizer = network, tokenizer
        self.beam_count, self.forced_token_id = beam_count, forced_token_id

    @torch.inference_mode()
    def __call__(self, rows: TokenRows, max_tokens: int) -> TokenRows:
        inputs = self.tokenizer.pad({"input_ids": rows}, return_tensors="pt")
        return self.network.generate(
            **inputs.to(self.network.device),
            max_new_tokens=max_tokens,
            num_beams=self.beam_count,
            do_sample=False,
            forced_bos_token_id=self.forced_token_id,
        ).tolist()

    @torch.inference_mode()
    def compute_token_losses(self, source: list[int], target: list[int]) -> torch.Tensor:
        inputs, labels = (
            torch.tensor([row], device=self.network.device) for row in (source, target)
        )
        logits = self.network(inputs, labels=labels).logits
        return torch.nn.functional.cross_entropy(logits[0], labels[0], reduction="none")


class CTranslate2BeamSearch:
    def __init__(self, directory: Path, stock_search: StockBeamSearch) -> None:
        self.tokenizer, self.beam_count = stock_search.tokenizer, stock_search.beam_count
        self.target_prefix = (
            [] if stock_search.forced_token_id is None else [stock_search.forced_token_id]
        )
        # The converter mutates the model that it converts, so it loads a separate copy.
        with stage_base_model(directory) as source, TemporaryDirectory() as output_directory:
            converter = ctranslate2.converters.TransformersConverter(str(source))
            converter.convert(output_directory, quantization=CPU_COMPUTE_TYPE, force=True)
            self.translator = ctranslate2.Translator(
                output_directory,
                compute_type=CPU_COMPUTE_TYPE,
                intra_threads=torch.get_num_threads(),
            )

    def __call__(self, rows: TokenRows, max_tokens: int) -> TokenRows:
        results = self.translator.translate_batch(
            self._convert_ids_to_tokens(rows),
            self._convert_ids_to_tokens([self.target_prefix] * len(rows)),
            beam_size=self.beam_count,
            max_input_length=0,
            max_decoding_length=max_tokens,
        )
        return [self.tokenizer.convert_tokens_to_ids(result.hypotheses[0]) for result in results]

    def compute_token_losses(self, source: list[int], target: list[int]) -> torch.Tensor:
        (result,) = self.translator.score_batch(
            self._convert_ids_to_tokens([source]), self._convert_ids_to_tokens([target])
        )
        return -torch.tensor(result.log_probs[: len(target)])

    def _convert_ids_to_tokens(self, rows: TokenRows) -> list[list[str]]:
        return list(map(self.tokenizer.convert_ids_to_tokens, rows))


def select_beam_search(
    directory: Path, stock_search: StockBeamSearch, verification_rows: TokenRows
) -> SearchFunction:
    """Return a CTranslate2 search if it passes verification on a CPU, else `stock_search`.

    On `verification_rows`, the mean absolute difference between the token losses of the two
    searches must be at most `MAX_LOSS_GAP`.
    """
    if stock_search.network.device.type != "cpu" or not verification_rows:
        return stock_search
    try:
        converted_search = CTranslate2BeamSearch(directory, stock_search)
        pairs = zip(
            verification_rows,
            converted_search(verification_rows, max(map(len, verification_rows))),
            strict=True,
        )
        differences = [
            converted_search.compute_token_losses(*pair) - stock_search.compute_token_losses(*pair)
            for pair in pairs
        ]
        if (mean_difference := torch.cat(differences).abs().mean().item()) <= MAX_LOSS_GAP:
            return converted_search
        cause = f"its losses differ by {mean_difference:.2f} nats per token"
    except Exception as error:  # the converter has no exception type for an unsupported model
        cause = get_first_line(error)
    logger.warning(
        f"CTranslate2 cannot run this model ({cause}). Using transformers, which is slower."
    )
    return stock_search
