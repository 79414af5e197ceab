"""Upgrades: a study is created by a released commit and then rerun by the current code."""

import io
import re
import subprocess
import sys
import tarfile

import openpyxl
import pytest

from counterspeech.desk.approvals import ApprovalStore
from tests.support.studies import PROJECT_PATHS, ROOT, StudyRunner, run_cli
from tests.support.tiny_translators import save_opus_mt

pytestmark = pytest.mark.slow
FIRST_RELEASE, SECOND_RELEASE = "49f97b0", "cd7b3d9"
APPROVED_PAIRS = [
    ("Via i migranti!", "=Sono persone, più che numeri."),
    ("Tutti ladri.", "È falso."),
]
APPROVAL_SCRIPTS = {
    FIRST_RELEASE: f"""
from pathlib import Path
from counterspeech.drafts.approvals import Approvals
for pair in {APPROVED_PAIRS}:
    Approvals(Path("approved.jsonl")).add(*pair, "it")
""",
    SECOND_RELEASE: f"""
from pathlib import Path
from counterspeech.desk.approvals import Approvals
for index, pair in enumerate({APPROVED_PAIRS}):
    Approvals(Path("approved.jsonl")).put(str(index), *pair, "it")
""",
}


@pytest.fixture(scope="module", params=[FIRST_RELEASE, SECOND_RELEASE])
def release(request, tmp_path_factory):
    archive = subprocess.run(
        ["git", "archive", request.param, *PROJECT_PATHS], cwd=ROOT, capture_output=True
    )
    if archive.returncode:
        pytest.skip(f"needs a clone with commit {request.param} in its history")
    directory = tmp_path_factory.mktemp(request.param, numbered=False)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
        tar.extractall(directory)
    # The first release runs on current libraries, whose DeepL client has no `usage.valid`.
    backend_path = directory / "src/counterspeech/translation/deepl_api.py"
    backend_path.write_text(backend_path.read_text().replace("usage.valid", "usage"))
    return directory


def upgrade_study(study):
    """Install the current code. Keep config.yaml, minus `guidance`, as the changelog instructs."""
    config_path = study.directory / "config.yaml"
    config = config_path.read_text()
    study.install_project(ROOT)
    config_path.write_text(re.sub(r"(?m)^ +guidance:.*\n", "", config))


def get_sample_mtimes(study):
    """Return the mtime of each tuned system's cached samples, which resampling would rewrite."""
    return {
        path: path.stat().st_mtime_ns
        for system in ("trans", "ita", "hybrid")
        for path in study.results.glob(f"generations/*/{system}-*/.seed-0.csv.memo")
    }


def test_upgrade_does_not_retrain_or_retranslate(tmp_path, tiny_gpt2, release):
    study = StudyRunner(tmp_path, tiny_gpt2, release, protocols=["paper", "unseen"])
    del study.config["stance"]  # the first release does not have this setting
    study.config["translation"]["command"] += " 2> translator.log"
    study.run_targets("all")
    old_curve = [row for row in study.read_table("learning_curve.csv") if row["system"] != "ranked"]
    old_sample_mtimes = get_sample_mtimes(study)
    assert len(old_sample_mtimes) == 6

    upgrade_study(study)
    (tmp_path / "bad.csv").write_text("message,reply\na,b,c\n")
    study.run_targets(data=["sample/pairs.csv", "bad.csv"], fails=True)
    message = "Gli stranieri ci portano via il lavoro."
    assert "[expert]" in run_cli(
        "reply", message, "--checkpoint", "best", "--triage=quick", cwd=tmp_path
    )
    assert study.run_and_track_work() == (set(), [])
    assert get_sample_mtimes(study) == old_sample_mtimes
    new_curve = study.read_table("learning_curve.csv")
    assert [{name: row[name] for name in old_curve[0]} for row in new_curve] == old_curve
    assert all(row["bits_per_char"] for row in new_curve if row["system"] == "hybrid")
    assert not study.count_planned_jobs()


def test_upgrade_preserves_ratings_and_approved_replies(tmp_path, tiny_gpt2, release):
    study = StudyRunner(tmp_path, tiny_gpt2, release, silver={"max_pairs": 0})
    del study.config["stance"]
    study.run_targets("rating_sheets")
    for rater_index, path in enumerate(sorted(tmp_path.glob("ratings/results/sheets/*.xlsx"))):
        workbook = openpyxl.load_workbook(path)
        for row in workbook["ratings"].iter_rows(min_row=2, min_col=4):
            for cell in row:
                cell.value = 1 + (cell.row + rater_index) % 5
        workbook.save(path)
    study.run_targets("ratings")
    old_ratings = study.read_table("ratings.csv")
    subprocess.run(
        [sys.executable, "-c", APPROVAL_SCRIPTS[release.name]],
        cwd=tmp_path,
        env=study.env,
        check=True,
    )

    upgrade_study(study)
    (study.results / "ratings.csv").unlink()
    study.run_targets(
        "ratings", "results/data_audit.csv", data=["sample/pairs.csv", "approved.jsonl"]
    )
    assert study.read_table("ratings.csv") == old_ratings
    assert {row["raters"] for row in old_ratings} == {"2"}
    assert study.read_table("data_audit.csv")[0]["approved_rows"] == "2"
    approvals = ApprovalStore(tmp_path / "approved.jsonl").read_approvals()
    assert [(approval.message, approval.reply) for approval in approvals] == APPROVED_PAIRS


@pytest.mark.parametrize("backend", ["local", "deepl"])
def test_upgrade_reuses_the_translation_store(tmp_path, release, deepl_server, backend):
    model = str(save_opus_mt(tmp_path / "opus-mt", [">>ita<<"]))
    study = StudyRunner(tmp_path / "study", None, release, data="sample/pairs.csv")
    study.config["translation"] = {"backend": backend, "models": model}
    # The random model's translations fail validation, but they are stored first.
    fails = backend == "local"
    study.run_targets("results/data/silver.csv", fails=fails)
    upgrade_study(study)
    assert "Notice: 0 texts to translate" in study.run_targets(
        "results/data/silver.csv", fails=fails
    )
