"""Tests of leak prevention and fold assignment on the files in tests/cases/leaks."""

from collections import Counter

import pytest

from counterspeech.classifiers.encoder import load_encoder
from counterspeech.study.data.audit import audit_split
from counterspeech.study.data.profiling import profile_corpus
from counterspeech.study.data.splits import Splitter
from tests.support.case_files import read_case_corpus
from tests.support.tiny_models import SAMPLE_DIRECTORY


@pytest.mark.parametrize("with_encoder", [False, True])
@pytest.mark.parametrize("names", [["parallel.csv"], ["twins-it.csv", "twins-en.csv"]])
def test_read_corpus_excludes_gold_translations_from_silver_with_notice(
    names, with_encoder, tmp_path
):
    corpus = read_case_corpus(
        *(f"leaks/{name}" for name in names), encode=load_encoder() if with_encoder else None
    )
    assert (len(corpus.gold), corpus.silver) == (12, [])
    overview, _ = profile_corpus(corpus, "it", ["unseen"], tmp_path)
    assert overview.notices[0].startswith("No silver is left: 12 rows translate")


def test_splitter_assigns_wordings_from_two_files_to_same_fold():
    splitter = Splitter(read_case_corpus("leaks/originals.csv", "leaks/paraphrases.csv").gold)
    for seed in range(5):
        train, dev, test = splitter.build_split("unseen", seed)
        assert not {row.message_id[-4:] for row in train} & {
            row.message_id[-4:] for row in dev + test
        }


@pytest.mark.parametrize("protocol", ["paper", "unseen"])
def test_splitter_excludes_edited_held_out_pair_from_training(protocol):
    splitter = Splitter(
        read_case_corpus(SAMPLE_DIRECTORY / "pairs.csv", "leaks/approved.jsonl").gold
    )
    for seed in range(5):
        train, dev, test = splitter.build_split(protocol, seed)
        is_held_out = any(row.reply.startswith("Tra le donne con il velo") for row in dev + test)
        assert any(row.origin == "approved" for row in train) != is_held_out


def test_splitter_keeps_training_set_and_survey_reports_stock_replies(tmp_path):
    corpus = read_case_corpus("leaks/stock-replies.csv")
    overview, _ = profile_corpus(corpus, "it", ["unseen"], tmp_path)
    assert overview.train_pairs["unseen"] > 190
    assert "stock replies" in overview.notices[0]
    split = Splitter(corpus.gold).build_split("unseen", 0)
    assert audit_split("unseen", 0, split, [])[7] == len(split.test)


def test_assign_folds_preserves_assignments_when_row_is_added():
    before, after = (
        Splitter(read_case_corpus(f"leaks/rows-{row_count}.csv").gold).assign_folds({})
        for row_count in (200, 201)
    )
    assert before.items() < after.items()
    assert min(Counter(assignment.fold for assignment in before.values()).values()) >= 25
