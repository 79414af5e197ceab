"""Time the metrics that need no encoder, and compare with sacrebleu and rouge-score."""

import math

from benchmarks.common import load_english_split, load_gold, measure_seconds
from counterspeech.core.pairs import group_indices_by_message
from counterspeech.core.text import normalize_text
from counterspeech.study.data.splits import Splitter
from counterspeech.study.metrics.scorer import compute_scores, score_outputs
from tests.support.peers import compute_library_scores, generate_baseline_outputs


def main():
    italian = Splitter(load_gold("conan", "it")).build_split("paper", 1)
    multitarget = load_english_split("multitarget")
    for name, (train, _, test) in (("conan", italian), ("multitarget", multitarget)):
        outputs, (scores, seconds) = time_scoring(train, test)
        indices_by_message = group_indices_by_message(test)
        references = [
            [normalize_text(test[index].reply) for index in indices_by_message[row.message_id]]
            for row in test
        ]
        library_scores, library_seconds = measure_seconds(
            compute_library_scores, list(map(normalize_text, outputs)), references
        )
        are_equal = all(
            math.isclose(scores[metric], library_scores[metric]) for metric in library_scores
        )
        print(f"{name}, {len(test)} outputs: {seconds:.2f} s")
        print(f"    {library_seconds / seconds:5.1f}x  the libraries: {library_seconds:.1f} s")
        print(f"    equal values: {are_equal}")


def time_scoring(train, test):
    outputs = generate_baseline_outputs("random", train, test, 0)
    replies = [row.reply for row in train]
    return outputs, measure_seconds(
        lambda: compute_scores(score_outputs(test, outputs, None, replies, replies).statistics)
    )
