"""The `command` backend: a shell command that writes one translated line for each input line."""

import logging
import os
import signal
import subprocess
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import batched
from typing import NamedTuple

from counterspeech.core.errors import UserError
from counterspeech.core.language_tags import get_iso639_3_code, get_language_code
from counterspeech.core.settings import Translation
from counterspeech.study.translation.command_files import CommandFiles
from counterspeech.study.translation.language_labels import warn_if_variety_unsupported
from counterspeech.study.translation.translator import Route, TextsByLanguage, TranslationBatches

logger = logging.getLogger(__name__)

BATCH_SIZE, MIN_BATCH_SIZE = 500, 16
PROGRESS_INTERVAL_SECONDS = 30
_NOT_EXECUTABLE_STATUSES = (126, 127)


class CommandResult(NamedTuple):
    lines: list[str]
    failure: str = ""  # A verb phrase that completes "The command ...", or empty on success.
    timed_out: bool = False


def create_route(settings: Translation, source: str, target: str) -> Route:
    template = settings.get_language_setting("command", source)
    if not template:
        raise UserError(f"Set `translation.command.{source}`, or narrow `silver.languages`.")
    if "{target_tag}" not in template:
        warn_if_variety_unsupported(target, "Without {target_tag}, the command")
    placeholders = {
        "source": source,
        "source3": get_iso639_3_code(source),
        "target": get_language_code(target),
        "target3": get_iso639_3_code(target),
        "target_tag": target,
    }
    command = template
    for name, code in placeholders.items():
        command = command.replace(f"{{{name}}}", code)

    files = CommandFiles(command, template, settings.store)
    with files.track_writes():
        result = _run_command(command, [], settings.timeout)
    if result.timed_out:
        raise _create_command_error(result, "an empty input")
    return {
        "command": command,
        "template": template,
        "timeout": settings.timeout,
        "store": settings.store,
        "identity": [command, *files.compute_digests()],
        # Fixing a program that the command calls changes its output without changing `identity`.
        "can_be_fixed": True,
    }


def translate_batches(
    texts_by_language: TextsByLanguage, routes: Mapping[str, Route], device: str
) -> TranslationBatches:
    for source, texts in texts_by_language.items():
        for batch in _translate_with_bisection(texts, routes[source]):
            yield source, batch


def _translate_with_bisection(texts: list[str], route: Route) -> Iterator[dict[str, str]]:
    """Yield batches of translations of `texts`, bisecting a failed batch down to single texts."""
    files = CommandFiles(route["command"], route["template"], route["store"])
    # A first batch of one text quickly shows whether the command works and which files it writes.
    first_batch = tuple(texts[:1])
    pending = [first_batch, *batched(texts[1:], BATCH_SIZE, strict=False)]
    while pending:
        batch = pending.pop(0)
        with files.track_writes(new_files_only=batch != first_batch):
            result = _run_command(route["command"], batch, route["timeout"])
        if not result.failure:
            yield dict(zip(batch, result.lines, strict=True))
        elif len(batch) == 1:
            yield {batch[0]: _retry_text(batch[0], result, route)}
        else:
            half_size = (len(batch) + 1) // 2
            if result.timed_out:  # The command may only be slow, so shrink the later batches too.
                logger.warning(
                    f"The command {result.failure} on {len(batch)} texts. "
                    f"Retrying in batches of {half_size}."
                )
                batch_size = max(half_size, MIN_BATCH_SIZE)
                pending = [
                    chunk
                    for queued in pending
                    for chunk in batched(queued, batch_size, strict=False)
                ]
            pending = [*batched(batch, half_size, strict=False), *pending]


def _retry_text(text: str, failed_result: CommandResult, route: Route) -> str:
    """Run `route`'s command on `text` again, and return the translation, or "" on failure.

    Raise `UserError`, reporting `failed_result`, if the command also fails on the input "OK.".
    """
    if _run_command(route["command"], ["OK."], route["timeout"]).failure:
        raise _create_command_error(failed_result, repr(text))
    result = _run_command(route["command"], [text], route["timeout"])
    if result.failure:
        logger.warning(
            f"The command {result.failure} on {text!r}. Rows with that text are left out."
        )
        return ""
    return result.lines[0]


def _create_command_error(result: CommandResult, input_description: str) -> UserError:
    advice = "It must write one line for each that it reads. Fix the command and run again."
    if result.timed_out:
        advice = "Check that it exits at the end of its input, or raise `translation.timeout`."
    return UserError(f"`translation.command` {result.failure} on {input_description}. {advice}")


def _run_command(command: str, lines: Sequence[str], timeout: float) -> CommandResult:
    with (
        subprocess.Popen(
            ["bash", "-o", "pipefail", "-c", command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            process_group=0,  # This lets `os.killpg` terminate a whole pipeline.
        ) as process,
        _log_elapsed_time(len(lines)),
    ):
        try:
            stdout, stderr = process.communicate("".join(f"{line}\n" for line in lines), timeout)
        except subprocess.TimeoutExpired:
            return CommandResult([], f"did not end in {timeout:g} seconds", timed_out=True)
        finally:
            if process.returncode is None:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
    if process.returncode:
        failure = f"ended with status {process.returncode} ({' '.join(stderr[-300:].split())})"
        if process.returncode in _NOT_EXECUTABLE_STATUSES:
            raise UserError(f"`translation.command` {failure}. Fix the command and run again.")
        return CommandResult([], failure)
    output_lines = stdout.removesuffix("\n").split("\n") if stdout else []
    if len(output_lines) != len(lines):
        return CommandResult([], f"wrote {len(output_lines)} lines")
    return CommandResult(output_lines)


@contextmanager
def _log_elapsed_time(text_count: int) -> Iterator[None]:
    """Log a warning every `PROGRESS_INTERVAL_SECONDS` until the context exits."""
    stop_event = threading.Event()

    def log_until_stopped() -> None:
        elapsed_seconds = 0.0
        while not stop_event.wait(PROGRESS_INTERVAL_SECONDS):
            elapsed_seconds += PROGRESS_INTERVAL_SECONDS
            logger.warning(
                f"The command has been running on {text_count} texts "
                f"for {elapsed_seconds:g} seconds."
            )

    threading.Thread(target=log_until_stopped, daemon=True).start()
    try:
        yield
    finally:
        stop_event.set()
