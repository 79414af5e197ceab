"""Options that several commands share."""

import inspect
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, NamedTuple, get_type_hints

from typer import Argument, Option

from counterspeech.core.settings import Strategy, TriageMode, WriterMode

Columns = Annotated[
    list[str] | None, Option("--column", help="A column's heading, as in reply=Label. Repeatable.")
]
FileLanguage = Annotated[str | None, Option(help="The file's language, if it is not in Unicode.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]
CommentText = Annotated[str | None, Argument(help="A message. Default: standard input's lines.")]
CommentFile = Annotated[
    Path | None, Option(help="A .txt file with one message per line, or a table.")
]
OutputFile = Annotated[Path | None, Option(help="Write a new .xlsx or .csv file.")]
CommentColumn = Annotated[str | None, Option(help="The heading of the comments in a file.")]
Context = Annotated[
    list[str] | None,
    Option(help="The post that the comments are under. Repeat it to add the parent comment."),
]
ContextColumns = Annotated[
    list[str] | None,
    Option("--context-column", help="The heading of the post or the parent comment. Repeatable."),
]
TriageOption = Annotated[
    TriageMode | None,
    Option(help="quick uses small models, which miss more threats and concessions. Default: full."),
]


class DraftOptions(NamedTuple):
    """The options of `reply` and `serve`. Fields after `checkpoint` override `drafts` settings."""

    results: Annotated[
        Path | None, Option(help="A finished study, for its pairs and language. Default: results.")
    ] = None
    checkpoint: Annotated[
        Path | None, Option(help="Write with a study's tuned model: its directory, or `best`.")
    ] = None
    pairs: Annotated[
        list[str] | None,
        Option(help="Examples: a file, crowdcounter, or none to use no study's. Repeatable."),
    ] = None
    facts: Annotated[
        list[str] | None,
        Option(help="Fact sheets for drafts to cite: a file or directory. Repeatable."),
    ] = None
    library: Annotated[
        list[str] | None,
        Option(help="Your changes to the reply library: see `counterspeech library`. Repeatable."),
    ] = None
    style: Annotated[str | None, Option(help="Your house style, for the writer's drafts.")] = None
    strategy: Annotated[
        Strategy | None, Option(case_sensitive=False, help="How replies argue. Default: any.")
    ] = None
    max_length: Annotated[
        int | None, Option(min=50, help="The most characters in a reply. No sentence is cut.")
    ] = None
    language: Annotated[
        str | None, Option(help="The language of the replies, or `auto` for each comment's own.")
    ] = None
    writer: Annotated[
        WriterMode | None,
        Option(help="Where the writer's drafts go, beside the prepared reply. Default: second."),
    ] = None
    model: Annotated[
        str | None, Option(help="An instruction model: its name or its directory.")
    ] = None
    server: Annotated[
        str | None, Option(help="The address of an OpenAI-compatible chat server.")
    ] = None
    column: CommentColumn = None
    context: Context = None
    context_columns: ContextColumns = None
    triage: TriageOption = None

    def get_config_arguments(self) -> tuple[Path | None, Path | None, dict[str, Any]]:
        """Return (`results`, `checkpoint`, `options`) for `drafting.config.resolve_config`."""
        overrides = self._asdict()
        return overrides.pop("results"), overrides.pop("checkpoint"), overrides


def expand_draft_options(command: Callable[..., None]) -> Callable[..., None]:
    """Expose each field of `command`'s first parameter, a `DraftOptions`, as a Typer option."""
    annotations = get_type_hints(DraftOptions, include_extras=True)
    shared_parameters = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
        for name, annotation in annotations.items()
    ]

    @wraps(command)
    def call_command(**arguments: Any) -> None:
        command(DraftOptions(*map(arguments.pop, DraftOptions._fields)), **arguments)

    _, *command_parameters = inspect.signature(command).parameters.values()
    parameters = [*command_parameters, *shared_parameters]
    call_command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    call_command.__annotations__ = {
        parameter.name: parameter.annotation for parameter in parameters
    }
    return call_command
