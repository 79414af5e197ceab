"""Tests that no duplicate, near duplicate or translation of held-out text enters training."""

import csv
import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from counterspeech.classifiers.encoder import load_encoder
from counterspeech.core.settings import Data
from counterspeech.core.text import compute_fingerprint
from counterspeech.io.spreadsheets import write_csv
from counterspeech.study.data.corpus import read_corpus
from counterspeech.study.data.near_duplicates import find_near_duplicates
from counterspeech.study.data.splits import Splitter
from tests.support.tiny_models import SAMPLE_DIRECTORY

SAMPLE_CORPUS = read_corpus([SAMPLE_DIRECTORY / "pairs.csv"], [], Data())
ITALIAN_PAIRS = [row for row in SAMPLE_CORPUS.gold if row.wording == 0]
with (SAMPLE_DIRECTORY / "translations.csv").open(encoding="utf-8") as file:
    ITALIAN_TRANSLATIONS = dict(row[1:] for row in csv.reader(file))
PARALLEL_PAIRS = [
    row for row in SAMPLE_CORPUS.silver if {row.message, row.reply} <= ITALIAN_TRANSLATIONS.keys()
]
TEXT_EDITS = [
    str.upper,
    "{} Davvero!".format,
    "Ecco: {}".format,
    lambda text: text.rsplit(" ", 1)[0],
]
# Each row is a message id, the numbers in its message and reply texts, and a language.
ROW_STRATEGY = st.tuples(
    st.integers(12, 24),
    st.integers(12, 60),
    st.integers(0, 40),
    st.sampled_from(["it", "it", "en"]),
)


def collect_fingerprints(rows):
    return {compute_fingerprint(text) for row in rows for text in (row.message, row.reply)}


@given(
    st.lists(ROW_STRATEGY, max_size=60),
    st.lists(ROW_STRATEGY, min_size=1, max_size=20),
    st.integers(0, 9),
)
def test_unseen_split_excludes_repeated_held_out_text(
    tmp_path_factory, data_rows, extra_rows, seed
):
    directory = tmp_path_factory.mktemp("data")
    header = ("message_id", "message", "reply", "language")
    data_rows = [(index, index, index, "it") for index in range(12)] + data_rows
    write_csv(
        directory / "a.csv",
        header,
        [
            (message_id, f"m {message}", f"r {reply}", language)
            for message_id, message, reply, language in data_rows
        ],
    )
    write_csv(
        directory / "b.csv",
        header,
        [
            (message_id, f"M, {message}!", f"R {reply}.", language)
            for message_id, message, reply, language in extra_rows
        ],
    )
    gold, silver, _ = read_corpus([directory / "a.csv"], [directory / "b.csv"], Data())
    train, dev, test = Splitter(gold).build_split("unseen", seed)
    held_out_ids = {row.message_id for row in dev + test}
    held_out = [row for row in gold if row.message_id in held_out_ids]
    assert not collect_fingerprints(held_out) & collect_fingerprints(train + silver)
    assert not {row.message_id for row in dev} & {row.message_id for row in test}
    assert len({row.message_id for row in test}) >= 2
    assert dev


@settings(max_examples=15)
@given(st.integers(0, 10**6))
def test_unseen_split_excludes_reworded_and_translated_held_out_text(tmp_path_factory, seed):
    rng, directory = random.Random(seed), tmp_path_factory.mktemp("leaks")
    translated_rows = rng.sample(PARALLEL_PAIRS, 8)
    gold = [(row.message, row.reply) for row in ITALIAN_PAIRS]
    gold += [
        (ITALIAN_TRANSLATIONS[row.message], ITALIAN_TRANSLATIONS[row.reply])
        for row in translated_rows
    ]
    original_by_text = {text: text for pair in gold for text in pair}
    original_by_text |= {
        text: ITALIAN_TRANSLATIONS[text] for row in translated_rows for text in row[1:3]
    }

    def create_reworded_rows(count):
        rows = []
        for index, pair in enumerate(rng.sample(gold, count)):
            edited = [rng.choice(TEXT_EDITS)(text) for text in pair]
            original_by_text.update(zip(edited, pair, strict=True))
            # Replace one of the two texts, since the other alone must be detected as a leak.
            edited[rng.randrange(2)] = f"testo {seed} {count} {index}"
            rows.append((*edited, "it"))
        return rows

    header = ("message", "reply", "language")
    write_csv(
        directory / "a.csv", header, [(*pair, "it") for pair in gold] + create_reworded_rows(10)
    )
    foreign_rows = [(row.message, row.reply, row.language) for row in PARALLEL_PAIRS]
    write_csv(
        directory / "b.csv",
        header,
        rng.sample(foreign_rows, len(foreign_rows)) + create_reworded_rows(9),
    )
    corpus = read_corpus([directory / "a.csv"], [directory / "b.csv"], Data(), load_encoder())
    train, dev, test = Splitter(corpus.gold).build_split("unseen", seed)

    def collect_originals(rows):
        return {
            original_by_text.get(text, text) for row in rows for text in (row.message, row.reply)
        }

    assert collect_originals(dev + test) & collect_originals(train + corpus.silver) == set()
    assert len(train) > 20
    assert corpus.silver


def test_unseen_split_keeps_multitarget_near_duplicates_in_one_fold(real_data):
    splitter = Splitter(
        read_corpus([real_data / "Multitarget-CONAN.csv"], [], Data(language="en")).gold
    )
    train, _, test = splitter.build_split("unseen", 0)
    assert 850 < len(test) < 1150
    assert len(train) > 3300
    duplicates = find_near_duplicates(row.message for row in splitter.gold)
    train_fingerprints = {compute_fingerprint(row.message) for row in train}
    assert not any(
        duplicates.get(compute_fingerprint(row.message), set()) & train_fingerprints for row in test
    )


@pytest.mark.parametrize("language", ["en", "eu"])
def test_read_corpus_drops_all_silver_of_parallel_shared_task_file(real_data, language):
    path = real_data / "ML_MTCONAN_KN_Train_Set.csv"
    if not path.exists():
        pytest.skip(f"CONAN_DATA has no {path.name}")
    assert read_corpus([path], [], Data(language=language)).silver == []


def test_read_corpus_uses_existing_translations_and_drops_gold_repeats(real_data):
    data_paths, extra_paths = [real_data / "CONAN.csv"], [real_data / "Multitarget-CONAN.csv"]
    _, silver, _ = read_corpus(data_paths, [], Data(language="en"))
    assert Counter(row.language for row in silver) == {"en": 2781}
    gold, silver, rows = read_corpus(data_paths, extra_paths, Data(language="en"))
    assert not collect_fingerprints(gold) & collect_fingerprints(silver)
    assert Counter(row.reason for row, _ in rows)["repeats gold"] >= 264
