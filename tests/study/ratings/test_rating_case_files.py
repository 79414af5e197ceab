"""Tests of the rating reader on the files in tests/cases/ratings."""

import pytest

from counterspeech.core.errors import UserError
from counterspeech.study.ratings.reader import read_rounds
from tests.support.case_files import CASES_DIRECTORY


def test_read_rounds_rejects_russian_sheet_with_one_column_sorted():
    with pytest.raises(UserError, match="Was one column sorted alone"):
        read_rounds(CASES_DIRECTORY / "ratings")
