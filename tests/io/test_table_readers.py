"""Tests of `read_pairs` and the other table readers on generated files in each format."""

import csv
import io
import json

import openpyxl
import pytest

from counterspeech.core.errors import UserError
from counterspeech.core.settings import Drafts, Translation
from counterspeech.drafting.comment_sheet import read_input_comments
from counterspeech.io import decoding
from counterspeech.io.pair_reader import ReadOptions, read_pairs
from counterspeech.study.metrics.user_file import score_file
from counterspeech.study.translation import user_table

HEADER = ["message", "reply", "output", "source", "translation"]
ROWS = [
    [
        "Perché sono qui?",
        'Perché è più sicuro; lo chiami "lusso", però…',
        "È così, sì",
        "uno",
        "città",
    ],
    ["Non è giusto", "NA", "L’età non conta", "due", "però"],
    ["Sono troppi", "2024", "- quanti?", "tre", "più"],
]


def format_delimited(rows, separator=",", line_terminator="\n", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=line_terminator, **options).writerows(rows)
    return text.getvalue()


def build_xlsx(*sheets):
    workbook, file = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = workbook.create_sheet()
        for row in rows:
            sheet.append([int(cell) if cell.isdecimal() else cell for cell in row])
    workbook.save(file)
    return file.getvalue()


TABLE = [HEADER, *ROWS]
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]
CONTENT_BY_FILE_NAME = {
    "semicolons.csv": format_delimited(TABLE, ";", "\r\n").encode(),
    "bom.csv": format_delimited(TABLE).encode("utf-8-sig"),
    "windows.csv": format_delimited(TABLE, ";").encode("cp1252"),
    "utf-16.tsv": format_delimited(TABLE, "\t").encode("utf-16"),
    "unquoted.tsv": "\n".join(map("\t".join, TABLE)).encode(),
    "old mac.csv": format_delimited(TABLE, line_terminator="\r", quoting=csv.QUOTE_ALL).encode(),
    "title.csv": ('"Our" pairs, 2024\n\n' + format_delimited(TABLE)).encode(),
    "empty rows.csv": format_delimited([HEADER, [], ROWS[0], [""] * 5, *ROWS[1:], []]).encode(),
    "CITTÀ.CSV": format_delimited([[f" {name.upper()} " for name in HEADER], *ROWS]).encode(),
    "breaks.csv": format_delimited(
        [HEADER, *([cell.replace(" ", "\n") for cell in row] for row in ROWS)]
    ).encode(),
    "joined.csv": format_delimited([HEADER, ROWS[0], HEADER, *ROWS[1:]]).encode(),
    "book.xlsx": build_xlsx([["Notes"]], [["Title"], [], *(["", *row] for row in TABLE)]),
    "list.json": json.dumps(RECORDS).encode(),
    "wrapped.json": json.dumps({"conan": RECORDS}).encode(),
    "keyed.json": json.dumps(dict(enumerate(RECORDS))).encode(),
    "by column.json": json.dumps(
        {heading: dict(enumerate(cells)) for heading, *cells in zip(*TABLE, strict=True)}
    ).encode(),
    "lists.json": json.dumps(
        {heading: cells for heading, *cells in zip(*TABLE, strict=True)}
    ).encode(),
    "split.json": json.dumps({"columns": HEADER, "index": [0, 1, 2], "data": ROWS}).encode(),
    "nested.json": json.dumps([{"tags": [{"a": 1}], "data": {"items": RECORDS}}]).encode(),
    "array.jsonl": json.dumps(RECORDS).encode(),
    "padded.csv": format_delimited(TABLE).replace("più\n", "più\0\n").encode(),
    "lines.jsonl": "\n\n".join(map(json.dumps, RECORDS)).encode(),
}
READERS = {
    "data": lambda path: [row.pair for row in read_pairs([path], ReadOptions("it"))],
    "score": lambda path: score_file(path, train=path),
    "reply": lambda path: [text for text, _ in read_input_comments(None, path, Drafts())[1]],
    "table": lambda path: user_table.create_route(Translation(table=str(path)), "en", "it")[
        "identity"
    ],
}


def write_file(directory, name, content):
    (directory / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return directory / name


def write_and_read_pairs(directory, content, name="pairs.csv", columns=None):
    options = ReadOptions("it", columns or {}, columns_must_exist=True)
    return [row.pair for row in read_pairs([write_file(directory, name, content)], options)]


def test_read_pairs_parses_plain_csv(tmp_path):
    pairs = write_and_read_pairs(tmp_path, format_delimited(TABLE))
    assert [[pair.message, pair.reply] for pair in pairs] == [row[:2] for row in ROWS]


@pytest.mark.parametrize("reader_name", READERS)
@pytest.mark.parametrize("name", CONTENT_BY_FILE_NAME)
def test_readers_return_same_result_for_every_file_format(tmp_path, name, reader_name):
    expected = READERS[reader_name](write_file(tmp_path, "clean.csv", format_delimited(TABLE)))
    assert READERS[reader_name](write_file(tmp_path, name, CONTENT_BY_FILE_NAME[name])) == expected


@pytest.mark.parametrize(
    ("name", "content", "expected_message"),
    [
        ("a.csv", "message,reply\na,b\nc,d, e\n", "a.csv, row 3: it has more cells"),
        ("a.csv", 'message,reply\na,"b\nc,d\n', "a.csv, row 2: a quotation mark"),
        ("a.csv", "message,response,answer\na,b,c\n", r"2 .response. and 3 .answer. could each"),
        ("a.csv", "testo,risposta\na,b\n", "headings are 'testo', 'risposta'.* in `columns`"),
        ("a.csv", "", "no header row"),
        ("a.csv", "message,reply,language\na,b,Itaglian\n", "row 2: 'Itaglian' is not a known"),
        ("a.csv", "message,reply\na,b\n".encode("utf-16-le"), "Save it as UTF-8"),
        ("a.csv", "message,reply\na," + "b" * 30_001, "row 2: a cell has over 30,000"),
        ("a.jsonl", '{"message": "a", "reply": "b"}\n{"message"\n', "a.jsonl, line 2"),
        ("a.json", "[1]", "row 1: each row must be an object"),
        ("a.xlsx", "message,reply\n", "not a workbook"),
        ("a.xlsx", build_xlsx(TABLE, TABLE), "a table on each of"),
    ],
    ids=range(12),
)
def test_read_pairs_reports_cause_for_malformed_file(tmp_path, name, content, expected_message):
    with pytest.raises(UserError, match=expected_message):
        write_and_read_pairs(tmp_path, content, name)


def test_read_pairs_copies_merged_message_to_each_reply(tmp_path):
    workbook = openpyxl.load_workbook(
        io.BytesIO(build_xlsx([["message", "reply"], ["a", "b"], ["", "c"]]))
    )
    workbook.worksheets[1].merge_cells("A2:A3")
    workbook.save(tmp_path / "a.xlsx")
    rows = read_pairs([tmp_path / "a.xlsx"], ReadOptions("it"))
    assert [row.pair[1:3] for row in rows] == [("a", "b"), ("a", "c")]


def test_read_pairs_rejects_file_over_size_limit(tmp_path):
    with (tmp_path / "big.csv").open("wb") as file:
        file.truncate(decoding.MAX_MEGABYTES * 10**6 + 1)
    with pytest.raises(UserError, match="the limit is 200 MB"):
        read_pairs([tmp_path / "big.csv"], ReadOptions("it"))


def test_read_pairs_uses_configured_columns(tmp_path):
    columns = {"message": "Testo", "reply": "Risposta"}
    pairs = write_and_read_pairs(tmp_path, "TESTO,reply,risposta\na,b,c\n", columns=columns)
    assert pairs[0][1:3] == ("a", "c")
    with pytest.raises(UserError, match=r"columns\.target"):
        write_and_read_pairs(tmp_path, "message,reply\na,b\n", columns={"target": "Gruppo"})


def test_read_pairs_parses_conan_ids_in_json(tmp_path):
    conan_ids = ["FRT1ST0014HS0015CN001238" + suffix for suffix in ("", "P2", "T1")]
    rows = [
        {"cn_id": conan_id, "hateSpeech": "a", "counterSpeech": "b", "hsType": "x"}
        for conan_id in conan_ids
    ]
    pairs = write_and_read_pairs(tmp_path, json.dumps({"conan": rows}), "CONAN.json")
    assert [(pair.language, pair.wording, pair.origin) for pair in pairs] == [
        ("fr", 0, "expert"),
        ("fr", 2, "expert"),
        ("en", 0, "translated"),
    ]
    assert len({(pair.message_id, pair.pair_id) for pair in pairs}) == 1


def test_read_pairs_detects_english_in_multitarget_conan(real_data):
    rows = read_pairs([real_data / "Multitarget-CONAN.csv"], ReadOptions("it"))
    assert {(row.pair.language, row.reason) for row in rows} <= {("en", ""), ("en", "duplicate")}


def test_read_pairs_records_row_number_and_drop_reason(tmp_path):
    path = write_file(tmp_path, "a.csv", "message,reply\na,b\nA,b!\nc,\n,d\n")
    reasons = {row.row_number: row.reason for row in read_pairs([path], ReadOptions("it"))}
    assert reasons == {2: "", 3: "duplicate", 4: "no reply", 5: "no message"}


def test_read_pairs_distinguishes_same_id_in_two_files(tmp_path):
    paths = [
        write_file(tmp_path, f"{message}.csv", f"message_id,message,reply\n1,{message},r\n")
        for message in "ab"
    ]
    first, second = read_pairs(paths, ReadOptions("it"))
    assert first.pair.message_id != second.pair.message_id
