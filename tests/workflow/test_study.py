"""End-to-end tests: the whole DAG on a tiny model, then each use of its results."""

import json
import os
import re
import zipfile

import openpyxl
import pytest

from counterspeech import Drafter
from counterspeech.core.errors import UserError
from counterspeech.desk.approvals import ApprovalStore
from counterspeech.study.metrics.registry import METRICS
from tests.support.deepl_server import KEY
from tests.support.studies import StudyRunner, run_cli
from tests.support.tiny_models import save_model

METRIC_NAMES = [
    "bits_per_char",
    *(name for name, metric in METRICS.items() if not metric.is_optional),
]
MARKUP = "=1+1 <img src=x onerror=alert(1)>"
MESSAGE = "Gli stranieri ci portano via il lavoro."


@pytest.fixture(scope="module")
def study(tmp_path_factory, tiny_gpt2):
    study = StudyRunner(
        tmp_path_factory.mktemp("whole") / "la città",
        tiny_gpt2,
        protocols=["unseen"],
        encoder=str(save_model(tmp_path_factory.mktemp("encoder"), "bert")),
        gold_sizes=[500, "full"],
        experiments=["grid", "mixed"],
        grid={"epochs": [1, 2], "learning_rates": [0.01], "gold_size": 10},
        training={"epochs": 12, "learning_rate": 0.01, "batch_tokens": 512},
        generation={"max_tokens": 48},
    )
    pairs = study.directory / "sample/pairs.csv"
    pairs.write_text(re.sub(r"(?m)^(it\d+,it,\w+,)", rf"\1{MARKUP} ", pairs.read_text()))
    study.first_log = study.run_targets("all", "--verbose")
    return study


def test_tables_include_every_system_and_metric(study):
    rows = study.read_table("learning_curve.csv")
    assert [(row["system"], row["gold_size"]) for row in rows] == [
        ("trans", "0"),
        *((system, "30") for system in ("ita", "hybrid", "lookup", "random", "constant")),
        ("echo", "0"),
        ("expert", "0"),
    ]
    assert all(row[metric] for row in rows[:3] for metric in METRIC_NAMES)
    pooled = {row["system"]: row for row in study.read_table("metrics.csv")}
    assert (pooled["echo"]["echo_rate"], pooled["lookup"]["copy_rate"]) == ("1.0", "1.0")
    assert "Gold size 500 is left out" in study.first_log
    assert study.read_table("data_audit.csv")[0]["test_replies_in_train"] == "0"
    assert "\\toprule" in (study.results / "tables/metrics.tex").read_text()
    assert not list(study.results.rglob(".unfinished"))
    assert "This study needs about" in study.first_log
    assert not study.count_planned_jobs("all")
    assert "Nothing to be done" in study.run_targets("all")


def test_scheduler_iterates_only_when_a_job_finishes(study):
    iteration_count = study.first_log.count("Resources before job selection")
    assert 0 < iteration_count <= 1 + study.first_log.count("Finished jobid")


def test_grid_cell_and_drafter_are_selected_by_dev_loss(study):
    best = min(study.read_table("grid.csv"), key=lambda row: float(row["dev_loss"]))
    assert best["chosen"] == "True"
    assert [row["system"] for row in study.read_table("mixed.csv")] == ["hybrid", "mixed"]
    assert "not run" not in [row["verdict"] for row in study.read_table("claims.csv")[3:]]
    manifests = [
        study.results / f"checkpoints/unseen/{system}-full/seed-0/manifest.json"
        for system in ("ita", "hybrid")
    ]
    losses = [json.loads(path.read_text())["dev_losses"][-1] for path in manifests]
    assert json.loads((study.results / "drafter.json").read_text())["dev_loss"] == min(losses)


def test_score_command_reproduces_the_study_scores(study):
    arguments = [
        "generations/unseen/ita-full/seed-0.csv",
        "--train",
        "splits/unseen/seed-0/train.csv",
        "--no-bertscore",
    ]
    scores = json.loads(
        run_cli("score", *arguments, "--encoder", study.config["encoder"], cwd=study.results)
    )
    row = study.read_table("learning_curve.csv")[1]
    assert [scores[name] for name in METRIC_NAMES] == pytest.approx(
        [float(row[name]) for name in METRIC_NAMES], abs=1e-5
    )
    pooled = study.read_table("metrics.csv")[1]
    assert scores["intervals"]["chrf"] == pytest.approx(
        [float(pooled[f"chrf_{bound}"]) for bound in ("low", "high")]
    )


def test_report_is_self_contained_and_escapes_markup(study):
    page = (study.results / "report.html").read_text()
    assert "&lt;img src=x" in page
    assert all(source.startswith("data:") for source in re.findall(r'<img src="?(.{5})', page))
    assert not re.search(r"<script|<link|https?://", page)
    study.run_snakemake("--report", "snakemake.zip")
    assert any(
        "learning_curve.png" in name
        for name in zipfile.ZipFile(study.directory / "snakemake.zip").namelist()
    )


def test_ratings_propagate_from_workbooks_to_the_report(study):
    study.run_targets("rating_sheets")
    for path in (study.directory / "ratings/results/sheets").glob("*.xlsx"):
        workbook = openpyxl.load_workbook(path)
        for row in workbook["ratings"].iter_rows(min_row=2, min_col=4):
            for cell, rating in zip(row, (2, 3, 4), strict=True):
                cell.value = rating
        workbook.save(path)
    study.run_targets("rating_sheets", "ratings")
    means = [row["mean"] for row in study.read_table("ratings.csv")]
    assert means == ["2.0"] * 3 + ["3.0"] * 3 + ["4.0"] * 3
    study.run_targets("all")
    assert "grammaticality" in (study.results / "report.html").read_text()


def test_drafter_uses_study_pairs_and_loads_the_checkpoint_only_on_request(study, chat_stub):
    prompted = Drafter(study.results, server=chat_stub.url, triage="quick")
    assert prompted.draft(f"{MARKUP} {MESSAGE}").drafts[0].source == "expert"
    assert "Scrivi in italiano" in chat_stub.requests[0]["messages"][0]["content"]
    tuned = Drafter(study.results, "best", triage="quick")
    assert (tuned.writing.writer.backend.model.directory / "manifest.json").exists()
    assert tuned.draft(MESSAGE, seed=1) == tuned.draft(MESSAGE, seed=1)
    with pytest.raises(UserError, match="too long for this model"):
        tuned.draft("ж " * 200, draft_harmless=True)


def test_approved_replies_are_added_to_the_training_data(study):
    approvals = ApprovalStore(study.directory / "approved.jsonl")
    approvals.save_approval(
        "a", "Gli immigrati non meritano nulla.", f"{MARKUP} Meritano rispetto.", "it"
    )
    approvals.save_approval("b", "Via i ciclisti dalle strade.", "La strada è di tutti.", "it")
    manifest = study.results / "checkpoints/unseen/hybrid-full/seed-0/manifest.json"
    old_row_count = json.loads(manifest.read_text())["rows"]
    study.run_targets(
        os.path.relpath(manifest, study.directory), data=["sample/pairs.csv", "approved.jsonl"]
    )
    assert json.loads(manifest.read_text())["rows"] == old_row_count + 2


def test_study_without_gold_drafts_with_the_silver_model_and_stores_no_api_key(
    tmp_path, tiny_gpt2, deepl_server
):
    study = StudyRunner(tmp_path, tiny_gpt2, language="German", translation={"backend": "deepl"})
    study.config["silver"] = {"languages": ["en"]}
    log = study.run_targets("all")
    assert "no gold pairs in German" in log
    assert list(study.get_checkpoint_mtimes()) == ["trans/seed-0"]
    silver_message = study.read_table("data/silver.csv")[0]["message"]
    assert Drafter(study.results, "best", triage="quick").draft(silver_message).drafts[
        -1
    ].flags == ["machine_translated"]
    assert KEY not in log
    assert not [
        path for path in tmp_path.rglob("*") if path.is_file() and KEY.encode() in path.read_bytes()
    ]
