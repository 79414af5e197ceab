"""Measure how often the top-ranked draft contains the expected number and cites its passage.

The source documents are model-written. `python -m benchmarks.grounding` evaluates only retrieval,
and times a search of 10,000 passages. With an `output_directory` argument, it writes drafts
generated with and without retrieved passages there, as input for `blind-sheet`.
"""

import csv
import json
import random
import re
import sys
from pathlib import Path
from statistics import mean

from benchmarks.common import SCRATCH_DIRECTORY, measure_seconds, run_in_subprocess
from counterspeech import Drafter
from counterspeech.drafting.facts.search import FactIndex

FACT_SETS_DIRECTORY = Path(__file__).with_name("facts")
NUMBER_PATTERN = re.compile(r"\d+(?:[.,]\d+)*")  # independent of drafting/figures.py


def main(output_directory=None):
    for name in ("tuning_1", "tuning_2", "held_out"):
        index = FactIndex([FACT_SETS_DIRECTORY / name / "sheets"], "en")
        results = [(row, index.search_passages(row["comment"])) for row in load_comments(name)]
        relevance_lists = [
            [is_expected_passage(row, passage) for passage in passages]
            for row, passages in results
            if row["sheet"]
        ]
        unanswerable_results = [passages for row, passages in results if not row["sheet"]]
        print(
            f"{name}: of {len(relevance_lists)} facts, "
            f"{sum(any(relevance[:1]) for relevance in relevance_lists)} come first "
            f"and {sum(map(any, relevance_lists))} are found; "
            f"{sum(map(bool, unanswerable_results))} of {len(unanswerable_results)} "
            "comments with no fact are given one"
        )
    if output_directory:
        evaluate_drafts(Path(output_directory))
    else:
        time_search()


def load_comments(name):
    with (FACT_SETS_DIRECTORY / name / "comments.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def is_expected_passage(row, passage):
    return passage.source.startswith(row["sheet"]) and has_expected_number(row, passage.text)


def has_expected_number(row, text):
    return bool(set(row["figure"].split("|")) & set(NUMBER_PATTERN.findall(text)))


def evaluate_drafts(output_directory):
    rows = [row for row in load_comments("held_out") if row["sheet"]]
    output_directory.mkdir(parents=True, exist_ok=True)
    for name, facts in (
        ("with_facts", FACT_SETS_DIRECTORY / "held_out/sheets"),
        ("without_facts", ()),
    ):
        suggestions = run_in_subprocess(draft_replies, [row["comment"] for row in rows], facts)
        text = json.dumps([suggestion.to_json() for suggestion in suggestions], indent=2)
        (output_directory / f"{name}.json").write_text(text, encoding="utf-8")
        correct_count = unsupported_count = 0
        for row, suggestion in zip(rows, suggestions, strict=True):
            for first_draft in suggestion.drafts[:1]:
                citations = first_draft.citations or []
                correct_count += has_expected_number(row, first_draft.text) and any(
                    is_expected_passage(row, passage) for passage in citations
                )
                cited_numbers = NUMBER_PATTERN.findall(
                    " ".join(passage.text for passage in citations)
                )
                unsupported_count += bool(
                    set(NUMBER_PATTERN.findall(first_draft.text)) - set(cited_numbers)
                )
        print(
            f"{name}: {correct_count} of {len(rows)} state and cite it; "
            f"{unsupported_count} have an unsupported figure"
        )


def draft_replies(comments, facts):
    return Drafter(facts=facts, language="en").draft_all(comments, seed=0)


def time_search():
    words = (FACT_SETS_DIRECTORY / "tuning_1/comments.csv").read_text(encoding="utf-8").split()
    rng, path = random.Random(0), SCRATCH_DIRECTORY / "many-facts.txt"
    lines = [f"In district {n} {' '.join(rng.choices(words, k=5))}" for n in range(10_000)]
    SCRATCH_DIRECTORY.mkdir(parents=True, exist_ok=True)
    path.write_text("\n\n".join(re.sub(r"[^\w ]", "", line) + "." for line in lines), "utf-8")
    FactIndex([path], "en")
    index, load_seconds = measure_seconds(FactIndex, [path], "en")
    search_seconds = [
        measure_seconds(index.search_passages, row["comment"] + " ")[1]
        for row in load_comments("held_out")
    ]
    passage_count = sum(len(space.passages) for space in index.spaces)
    print(f"{passage_count:,} passages load from the cache in {load_seconds:.1f} s")
    print(f"a search takes {mean(search_seconds):.3f} s, and at most {max(search_seconds):.3f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
