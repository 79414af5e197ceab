"""Tests of fact file parsing in each format, and of the fact index. All facts are fictional."""

import csv
import json
from pathlib import Path

import docx
import pytest
from fpdf import FPDF

from counterspeech.core.errors import UserError
from counterspeech.drafting.facts import files, search
from counterspeech.drafting.facts.files import list_fact_files, read_fact_files
from counterspeech.drafting.facts.passages import Passage
from counterspeech.drafting.facts.search import FactIndex
from tests.support.studies import run_cli
from tests.support.tiny_models import SAMPLE_DIRECTORY

COMMENT = "Immigrants are a drain on our taxes."
TAX_FACT = "Immigrants in Velmar paid 4.2 million more in taxes than they received in 2021."
DRIVING_FACT = "Women drivers cause 43% fewer crashes than men, mile for mile."
SOURCE_URL = "https://example.org/report"


@pytest.fixture(autouse=True)
def facts_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "facts").mkdir()
    return tmp_path / "facts"


def read_passages(directory):
    return [
        passage
        for document in read_fact_files(list_fact_files([directory]))[0]
        for passage in document
    ]


def save_pdf(path, *pages):
    pdf = FPDF()
    pdf.set_font("helvetica", size=18)  # At this size every sentence wraps.
    for paragraphs in pages:
        pdf.add_page()
        for text in paragraphs:
            pdf.multi_cell(0, 9, text, new_x="LMARGIN", align="L")
    pdf.output(path)


@pytest.mark.parametrize(
    ("name", "text", "source_suffix"),
    [
        ("a.txt", f"Money\r\n\r\n{TAX_FACT[:42]}\r\n{TAX_FACT[43:]}\r\n", ""),
        ("a.TXT", f"Money\n- {TAX_FACT}\n", ""),
        ("a.md", f"## Money\n{TAX_FACT.replace('4.2', '**4.2**')}", ""),
        (
            "a.md",
            f"# Money\n* {TAX_FACT.replace('Velmar', f'[Velmar]({SOURCE_URL})')}",
            f", {SOURCE_URL}",
        ),
        ("a.md", f"| Myth | Fact | Source |\n|-|-|-|\n| Money | {TAX_FACT} | Audit |", ", Audit"),
        ("a.md", f"**Myth:** Money\n**Fact:** {TAX_FACT}\n\nSource: Audit.", ", Audit"),
        ("a.csv", f"Our facts\nClaim;Fact;Source\nMoney;{TAX_FACT};Audit", ", row 3, Audit"),
        (
            "a.json",
            json.dumps([{"myth": "Money", "text": TAX_FACT, "url": SOURCE_URL}]),
            f", row 1, {SOURCE_URL}",
        ),
        (
            "a.html",
            f'<link rel="canonical" href="{SOURCE_URL}"><nav>Go back to our home page.</nav>'
            f"<h2>Money</h2><div>{TAX_FACT}<sup><a href='#n'>7</a></sup></div>"
            "<script>this is not a fact at all.</script>",
            f", {SOURCE_URL}",
        ),
        (
            "a.mhtml",
            f"Content-Type: text/html\nContent-Location: {SOURCE_URL}\n\n"
            f"<h1>Money</h1><p>{TAX_FACT}",
            f", {SOURCE_URL}",
        ),
    ],
)
def test_read_fact_files_extracts_same_passage_from_each_text_format(
    facts_directory, name, text, source_suffix
):
    (facts_directory / name).write_bytes(text.encode())
    ((text, source, heading),) = read_passages(facts_directory)
    assert (text, source, heading.rstrip(".")) == (TAX_FACT, name + source_suffix, "Money")


def test_read_fact_files_parses_pdf_and_docx(facts_directory):
    save_pdf(facts_directory / "a.pdf", ["Money", TAX_FACT], ["Roads", DRIVING_FACT])
    document = docx.Document()
    document.add_heading("Money")
    document.add_paragraph(TAX_FACT)
    (facts_directory / "old").mkdir()
    document.save(facts_directory / "old/b.docx")
    assert read_passages(facts_directory) == [
        Passage(TAX_FACT, "a.pdf, page 1", "Money"),
        Passage(DRIVING_FACT, "a.pdf, page 2", "Roads"),
        Passage(TAX_FACT, "old/b.docx", "Money"),
    ]


@pytest.mark.parametrize(
    "prefix", [f"Myth 3: {COMMENT} Fact:", f"“{COMMENT}”\n\n", "Are they a drain on our taxes?\n"]
)
def test_read_fact_files_excludes_quoted_prejudice(facts_directory, prefix):
    (facts_directory / "a.txt").write_text(f"{prefix} {TAX_FACT}")
    assert [passage.text for passage in read_passages(facts_directory)] == [TAX_FACT]


@pytest.mark.parametrize(("name", "prefix"), [("a.md", "- "), ("a.txt", "• "), ("a.csv", "fact\n")])
def test_read_fact_files_treats_short_list_item_as_fact(facts_directory, name, prefix):
    (facts_directory / name).write_text(f"{prefix}Refugees may not work at first", encoding="utf-8")
    assert [passage.text for passage in read_passages(facts_directory)] == [
        "Refugees may not work at first"
    ]


def test_read_fact_files_splits_long_paragraph_at_sentence_boundaries(facts_directory):
    (facts_directory / "a.txt").write_text(f"{TAX_FACT} " * 12)
    assert [passage.text.count(TAX_FACT) for passage in read_passages(facts_directory)] == [5, 5, 2]


def test_fact_index_reports_unreadable_files_and_indexes_the_rest(facts_directory, caplog):
    (facts_directory / "good.txt").write_text(TAX_FACT)
    save_pdf(facts_directory / "scan.pdf", [])
    for name in ("cut.pdf", "cut.docx", "cut.xlsx", "old.doc", ".DS_Store", "~$lock.docx"):
        (facts_directory / name).write_bytes(b"PK\x03\x04 cut short")
    index = FactIndex([facts_directory], "it")
    file_names = [Path(error.split()[0]).name for error in index.file_errors]
    assert file_names == ["cut.docx", "cut.pdf", "cut.xlsx", "old.doc", "scan.pdf"]
    assert "scan.pdf has no sentences to use. If it is a scan" in caplog.text
    assert index.search_passages("Gli immigrati pesano sulle nostre tasse.") == [
        Passage(TAX_FACT, "good.txt")
    ]


def test_fact_loading_rejects_missing_empty_and_oversized_input(facts_directory, monkeypatch):
    assert "neither a file nor" in run_cli("reply", "a", "--facts", "nowhere", fails=True)
    with pytest.raises(UserError, match="no facts that can be read"):
        read_passages(facts_directory)
    (facts_directory / "a.txt").write_text(f"{TAX_FACT}\n\n{DRIVING_FACT}")
    monkeypatch.setattr(files, "MAX_PASSAGES", 1)
    with pytest.raises(UserError, match="over 1 passages"):
        read_passages(facts_directory)


def test_fact_index_reloads_edits_and_reuses_cached_content(facts_directory, monkeypatch):
    (facts_directory / "a.txt").write_text(DRIVING_FACT)
    index = FactIndex([facts_directory], "en")
    assert index.search_passages(COMMENT) == []
    (facts_directory / "a.txt").write_text(f"{DRIVING_FACT}\n\n{TAX_FACT}")
    index.reload_if_changed()
    assert index.search_passages(COMMENT) == [Passage(TAX_FACT, "a.txt")]

    (facts_directory / "a.txt").rename(facts_directory / "b.txt")
    encoder = search.load_encoder(search.ENGLISH_ENCODER)
    encoder.cached_vectors.pop(TAX_FACT, None)
    monkeypatch.setattr(files, "read_document", None)
    assert FactIndex([facts_directory], "en").search_passages(COMMENT) == [
        Passage(TAX_FACT, "b.txt")
    ]
    assert TAX_FACT not in encoder.cached_vectors


def test_fact_index_retrieves_sample_facts_for_sample_comments():
    index = FactIndex([SAMPLE_DIRECTORY / "facts.md"], "en")
    with (SAMPLE_DIRECTORY / "comments.csv").open(encoding="utf-8") as file:
        results = [index.search_passages(row["comment"]) for row in csv.DictReader(file)]
    expected_headings = ["Language", "", "Work and taxes", "School", "Safety", "", "", ""]
    assert [
        "".join(passage.heading for passage in passages) for passages in results
    ] == expected_headings
