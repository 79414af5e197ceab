"""The handlers that run before a workflow's first job and after its last."""

from counterspeech.study.migrations import migrate_results
from counterspeech.study.planning.jobs import find_logged_errors, find_recorded_errors
from counterspeech.study.planning.outdated import write_outdated_note, find_outdated_files

USER_FACING_FILES = [
    f"{RESULTS}/{name}"
    for name in (
        *("report.html", "learning_curve.png", "learning_curve.csv", "metrics.csv"),
        *("metrics_by_target.csv", "differences.csv", "savings.csv", "claims.csv", "examples.csv"),
        *("data_audit.csv", "data_files.csv", "baselines.csv", "mixed.csv", "grid.csv"),
        *("silver_worth.csv", "doubling.csv", "ratings.csv", "win_rates.csv", "judge_check.csv"),
    )
]

DEFAULT_JOBS_PER_SECOND = 100


def disable_default_rate_limit():
    """Remove the default limit of 100 jobs a second, which no study reaches. Keep a lower one.

    Under any limit, each finished job adds a timer that wakes the scheduler once per timespan for
    the rest of the run. No option removes the limit, and a long `--max-jobs-per-timespan` delays
    Snakemake's exit by that timespan, so this sets the scheduler's attribute.
    """
    limit = workflow.scheduler.job_rate_limiter
    if limit and limit.max_jobs / limit.timespan >= DEFAULT_JOBS_PER_SECOND:
        workflow.scheduler.job_rate_limiter = None


def delete_failed_job_records():
    """Delete the metadata that marks failed jobs as done, so that SENTINEL_FILE reruns them."""
    for job in workflow.dag.needrun_jobs():
        if not all(Path(path).exists() for path in job.output):
            workflow.persistence.cleanup(job)


def report_outdated_files(succeeded):
    files = {name for name in USER_FACING_FILES if Path(name).exists()}
    if succeeded:
        files -= {str(path) for job in workflow.dag.jobs for path in job.output}
    outdated = find_outdated_files(
        files, Path(workflow.basedir, "Snakefile"), SETTINGS.model_dump()
    )
    if text := write_outdated_note(Path(RESULTS), outdated):
        logger.warning(f"Notice: {text}")


def report_errors():
    """Print the failed jobs' errors, and the model errors that `check_models` did not reach."""
    logged_errors = find_logged_errors(Path(RESULTS, "logs"), since=START_TIME)
    for text in logged_errors:
        logger.error(text)
    record_paths = map(Path, MAXIMAL_PLAN.list_fetched_record_paths())
    for text in find_recorded_errors(record_paths):
        if not any(text in logged for logged in logged_errors):
            logger.error(f"Error: {text}")


onstart:
    disable_default_rate_limit()
    migrate_results(Path(RESULTS))


onsuccess:
    if OVERVIEW.exists():
        for text in parse_plan(OVERVIEW.read_text()).list_notices():
            logger.warning(f"Notice: {text}")
    report_outdated_files(succeeded=True)
    logger.warning(f"The outputs are in {RESULTS}/.")


onerror:
    delete_failed_job_records()
    report_outdated_files(succeeded=False)
    report_errors()
