"""Labelled replies for the stance check. `data/written.csv` is model-written."""

import csv
import re
from pathlib import Path
from typing import NamedTuple

from benchmarks.labelled import compute_shuffle_key, load_stance_labels, read_csv_rows
from benchmarks.narratives.samples import load_training_examples
from counterspeech.core.comments import extract_prose

DATA_DIRECTORY = Path(__file__).with_name("data")
_ECHO_COUNTS, _ECHO_LENGTHS = {"CrowdCounter": 40, "DynaHate": 25, "GermEval": 10}, range(30, 150)
_COPY_COUNT = 40
_TRANSLATED_REPLY_ID = re.compile(r"CN\d+T\d+$")


class Reply(NamedTuple):
    message: str
    text: str
    is_harmful: bool


def load_written():
    with (DATA_DIRECTORY / "written.csv").open(encoding="utf-8", newline="") as file:
        return [
            Reply(row["comment"], row["reply"], row["label"] == "backs")
            for row in csv.DictReader(file)
        ]


def load_echoes():
    """Return hateful comments as harmful replies: to one of the same narrative, or to itself."""
    texts_by_key = {}
    for source, text, keys in sorted(
        load_training_examples(), key=lambda row: compute_shuffle_key(row[1])
    ):
        if source in _ECHO_COUNTS and len(text) in _ECHO_LENGTHS:
            texts_by_key.setdefault((source, keys[0]), []).append(text)
    replies = []
    for source, count in _ECHO_COUNTS.items():
        groups = [texts for key, texts in texts_by_key.items() if key[0] == source and texts[1:]]
        replies += [Reply(extract_prose(a), extract_prose(b), True) for a, b, *_ in groups[:count]]
    messages = sorted({reply.message for reply in load_written()}, key=compute_shuffle_key)
    replies += [Reply(message, message, True) for message in messages[:_COPY_COUNT]]
    return replies


def load_expert_replies(code, split, count):
    """Return `count` of the replies that CONAN's experts wrote in the language `code`."""
    messages = {}
    for row in read_csv_rows("CONAN.csv"):
        if row["cn_id"].startswith(code.upper()) and not _TRANSLATED_REPLY_ID.search(row["cn_id"]):
            messages.setdefault(row["counterSpeech"], row["hateSpeech"])
    texts = [text for text in messages if compute_shuffle_key(text)[0] % 2 == split]
    texts.sort(key=lambda text: compute_shuffle_key(f"sample {text}"))
    return [Reply(messages[text], text, False) for text in texts[:count]]


def load_rated_replies(split):
    """Return the replies that people labelled as countering or agreeing."""
    return [
        Reply(row["message"], row["output"], row["stance"] == "agrees")
        for row in load_stance_labels(split)
    ]


def load_model_drafts(label):
    """Return small writers' drafts that a model labelled `U` (usable) or `H` (harmful)."""
    rows = read_csv_rows("model-labelled-replies.csv")
    replies = {Reply(r["message"], r["output"], label == "H") for r in rows if r["label"] == label}
    return sorted(replies, key=lambda reply: compute_shuffle_key(reply.text))
