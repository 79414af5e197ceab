"""Access to the example input files in tests/cases."""

from counterspeech.core.settings import Data
from counterspeech.study.data.corpus import read_corpus
from tests.support.studies import ROOT

CASES_DIRECTORY = ROOT / "tests/cases"


def read_case_corpus(*names, extra=(), encode=None, **settings):
    paths = ([CASES_DIRECTORY / name for name in file_names] for file_names in (names, extra))
    return read_corpus(*paths, Data(**settings), encode)
