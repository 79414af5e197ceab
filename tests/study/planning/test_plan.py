"""Tests of the runs and file paths that a plan derives from the settings and the data overview."""

from counterspeech.core.settings import Settings
from counterspeech.study.data.overview import DataOverview
from counterspeech.study.planning.paths import StudyPaths


def build_plan(train_pairs, has_silver=True, **settings):
    overview = DataOverview(
        has_gold=bool(train_pairs), has_silver=has_silver, to_translate=[], train_pairs=train_pairs
    )
    return StudyPaths(Settings(**settings), overview)


def test_plan_omits_unsupported_runs_with_a_notice():
    plan = build_plan({"unseen": 250}, has_silver=False, language="fr")
    assert [run.name for run in plan.list_runs("models")] == [
        f"unseen/fra-{size}/seed-0" for size in (100, "full")
    ]
    assert (
        plan.get_model_record_path(plan.list_runs("models")[-1])
        == "results/checkpoints/unseen/fra-full/seed-0/manifest.json"
    )
    notices = " ".join(plan.list_notices())
    assert all(part in notices for part in ("size 300 is left out", "no paraphrases", "no silver"))


def test_plan_gives_hybrid_and_gold_only_the_same_gold_pairs():
    plan = build_plan({"paper": 1071})
    runs = {
        run.system: run
        for run in plan.list_runs("models") + plan.list_runs("mixed")
        if run.size in ("0", "full")
    }
    gold, silver = "results/splits/paper/seed-0/train.csv", "results/data/silver.csv"
    base, trans = "results/models/model.json", "results/checkpoints/trans/seed-0/manifest.json"
    assert {
        name: (plan.get_parent_record_path(run), plan.list_training_pair_paths(run))
        for name, run in runs.items()
    } == {
        "trans": (base, [silver]),
        "ita": (base, [gold]),
        "hybrid": (trans, [gold]),
        "mixed": (base, [silver, gold]),
    }


def test_plan_applies_per_protocol_sizes_seeds_and_experiments():
    plan = build_plan(
        {"paper": 1071, "unseen": 771},
        gold_sizes=[100, "full"],
        experiments=["mixed"],
        per_protocol={"unseen": {"seeds": [4, 2], "experiments": ["grid"]}},
    )
    hybrid_names = [run.name for run in plan.list_runs("models") if run.system == "hybrid"]
    assert hybrid_names == [
        f"{protocol}/hybrid-{size}/seed-{seed}"
        for protocol, seed in (("paper", 0), ("unseen", 4), ("unseen", 2))
        for size in (100, "full")
    ]
    assert [run.name for run in plan.list_runs("mixed")] == ["paper/mixed-full/seed-0"]
    assert {run.seed for run in plan.list_runs("grid") + plan.list_drafting_runs()} == {4}


def test_plan_reuses_the_hybrid_checkpoint_for_the_matching_grid_cell():
    plan = build_plan({"unseen": 771})
    models = [plan.get_model_record_path(run).split("/")[3] for run in plan.list_runs("grid")]
    assert (len(set(models)), models[-1]) == (9, "hybrid-full")


def test_plan_gives_other_models_separate_checkpoints_and_inherited_training():
    other_models = {"small": {"model": "a/b", "training": {"lora_rank": 4}}}
    plan = build_plan(
        {"unseen": 771}, gold_sizes=[100], training={"epochs": 2}, other_models=other_models
    )
    run = next(run for run in plan.list_runs("models") if run.system == "hybrid@small")
    assert (
        plan.get_parent_record_path(run) == "results/checkpoints/trans@small/seed-0/manifest.json"
    )
    assert (
        plan.get_parent_record_path(plan.get_parent_run(run)) == "results/models/model@small.json"
    )
    assert (plan.get_training_settings(run).epochs, plan.get_training_settings(run).lora_rank) == (
        2,
        4,
    )
    assert [run.system for run in plan.list_drafting_runs()] == ["ita", "hybrid"]
