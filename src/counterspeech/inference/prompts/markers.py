"""The marker format from the paper: start token, message, reply-start token, reply, end token.

Each knowledge sentence follows the message on a separate line. The texts contain no line breaks.
"""

from collections.abc import Sequence
from typing import Any

from counterspeech.inference.prompts.prompt import Prompt, Tokens, tokenize_as_text


class MarkerFormat:
    def __init__(self, tokenizer: Any) -> None:
        """Add any missing marker tokens to `tokenizer`.

        Existing BOS and EOS tokens are reused, because the model then learns to emit the end token
        in fewer training steps.
        """
        if tokenizer.eos_token is None:
            tokenizer.add_special_tokens({"eos_token": "<|endoftext|>"})
        tokenizer.add_tokens(["<|reply|>"], special_tokens=True)
        self.tokenizer = tokenizer
        self.end_token_id: int = tokenizer.eos_token_id
        self.start_token_id: int = (
            self.end_token_id if tokenizer.bos_token_id is None else tokenizer.bos_token_id
        )
        self.end_token_ids: tuple[int, ...] = (self.end_token_id,)
        self.reply_start_token_id: int = tokenizer.convert_tokens_to_ids("<|reply|>")

    def encode_prompts(self, prompts: Sequence[Prompt]) -> list[Tokens]:
        if any(p != Prompt(p.message, knowledge=p.knowledge) for p in prompts):
            raise ValueError("The marker format encodes only a prompt's `message` and `knowledge`.")
        texts = ["\n".join((prompt.message, *prompt.knowledge)) for prompt in prompts]
        messages = tokenize_as_text(self.tokenizer, texts)
        return [(self.start_token_id, *tokens, self.reply_start_token_id) for tokens in messages]

    def encode_replies(self, replies: Sequence[str]) -> list[Tokens]:
        return [
            (*tokens, self.end_token_id) for tokens in tokenize_as_text(self.tokenizer, replies)
        ]
