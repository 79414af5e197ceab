"""The scores of each run of a study, and of each system pooled over seeds and folds."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from statistics import mean

import numpy as np
from pydantic import Field

from counterspeech.io.formats import SCORES
from counterspeech.study.analysis.intervals import Estimate, Jackknife
from counterspeech.study.metrics.registry import METRICS, get_reported_metrics
from counterspeech.study.metrics.statistics import MessageStatistics
from counterspeech.study.runs import ScoringTask
from counterspeech.study.systems import SYSTEMS

_PROTOCOL_ORDER = ("unseen", "given", "paper")  # the most informative protocol is first


class ScoredRun(ScoringTask):
    gold_size: int
    leak: float  # the fraction of test replies that occur in the protocol's training set
    targets: dict[str, str]
    statistics: dict[str, MessageStatistics] = Field(alias="tallies")
    signatures: dict[str, str]


class ScoredSystem:
    """The pooled runs of one system at one gold size, under one protocol."""

    def __init__(self, runs: Sequence[ScoredRun], jackknife: Jackknife) -> None:
        self.runs, self.jackknife, self.base = runs, jackknife, runs[0].run.base
        self.protocol, self.name, self.size, _ = runs[0].run
        self.kind, self.definition = runs[0].kind, runs[0].system
        self.gold_size = round(mean(run.gold_size for run in runs))
        self.leak_rate = mean(run.leak for run in runs)
        self._estimates: dict[str, Estimate] = {}

    def __getitem__(self, metric: str) -> Estimate:
        if metric not in self._estimates:
            pooled = pool_statistics(run.statistics.get(metric, {}) for run in self.runs)
            self._estimates[metric] = self.jackknife.estimate_metric(pooled, METRICS[metric])
        return self._estimates[metric]

    def has_metric(self, metric: str) -> bool:
        return not math.isnan(self[metric].value)

    def get_signed_score(self, metric: str) -> Estimate:
        """Return the estimate of `metric`, negated if lower is better for that metric."""
        return -self[metric] if METRICS[metric].better == "lower" else self[metric]

    def get_advantage_over(self, other: ScoredSystem, metric: str) -> Estimate:
        return self.get_signed_score(metric) - other.get_signed_score(metric)

    @property
    def message_count(self) -> int:
        """The number of test messages that the reference-based metrics were computed on.

        For the `expert` system, this includes only messages with at least two distinct replies.
        """
        return self["empty_rate"].message_count

    @property
    def label(self) -> str:
        return self.runs[0].run.label


class Comparison(list[ScoredSystem]):
    """The systems of one protocol. They share a jackknife, so their differences are paired."""

    def __init__(self, runs: Sequence[ScoredRun]) -> None:
        runs_by_system = defaultdict(list)
        for run in runs:
            runs_by_system[run.run.system, run.run.size].append(run)
        totals = pool_statistics(run.statistics.get("empty_rate", {}) for run in runs)
        self.jackknife = Jackknife(
            {message: row_count for message, (_, row_count) in totals.items()}
        )
        super().__init__(
            ScoredSystem(system_runs, self.jackknife) for system_runs in runs_by_system.values()
        )
        self.protocol, self.leak_rate = self[0].protocol, self[0].leak_rate
        self.message_count = len(totals)
        self.metrics = get_reported_metrics({name for run in runs for name in run.statistics})
        self.bases = list(dict.fromkeys(["", *(system.base for system in self)]))

    def get_curves(self) -> list[list[ScoredSystem]]:
        return [self.get_curve(*key) for key in dict.fromkeys((s.kind, s.base) for s in self)]

    def get_curve(self, kind: str, base: str = "") -> list[ScoredSystem]:
        matches = (system for system in self if (system.kind, system.base) == (kind, base))
        return sorted(matches, key=lambda system: system.gold_size)

    def get_largest_system(self, kind: str, base: str = "") -> ScoredSystem | None:
        return next(reversed(self.get_curve(kind, base)), None)

    def find_system(self, kind: str, size: str, base: str = "") -> ScoredSystem | None:
        return next((system for system in self.get_curve(kind, base) if system.size == size), None)

    def get_comparators(self, system: ScoredSystem) -> Iterator[ScoredSystem]:
        """Yield the systems that `system` is compared with.

        These are the same system on each preceding base model in `bases`, then each kind in
        `system.definition.comparators` at the same gold size and at its largest gold size.
        """
        for base in self.bases[: self.bases.index(system.base)]:
            yield from filter(None, [self.find_system(system.kind, system.size, base)])
        for kind in system.definition.comparators:
            are_both_tuned = system.definition.data and SYSTEMS[kind].data
            for base in [system.base] if are_both_tuned else self.bases:
                candidates = (
                    self.find_system(kind, system.size, base),
                    self.get_largest_system(kind, base),
                )
                yield from filter(None, dict.fromkeys(candidates))


def load_runs(paths: Iterable[Path]) -> list[ScoredRun]:
    return [ScoredRun(**record) for path in paths for record in SCORES.read(path)["runs"]]


def group_by_protocol(runs: Sequence[ScoredRun]) -> list[Comparison]:
    measured_runs = [run for run in runs if run.statistics]
    protocols = sorted({run.run.protocol for run in measured_runs}, key=_PROTOCOL_ORDER.index)
    return [
        Comparison([run for run in measured_runs if run.run.protocol == protocol])
        for protocol in protocols
    ]


def find_runs_compared_with(
    runs: Sequence[ScoredRun], all_runs: Sequence[ScoredRun]
) -> list[ScoredRun]:
    """Return the runs in `all_runs`, excluding `runs`, that have a comparator in `runs`.

    The comparator must have the same protocol and gold size. Only runs on the main base model are
    returned.
    """
    run_keys = {(run.run.protocol, run.kind, run.run.size) for run in runs}
    return [
        other
        for other in all_runs
        if any(
            (other.run.protocol, kind, other.run.size) in run_keys
            for kind in other.system.comparators
        )
        and other not in runs
        and not other.run.base
    ]


def group_by_target(runs: Sequence[ScoredRun]) -> dict[str, list[Comparison]]:
    targets = sorted({target for run in runs for target in run.targets.values()})
    return {
        target: group_by_protocol([_restrict_to_target(run, target) for run in runs])
        for target in targets
    }


def pool_statistics(run_statistics: Iterable[MessageStatistics]) -> MessageStatistics:
    rows_by_message = defaultdict(list)
    for statistics in run_statistics:
        for message, row in statistics.items():
            rows_by_message[message].append(row)
    return {message: np.sum(rows, axis=0).tolist() for message, rows in rows_by_message.items()}


def _restrict_to_target(run: ScoredRun, target: str) -> ScoredRun:
    messages = {
        message for message, message_target in run.targets.items() if message_target == target
    }
    target_statistics = {
        metric: {message: statistics[message] for message in statistics if message in messages}
        for metric, statistics in run.statistics.items()
        if METRICS[metric].splits_by_target and messages & statistics.keys()
    }
    return run.model_copy(update={"statistics": target_statistics})
