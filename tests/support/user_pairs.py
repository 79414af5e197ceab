"""Model-written (message, reply) pairs that drafting tests pass as --pairs."""

from counterspeech.core.paths import WORKFLOW_DIRECTORY
from counterspeech.io.pair_reader import ReadOptions, read_pairs

USER_PAIRS = [
    ("Immigrants take our jobs.", "Migrants fill 10% of the posts that nobody else applies for."),
    ("Women are taking all our jobs.", "Women earn their jobs on merit, as anyone does."),
    ("Cyclists are a menace.", "Cyclists have the same right to the road as drivers."),
]


def load_sample_pairs():
    paths = [WORKFLOW_DIRECTORY / "sample" / name for name in ("english.csv", "pairs.csv")]
    return [row.pair for row in read_pairs(paths, ReadOptions("en", quiet=True))]
