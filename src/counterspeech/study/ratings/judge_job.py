"""The job that computes win rates with an LLM judge on a chat server, caching its responses."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from counterspeech.core.digests import compute_digest
from counterspeech.core.errors import UserError
from counterspeech.core.settings import Generation, Judge
from counterspeech.inference.backend import BackendConfig, get_setting_names
from counterspeech.inference.prompts.chat import build_chat_turns
from counterspeech.inference.prompts.prompt import Prompt
from counterspeech.inference.registry import load_backend
from counterspeech.io.cache import load_or_compute
from counterspeech.study.generation.outputs import load_outputs
from counterspeech.study.ratings.judge import (
    MIN_WIN_RATE,
    PairwiseJudge,
    WinRate,
    passes_validation,
)
from counterspeech.study.report.tables import Table, get_interval_columns
from counterspeech.study.runs import ScoringTask
from counterspeech.study.systems import EXPERT_REPLY

logger = logging.getLogger(__name__)


def judge_runs(
    tasks: Sequence[ScoringTask], settings: Judge, cache_directory: Path
) -> tuple[Table, Table]:
    """Judge the outputs of `tasks`, and return the validation table and the win rate table.

    The latter is empty if the expert replies' win rate against any negative control is below
    `MIN_WIN_RATE`. Responses are cached in `cache_directory`.
    """
    if not tasks or not settings.server:
        raise UserError("The `judge` target needs `judge.server`, and gold pairs in `data`.")
    greedy = Generation(top_p=1, temperature=0.01, max_tokens=settings.max_tokens)
    config = BackendConfig(
        settings.model,
        sampling=greedy,
        server=settings.server,
        timeout=settings.timeout,
        setting_names=get_setting_names("judge"),
    )
    server = load_backend("server", config)
    if server.destination:
        logger.warning(
            f"Test messages and replies will leave this computer, for {server.destination}."
        )

    def complete_prompts(prompts: list[Prompt]) -> list[str]:
        chats = list(map(build_chat_turns, prompts))
        key = compute_digest(settings.server, server.model_name, settings.max_tokens, chats)
        return load_or_compute(
            cache_directory / key[:16],
            key,
            lambda: [sample.text for sample in server.generate(prompts, 0)],
        )

    outputs = {task.run.label: load_outputs(Path(task.generations)) for task in tasks}
    judge = PairwiseJudge(complete_prompts, outputs, settings.messages)
    decoy_win_rates = judge.compare_with_decoys()
    validation_table = [
        {
            "judge": server.model_name,
            **_build_row(EXPERT_REPLY, decoy, win_rate),
            "needed": MIN_WIN_RATE,
        }
        for decoy, win_rate in decoy_win_rates.items()
    ]
    if not passes_validation(decoy_win_rates):
        logger.warning(
            f"{server.model_name} does not prefer the experts' replies to decoys often enough, so "
            "its scores are refused. Set `judge.model` to a larger model."
        )
        return validation_table, []
    protocol, win_rates = tasks[0].run.protocol, judge.compare_systems(EXPERT_REPLY)
    return validation_table, [
        {"protocol": protocol, **_build_row(*labels, win_rate)}
        for labels, win_rate in win_rates.items()
    ]


def _build_row(system: str, comparator: str, win_rate: WinRate) -> dict[str, Any]:
    return {
        "system": system,
        "against": comparator,
        **get_interval_columns("win_rate", win_rate.rate),
        "when_first": win_rate.when_first,
        "when_second": win_rate.when_second,
        "messages": win_rate.message_count,
    }
