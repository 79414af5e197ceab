"""The command registry and the entry point. Each command imports its dependencies lazily."""

import sys
from io import TextIOWrapper
from typing import cast

import typer

from counterspeech.cli import drafting, evaluation, study
from counterspeech.core.errors import handle_cli_errors
from counterspeech.core.startup import configure_logging, configure_runtime

app = typer.Typer(
    help="Draft replies to hate speech, and study how a language model learns to write them.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command("init")(study.init_study)
app.command(
    "run",
    context_settings={"allow_extra_args": True, "ignore_unknown_options": True},
    add_help_option=False,
)(study.run_study)
app.command("demo")(study.start_demo)
app.command("triage")(drafting.triage_comments)
app.command("reply")(drafting.draft_replies)
app.command("library")(drafting.export_library)
app.command("serve")(drafting.start_desk)
app.command("score")(evaluation.score_files)
app.command("check")(evaluation.check_replies)
app.command("blind-sheet")(evaluation.create_blind_sheet)
app.command("blind-count")(evaluation.count_blind_labels)


def main() -> None:
    configure_runtime()
    configure_logging()
    cast(TextIOWrapper, sys.stdout).reconfigure(encoding="utf-8")  # regardless of the locale
    with handle_cli_errors():
        app()
