from collections import Counter

import pytest

from counterspeech.core.errors import UserError
from counterspeech.core.pairs import APPROVED, Pair, count_pairs
from counterspeech.core.settings import Data
from counterspeech.study.data.audit import audit_split
from counterspeech.study.data.corpus import Corpus, read_corpus
from counterspeech.study.data.profiling import profile_corpus
from counterspeech.study.data.splits import Splitter, select_gold_subset
from tests.support.tiny_models import SAMPLE_DIRECTORY

GOLD = read_corpus([SAMPLE_DIRECTORY / "pairs.csv"], [], Data()).gold


def split_gold(gold, protocol, seed):
    return Splitter(gold).build_split(protocol, seed)


def test_splitter_produces_expected_counts_for_italian_conan(real_data):
    gold, silver, _ = read_corpus([real_data / "CONAN.csv"], [], Data())
    audit_row = audit_split("paper", 0, split_gold(gold, "paper", 0), silver, [])
    assert audit_row[2:8] == (2142, 0, 1071, 5996, 62, 1071)
    test_sets = [split_gold(gold, "unseen", seed).test for seed in range(5)]
    test_counts = Counter(
        message_id for test_set in test_sets for message_id in {row.message_id for row in test_set}
    )
    assert list(test_counts.values()) == [1] * 62
    assert {len(test_set) for test_set in test_sets} == {214, 215}


def test_select_gold_subset_returns_seeded_nested_subsets_with_paraphrases():
    train, other_train = (split_gold(GOLD, "paper", seed).train for seed in (0, 1))
    small, large = select_gold_subset(train, 5), select_gold_subset(train, 20)
    assert (len(small), count_pairs(small), len(large)) == (10, 5, 40)
    assert set(small) < set(large)
    assert set(small) != set(select_gold_subset(other_train, 5))


def test_splitter_adds_approved_pairs_to_train_without_changing_folds():
    approved = Pair("new", "Un altro messaggio", "Una risposta", "new-1", origin=APPROVED)
    for seed in range(5):
        before = split_gold(GOLD, "unseen", seed)
        after = split_gold([*GOLD, approved], "unseen", seed)
        assert (after.dev, after.test) == (before.dev, before.test)
        assert set(after.train) == {*before.train, approved}
        assert count_pairs(after.train) == count_pairs(before.train)
        assert select_gold_subset(after.train, 25) == select_gold_subset(before.train, 25)


def test_survey_corpus_skips_unsupported_protocol_and_rejects_too_few_messages(tmp_path):
    originals = [row for row in GOLD if row.wording == 0]
    overview, _ = profile_corpus(Corpus(originals, [], []), "it", ["paper", "unseen"], tmp_path)
    assert list(overview.train_pairs) == ["unseen"]
    with pytest.raises(UserError, match="9 distinct messages, and splitting needs 10"):
        profile_corpus(Corpus(originals[:27], [], []), "it", ["unseen"], tmp_path)
