"""Commands that evaluate any system's replies: `score`, `check`, `blind-sheet`, `blind-count`."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option
lazy from tabulate import tabulate

from counterspeech.cli.options import AsJson, Columns, FileLanguage
from counterspeech.core.settings import DEFAULT_ENCODER
lazy from counterspeech.classifiers.lazy_encoder import (
    create_lazy_encoder,
    create_lazy_token_encoder,
)
lazy from counterspeech.classifiers.stance import load_stance_check
lazy from counterspeech.drafting import export
lazy from counterspeech.drafting.checks import Candidate, check_drafts
lazy from counterspeech.drafting.output_table import read_outputs
lazy from counterspeech.inference.models.hub import locate_model
lazy from counterspeech.io.columns import parse_column_options
lazy from counterspeech.study.analysis.file_scores import summarize_files
lazy from counterspeech.study.metrics.user_file import score_file
lazy from counterspeech.study.ratings.blind_read import (
    RUBRIC,
    count_labels,
    get_key_path,
    write_blind_sheet,
)


def score_files(
    files: Annotated[
        list[Path], Argument(help="Tables with message, reply and output, for the same messages.")
    ],
    train: Annotated[
        Path | None, Option(help="Training replies, for novelty and copy_rate.")
    ] = None,
    encoder: Annotated[
        str, Option(help="For similarity and specificity. With none, no model is loaded.")
    ] = DEFAULT_ENCODER,
    bertscore: Annotated[
        bool | None, Option(help="Measure BERTScore. Default: unless --encoder is none.")
    ] = None,
    columns: Columns = None,
    language: FileLanguage = None,
) -> None:
    """Print the metrics of FILES as JSON, with confidence intervals and paired differences."""
    has_encoder = encoder.lower() != "none"
    encode = (
        create_lazy_encoder(lambda: locate_model(encoder, "--encoder")) if has_encoder else None
    )
    has_bertscore = has_encoder if bertscore is None else bertscore
    score_arguments = (train, parse_column_options(columns), language, encode)
    encode_tokens = create_lazy_token_encoder() if has_bertscore else None
    scores_by_file = {
        str(path): score_file(path, *score_arguments, encode_tokens) for path in files
    }
    print(json.dumps(summarize_files(scores_by_file), indent=2))


def check_replies(
    file: Annotated[Path, Argument(help="A table with message and output.")],
    columns: Columns = None,
    language: FileLanguage = None,
    as_json: AsJson = False,
    quick: Annotated[
        bool, Option("--quick", help="Use a small stance model, which misses more concessions.")
    ] = False,
) -> None:
    """Run the draft checks on the replies in FILE.

    Stance ranges from 0 (supports the message) to 1 (opposes it).
    """
    rows = read_outputs(file, parse_column_options(columns), language)
    candidates = [Candidate(message, output) for message, output in rows]

    compute_logits = load_stance_check("quick" if quick else "full")
    drafts = check_drafts(candidates, compute_logits, progress=len(candidates) > 64)
    if as_json:
        print(json.dumps([draft.to_json() for draft in drafts], ensure_ascii=False, indent=2))
    else:
        print(export.format_check_results(drafts))


def create_blind_sheet(
    files: Annotated[
        list[Path], Argument(help="One for each writer: `reply --json`, or message and output.")
    ],
    output: Annotated[Path, Option(help="A new .xlsx or .csv file.")],
) -> None:
    """Write the first drafts in FILES to --output, shuffled and anonymized for blind rating."""
    export.validate_output_path(output)
    write_blind_sheet(files, output)
    print(
        f"Wrote {output}. Do not show {get_key_path(output)} to its reader, "
        "who gives each row a label:"
    )
    for label, description in RUBRIC.items():
        print(f"  {label}: the reply {description}")


def count_blind_labels(
    sheet: Annotated[
        Path, Argument(help="A labelled sheet, in the same directory as its key file.")
    ],
) -> None:
    """Count the labels per writer in SHEET, a labelled output of blind-sheet."""
    rows = [
        (writer, *(label_counts[label] for label in RUBRIC))
        for writer, label_counts in count_labels(sheet).items()
    ]
    print(tabulate(rows, ("writer", *RUBRIC), "github"))
