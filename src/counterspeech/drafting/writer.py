"""The model that generates drafts: a local instruction model, a chat server or a checkpoint."""

import logging
from typing import NamedTuple, cast

from counterspeech.drafting.config import DraftConfig
from counterspeech.inference.backend import (
    CLI_SETTING_NAMES,
    BackendConfig,
    StreamingBackend,
    get_setting_names,
)
from counterspeech.inference.models.directory import ModelDirectory
from counterspeech.inference.models.hub import locate_model
from counterspeech.inference.models.manifest import MANIFEST, read_prompt_format
from counterspeech.inference.prompts.prompt import Prompt
from counterspeech.inference.registry import load_backend
from counterspeech.inference.selection import select_backend
from counterspeech.languages.registry import get_default_writer

logger = logging.getLogger(__name__)

MIN_REPLY_TOKENS = 32  # context tokens reserved for the reply


class Writer(NamedTuple):
    backend: StreamingBackend
    backend_key: str  # identifies the back end and its precision, for cache keys

    def fit_prompt(self, prompt: Prompt) -> Prompt | None:
        """Return `prompt` with as many of its last examples as fit the context length.

        Return None if it leaves fewer than `MIN_REPLY_TOKENS` even without examples.
        """
        while not self._fits_context(prompt):
            if not prompt.examples:
                return None
            prompt = prompt._replace(examples=prompt.examples[1:])
        return prompt

    def _fits_context(self, prompt: Prompt) -> bool:
        token_count, context_length = self.backend.count_tokens(prompt), self.backend.context_length
        return (
            token_count is None
            or context_length is None
            or token_count + MIN_REPLY_TOKENS <= context_length
        )


def load_writer(config: DraftConfig) -> Writer:
    settings = config.settings
    backend_name: str = config.engine
    backend_config = BackendConfig(
        settings.model or get_default_writer(config.language),
        config.job_device,
        sampling=settings.sampling,
        timeout=settings.timeout,
        setting_names=get_setting_names("drafts") if config.job_device else CLI_SETTING_NAMES,
    )
    backend_key, model_setting = "", backend_config.setting_names.model
    if config.checkpoint:
        directory = ModelDirectory.from_record(config.checkpoint / MANIFEST).get_verified_path()
        prompt_format = read_prompt_format(directory)
        backend_config = backend_config._replace(model=directory, prompt_format=prompt_format)
    elif settings.server:
        backend_name = "server"
        backend_config = backend_config._replace(model=settings.model, server=settings.server)
    else:
        directory = locate_model(str(backend_config.model), model_setting.strip("`"))
        choice = select_backend(directory, config.engine, settings.precision, config.job_device)
        backend_name, backend_key = choice.name, choice.cache_key
        backend_config = backend_config._replace(device=choice.device)
    backend = cast(StreamingBackend, load_backend(backend_name, backend_config))
    if backend.destination:
        logger.warning(
            f"Comments, examples and facts will leave this computer, for {backend.destination}."
        )
    return Writer(backend, backend_key or backend_name)
