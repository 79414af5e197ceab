import csv

import numpy as np
import openpyxl
import pytest

from counterspeech.core.errors import UserError
from counterspeech.study.generation.outputs import Output
from counterspeech.study.ratings.reader import read_rounds
from counterspeech.study.ratings.sheets import write_round
from counterspeech.study.ratings.summary import compute_ordinal_alpha, summarize_ratings


def write_sheets(directory, version=""):
    outputs = {
        system: [
            Output(f"m{index}", f"=1+{index} <b>è</b>", f"{{={word} {index}{version}}}", "", True)
            for index in range(30)
        ]
        for system, word in (("hybrid-full", "good"), ("ita-full", "poor"))
    }
    return write_round(directory, "unseen", outputs, rater_count=2, sample_size=20)


def build_rated_rows(path):
    header, *rows = openpyxl.load_workbook(path)["ratings"].values
    return [list(header), *([*row[:3], *[5 if "good" in row[2] else 2] * 3] for row in rows)]


def save_sheet(path, rows):
    if path.suffix == ".csv":
        with path.open("w", encoding="cp1252", newline="") as file:
            csv.writer(file, delimiter=";").writerows(rows)
        return
    workbook = openpyxl.load_workbook(path)
    for row_number, row in enumerate(rows[1:], start=2):
        for column in (3, 4, 5):
            workbook["ratings"].cell(row_number, column + 1, row[column])
    workbook.save(path)


def read_mean_ratings(directory):
    (rating_round,) = read_rounds(directory)
    return {(row["system"], row["mean"], row["alpha"]) for row in summarize_ratings(rating_round)}


def test_compute_ordinal_alpha_matches_published_example():
    # "Computing Krippendorff's Alpha-Reliability" (2011): four observers, twelve units, ordinal.
    _ = np.nan
    ratings = [
        [1, 2, 3, 3, 2, 1, 4, 1, 2, _, _, _],
        [1, 2, 3, 3, 2, 2, 4, 1, 2, 5, _, 3],
        [_, 3, 3, 3, 2, 3, 4, 2, 2, 5, 1, _],
        [1, 2, 3, 3, 2, 4, 4, 1, 2, 5, 1, _],
    ]
    assert compute_ordinal_alpha(np.array(ratings)) == pytest.approx(0.815, abs=5e-4)


def test_write_round_creates_blind_shuffled_text_only_sheet(tmp_path):
    workbook = openpyxl.load_workbook(write_sheets(tmp_path)[0])
    sheet = workbook["ratings"]
    cells = [cell for worksheet in workbook for row in worksheet for cell in row if cell.value]
    assert sheet.max_row == 41
    assert {cell.data_type for cell in cells} == {"s"}
    assert not any("hybrid" in cell.value for cell in cells)
    assert 3 < sum("good" in row[2] for row in list(sheet.values)[1:21]) < 17
    assert [
        (validation.type, validation.formula1, validation.formula2)
        for validation in sheet.data_validations.dataValidation
    ] == [("whole", "1", "5")] * 3


def test_write_round_preserves_filled_sheets_on_rerun_and_retraining(tmp_path):
    first_path, second_path = write_sheets(tmp_path)
    save_sheet(first_path, build_rated_rows(first_path))
    save_sheet(second_path.with_suffix(".csv"), build_rated_rows(second_path))
    original_bytes = first_path.read_bytes()
    assert write_sheets(tmp_path)[0] == first_path
    assert write_sheets(tmp_path, version=" retrained")[0] != first_path
    assert first_path.read_bytes() == original_bytes
    assert read_mean_ratings(tmp_path) == {("hybrid-full", 5, 1), ("ita-full", 2, 1)}


def test_read_rounds_matches_reordered_rows_and_warns(tmp_path, caplog):
    for path in write_sheets(tmp_path):
        header, *rows = build_rated_rows(path)
        save_sheet(path.with_suffix(".csv"), [header, rows[0], *rows[:0:-1]])
    assert read_mean_ratings(tmp_path) == {("hybrid-full", 5, 1), ("ita-full", 2, 1)}
    assert "rater-1.csv, row 3: rows are reordered" in caplog.text


@pytest.mark.parametrize(
    ("column", "value", "expected_error"),
    [
        (3, "", "row 4: suitableness is blank"),
        (4, 6, "row 4: specificity is 6"),
        (5, 2.5, "row 4: grammaticality is 2.5"),
        (2, "another reply", "row 4: its text is not"),
        (0, "r0-999", "row 4: item 'r0-999' is unknown"),
    ],
)
def test_read_rounds_reports_file_and_row_of_invalid_cell(tmp_path, column, value, expected_error):
    path = write_sheets(tmp_path)[0]
    rows = build_rated_rows(path)
    rows[3][column] = value
    save_sheet(path.with_suffix(".csv"), rows)
    with pytest.raises(UserError, match=f"rater-1.csv:\n  {expected_error}"):
        read_rounds(tmp_path)


def test_read_rounds_fails_without_filled_sheet(tmp_path):
    write_sheets(tmp_path)
    with pytest.raises(UserError, match="no filled sheet"):
        read_rounds(tmp_path)


@pytest.mark.parametrize("file_name", ["{} - Copy.xlsx", "anna.xlsx", "anna-rater-7.xlsx"])
def test_read_rounds_ignores_duplicate_sheet(tmp_path, file_name):
    path = write_sheets(tmp_path)[0]
    save_sheet(path, build_rated_rows(path))
    path.with_name(file_name.format(path.stem)).write_bytes(path.read_bytes())
    assert len(read_rounds(tmp_path)[0].ratings_by_rater) == 1
