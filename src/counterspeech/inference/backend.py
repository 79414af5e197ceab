"""The model inference interface for drafting, draft checks, translation, judging and studies."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

from counterspeech.core.arrays import FloatArray
from counterspeech.core.settings import Generation
from counterspeech.inference.prompts.prompt import Prompt, PromptFormatName, Tokens


class Sample(NamedTuple):
    text: str
    finished: bool = True  # False if generation stopped at a length limit
    tokens: Tokens = ()
    loss: float = 0.0  # in nats, summed over `tokens` at temperature 1; 0 if unknown


class Backend(Protocol):
    @property
    def model_name(self) -> str:
        """The directory of a local model, or the model name on a chat server."""

    @property
    def context_length(self) -> int | None:
        """The maximum number of tokens in a sequence, or None if it is unknown."""

    @property
    def destination(self) -> str | None:
        """The remote host that receives prompts, or None if inference is local."""

    def generate(
        self, prompts: Sequence[Prompt], seed: int, progress: bool = False
    ) -> list[Sample]:
        """Return one `Sample` for each of `prompts`. The same `seed` reproduces the samples."""

    def score(self, prompts: Sequence[Prompt], replies: Sequence[str]) -> list[float | None]:
        """Return the loss in bits of each of `replies` given its prompt in `prompts`.

        The loss is None for a reply that the back end cannot score.
        """

    def count_tokens(self, prompt: Prompt) -> int | None:
        """Return the token count of `prompt`, or None if the tokenizer is unavailable."""


class StreamingBackend(Backend, Protocol):
    """A back end for a causal or chat model, which can write drafts."""

    def iter_samples(
        self, prompt_groups: Iterable[Sequence[Prompt]], seed: int
    ) -> Iterator[list[Sample]]:
        """Yield the samples for each of `prompt_groups`, in order, as soon as they are complete.

        `prompt_groups` is consumed lazily, as far ahead as keeps the back end busy.
        """


class EmbeddingBackend(StreamingBackend, Protocol):
    def embed(self, prompt: Prompt) -> FloatArray:
        """Return one hidden state for each token of `prompt` that follows its fixed prefix."""

    def compute_weight_digest(self) -> str:
        """Return a digest of a few weights, which any further training of the model changes."""


class SettingNames(NamedTuple):
    """The options or config keys that a back end's error messages tell the user to change."""

    server: str
    model: str
    section: str


CLI_SETTING_NAMES = SettingNames("--server", "--model", "drafts")


class BeamSearchOptions(NamedTuple):
    beam_count: int = 4
    prefix: str = ""  # prepended to each input, for Marian and T5
    source_label: str = ""  # M2M100 and NLLB take these two labels instead of a prefix
    target_label: str = ""
    verification_texts: Sequence[str] = ()  # for comparing a converted model with the original


class BackendConfig(NamedTuple):
    """The arguments of a back end's loader. Each back end reads a subset of the fields."""

    model: str | Path | None  # a directory, a hub name, or a chat server's model name
    # A study job's `device` setting, which locks a GPU. None uses a GPU only if the model fits.
    device: str | None = None
    # `auto` is the device's fastest dtype. `int8` is for a classifier on a CPU, and else is `auto`.
    dtype: Literal["auto", "float32", "int8"] = "auto"
    sampling: Generation = Generation()
    prompt_format: PromptFormatName = "chat"
    layer_count: int | None = None  # for `embed`: the layers to run, by default all
    beam_search: BeamSearchOptions = BeamSearchOptions()
    server: str | None = None
    timeout: float = 300  # in seconds, for each request to `server`
    setting_names: SettingNames = CLI_SETTING_NAMES


def get_setting_names(section: str) -> SettingNames:
    return SettingNames(f"`{section}.server`", f"`{section}.model`", section)
