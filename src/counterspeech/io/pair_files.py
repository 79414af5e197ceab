"""Reading and writing the study's internal CSV files of pairs."""

from collections.abc import Iterable
from pathlib import Path

from counterspeech.core.pairs import KNOWLEDGE_SEPARATOR, Pair, split_knowledge
from counterspeech.io.spreadsheets import read_csv_records, write_csv


def save_pairs(path: Path, rows: Iterable[Pair]) -> None:
    records = (
        row._asdict() | {"knowledge": KNOWLEDGE_SEPARATOR.join(row.knowledge)} for row in rows
    )
    write_csv(path, Pair._fields, (record.values() for record in records))


def load_pairs(*paths: Path) -> list[Pair]:
    return [_parse_pair(**record) for path in paths for record in read_csv_records(path)]


def _parse_pair(wording: str, knowledge: str = "", **string_fields: str) -> Pair:
    return Pair(**string_fields, wording=int(wording), knowledge=split_knowledge(knowledge))
