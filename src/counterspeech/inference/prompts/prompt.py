"""`Prompt`, the input of every back end, and `PromptFormat`, the interface that encodes it."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, Protocol

from counterspeech.core.pairs import Pair

Tokens = tuple[int, ...]
PromptFormatName = Literal["markers", "chat"]


class Prompt(NamedTuple):
    message: str
    examples: tuple[Pair, ...] = ()
    knowledge: tuple[str, ...] = ()
    style: str = ""
    target: str = ""  # the group that `message` attacks, if known
    language: str = ""  # the reply's language tag, for a model whose instruction must name it
    hypothesis: str = ""  # for an entailment model, to which `message` is the premise
    is_verbatim: bool = False  # if True, each message is a whole user turn, and is not quoted
    instruction: str = ""  # the system turn of a verbatim prompt


class PromptFormat(Protocol):
    end_token_ids: tuple[int, ...]  # the tokens that end a reply

    def encode_prompts(self, prompts: Sequence[Prompt]) -> list[Tokens]:
        """Return, for each of `prompts`, all the token IDs that precede the reply."""

    def encode_replies(self, replies: Sequence[str]) -> list[Tokens]:
        """Return the token IDs of each of `replies`, followed by an end token."""


def build_prompt(pair: Pair) -> Prompt:
    """Return the prompt that a study uses for `pair`, in both training and testing."""
    return Prompt(pair.message, knowledge=pair.knowledge)


def tokenize_as_text(tokenizer: Any, texts: Sequence[str]) -> list[list[int]]:
    """Tokenize `texts` with `tokenizer`, encoding special-token literals as ordinary text."""
    if not texts:
        return []
    return tokenizer(list(texts), add_special_tokens=False, split_special_tokens=True)["input_ids"]
