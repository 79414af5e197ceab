"""The `server` back end: any OpenAI-compatible chat server, through the official client."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from ipaddress import ip_address
from urllib.parse import urlsplit

import openai

from counterspeech.core.errors import ChatServerError, get_first_line
from counterspeech.core.text import normalize_whitespace
from counterspeech.inference.backend import BackendConfig, Sample
from counterspeech.inference.prompts.chat import build_chat_turns
from counterspeech.inference.prompts.prompt import Prompt

API_KEY_VARIABLE = "OPENAI_API_KEY"
MAX_CONCURRENT_REQUESTS = 4
_REASONING_BLOCK = re.compile(r"<think>.*?(</think>|$)", re.DOTALL)


class ChatServerBackend:
    context_length = None

    def __init__(self, config: BackendConfig) -> None:
        url, timeout = config.server or "", config.timeout
        self.setting_names, self.sampling, self.timeout = (
            config.setting_names,
            config.sampling,
            timeout,
        )
        self.host = urlsplit(url).hostname or ""
        self.api_key = os.environ.get(API_KEY_VARIABLE, "").strip()
        # A proxy or a redirect would send comments to a host other than `destination`.
        http_client = openai.DefaultHttpxClient(
            trust_env=not self._is_loopback(), follow_redirects=False
        )
        self.client = openai.OpenAI(
            base_url=url, api_key=self.api_key or "none", timeout=timeout, http_client=http_client
        )
        self.model_name = str(config.model or "") or self._fetch_default_model_name()

    @property
    def destination(self) -> str | None:
        """The remote host that receives prompts, or None for a loopback server."""
        if not self._is_loopback():
            return self.host
        return "Ollama's cloud" if re.search(r"[:-]cloud$", self.model_name) else None

    def generate(
        self, prompts: Sequence[Prompt], seed: int, progress: bool = False
    ) -> list[Sample]:
        """Send one request for each of `prompts`, with `seed` plus its index as the seed.

        The API's `n` parameter is unused because not every server supports it.
        """
        conversations = list(map(build_chat_turns, prompts))
        seeds = [(seed + index) % 2**31 for index in range(len(conversations))]
        with self._handle_api_errors(), ThreadPoolExecutor(MAX_CONCURRENT_REQUESTS) as executor:
            return list(executor.map(self._request_sample, conversations, seeds))

    def iter_samples(
        self, prompt_groups: Iterable[Sequence[Prompt]], seed: int
    ) -> Iterator[list[Sample]]:
        for prompts in prompt_groups:
            yield self.generate(prompts, seed)
            seed += len(prompts)

    def score(self, prompts: Sequence[Prompt], replies: Sequence[str]) -> list[float | None]:
        """Return None for each of `prompts`: the chat protocol cannot score a given reply."""
        return [None] * len(prompts)

    def count_tokens(self, prompt: Prompt) -> None:
        return None

    def _request_sample(self, turns: list[dict[str, str]], seed: int) -> Sample:
        response = self.client.chat.completions.create(
            model=self.model_name,
            messages=turns,  # type: ignore[arg-type]
            max_tokens=self.sampling.max_tokens,
            temperature=self.sampling.temperature,
            top_p=self.sampling.top_p,
            seed=seed,
        )
        if not getattr(response, "choices", None):
            raise self._create_protocol_error()
        choice = response.choices[0]
        text = _REASONING_BLOCK.sub("", choice.message.content or "")
        finish_reason = choice.finish_reason
        if finish_reason == "length" and not text.strip():
            raise ChatServerError(
                f"{self.model_name} spent all {self.sampling.max_tokens} tokens on thinking. "
                f"Choose an instruct model with {self.setting_names.model}, or raise "
                f"`{self.setting_names.section}.max_tokens`."
            )
        return Sample(
            normalize_whitespace(text), finished=finish_reason not in ("length", "content_filter")
        )

    def _fetch_default_model_name(self) -> str:
        """Return the name of the server's model. Raise unless it has exactly one."""
        with self._handle_api_errors():
            try:
                model_names = [model.id for model in self.client.models.list().data or ()]
            except AttributeError:
                raise self._create_protocol_error() from None
        if len(model_names) != 1:
            listed_names = ", ".join(model_names[:10]) or "none"
            raise ChatServerError(
                f"Name one of the chat server's models with {self.setting_names.model}. "
                f"It has {listed_names}."
            )
        return model_names[0]

    def _is_loopback(self) -> bool:
        try:
            return ip_address(self.host).is_loopback
        except ValueError:
            return self.host == "localhost"

    def _create_protocol_error(self) -> ChatServerError:
        return ChatServerError(
            f"The response from {self.host} does not follow the OpenAI chat API. "
            f"Check {self.setting_names.server}."
        )

    @contextmanager
    def _handle_api_errors(self) -> Iterator[None]:
        server, names = f"The chat server at {self.host}", self.setting_names
        try:
            yield
        except openai.APITimeoutError:
            raise ChatServerError(
                f"{server} did not answer in {self.timeout:g} seconds. Try a smaller model, or "
                f"raise `{names.section}.timeout`."
            ) from None
        except openai.APIConnectionError:
            raise ChatServerError(
                f"{server} cannot be reached. Start it, or check {names.server}."
            ) from None
        except openai.AuthenticationError, openai.PermissionDeniedError:
            raise ChatServerError(f"{server} refused the key. Set {API_KEY_VARIABLE}.") from None
        except openai.APIStatusError as error:
            cause = get_first_line(error).replace(self.api_key or "\0", "<key>")[:300]
            is_transient = error.status_code == 429 or error.status_code >= 500
            advice = (
                "Try again later." if is_transient else f"Check {names.server} and {names.model}."
            )
            raise ChatServerError(f"{server} failed ({cause}). {advice}") from None
        except openai.APIError, ValueError:
            raise self._create_protocol_error() from None
