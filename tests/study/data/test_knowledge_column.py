"""Tests of reading the `knowledge` column of a pair file."""

import pytest

from counterspeech.core.settings import Data
from counterspeech.io.pair_files import load_pairs, save_pairs
from counterspeech.io.spreadsheets import write_csv
from counterspeech.study.data.corpus import read_corpus


def test_read_corpus_splits_knowledge_into_sentences_that_round_trip(tmp_path):
    cells = ["It rose 4.2%. He left. <EOS> =Two <EOS>", "It rose 4.2%. He left.", ""]
    rows = [(f"Message {index}", f"Reply {index}", cell) for index, cell in enumerate(cells)]
    write_csv(tmp_path / "a.csv", ("HS", "KN_CN", "KN"), rows)
    gold = read_corpus([tmp_path / "a.csv"], [], Data(language="en")).gold
    expected = [("It rose 4.2%. He left.", "=Two"), ("It rose 4.2%.", "He left."), ()]
    assert [row.knowledge for row in gold] == expected
    save_pairs(tmp_path / "b.csv", gold)
    assert load_pairs(tmp_path / "b.csv") == gold


@pytest.mark.parametrize("language", ["en", "es", "eu", "it"])
def test_read_corpus_reads_the_shared_task_file_in_each_language(real_data, language):
    path = real_data / "ML_MTCONAN_KN_Train_Set.csv"
    if not path.exists():
        pytest.skip(f"CONAN_DATA has no {path.name}")
    corpus = read_corpus([path], [], Data(language=language, silver={"max_pairs": 0}))
    assert (len(corpus.gold) >= 395, corpus.silver) == (True, [])
    assert all(1 <= len(row.knowledge) <= 6 for row in corpus.gold)
