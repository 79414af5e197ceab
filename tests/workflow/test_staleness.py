"""Tests of the jobs of the real DAG that each type of change makes stale."""

import shutil

import pytest

from counterspeech.drafting.config import resolve_config
from counterspeech.inference.models.directory import ModelDirectory
from tests.support.studies import StudyRunner
from tests.support.tiny_models import save_model

TRANS, ITA, HYBRID = "trans/seed-0", "paper/ita-full/seed-0", "paper/hybrid-full/seed-0"
PACKAGE_PATH = "src/counterspeech"


@pytest.fixture(scope="module")
def finished_study(tmp_path_factory, tiny_gpt2):
    study = StudyRunner(tmp_path_factory.mktemp("stale") / "study", tiny_gpt2)
    study.run_targets("all")
    study.initial_curve = study.read_table("learning_curve.csv")
    shutil.copytree(study.directory, study.directory.with_name("snapshot"))
    return study


@pytest.fixture
def study(finished_study):
    """Yield the finished study, and restore its directory from the snapshot afterwards."""
    yield finished_study
    shutil.rmtree(finished_study.directory)
    shutil.copytree(finished_study.directory.with_name("snapshot"), finished_study.directory)


def increment_cache_version(study, step_name):
    study.edit_file(
        f"{PACKAGE_PATH}/study/cache_keys.py",
        f'"{step_name}", version=',
        f'"{step_name}", version=1 + ',
    )


def test_mtime_comment_and_resource_changes_rerun_nothing(study):
    assert not study.count_planned_jobs("all")
    for path in [*study.directory.glob("*/**/*.py"), *study.directory.glob("rules/*.smk")]:
        path.write_text(path.read_text() + "# One more comment.\n")
    for name in ("src", "workflow", "rules", "sample", "base"):
        for path in (study.directory / name).rglob("*"):
            path.touch()
    for name in ("Snakefile", "config.yaml", "translator.py"):
        (study.directory / name).touch()
    assert not study.count_planned_jobs("--cores", "7", device="cpu", save_seconds=5)
    assert not study.count_planned_jobs("--profile", "profiles/gpus")
    assert "Nothing to be done" in study.run_targets()


@pytest.mark.slow
def test_added_gold_size_or_seed_runs_only_the_new_jobs(study):
    jobs = study.count_planned_jobs(seeds=[0, 1])
    assert (jobs["train"], jobs["generate"], jobs["score"], jobs["translate"]) == (3, 3, 2, 0)
    sizes = [5, 5000, "full"]
    jobs = study.count_planned_jobs(gold_sizes=sizes)
    assert jobs["generate"] == 2
    assert study.run_and_track_work(gold_sizes=sizes) == (
        {"paper/ita-5/seed-0", "paper/hybrid-5/seed-0"},
        [],
    )
    assert study.count_jobs() == jobs
    assert not study.count_planned_jobs(gold_sizes=sizes)
    assert "5" in {row["gold_size"] for row in study.read_table("baselines.csv")}
    assert [
        row for row in study.read_table("learning_curve.csv") if row["gold_size"] != "5"
    ] == study.initial_curve


@pytest.mark.slow
def test_decoding_change_reruns_generation_and_downstream_jobs(study):
    expected_jobs = {"generate": 3, "score": 1, "tabulate": 1}
    assert study.count_planned_jobs(generation={"top_p": 0.5}) == expected_jobs
    study.edit_file(f"{PACKAGE_PATH}/inference/engine/sampling.py", ".softmax(", ".mul(9).softmax(")
    assert not study.count_planned_jobs()
    increment_cache_version(study, "sampling")
    assert study.count_planned_jobs()["generate"] == 3
    assert study.run_and_track_work() == (set(), [])
    assert study.read_table("learning_curve.csv") != study.initial_curve


def test_metric_code_change_reruns_scoring_and_downstream_jobs(study):
    study.edit_file(f"{PACKAGE_PATH}/study/metrics/rouge.py", "100 * ", "0 * ")
    assert study.count_planned_jobs() == {"score": 2, "tabulate": 1, "tabulate_group": 1}
    study.run_targets()
    for name in ("learning_curve.csv", "baselines.csv"):
        assert {row["rouge1"] for row in study.read_table(name)} == {"0.0"}

    note = study.results / "OUTDATED.txt"
    assert note.read_text().split(":")[1].split() == ["results/claims.csv", "results/report.html"]
    assert note.read_text() in study.log
    study.run_targets("all")
    assert not note.exists()


def test_failed_rerun_preserves_drafting_and_marks_tables_outdated(study):
    def load_drafting_inputs():
        config = resolve_config(study.results, "best", {})
        model = ModelDirectory.from_record(config.checkpoint / "manifest.json")
        return config.pairs, model.get_verified_path()

    expected_inputs = load_drafting_inputs()
    study.edit_file("sample/pairs.csv", "\nit02", "\na,b,c,d,e,f,g\nit02")
    assert "more cells than the header" in study.run_targets(fails=True)
    assert "results/metrics.csv" in (study.results / "OUTDATED.txt").read_text()
    shutil.rmtree(study.results / "checkpoints")
    assert load_drafting_inputs() == expected_inputs
    assert "more cells than the header" in study.run_targets(fails=True)


def test_failed_job_leaves_downstream_jobs_stale(study):
    study.run_targets(model="nobody/nothing", fails=True)
    save_model(study.directory / "other", seed=1)
    assert study.count_planned_jobs(model="other")["train"] == 3


def test_deleted_checkpoints_are_not_retrained_unless_required(study):
    shutil.rmtree(study.results / "checkpoints")
    assert not study.count_planned_jobs()


@pytest.mark.slow
def test_translator_change_does_not_retrain_the_gold_only_model(study):
    study.edit_file("translator.py", "translations.get(line, line[::-1])", "line[::-1]")
    assert study.count_planned_jobs()["train"] == 2
    trained, translated = study.run_and_track_work()
    assert (trained, len(translated)) == ({TRANS, HYBRID}, 36)


def test_simultaneous_translator_and_training_changes_retrain_all_models(study):
    study.edit_file("translator.py", "import csv", "import os, csv")
    assert study.count_planned_jobs(training={"epochs": 1})["train"] == 3


@pytest.mark.parametrize("change", ["setting", "engine", "version", "weights"])
@pytest.mark.slow
def test_training_dependency_change_retrains_all_models(study, change):
    overrides_by_change = {"setting": {"training": {"epochs": 1}}, "engine": {"engine": "stock"}}
    overrides = overrides_by_change.get(change, {})
    if change == "version":
        increment_cache_version(study, "training")
    if change == "weights":
        save_model(study.directory / "base", seed=1)
    jobs = study.count_planned_jobs(**overrides)
    assert (jobs["train"], jobs["generate"], jobs["split"]) == (3, 3, 0)
    # `translate` imports cache_keys.py, so it reruns, but it reads its results from the store.
    assert jobs["translate"] == (change == "version")
    old_mtime = study.get_checkpoint_mtimes()[ITA]
    study.run_targets(f"results/checkpoints/{ITA}/manifest.json", **overrides)
    assert study.get_checkpoint_mtimes()[ITA] != old_mtime


@pytest.mark.slow
def test_silver_edit_translates_only_the_edited_text(study):
    study.edit_file("sample/pairs.csv", "by her ideas", "by her record")
    assert study.run_and_track_work() == (
        {TRANS, HYBRID},
        ["Voters can judge each candidate by her record."],
    )
    assert not study.count_planned_jobs()


def test_edits_that_change_no_training_input_retrain_nothing(study):
    study.edit_file("sample/pairs.csv", "\nit02", "\n\nit02")
    study.edit_file(
        f"{PACKAGE_PATH}/core/settings.py",
        "    epochs: Pos",
        "    warmup: int = 0\n    epochs: Pos",
    )
    for module in (study.directory / PACKAGE_PATH).rglob("*.py"):
        module.write_text(module.read_text() + "EDITED = True\n")
    assert study.run_and_track_work() == (set(), [])
    assert study.read_table("learning_curve.csv") == study.initial_curve


@pytest.mark.slow
def test_missing_or_truncated_weights_are_rebuilt(study):
    (study.results / f"checkpoints/{TRANS}/model.safetensors").unlink()
    (study.results / f"checkpoints/{ITA}/model.safetensors").write_bytes(b"cut")
    assert study.run_and_track_work() == ({TRANS, ITA}, [])
    assert study.read_table("learning_curve.csv") == study.initial_curve
    assert not study.count_planned_jobs()


def test_corrupted_weights_of_the_same_size_raise_an_error(study):
    path = study.results / f"checkpoints/{ITA}/model.safetensors"
    path.write_bytes(path.read_bytes()[:-4] + b"oops")
    target = f"results/generations/{ITA}.csv"
    assert "is damaged" in study.run_snakemake(
        target, "--cores", "1", fails=True, generation={"top_p": 0.5}
    )


@pytest.mark.slow
def test_setting_change_after_metadata_loss_recomputes_scores(study):
    shutil.rmtree(study.directory / ".snakemake")
    assert study.run_and_track_work(generation={"max_tokens": 1}) == (set(), [])
    assert all(
        float(row["unfinished_rate"]) > 0.9 for row in study.read_table("learning_curve.csv")[:3]
    )
