"""Time the steps that compare texts pairwise, on 5,000 and 50,000 synthetic pairs."""

import random

from benchmarks.common import load_gold, measure_seconds
from counterspeech.core.pairs import Pair
from counterspeech.study.data.splits import Splitter
from counterspeech.study.generation.lookup import MessageIndex
from counterspeech.study.metrics.novelty import compute_max_jaccard
from counterspeech.study.metrics.scorer import score_outputs


def main():
    source_pairs = load_gold("multitarget")
    for scale in (1, 10):
        rows = generate_spliced_pairs(source_pairs, 5000 * scale)
        test, train = rows[: 1000 * scale], rows[1000 * scale :]
        messages, outputs = [row.message for row in test], [row.reply for row in test]
        same_message_rows = [row._replace(message_id="one") for row in train[: 500 * scale]]
        train_replies = [row.reply for row in train]
        seconds = {
            "the look-up baseline": measure_seconds(find_nearest_messages, train, messages)[1],
            "novelty": measure_seconds(compute_max_jaccard, outputs, train_replies)[1],
            "a split, with its search for near copies": measure_seconds(
                Splitter(rows).build_split, "unseen", 0
            )[1],
            f"scoring {len(same_message_rows):,} rows of one message": measure_seconds(
                score_outputs, same_message_rows, outputs[: len(same_message_rows)]
            )[1],
        }
        print(f"{len(test):,} test and {len(train):,} training rows")
        for name, value in seconds.items():
            print(f"    {name}: {value:.2f} s", flush=True)


def find_nearest_messages(train, messages):
    return MessageIndex(train).find_nearest_messages(messages)


def generate_spliced_pairs(source_pairs, count):
    """Return `count` synthetic pairs derived from `source_pairs`.

    Each message or reply concatenates the first half of one randomly sampled text and the second
    half of another.
    """
    rng = random.Random(count)

    def splice_text(field):
        start, end = (getattr(row, field).split() for row in rng.sample(source_pairs, 2))
        return " ".join(start[: len(start) // 2] + end[len(end) // 2 :])

    return [
        Pair(f"m{index}", splice_text("message"), splice_text("reply"), f"p{index}")
        for index in range(count)
    ]
