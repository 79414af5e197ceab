"""The summary of the input data that determines which jobs a study plans."""

from pydantic import BaseModel


class DataOverview(BaseModel):
    has_gold: bool
    has_silver: bool
    with_knowledge: list[str] = []  # Which of `gold` and `silver` have rows with knowledge.
    to_translate: list[str]
    train_pairs: dict[str, int]  # The training pair count of each protocol that the data supports.
    notices: list[str] = []
