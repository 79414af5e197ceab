"""Guess a reply's next tokens from the n-grams of its prompt and of the other replies.

A step that reads the weights for one token can process a few more at no cost. A guess is used only
if it equals the token that is then sampled, so guessing does not change the distribution.
"""

from collections.abc import Sequence

_CONTEXT_LENGTHS = (3, 2, 1)


class NgramGuesser:
    def __init__(self, tokens: Sequence[int]) -> None:
        self.next_tokens: dict[tuple[int, ...], int] = {}
        for end in range(2, len(tokens) + 1):
            self.record_last_token(tokens[max(0, end - 1 - _CONTEXT_LENGTHS[0]) : end])

    def record_last_token(self, tokens: Sequence[int]) -> None:
        for length in _CONTEXT_LENGTHS:
            self.next_tokens[tuple(tokens[-1 - length : -1])] = tokens[-1]

    def guess_tokens(self, tokens: Sequence[int], count: int) -> list[int]:
        """Return up to `count` tokens that may follow `tokens`, by the longest known context."""
        extended = list(tokens)
        for _ in range(count):
            guesses = (self.next_tokens.get(tuple(extended[-n:])) for n in _CONTEXT_LENGTHS)
            if (guess := next((token for token in guesses if token is not None), None)) is None:
                break
            extended.append(guess)
        return extended[len(tokens) :]
