"""Tests of CSV writing and formula escaping."""

import csv
import io

from hypothesis import given
from hypothesis import strategies as st

from counterspeech.io.spreadsheets import read_csv_records, write_csv


@given(st.text("'=+-@a\",", min_size=1))
def test_write_csv_round_trips_text_and_escapes_formulas(tmp_path_factory, text):
    write_csv(path := tmp_path_factory.mktemp("csv") / "a.csv", ["text"], [[text]])
    assert [list(row.values()) for row in read_csv_records(path)] == [[text]]
    assert list(csv.reader(io.StringIO(path.read_text())))[1][0][0] not in "=+-@"
