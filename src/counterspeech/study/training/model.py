"""A language model that can be trained and saved as a checkpoint."""

from pathlib import Path

from transformers import GenerationConfig

from counterspeech.inference.models.language_model import LanguageModel
from counterspeech.inference.prompts.markers import MarkerFormat


class TrainableModel(LanguageModel):
    """A language model with float32 weights, regardless of the compute dtype."""

    def save_checkpoint(self, directory: Path) -> None:
        self._reset_invalid_generation_config()
        self._set_special_token_ids()
        self.network.save_pretrained(directory)
        self.tokenizer.save_pretrained(directory)

    def _reset_invalid_generation_config(self) -> None:
        """Reset `generation_config` to the defaults if `save_pretrained` would reject it.

        For example, a config that sets `top_p` without `do_sample` is invalid.
        """
        try:
            self.network.generation_config.validate(strict=True)
        except ValueError:
            self.network.generation_config = GenerationConfig()

    def _set_special_token_ids(self) -> None:
        """Copy `format`'s special token ids to the configs, so transformers uses its EOS tokens."""
        network, tokenizer = self.network, self.tokenizer
        if not isinstance(self.format, MarkerFormat):
            network.generation_config.eos_token_id = list(self.format.end_token_ids)
            return
        tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
        for config in (network.config, network.generation_config):
            config.bos_token_id, config.eos_token_id = (
                self.format.start_token_id,
                self.format.end_token_id,
            )
            config.pad_token_id = tokenizer.pad_token_id
