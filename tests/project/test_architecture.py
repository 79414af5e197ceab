"""Structural constraints that keep the package easy to extend."""

import ast
import re
from graphlib import TopologicalSorter

import pytest

from counterspeech.core.paths import PACKAGE_DIRECTORY
from counterspeech.core.source_digests import _parse_module
from counterspeech.study.systems import SYSTEMS
from tests.support.studies import ROOT, StudyRunner

MODULES = [path for path in PACKAGE_DIRECTORY.rglob("*.py") if path.stem != "__init__"]
BASELINE_SOURCE = """
from counterspeech.study.generation.baselines import Baseline

class Shout(Baseline):
    def generate_texts(self, prompts, rng):
        return ["NO!" for _ in prompts]
"""
SYSTEM_ROWS = """_ROWS = (
    System("retuned", "Gold, then gold again.", _CHECKPOINT_GENERATOR, SAMPLING,
           (GOLD_ONLY,), ("gold",),
           comparators=("shout",)),
    System("shout", "One loud word.", "counterspeech.shout:Shout", sizes="none", group="baselines"),
"""
METRIC_SOURCE = """
def measure_letters(evaluation):
    return evaluation.average_values([len(output) for output in evaluation.outputs])
"""
METRIC_ENTRY = """from counterspeech.study.metrics.letters import measure_letters
_ENTRIES = (
    Metric("letters", "Characters in an output.", measure_letters, (0, 999), None, headline=9),
"""


def find_nodes(path, node_type):
    return [node for node in ast.walk(ast.parse(path.read_text())) if isinstance(node, node_type)]


def test_import_graph_has_no_cycles():
    order = TopologicalSorter({path: _parse_module(path)[1] for path in MODULES}).static_order()
    assert set(order) == set(MODULES)


def test_system_names_appear_as_literals_only_in_the_registry():
    ambiguous_names = {"grid", "mixed", "expert"}
    literals = {
        (path.name, node.value)
        for path in [*MODULES, *(ROOT / "workflow/scripts").glob("*.py")]
        for node in find_nodes(path, ast.Constant)
        if node.value in SYSTEMS.keys() - ambiguous_names and path.name != "systems.py"
    }
    assert literals == set()


def test_rules_depend_on_the_sentinel_file_that_reruns_failed_jobs():
    text = "".join(path.read_text() for path in (ROOT / "rules").glob("*.smk"))
    rules = [rule for rule in re.split(r"(?m)^(?:rule|checkpoint) ", text) if " output:" in rule]
    assert [rule.split(":")[0] for rule in rules if "sentinel=SENTINEL_FILE" not in rule] == [
        "download"
    ]


@pytest.mark.slow
def test_new_system_or_metric_needs_only_a_registry_entry_and_a_module(tmp_path, tiny_gpt2):
    study = StudyRunner(tmp_path, tiny_gpt2, silver={"max_pairs": 0})
    (tmp_path / "src/counterspeech/shout.py").write_text(BASELINE_SOURCE)
    study.edit_file("src/counterspeech/study/systems.py", "_ROWS = (\n", SYSTEM_ROWS)
    (tmp_path / "src/counterspeech/study/metrics/letters.py").write_text(METRIC_SOURCE)
    study.edit_file("src/counterspeech/study/metrics/registry.py", "_ENTRIES = (\n", METRIC_ENTRY)
    study.run_targets("all")
    assert study.get_checkpoint_mtimes().keys() == {
        "paper/ita-full/seed-0",
        "paper/retuned-full/seed-0",
    }
    scores = {row["system"]: row["letters"] for row in study.read_table("metrics.csv")}
    assert scores["shout"] == "3.0"
    comparisons = {(row["system"], row["against"]) for row in study.read_table("differences.csv")}
    assert comparisons == {("retuned", "shout"), ("ita", "lookup"), ("ita", "random")}
    report = (study.results / "report.html").read_text()
    assert all(text in report for text in ("gold again", "One loud word", "Characters in an"))
