"""Helpers that run small studies with Snakemake, in a copy of the code that a test may edit."""

import csv
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
PROJECT_PATHS = (
    "Snakefile",
    "config.yaml",
    "configs",
    "envs",
    "profiles",
    "rules",
    "sample",
    "src",
    "workflow",
)
TRANSLATOR_SCRIPT = """\
import csv, sys
translations = dict(row[1:] for row in csv.reader(open("sample/translations.csv")))
lines = sys.stdin.read().splitlines()
open("translated.txt", "a").writelines(f"{line}\\n" for line in lines)
for line in lines:
    print(translations.get(line, line[::-1]))
"""


class StudyRunner:
    """Runs Snakemake in `directory`, on a copy of the `PROJECT_PATHS` in `project_root`.

    If `model` is given, the study is configured to train that model on the sample data. `config`
    sets further config keys, and the `overrides` of a method set them for one call.
    """

    def __init__(self, directory, model=None, project_root=ROOT, /, **config):
        self.directory, self.results = directory, directory / "results"
        directory.mkdir(parents=True, exist_ok=True)
        self.install_project(project_root)
        self.env = {**os.environ, "PYTHONPATH": str(directory / "src"), "HF_HUB_OFFLINE": "1"}
        self.config = {}
        if model:
            shutil.copytree(model, directory / "base")
            (directory / "translator.py").write_text(TRANSLATOR_SCRIPT)
            self.config = {
                "data": "sample/pairs.csv",
                "model": "base",
                "encoder": None,
                "stance": {"model": None},
                "protocols": ["paper"],
                "gold_sizes": ["full"],
                "translation": {"backend": "command", "command": f"{sys.executable} translator.py"},
                "training": {"epochs": 2, "learning_rate": 0.01, "batch_tokens": 512},
                "generation": {"max_tokens": 24},
            }
        self.config |= config

    def install_project(self, project_root):
        for relative_path in PROJECT_PATHS:
            if (project_root / relative_path).is_dir():
                shutil.rmtree(self.directory / relative_path, ignore_errors=True)
                shutil.copytree(project_root / relative_path, self.directory / relative_path)
            else:
                shutil.copy(project_root / relative_path, self.directory / relative_path)

    def build_command(self, *arguments, **overrides):
        (self.directory / "test.yaml").write_text(yaml.safe_dump(self.config | overrides))
        return [sys.executable, "-m", "snakemake", *arguments, "--configfile", "test.yaml"]

    def run_snakemake(self, *arguments, fails=False, **overrides):
        command = self.build_command(*arguments, **overrides)
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        process = subprocess.run(command, cwd=self.directory, env=self.env, timeout=900, **options)
        assert bool(process.returncode) == fails, process.stdout[-4000:]
        self.log = process.stdout
        return self.log

    def run_targets(self, *targets, **overrides):
        return self.run_snakemake(
            *(targets or ["results/learning_curve.csv"]), "--cores", "1", **overrides
        )

    def count_planned_jobs(self, *arguments, **overrides):
        """Return the job count per rule of a dry run with `arguments` and config `overrides`."""
        self.run_snakemake("results/learning_curve.csv", *arguments, "--dry-run", **overrides)
        return self.count_jobs()

    def count_jobs(self):
        """Return the number of jobs per rule that the last Snakemake call ran or planned."""
        return Counter(re.findall(r"(?m)^(?:local)?(?:rule|checkpoint) (\w+):", self.log))

    def get_checkpoint_mtimes(self):
        """Return the mtime of each checkpoint's weights in nanoseconds, by checkpoint name."""
        paths = (self.results / "checkpoints").glob("**/seed-*/model.safetensors")
        return {
            "/".join(path.parent.relative_to(self.results).parts[1:]): path.stat().st_mtime_ns
            for path in paths
        }

    def run_and_track_work(self, **overrides):
        """Run the study with `overrides`. Return (trained checkpoint names, translated texts)."""
        old_mtimes = self.get_checkpoint_mtimes()
        translation_log = self.directory / "translated.txt"
        translation_log.write_text("")
        self.run_targets(**overrides)
        trained = {
            name
            for name, mtime in self.get_checkpoint_mtimes().items()
            if mtime != old_mtimes.get(name)
        }
        return trained, translation_log.read_text().splitlines()

    def read_table(self, name):
        with (self.results / name).open(encoding="utf-8") as file:
            return list(csv.DictReader(file))

    def edit_file(self, name, old, new):
        path = self.directory / name
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))


def run_cli(*arguments, fails=False, **options):
    """Run `counterspeech` with `arguments`, and return stdout, or stderr if `fails` is true.

    Assert that the exit code is nonzero if and only if `fails`, and that stderr has no traceback.
    """
    command = [Path(sys.executable).with_name("counterspeech"), *map(str, arguments)]
    process = subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
    assert bool(process.returncode) == fails, process.stderr
    assert "Traceback" not in process.stderr
    return process.stderr if fails else process.stdout
