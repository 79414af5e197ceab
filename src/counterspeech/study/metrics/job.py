"""The job that scores a study's runs on one test set and writes their statistics to a file."""

from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

from counterspeech.classifiers import stance
from counterspeech.classifiers.lazy_encoder import create_lazy_encoder
from counterspeech.core.digests import compute_digest, compute_file_digest
from counterspeech.core.pairs import count_pairs
from counterspeech.core.source_digests import compute_source_digest
from counterspeech.inference.backend import BackendConfig
from counterspeech.inference.models.directory import ModelDirectory
from counterspeech.inference.registry import load_backend
from counterspeech.io.cache import load_or_compute
from counterspeech.io.formats import SCORES
from counterspeech.io.pair_files import load_pairs
from counterspeech.study.data.leaks import count_leaked_replies
from counterspeech.study.generation.outputs import load_outputs
from counterspeech.study.metrics.evaluation import StanceCheck
from counterspeech.study.metrics.scorer import Scores, score_outputs
from counterspeech.study.runs import FULL, ScoringTask
lazy from counterspeech.classifiers.entailment import EntailmentClassifier
lazy from counterspeech.classifiers.hidden_states import HiddenStateReader


def score_runs(
    tasks: Sequence[ScoringTask],
    train_path: Path,
    test_path: Path,
    encoder: ModelDirectory | None,
    stance_model: ModelDirectory | None,
    stance_outputs: int,
    output_path: Path,
) -> None:
    gold_pairs = load_pairs(train_path)
    test_pairs = [row for row in load_pairs(test_path) if row.reply]
    gold_replies = [row.reply for row in gold_pairs]
    encode = create_lazy_encoder(encoder.get_verified_path) if encoder else None
    model_digests = [model and model.digest for model in (encoder, stance_model)]
    code_digests = compute_source_digest(Path(__file__)), stance.compute_stance_digest()
    shared_key_parts = [code_digests, model_digests, stance_outputs]

    def score_task(task: ScoringTask, cache_path: Path) -> dict[str, Any]:
        stance_check = None
        if stance_model:
            stance_check = StanceCheck(
                partial(_classify_stances, stance_model, cache_path), stance_outputs
            )
        if task.system.generator is None:
            return _serialize_scores(
                score_outputs(test_pairs, None, None, gold_replies, (), encode, stance=stance_check)
            )
        outputs = [row for row in load_outputs(Path(task.generations)) if row.reply]
        texts, finished = [row.output for row in outputs], [row.finished for row in outputs]
        trained_replies = [row.reply for row in load_pairs(*map(Path, task.trained_on))]
        bits = [row.bits for row in outputs]
        return _serialize_scores(
            score_outputs(
                test_pairs,
                texts,
                finished,
                gold_replies,
                trained_replies,
                encode,
                bits=bits,
                excluded_metrics=task.system.selected_by,
                stance=stance_check,
            )
        )

    records = []
    for task in tasks:
        input_paths = [train_path, test_path, *map(Path, task.files)]
        key = compute_digest(shared_key_parts, [compute_file_digest(path) for path in input_paths])
        cache_path = output_path.with_name(f"{output_path.stem}-{task.run.system}-{task.run.size}")
        records.append(
            {
                **task.model_dump(),
                "gold_size": count_pairs(gold_pairs)
                if task.run.size == FULL
                else int(task.run.size),
                "leak": count_leaked_replies(test_pairs, gold_replies) / max(1, len(test_pairs)),
                "targets": {row.message_id: row.target for row in reversed(test_pairs)},
                **load_or_compute(cache_path, key, partial(score_task, task, cache_path)),
            }
        )
    SCORES.write(output_path, {"runs": records}, indent=None)


def _classify_stances(
    model: ModelDirectory, cache_path: Path, pairs: Sequence[tuple[str, str]]
) -> list[bool]:
    """Return whether `model` scores each (message, output) in `pairs` below `stance.MIN_STANCE`.

    This is the slowest part of scoring, so it has a separate cache entry, `{cache_path}-stance`,
    that remains valid when another metric's code changes.
    """

    def compute_stances() -> list[float]:
        return stance.score_stances(pairs, _load_stance_check(model)).tolist()

    key = compute_digest(model.digest, pairs, stance.compute_stance_digest())
    stances = load_or_compute(
        cache_path.with_name(f"{cache_path.name}-stance"), key, compute_stances
    )
    return [score < stance.MIN_STANCE for score in stances]


@cache
def _load_stance_check(model: ModelDirectory) -> stance.ComputeLogits:
    directory = model.get_verified_path()
    if stance.is_full_check_model(str(directory)):
        return partial(stance.compute_full_logits, HiddenStateReader(directory))
    backend = load_backend("classifier", BackendConfig(directory, device="cpu", dtype="float32"))
    return partial(stance.compute_quick_logits, EntailmentClassifier(backend))


def _serialize_scores(scores: Scores) -> dict[str, Any]:
    return {"tallies": scores.statistics, "signatures": scores.signatures}
