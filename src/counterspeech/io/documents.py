"""Extraction of paragraphs from a fact document, each with its location (page, row or URL)."""

import email.policy
import logging
import re
from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

lazy import mammoth
lazy from bs4 import BeautifulSoup
lazy from markdown_it import MarkdownIt
lazy from pdfminer.high_level import extract_pages
lazy from pdfminer.layout import LTTextContainer

from counterspeech.core.errors import UserError, get_first_line
from counterspeech.core.text import normalize_whitespace
from counterspeech.io.cells import JSON_SUFFIXES, WORKBOOK_SUFFIXES
from counterspeech.io.decoding import read_text
from counterspeech.io.tables import read_table

_COLUMNS = {
    "fact": ("fact", "facts", "text", "passage", "knowledge", "statement", "answer"),
    "subject": ("myth", "claim", "question"),
    "source": ("source", "sources", "reference"),
    "link": ("link", "url"),
}
_HEADING_TAGS = ("h1", "h2", "h3", "h4", "h5", "h6", "dt", "summary", "caption")
_BLOCK_TAGS = (
    *_HEADING_TAGS,
    "p",
    "li",
    "dd",
    "div",
    "section",
    "blockquote",
    "pre",
    "td",
    "figcaption",
)
_NON_CONTENT_SELECTOR = (
    "head, script, style, template, noscript, nav, footer, form > label, button, del, s"
)
_HTTP_URL = re.compile(r"https?://", re.IGNORECASE)
_SAVED_FROM_COMMENT = re.compile(r"<!-- saved from url=\(\d+\)(\S+)")
_BULLET = re.compile(r"^\s*(?:[-*•·▪–]|\d{1,2}[.)])\s+")
_MAX_WRAPPED_LINE_LENGTH = 130  # characters


class Paragraph(NamedTuple):
    text: str
    location: str = ""  # a page number, a row number or a URL
    is_heading: bool = False
    is_item: bool = False  # a list item or table row, which is not a heading even if short


_DEFAULT_TEMPLATE = Paragraph("")


def read_document(path: Path, language: str) -> list[Paragraph]:
    try:
        return list(READERS[path.suffix.lower()](path, language))
    except UserError:
        raise
    except Exception as error:  # each parser raises different exception types
        cause = get_first_line(error) or type(error).__name__
        raise UserError(f"{path} is damaged or locked ({cause}). Save it again.") from None


def _read_plain_text(path: Path, language: str) -> Iterator[Paragraph]:
    for block in re.split(r"\n\s*\n", "\n".join(read_text(path, language).splitlines())):
        yield from _unwrap_lines(block)


def _read_pdf(path: Path, language: str) -> Iterator[Paragraph]:
    logging.getLogger("pdfminer").setLevel(logging.ERROR)
    for page_number, page in enumerate(extract_pages(path), start=1):
        boxes = [box.get_text() for box in page if isinstance(box, LTTextContainer)]
        # With wide line spacing each line is a separate text box, so unwrap the whole page at once.
        yield from _unwrap_lines("".join(boxes), Paragraph("", f"page {page_number}"))


def _read_markdown(path: Path, language: str) -> Iterator[Paragraph]:
    # CommonMark does not parse `#` followed by a no-break space as a heading.
    text = read_text(path, language).replace("\xa0", " ")
    return _parse_html(MarkdownIt("commonmark", {"breaks": True}).enable("table").render(text))


def _read_docx(path: Path, language: str) -> Iterator[Paragraph]:
    with path.open("rb") as file:
        return _parse_html(mammoth.convert_to_html(file, convert_image=lambda image: []).value)


def _read_html(path: Path, language: str) -> Iterator[Paragraph]:
    return _parse_html(path.read_bytes())  # pass bytes, since HTML declares its encoding


def _read_mhtml(path: Path, language: str) -> Iterator[Paragraph]:
    body: Any = email.message_from_bytes(path.read_bytes(), policy=email.policy.default).get_body()
    return _parse_html(body.get_payload(decode=True), str(body.get("Content-Location", "")))


def _read_fact_table(path: Path, language: str) -> Iterator[Paragraph]:
    for row_number, cells, _ in read_table(path, _COLUMNS, ("fact",), language=language):
        location_parts = filter(None, (f"row {row_number}", cells.get("source"), cells.get("link")))
        yield Paragraph(cells.get("subject", ""), is_heading=True)
        yield Paragraph(cells["fact"], ", ".join(location_parts), is_item=True)


def _parse_html(markup: str | bytes, url: str = "") -> Iterator[Paragraph]:
    soup: Any = BeautifulSoup(markup, "html.parser")
    page_urls = [
        *(tag.get("href") for tag in soup.select("link[rel=canonical]")),
        *(tag.get("content") for tag in soup.select('meta[property="og:url"]')),
        *_SAVED_FROM_COMMENT.findall(str(soup)),
        url,
    ]
    for tag in soup.select(_NON_CONTENT_SELECTOR):
        tag.extract()
    # A footnote number would otherwise be appended to the number that precedes it.
    for footnote_reference in soup.select("sup:has(a)"):
        footnote_reference.extract()
    for table in soup.select("table:not(:has(table))"):
        _convert_table_to_paragraphs(table, soup)
    for tag in soup.select("br"):
        tag.replace_with("\0")  # distinguishes <br> from a newline in the markup
    content = soup.main or soup
    for _, group in groupby(content.strings, key=lambda text: id(text.find_parent(_BLOCK_TAGS))):
        texts = list(group)
        block = texts[0].find_parent(_BLOCK_TAGS) or content
        links = [anchor.get("href") for text in texts for anchor in text.find_parents("a")]
        link = next(
            (href for href in (*page_urls, *links) if href and _HTTP_URL.match(href)),
            "",
        )
        lines = " ".join("".join(texts).split()).replace("\0", "\n")
        yield from _unwrap_lines(
            lines, Paragraph("", link, block.name in _HEADING_TAGS, block.name == "li")
        )


def _convert_table_to_paragraphs(table: Any, soup: Any) -> None:
    """Replace each data row of `table` with a paragraph of `heading: cell.` items."""
    rows = [
        [cell.get_text(" ", True) for cell in row.select("th, td")] for row in table.select("tr")
    ]
    if len(rows) < 2 or len(rows[0]) < 2:
        return
    table.clear()
    for row in rows[1:]:
        cells = (
            f"{heading}: {cell.rstrip('.')}." for heading, cell in zip(rows[0], row, strict=False)
        )
        table.append(soup.new_tag("p", string=" ".join(cells)))


def _unwrap_lines(block: str, template: Paragraph = _DEFAULT_TEMPLATE) -> list[Paragraph]:
    """Join the wrapped lines of `block` into paragraphs that copy the other fields of `template`.

    A line without a bullet continues the previous line if it starts in lower case. It also does if
    the previous line has no sentence-final punctuation, is longer than 70% of the longest line, and
    has at most `_MAX_WRAPPED_LINE_LENGTH` characters.
    """
    lines = [
        line for line in map(normalize_whitespace, block.split("\n")) if any(map(str.isalnum, line))
    ]
    max_length = max(map(len, lines), default=0)
    paragraphs: list[str] = []
    for previous_line, line in zip(["", *lines], lines, strict=False):
        is_full_width = 0.7 * max_length < len(previous_line) <= _MAX_WRAPPED_LINE_LENGTH
        is_continuation = line[0].islower() or (
            is_full_width and not previous_line.endswith((".", "!", "?", '"', "”"))
        )
        if previous_line and is_continuation and not _BULLET.match(line):
            paragraphs[-1] += line if re.search(r"\w-$", previous_line) else f" {line}"
        else:
            paragraphs.append(line)
    return [
        template._replace(
            text=_BULLET.sub("", text), is_item=template.is_item or bool(_BULLET.match(text))
        )
        for text in paragraphs
    ]


READERS: dict[str, Callable[[Path, str], Iterator[Paragraph]]] = {
    ".txt": _read_plain_text,
    ".pdf": _read_pdf,
    ".docx": _read_docx,
    **dict.fromkeys((".md", ".markdown"), _read_markdown),
    **dict.fromkeys((".html", ".htm"), _read_html),
    **dict.fromkeys((".mhtml", ".mht"), _read_mhtml),
    **dict.fromkeys((".csv", ".tsv", *WORKBOOK_SUFFIXES, *JSON_SUFFIXES), _read_fact_table),
}
