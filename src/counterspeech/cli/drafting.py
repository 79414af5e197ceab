"""The commands for drafting: `triage`, `reply`, `library` and `serve`."""

from functools import partial
from pathlib import Path
from typing import Annotated

from tqdm import tqdm
from typer import Option

from counterspeech.cli.options import (
    AsJson,
    CommentColumn,
    CommentFile,
    CommentText,
    Context,
    ContextColumns,
    DraftOptions,
    FileLanguage,
    OutputFile,
    TriageOption,
    expand_draft_options,
)
from counterspeech.core.errors import UserError
lazy from counterspeech.classifiers.triage.classifier import load_triage
lazy from counterspeech.core.comments import create_comment
lazy from counterspeech.drafting import export
lazy from counterspeech.drafting.batch import DraftingRun
lazy from counterspeech.drafting.comment_sheet import read_input_comments
lazy from counterspeech.drafting.config import resolve_config, resolve_settings
lazy from counterspeech.drafting.drafter import Drafter
lazy from counterspeech.drafting.library_sheet import write_library_sheet
lazy from counterspeech.drafting.validation import validate_message


def triage_comments(
    text: CommentText = None,
    file: CommentFile = None,
    as_json: AsJson = False,
    output: OutputFile = None,
    column: CommentColumn = None,
    context: Context = None,
    context_columns: ContextColumns = None,
    triage: TriageOption = None,
    language: FileLanguage = None,
) -> None:
    """Print each comment's language, probabilities of hate and of a threat, and groups attacked."""
    if output:
        export.validate_output_path(output)
    options = {"column": column, "context": context, "context_columns": context_columns}
    settings = resolve_settings(None, None, options | {"triage": triage, "language": language})
    sheet, comments = read_input_comments(text, file, settings)
    comments = [create_comment(comment, settings.context) for comment in comments]
    analyses = tqdm(
        load_triage(settings.triage).iter_analyses(comments),
        "reading",
        len(comments),
        unit="comment",
        disable=len(comments) <= 20,
    )
    if not output:
        export.print_results(analyses, export.format_analysis, as_json)
        return
    export.write_analyses(output, sheet, completed := list(analyses))
    if as_json:
        export.print_results(completed, export.format_analysis, as_json)
    else:
        print(f"Wrote {output}.")


@expand_draft_options
def draft_replies(
    options: DraftOptions,
    text: CommentText = None,
    file: CommentFile = None,
    as_json: AsJson = False,
    output: OutputFile = None,
    count: Annotated[int, Option(min=1, help="The number of drafts per message.")] = 3,
    seed: Annotated[
        int | None, Option(min=0, max=2**31, help="The same seed gives the same drafts.")
    ] = None,
    draft_harmless: Annotated[
        bool, Option("--draft-harmless", help="Also draft for comments that seem harmless.")
    ] = False,
) -> None:
    """Draft replies to TEXT, --file or standard input, for human review. Nothing is posted."""
    if output:
        export.validate_output_path(output)
    if text is not None:
        validate_message(text)
    arguments = options.get_config_arguments()
    sheet, comments = read_input_comments(text, file, resolve_settings(*arguments))
    config = resolve_config(*arguments, [comment.text for comment in comments])

    drafter, format_suggestion = Drafter(config=config), partial(export.format_suggestion)
    if len(comments) == 1 and not (as_json or output) and drafter.is_prepared_reply_first:
        # Show the first draft now, since the writer takes many seconds.
        (preview,) = drafter.iter_suggestions(comments, 1, seed, False, "", draft_harmless, False)
        preview = preview._replace(drafts=preview.drafts[:1])
        print(export.format_suggestion(preview), end="", flush=True)
        format_suggestion = partial(export.format_suggestion, printed=preview)
    run = DraftingRun(drafter, comments)
    suggestions = run.iter_suggestions(count, seed, draft_harmless)
    try:
        if as_json or not output:
            export.print_results(suggestions, format_suggestion, as_json)
        else:
            list(suggestions)
    finally:  # A long file takes hours, so write partial results after an error or Ctrl-C.
        if output and run.completed:
            export.write_suggestions(output, sheet, run.completed + run.list_unreached())
            if not as_json:
                print(f"Wrote {output}.")
    if not (as_json or output):
        print(export.DRAFTS_NOTICE)


def export_library(
    language: Annotated[str, Option(help="The library's language.")],
    output: Annotated[Path, Option(help="A new .xlsx or .csv file.")],
) -> None:
    """Write the reply library to a spreadsheet, to edit and pass as --library."""
    export.validate_output_path(output)
    write_library_sheet(output, language)
    print(f"Wrote {output}. Edit it, then pass it to `reply` or `serve` as --library.")


@expand_draft_options
def start_desk(
    options: DraftOptions,
    approved: Annotated[
        Path, Option(help="The file for approved pairs. Queues are stored in its directory.")
    ] = Path("approved.jsonl"),
    port: Annotated[int, Option(min=0, max=65535, help="0 selects any free port.")] = 8765,
) -> None:
    """Serve the desk, a local web app for reviewing comments and approving replies, on --port."""
    try:
        from counterspeech.desk.routes import serve_desk
    except ModuleNotFoundError as error:
        raise UserError(
            f"The desk needs the {error.name} package. "
            "Install counterspeech with its `serve` extra."
        ) from None

    serve_desk(resolve_config(*options.get_config_arguments()), approved, port)
