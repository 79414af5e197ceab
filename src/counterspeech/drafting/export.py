"""Export analyses and suggestions as text, JSON or a spreadsheet."""

import json
import sys
import textwrap
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from tqdm import tqdm

from counterspeech.classifiers.triage.analysis import Analysis
from counterspeech.core.errors import UserError
from counterspeech.drafting.checks import CheckResult
from counterspeech.drafting.comment_sheet import CommentSheet
from counterspeech.drafting.flags import FLAG_DESCRIPTIONS
from counterspeech.drafting.suggestion import Draft, Suggestion
from counterspeech.drafting.validation import MAX_CHARACTERS

ADDED_COLUMNS = {"reply": 70, "status": 14, "sources": 40}  # heading -> column width
DRAFTS_NOTICE = "Drafts marked [model] are machine-written. Check before you post."


def print_results[Result: (Analysis, Suggestion)](
    results: Iterable[Result], format_result: Callable[[Result], str], as_json: bool
) -> None:
    """Print each of `results` as it arrives. The JSON list is closed even after an exception."""
    has_printed = False
    try:
        for result in results:
            if as_json:
                record = json.dumps(result.to_json(), ensure_ascii=False, indent=2)
                text = (",\n" if has_printed else "[\n") + textwrap.indent(record, "  ")
            else:
                text = format_result(result) + "\n"
            # On a terminal, the progress bar would overwrite an unfinished line.
            is_line_open = as_json and sys.stdout.isatty()
            tqdm.write(text, sys.stdout, end="\n" if is_line_open else "")
            sys.stdout.flush()
            has_printed = True
    finally:
        if as_json and has_printed:
            print("\n]")


def format_analysis(analysis: Analysis) -> str:
    scores = f"hate {analysis.hate:.0%}, threat {analysis.threat:.0%}"
    details = [scores, analysis.language, " and ".join(analysis.groups)]
    lines = [
        f"Message: {analysis.message[:MAX_CHARACTERS]}",
        f"  {'; '.join(filter(None, details))}",
        *(f"  ! {flag}: {FLAG_DESCRIPTIONS[flag]}" for flag in analysis.flags),
    ]
    return "\n".join([*lines, ""])


def format_suggestion(suggestion: Suggestion, printed: Suggestion | None = None) -> str:
    """Format `suggestion`, except what it shares with `printed`, which is already displayed."""
    lines = [] if printed else [f"Message: {suggestion.message[:MAX_CHARACTERS]}"]
    printed_flags, printed_drafts = (printed.flags, printed.drafts) if printed else ([], [])
    flags = [flag for flag in suggestion.flags if flag not in printed_flags]
    lines += [f"  ! {flag}: {FLAG_DESCRIPTIONS[flag]}" for flag in flags]
    for draft in (draft for draft in suggestion.drafts if draft not in printed_drafts):
        lines.append(f"  [{draft.source}] {draft.text}")
        if draft.narrative:
            lines.append(f"      library: {draft.narrative}, {draft.strategy}")
        if draft.answered:
            lines.append(f"      written to: {textwrap.shorten(draft.answered, 200)}")
        lines += [
            f"      cites {passage.source}: {passage.text}" for passage in draft.citations or ()
        ]
        lines += [
            f"      ! {flag}: {FLAG_DESCRIPTIONS[flag]}"
            for flag in draft.flags
            if flag != "model_written_example"  # the `library` line and `DRAFTS_NOTICE` say so
        ]
    return "\n".join([*lines, ""])


def format_check_results(results: Sequence[CheckResult]) -> str:
    lines = []
    for result in results:
        lines += [f"Message: {result.message}", f"  [stance {result.stance:.2f}] {result.output}"]
        lines += [f"      ! {flag}: {FLAG_DESCRIPTIONS[flag]}" for flag in result.flags]
    accepted_count = sum(result.is_acceptable for result in results)
    summary = f"{accepted_count} of {len(results)} would be offered as drafts."
    return "\n".join([*lines, "", summary])


def validate_output_path(path: Path) -> None:
    if path.suffix.lower() not in (".xlsx", ".csv"):
        raise UserError(f"Give --output a name that ends in .xlsx or .csv, not {path.name}.")
    if path.exists():
        raise UserError(f"{path} exists, and may hold someone's edits. Give --output a new name.")


def write_suggestions(path: Path, sheet: CommentSheet, suggestions: Sequence[Suggestion]) -> None:
    """Write `sheet` to `path`, with each suggestion's first draft in an added `reply` column."""
    rows = []
    for suggestion in suggestions:
        flags, drafts = suggestion.flags, suggestion.drafts
        first_draft, other_drafts = suggestion.first_draft, drafts[1:]
        status = f"{first_draft.source} draft" if drafts else "no draft"
        other_drafts_cell = "\n\n".join(map(_format_annotated_draft, other_drafts))
        sources = "\n".join(passage.source for passage in first_draft.citations or ())
        rows.append(
            (
                first_draft.text,
                status,
                sources,
                ", ".join(flags + first_draft.flags),
                other_drafts_cell,
            )
        )
    sheet.write_with_columns(path, ADDED_COLUMNS | {"flags": 24, "other drafts": 70}, rows)


def write_analyses(path: Path, sheet: CommentSheet, analyses: Sequence[Analysis]) -> None:
    columns = {"language": 10, "hate": 8, "threat": 8, "groups": 24, "flags": 24}
    rows = [
        (language or "", hate, threat, ", ".join(groups), ", ".join(flags))
        for _, language, hate, threat, groups, flags in analyses
    ]
    sheet.write_with_columns(path, columns, rows)


def _format_annotated_draft(draft: Draft) -> str:
    sources = [passage.source for passage in draft.citations or ()]
    return f"{draft.text} [{'; '.join([draft.source, *sources, *draft.flags])}]"
