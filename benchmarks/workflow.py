"""Time Snakemake on dry runs, an up-to-date study, and a data file of `LARGE_ROW_COUNT` rows."""

import csv
import shutil
import subprocess
import sys
from statistics import median

from benchmarks.common import SCRATCH_DIRECTORY, get_data_file, load_gold, measure_seconds
from counterspeech.io.spreadsheets import write_csv

LARGE_ROW_COUNT = 150_000


def main():
    demo_arguments = ("--cores", "all", "--configfile", "configs/demo.yaml")
    time_snakemake(*demo_arguments)
    dry_run_arguments = ("--dry-run", "--config", f"results={SCRATCH_DIRECTORY}/plan")
    for name, arguments in {
        "dry run, default study": dry_run_arguments,
        "dry run, ten seeds": (*dry_run_arguments, f"seeds={list(range(10))}"),
        "nothing to do, demo": demo_arguments,
    }.items():
        seconds = median(time_snakemake(*arguments) for _ in range(5))
        print(f"{name}: {seconds:.2f} s", flush=True)

    rows = load_gold("conan") + load_gold("multitarget")
    copies = (
        (
            f"{row.message_id}-{copy_index}",
            f"{row.message} {copy_index}",
            f"{row.reply} {copy_index}",
        )
        for copy_index in range(LARGE_ROW_COUNT // len(rows) + 1)
        for row in rows
    )
    write_csv(
        SCRATCH_DIRECTORY / "large.csv",
        ("message_id", "message", "reply"),
        list(copies)[:LARGE_ROW_COUNT],
    )
    for name, path in (
        ("conan", get_data_file("conan")),
        (f"{LARGE_ROW_COUNT:,} rows", SCRATCH_DIRECTORY / "large.csv"),
    ):
        shutil.rmtree(results_directory := SCRATCH_DIRECTORY / "audit", ignore_errors=True)
        config = (f"results={results_directory}", f"data={path}", "language=en")
        seconds = time_snakemake(
            f"{results_directory}/data_audit.csv", "--cores", "all", "--config", *config
        )
        job_records = [
            next(csv.DictReader(tsv_path.read_text().splitlines(), delimiter="\t"))
            for tsv_path in results_directory.rglob("*.tsv")
        ]
        peak_megabytes = max(float(job["max_rss"].replace("NA", "0")) for job in job_records)
        print(
            f"read, split and audit, {name}: {seconds:.1f} s, "
            f"{peak_megabytes:.0f} MB in the largest job"
        )


def time_snakemake(*arguments):
    command = [sys.executable, "-m", "snakemake", *arguments]
    return measure_seconds(subprocess.run, command, check=True, capture_output=True)[1]
