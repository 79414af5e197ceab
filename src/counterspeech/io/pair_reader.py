"""Conversion of users' files to pairs. This is the only module that parses CONAN's IDs."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from counterspeech.core.digests import compute_digest
from counterspeech.core.errors import UserError
from counterspeech.core.language_tags import get_language_code
from counterspeech.core.pairs import (
    APPROVED,
    DEV,
    EXPERT,
    KNOWLEDGE_SEPARATOR,
    TEST,
    TRANSLATED,
    Pair,
    split_knowledge,
)
from counterspeech.core.text import compute_fingerprint, split_raw_words, split_sentences
from counterspeech.io.columns import override_headings
from counterspeech.io.headings import (
    KNOWLEDGE_HEADINGS,
    MESSAGE_HEADINGS,
    MESSAGE_ID_HEADINGS,
    REPLY_HEADINGS,
)
from counterspeech.io.row_languages import detect_row_languages, validate_language
from counterspeech.io.tables import Row, read_table

_COLUMNS = {
    "message": MESSAGE_HEADINGS,
    "reply": REPLY_HEADINGS,
    "message_id": MESSAGE_ID_HEADINGS,
    "knowledge": KNOWLEDGE_HEADINGS,
    "language": ("language", "lang"),
    "target": ("target", "target group", "hs type"),
    "split": ("split",),
    "id": ("id",),
    "pair_id": ("pair_id",),
    "conan_id": ("cn_id",),
    "approved_at": ("approved_at",),
}
_HEADING_HINT = ", or name them in `columns`. Each row must hold a message and its reply"
_SPLIT_BY_LABEL = {
    **dict.fromkeys(("", "train", "training"), ""),
    **dict.fromkeys(("dev", "development", "val", "valid", "validation"), DEV),
    **dict.fromkeys(("test", "testing"), TEST),
}
_TEXT_PLACEHOLDERS = ("n/a", "#n/a")
_ID_PLACEHOLDERS = (
    *_TEXT_PLACEHOLDERS,
    *("na", "<na>", "nan", "null", "none", "unknown", "-", "?", "-1"),
)
_CONAN_ID = re.compile(r"(([A-Z]{2})T\d+ST\d+(HS\d+)CN\d+)(?:P(\d)|(T1))?")
_FILE_PREFIX = re.compile(r"^file\d+:")


class ReadOptions(NamedTuple):
    language: str  # the default for a file that declares none, unless another is detected
    columns: Mapping[Any, str] = {}
    file_languages: Mapping[Path, str] = {}
    columns_must_exist: bool = False
    quiet: bool = False


class InputRow(NamedTuple):
    """A `Pair` with its source path and row number. Each reply in a row gives one `InputRow`."""

    pair: Pair
    path: Path
    row_number: int
    reason: str = ""  # the drop reason, or empty if the row is retained
    shared_id: str = ""  # an ID that the row's translations may also have
    is_conan: bool = False  # CONAN's IDs identify every translation explicitly


def read_pairs(paths: Sequence[Path], options: ReadOptions) -> list[InputRow]:
    # Other files in the same study may use the default headings.
    headings, present_fields = override_headings(options.columns, _COLUMNS), set()
    builder = _PairBuilder()
    input_rows: list[InputRow] = []
    for file_index, path in enumerate(paths):
        language, list_fields = options.file_languages.get(path), ("reply", "knowledge")
        table_options = _HEADING_HINT, language or options.language, list_fields, options.quiet
        rows = read_table(
            path,
            headings,
            ("message", "reply"),
            *table_options,
            fallback_required=("message", "split"),
        )
        present_fields |= {*rows[0].cells, *rows[0].lists} if rows else set()
        for row, (code, reason) in zip(
            rows, _resolve_row_languages(path, rows, options), strict=True
        ):
            try:
                input_rows += builder.build_rows(
                    path, row, code, reason, f"file{file_index + 1}:" if file_index else ""
                )
            except UserError as error:
                raise UserError(f"{path}, row {row.row_number}: {error}") from None
    if options.columns_must_exist and (
        missing_fields := sorted(options.columns.keys() - present_fields)
    ):
        field = missing_fields[0]
        raise UserError(
            f"No file has a column {options.columns[field]!r}. Check `columns.{field}`."
        )
    return input_rows


def parse_knowledge(cells: Sequence[str], language: str = "en") -> tuple[str, ...]:
    parts = (
        split_knowledge(cell) if KNOWLEDGE_SEPARATOR in cell else split_sentences(cell, language)
        for cell in cells
    )
    return tuple(sentence for part in parts for sentence in part)


def parse_id(cell: str) -> str:
    """Return `cell`, or an empty string if it is a missing-value placeholder such as `null`."""
    return "" if cell.lower() in _ID_PLACEHOLDERS else cell


def strip_file_prefix(message_id: str) -> str:
    return _FILE_PREFIX.sub("", message_id)


def _resolve_row_languages(
    path: Path, rows: Sequence[Row], options: ReadOptions
) -> list[tuple[str, str]]:
    """Return (language code, drop reason) for each of `rows`. A retained row's reason is empty."""
    texts = [" ".join([row.cells["message"], *row.lists.get("reply", ())[:1]]) for row in rows]
    indices_by_declaration: dict[tuple[str, str], list[int]] = defaultdict(list)
    for index, row in enumerate(rows):
        indices_by_declaration[_get_declared_language(path, row, options)].append(index)
    results: dict[int, tuple[str, str]] = {}
    for (declared_language, source), indices in indices_by_declaration.items():
        group_texts = [texts[index] for index in indices]
        if declared_language:
            validate_language(group_texts, declared_language, path.name, source)
            results |= dict.fromkeys(indices, (declared_language, ""))
        else:
            detected = detect_row_languages(
                group_texts, get_language_code(options.language), path.name
            )
            results |= zip(indices, detected, strict=True)
    return [results[index] for index in range(len(rows))]


def _get_declared_language(path: Path, row: Row, options: ReadOptions) -> tuple[str, str]:
    """Return the language code declared for `row` and the column or setting that declares it.

    Both strings are empty if no language is declared.
    """
    if conan_match := _CONAN_ID.fullmatch(row.cells.get("conan_id", "").upper()):
        return "en" if conan_match[5] else conan_match[2].lower(), "`cn_id`"
    if cell := row.cells.get("language"):
        try:
            return get_language_code(cell), "the language column"
        except UserError as error:
            raise UserError(f"{path}, row {row.row_number}: {error}") from None
    declared_language = options.file_languages.get(path)
    return (
        (get_language_code(declared_language), "`file_languages`")
        if declared_language
        else ("", "")
    )


class _PairBuilder:
    def __init__(self) -> None:
        self.wording_indices: dict[tuple[str, str], dict[str, int]] = defaultdict(dict)
        self.seen_keys: set[tuple[object, ...]] = set()

    def build_rows(
        self, path: Path, row: Row, language: str, reason: str, id_prefix: str
    ) -> Iterator[InputRow]:
        cells = defaultdict(str, row.cells)
        split = _SPLIT_BY_LABEL.get(cells["split"].lower())
        if split is None:
            raise UserError(f"`split` is {cells['split'][:30]!r}. Write train, dev or test.")
        row_id = parse_id(cells["id"]) or parse_id(cells["message_id"]) or str(row.row_number)
        base_pair = Pair(
            "",
            _parse_text(cells["message"]),
            "",
            language=language,
            target=cells["target"].upper(),
            origin=APPROVED if cells["approved_at"] else EXPERT,
            knowledge=parse_knowledge(row.lists.get("knowledge", ()), language),
            split=split,
            row_id=row_id if split == TEST else "",
        )
        shared_id = parse_id(cells["pair_id"]) or parse_id(cells["message_id"])
        conan_match = _CONAN_ID.fullmatch(cells["conan_id"].upper())
        for reply in list(filter(_parse_text, row.lists.get("reply", ()))) or [""]:
            pair, drop_reason = base_pair._replace(reply=reply), reason
            if not pair.message or not (reply or split == TEST):
                drop_reason = "no reply" if pair.message else "no message"
            elif conan_match:
                pair = _assign_conan_ids(pair, conan_match)
            else:
                pair = self._assign_ids(pair, parse_id(cells["message_id"]), id_prefix)
            drop_reason = drop_reason or ("duplicate" if self._is_duplicate(pair) else "")
            yield InputRow(pair, path, row.row_number, drop_reason, shared_id, bool(conan_match))

    def _assign_ids(self, pair: Pair, explicit_id: str, id_prefix: str) -> Pair:
        message_id = (
            id_prefix + explicit_id
            if explicit_id
            else "m" + _compute_text_id(pair.language, pair.message)
        )
        wordings = self.wording_indices[message_id, pair.language]
        wording = wordings.setdefault(compute_fingerprint(pair.message), len(wordings))
        pair_id = f"{message_id}-{_compute_text_id(pair.language, pair.reply)}"
        return pair._replace(message_id=message_id, pair_id=pair_id, wording=wording)

    def _is_duplicate(self, pair: Pair) -> bool:
        """Add the key of `pair` to `seen_keys`, and return whether it was already present.

        A pair in the `TEST` split is never a duplicate, because each test ID needs an output.
        """
        key = (pair.pair_id, pair.wording, pair.language, pair.split)
        previous_count = len(self.seen_keys)
        self.seen_keys.add(key)
        return len(self.seen_keys) == previous_count and pair.split != TEST


def _assign_conan_ids(pair: Pair, conan_match: re.Match[str]) -> Pair:
    pair_id, language_prefix, message_suffix, paraphrase, translated = conan_match.groups()
    pair = pair._replace(
        message_id=language_prefix + message_suffix, pair_id=pair_id, wording=int(paraphrase or 0)
    )
    return pair._replace(origin=TRANSLATED if translated else EXPERT)


def _compute_text_id(language: str, text: str) -> str:
    """Return a 12-digit hex digest of `language` and the words of `text`.

    Gold subsets are sampled by ID, so changing the digest would force every study to retrain.
    """
    return compute_digest(language, " ".join(split_raw_words(text)) or text)[:12]


def _parse_text(cell: str) -> str:
    return "" if cell.lower() in _TEXT_PLACEHOLDERS else cell
