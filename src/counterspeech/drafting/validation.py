"""Limits on the length and the number of input messages."""

from counterspeech.core.errors import UserError
from counterspeech.core.text import normalize_whitespace

MAX_CHARACTERS, MAX_COMMENTS = 2000, 10_000


def get_validation_error(message: str) -> str | None:
    """Return the error flag for `message`, or None if it is valid.

    The flag is `blank` if its whitespace-normalized length is 0, and `too_long` if that length
    exceeds `MAX_CHARACTERS`.
    """
    length = len(normalize_whitespace(message))
    if length > MAX_CHARACTERS:
        return "too_long"
    return None if length else "blank"


def validate_message(message: str, name: str = "The message") -> str:
    message, error_flag = normalize_whitespace(message), get_validation_error(message)
    if error_flag == "blank":
        raise UserError(f"{name} is empty. Give the text that you want to answer.")
    if error_flag:
        raise UserError(
            f"{name} has {len(message):,} characters, and the limit is {MAX_CHARACTERS:,}. "
            "Keep only its hateful part."
        )
    return message
