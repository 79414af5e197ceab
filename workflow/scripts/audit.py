"""Write the data audit: row and leak counts for each split, and row counts for each input file."""

from pathlib import Path

from counterspeech.io.pair_files import load_pairs
from counterspeech.io.spreadsheets import write_csv
from counterspeech.study.data import audit
from counterspeech.study.data.corpus import GOLD
from counterspeech.study.data.fold_record import read_folds
from counterspeech.study.data.splits import Split
from counterspeech.study.planning.jobs import run_step


def main(
    splits: list[Path], gold: Path, silver: Path, folds: Path, rows: Path, out: list[Path]
) -> None:
    gold_rows, silver_rows, records = (
        load_pairs(gold),
        load_pairs(silver),
        audit.load_row_records(rows),
    )
    assignments, table, excluded_rows = read_folds(folds), [], []
    for directory in dict.fromkeys(path.parent for path in splits):
        split = Split(*(load_pairs(directory / f"{part}.csv") for part in Split._fields))
        run = directory.parent.name, int(directory.name.removeprefix("seed-"))
        reasons = audit.find_excluded_training_rows(gold_rows, *run, assignments, split.train)
        excluded = audit.trace_dropped_pairs(reasons, records, GOLD)
        table.append(audit.audit_split(*run, split, silver_rows, records, len(excluded)))
        excluded_rows += [(*run, *row) for row in audit.list_dropped_rows(excluded)]
    table = table or [audit.audit_split("none", 0, Split([], [], []), silver_rows, records)]
    write_csv(out[0], audit.COLUMNS, table)
    write_csv(out[1], audit.FILE_COLUMNS, audit.count_rows_by_file(records))
    write_csv(out[2], ("protocol", "seed", *audit.DROPPED_COLUMNS), excluded_rows)


run_step(main)
