"""Validation of a user's file (existence and size) and detection of its text encoding."""

import logging
import zipfile
from pathlib import Path

from bs4.dammit import UnicodeDammit

from counterspeech.core.errors import UserError
from counterspeech.core.language_tags import get_language_code, get_script

logger = logging.getLogger(__name__)

MAX_MEGABYTES = 200
_CODE_PAGE_BY_SCRIPT = {
    **{"Cyrl": "cp1251", "Grek": "cp1253", "Hebr": "cp1255", "Arab": "cp1256", "Thai": "cp874"},
    **{"Jpan": "cp932", "Hans": "cp936", "Kore": "cp949", "Hant": "cp950"},
}
_LANGUAGES_BY_LATIN_CODE_PAGE = {
    "cp1250": "bs cs hr hu pl ro sk sl sq sr",
    "cp1254": "az ku tr uz",
    "cp1257": "et lt lv",
    "cp1258": "vi",
}


def read_text(path: Path, language: str | None = None) -> str:
    validate_input_file(path)
    return decode_bytes(path.read_bytes(), str(path), language)


def decode_bytes(content: bytes, name: str, language: str | None = None) -> str:
    """Decode `content` as Unicode, or else with the Windows code page of `language`."""
    code_page = get_code_page(language or "en")
    decoded = UnicodeDammit(content, user_encodings=["utf-8", code_page])
    text, encoding = decoded.unicode_markup or "", decoded.original_encoding or "utf-8"
    is_binary = text.count("\0") > len(text) / 20  # also true of UTF-16 without a BOM
    if is_binary or not encoding.startswith(("utf", code_page)):
        raise UserError(f"{name} is not text in UTF-8 or {code_page}. Save it as UTF-8.")
    if encoding == code_page:
        logger.warning(f"{name} is read as {code_page}. If characters are wrong, save it as UTF-8.")
    return text


def validate_input_file(path: Path) -> None:
    if not path.is_file():
        raise UserError(f"{path} is not a file. Check the path.")
    size = path.stat().st_size
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            size = sum(member.file_size for member in archive.infolist())
    if size > MAX_MEGABYTES * 10**6:
        raise UserError(
            f"{path} contains {size / 10**6:,.0f} MB, and the limit is {MAX_MEGABYTES} MB. "
            "Keep only the rows and columns that you need."
        )


def get_code_page(tag: str) -> str:
    """Return the code page that non-Unicode Windows programs use for the language `tag`."""
    code, script = get_language_code(tag), get_script(tag)
    latin_code_pages = (
        code_page
        for code_page, codes in _LANGUAGES_BY_LATIN_CODE_PAGE.items()
        if code in codes.split()
    )
    return _CODE_PAGE_BY_SCRIPT.get(script) or next(latin_code_pages, "cp1252")
