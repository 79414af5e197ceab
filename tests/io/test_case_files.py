"""Tests of the readers on the realistic input files in tests/cases."""

import pytest

from counterspeech.classifiers.encoder import load_encoder
from counterspeech.core.errors import UserError
from counterspeech.core.settings import Drafts
from counterspeech.drafting.comment_sheet import read_input_comments
from counterspeech.study.data.audit import build_row_records, count_rows_by_file
from counterspeech.study.metrics.user_file import score_file
from tests.support.case_files import CASES_DIRECTORY, read_case_corpus

CYCLISTS_COMMENT, GARDENERS_COMMENT = (
    f"Tutti i {group} rovinano la città." for group in ("ciclisti", "giardinieri")
)


def read_case_comments(name, **settings):
    _, comments = read_input_comments(None, CASES_DIRECTORY / name, Drafts(**settings))
    return [comment.text for comment in comments]


def test_readers_prefer_utf8_and_fall_back_to_language_code_page():
    assert read_case_comments("text/flags.txt") == ["Prima gli italiani " + "🇮🇹" * 3]
    assert read_case_comments("text/short-utf8.txt") == ["Camper machen nurMüll."]
    assert "🇮🇹" in read_case_corpus("text/pairs-with-flags.csv").gold[0].message
    turkish = read_case_corpus("text/turkish-cp1254.csv", language="tr").gold
    assert (len(turkish), turkish[0].message) == (12, "Bütün bisikletçiler bu şehri bozuyor.")
    assert (
        read_case_corpus("text/hungarian-cp1250.csv", language="hu")
        .gold[1]
        .message.startswith("A nők")
    )


@pytest.mark.parametrize("as_extra", [False, True])
def test_read_corpus_assigns_english_rows_to_silver(as_extra):
    names = ["tables/gold-it.csv", "tables/extra-en.csv"]
    corpus = read_case_corpus(
        *names[: 2 - as_extra], extra=names[2 - as_extra :], encode=load_encoder()
    )
    assert count_rows_by_file(build_row_records(corpus)) == [
        ("gold-it.csv", "it", 12, 12, 0, 0, ""),
        ("extra-en.csv", "en", 12, 0, 12, 0, ""),
    ]


def test_read_corpus_validates_declared_language_and_splits_mixed_file(tmp_path):
    italian, english = (
        CASES_DIRECTORY / "tables" / name for name in ("gold-it.csv", "extra-en.csv")
    )
    with pytest.raises(UserError, match="`file_languages` says Italian, and those rows are in Eng"):
        read_case_corpus(english, file_languages={str(english): "it"})
    rows = italian.read_text().splitlines() + english.read_text().splitlines()[1:]
    (tmp_path / "mixed.csv").write_text("\n".join(rows))
    gold, silver, _ = read_case_corpus(tmp_path / "mixed.csv")
    assert (len(gold), [row.language for row in silver]) == (12, ["en"] * 12)


@pytest.mark.parametrize(
    ("name", "settings", "pair_count"),
    [
        ("version-column.csv", {"columns": {"message": "HS_it", "reply": "CN_it"}}, 12),
        ("list-of-replies.json", {"language": "en"}, 24),
        ("list-in-cell.csv", {"language": "en", "columns": {"message": "text"}}, 24),
        ("lines.json", {"language": "en"}, 12),
        ("wide.xlsx", {}, 3),
        ("stray-quote.tsv", {}, 4),
    ],
)
def test_read_corpus_parses_each_table_layout(name, settings, pair_count):
    gold = read_case_corpus(f"tables/{name}", **settings).gold
    assert len(gold) == pair_count
    assert not [row for row in gold if row.reply.startswith(("[", "n/a"))]


def test_read_corpus_handles_ods_placeholder_ids_and_unread_sheets(caplog):
    assert (
        read_case_corpus("tables/plain.ods").gold[0].message
        == "Gli stranieri ci portano via il lavoro."
    )
    assert (
        len({row.message_id for row in read_case_corpus("tables/placeholder-ids.csv").gold}) == 200
    )
    read_case_corpus("tables/two-sheets.xlsx")
    log_text = caplog.text
    assert "Left out: 'B'" in log_text
    assert "two-sheets.xlsx: taking message from 'message'; reply from 'reply'." in log_text


@pytest.mark.parametrize(
    ("name", "expected_message"),
    [
        ("post-number.csv", r"1 \(post\) and 2 \(text\) could each be `message`"),
        ("dialogue.csv", "'dialogue_id'.*Each row must hold a message and its reply"),
        ("dialogue-by-column.json", "'text', 'type'.*Each row must hold a message and its reply"),
    ],
)
def test_read_corpus_lists_headings_in_short_error(name, expected_message):
    with pytest.raises(UserError, match=expected_message) as error_info:
        read_case_corpus(f"tables/{name}")
    assert len(str(error_info.value)) < 500


def test_score_and_comment_readers_accept_explicit_columns():
    with pytest.raises(UserError, match=r"'HS', 'Label', 'generated'.*--column"):
        score_file(CASES_DIRECTORY / "tables/outputs.csv")
    assert (
        score_file(
            CASES_DIRECTORY / "tables/outputs.csv", column_overrides={"reply": "label"}
        ).row_count_by_message.total()
        == 3
    )
    for name, column in (("other-heading.csv", "test_case"), ("post-and-content.csv", "content")):
        with pytest.raises(UserError, match=f"--column.*'{column}'"):
            read_case_comments(f"comments/{name}")
        assert read_case_comments(f"comments/{name}", column=column) == [
            CYCLISTS_COMMENT,
            GARDENERS_COMMENT,
        ]


def test_read_input_comments_parses_json_and_csv_layouts():
    for name in ("lines.json", "nested.json"):
        assert read_case_comments(f"comments/{name}") == [CYCLISTS_COMMENT, GARDENERS_COMMENT]
    assert read_case_comments("comments/ids.csv") == [CYCLISTS_COMMENT, "", GARDENERS_COMMENT]
    assert read_case_comments("comments/one-long.csv")[::2] == [CYCLISTS_COMMENT, GARDENERS_COMMENT]
