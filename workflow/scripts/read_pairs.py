"""Parse the input files into gold pairs with fold assignments, and untranslated silver pairs."""

import logging
from functools import partial
from pathlib import Path

from counterspeech.classifiers.lazy_encoder import create_lazy_encoder
from counterspeech.core.settings import Settings
from counterspeech.inference.models.hub import locate_model
from counterspeech.io.formats import DATA_OVERVIEW, FOLD_ASSIGNMENTS
from counterspeech.io.pair_files import save_pairs
from counterspeech.io.spreadsheets import write_csv
from counterspeech.study.data.audit import (
    DROPPED_COLUMNS,
    RowRecord,
    build_row_records,
    list_dropped_rows,
)
from counterspeech.study.data.corpus import read_corpus
from counterspeech.study.data.profiling import profile_corpus
from counterspeech.study.planning.jobs import Json, run_step

logger = logging.getLogger("counterspeech.workflow")


def main(
    data: Json[list[Path]],
    extra: Json[list[Path]],
    settings: Json[Settings],
    data_digest: str,
    results: Path,
) -> None:
    encode, directory = None, results / "data"
    if settings.encoder:
        encode = create_lazy_encoder(
            partial(locate_model, settings.encoder, "encoder"), is_cached=True
        )
    corpus = read_corpus(data, extra, settings, encode)
    overview, folds = profile_corpus(corpus, settings.language_code, settings.protocols, results)
    save_pairs(directory / "gold.csv", corpus.gold)
    save_pairs(directory / "untranslated.csv", corpus.silver)
    FOLD_ASSIGNMENTS.write(directory / "folds.json", {"places": folds}, indent=None)
    write_csv(directory / "rows.csv", RowRecord._fields, rows := build_row_records(corpus))
    write_csv(directory / "dropped.csv", DROPPED_COLUMNS, dropped := list_dropped_rows(rows))
    DATA_OVERVIEW.write(
        directory / "overview.json", {"data_digest": data_digest, **overview.model_dump()}
    )
    if dropped:
        logger.warning(f"{len(dropped)} rows are left out. {directory / 'dropped.csv'} says why.")
    if overview.to_translate and not encode:
        logger.warning(
            "With no `encoder`, a translation of gold is found only by its id or its wording."
        )


run_step(main)
