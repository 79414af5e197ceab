"""Settings, the plan, and the helpers that rules share."""

import json
import re
import shlex
import sys
import time
from functools import cache
from importlib.metadata import version

from counterspeech.io.datasets import DATASETS
from counterspeech.study.data.overview import DataOverview
from counterspeech.core.errors import UserError
from counterspeech.core.digests import compute_digest
from counterspeech.core.paths import PACKAGE_DIRECTORY
from counterspeech.core.source_digests import compute_source_digest
from counterspeech.study.cache_keys import TEST_LOSS, TRAINING
from counterspeech.study.runs import Run
from counterspeech.core.settings import Data, load_settings
from counterspeech.study.planning.required_models import list_required_models
from counterspeech.study.generation.job import get_generator_tag
from counterspeech.study.planning.validation import (
    validate_names,
    validate_paths,
    validate_training,
)
from counterspeech.study.planning.paths import StudyPaths
from counterspeech.study.planning.staleness import DigestCache, compute_translator_digests

DIGEST_CACHE = DigestCache(Path(".snakemake/counterspeech"))
try:
    SETTINGS = load_settings(config)
    validate_paths(SETTINGS)
    validate_names(SETTINGS)
    validate_training(SETTINGS)
    TRANSLATOR_DIGESTS = compute_translator_digests(SETTINGS.translation, DIGEST_CACHE)
except UserError as error:
    raise WorkflowError(str(error)) from None

START_TIME = time.time()
RESULTS = str(Path(SETTINGS.results))
RATINGS = Path(SETTINGS.ratings.folder or Path("ratings", Path(RESULTS).resolve().name))
SCRIPTS = Path(workflow.basedir, "workflow/scripts")
OVERVIEW = Path(RESULTS, "data/overview.json")
MAXIMAL_PLAN = StudyPaths(SETTINGS, None)
SYSTEMS = MAXIMAL_PLAN.all_systems  # keyed by each system's name in this study
REQUIRED_MODELS = list_required_models(SETTINGS)

DATA_SETTINGS = SETTINGS.model_dump(include={*Data.model_fields, "protocols", "encoder"} - {"data"})
DATA_FILES = filter(None, [*SETTINGS.data, *SETTINGS.silver.extra, SETTINGS.encoder])
DATA_DIGEST = compute_digest(DIGEST_CACHE.get_digests(list(DATA_FILES)), DATA_SETTINGS)

# Without a job's metadata, as when .snakemake/ is deleted, Snakemake treats its outputs as current.
# This input of every rule is newer than all outputs, so a job is skipped only if its metadata holds
# the file's checksum.
SENTINEL_FILE = DIGEST_CACHE.ensure_sentinel_file(RESULTS, renew=workflow.is_main_process)

# Snakemake caps this at --cores, so a job that runs a model gets every core.
ALL_CORES = 64
GPU_COUNT = int(SETTINGS.device == "cuda")


wildcard_constraints:
    protocol="paper|unseen|given",
    size=r"\d+|full",
    seed=r"\d+",
    group="models|baselines|mixed|grid",


def build_script_command(name):
    """Return a param that runs workflow/scripts/`name`.py. `script:` would rerun on a `touch`."""
    python = [sys.executable]
    if any(method.name == "CONDA" for method in workflow.deployment_settings.deployment_method):
        python = [
            "env",
            f"PYTHONPATH={DIGEST_CACHE.create_import_directory(PACKAGE_DIRECTORY)}",
            "python",
        ]
    return exclude_from_rerun_triggers(shlex.join([*python, str(SCRIPTS / f"{name}.py")]))


def build_step_params(name):
    """Return the params of a cheap step, which reruns when any code that it imports changes."""
    return {
        "run": build_script_command(name),
        "code": compute_source_digest(SCRIPTS / f"{name}.py"),
    }


def exclude_from_rerun_triggers(value):
    """Return `value` as a param that depends on `threads`, which Snakemake does not track."""
    return lambda wildcards, threads: value


def build_json_param(value):
    """Return a function, so that Snakemake does not parse the JSON's braces as wildcards."""
    text = json.dumps(value, default=lambda model: model.model_dump())
    return lambda wildcards: text


def build_alternation(names):
    return "|".join(map(re.escape, names))


def scale_by_attempt(amount):
    return lambda wildcards, attempt: amount * attempt


def get_job_device(wildcards, resources):
    return "cuda" if resources.gpu and SETTINGS.device == "auto" else SETTINGS.device


def is_dry_run():
    return workflow.dryrun or workflow.executor_plugin is None


def get_plan():
    """Return the study's plan, which depends on the output of the `read_pairs` checkpoint."""
    if not is_dry_run():
        checkpoints.read_pairs.get()
    return parse_plan(OVERVIEW.read_text()) if OVERVIEW.exists() else MAXIMAL_PLAN


@cache
def parse_plan(text):
    """Parse the data overview. If it is stale in a dry run, return every run the settings allow."""
    overview = json.loads(text)
    if is_dry_run() and overview["data_digest"] != DATA_DIGEST:
        return MAXIMAL_PLAN
    return StudyPaths(SETTINGS, DataOverview(**overview))


def get_validated_plan():
    """Return the plan after the checks of the models, the disk space and the translations.

    `ancient` inputs would enforce the same order, but can mask a job's other rerun triggers.
    """
    plan = get_plan()
    if workflow.is_main_process and not is_dry_run():
        checkpoints.check_disk_space.get()
        if plan.overview.has_silver:
            checkpoints.translate.get()
    return plan


def parse_run(wildcards):
    name = wildcards.get("model") or "{protocol}/{system}-{size}".format(**wildcards)
    return Run.from_model_name(name, int(wildcards.seed))


def get_training_settings_json(wildcards):
    settings = SETTINGS.model_copy(
        update={"training": get_plan().get_training_settings(parse_run(wildcards))}
    )
    return json.dumps(TRAINING.get_keyed_settings(settings))


def get_generator_settings_json(wildcards):
    system = SYSTEMS[wildcards.system]
    settings = MAXIMAL_PLAN.get_generator_settings(system)
    return json.dumps(system.cache_key.get_keyed_settings(settings) if system.cache_key else {})


def get_generator_memory_mb(wildcards, attempt):
    return attempt * (20000 if SYSTEMS[wildcards.system].is_prompted else 8000)


GENERATOR_PARAMS = {
    "run": build_script_command("generate"),
    "kind": lambda wildcards: SYSTEMS[wildcards.system].kind,
    "cache_tag": lambda wildcards: get_generator_tag(SYSTEMS[wildcards.system]),
    "settings": get_generator_settings_json,
}


def list_scoring_tasks(wildcards):
    return get_plan().list_scoring_tasks(wildcards.protocol, wildcards.group, int(wildcards.seed))


def resolve_source_paths(sources):
    return [f"{RESULTS}/downloads/{DATASETS[s].file_name}" if s in DATASETS else s for s in sources]


@cache
def list_experiments():
    """Return the experiments that are configured, are current targets, or already have a table."""
    targets = {Path(target).stem for target in workflow.dag_settings.targets}
    configured = {name for design in MAXIMAL_PLAN.designs.values() for name in design.experiments}
    return [
        name
        for name in ("grid", "mixed")
        if name in targets | configured or Path(RESULTS, f"{name}.csv").exists()
    ]


def list_experiment_tables():
    plan = get_validated_plan()
    return [plan.get_results_path(f"{name}.csv") for name in list_experiments()]


def get_table_paths(name):
    typeset = {suffix: f"<results>/tables/{name}.{suffix}" for suffix in ("md", "tex")}
    return {"csv": f"<results>/{name}.csv", **typeset}


def list_reported_table_paths(name):
    csv, *typeset = get_table_paths(name).values()
    return [report(csv, category="Tables"), *typeset]
