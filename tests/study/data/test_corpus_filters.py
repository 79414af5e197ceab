import pytest

from counterspeech.core.errors import UserError
from counterspeech.core.pairs import count_pairs
from counterspeech.core.settings import Data
from counterspeech.study.data.corpus import read_corpus
from tests.support.tiny_models import SAMPLE_DIRECTORY


def test_read_corpus_filters_by_target_and_language():
    settings = Data(targets=["women"], silver={"languages": ["French"], "max_pairs": 3})
    gold, silver, _ = read_corpus([SAMPLE_DIRECTORY / "pairs.csv"], [], settings)
    assert (count_pairs(gold), [row.language for row in silver]) == (6, ["fr"] * 3)
    with pytest.raises(UserError, match="`targets` can hold: DISABLED, MIGRANTS"):
        read_corpus([SAMPLE_DIRECTORY / "pairs.csv"], [], Data(targets=["wmen"]))
