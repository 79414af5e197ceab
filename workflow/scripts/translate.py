"""Translate the silver pairs, and write them and the list of invalid translations."""

from pathlib import Path

from counterspeech.core.errors import raise_errors
from counterspeech.io.formats import TRANSLATOR_RECORD
from counterspeech.io.pair_files import load_pairs, save_pairs
from counterspeech.io.spreadsheets import write_csv
from counterspeech.study.data.audit import (
    DROPPED_COLUMNS,
    list_dropped_rows,
    load_row_records,
    trace_dropped_pairs,
)
from counterspeech.study.data.corpus import SILVER
from counterspeech.study.planning.jobs import run_step
from counterspeech.study.translation.silver import build_silver, explain_dropped_rows
from counterspeech.study.translation.texts import InvalidTranslation


def main(
    pairs: Path, gold: Path, rows: Path, translator: Path, device: str, out: list[Path]
) -> None:
    record = TRANSLATOR_RECORD.read(translator)
    raise_errors(record.get("errors", ()))
    foreign = load_pairs(pairs)
    silver, invalid = build_silver(foreign, load_pairs(gold), **record, device=device)
    save_pairs(out[0], silver)
    write_csv(out[1], InvalidTranslation._fields, invalid)
    dropped = trace_dropped_pairs(
        explain_dropped_rows(foreign, silver, invalid), load_row_records(rows), SILVER
    )
    write_csv(out[2], DROPPED_COLUMNS, list_dropped_rows(dropped))


run_step(main)
