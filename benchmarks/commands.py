"""Measure the wall time and peak memory of each command in `COMMANDS`, with models cached."""

import os
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from benchmarks.common import load_gold
from counterspeech.io.spreadsheets import write_csv

EXECUTABLE = Path(sys.executable).with_name("counterspeech")
COMMANDS = (
    "demo",
    "run --cores all --configfile configs/demo.yaml",
    "reply --seed 0 --file 1.csv --results results/demo --checkpoint best --triage quick",
    "check 1.csv",
    "check 100.csv",
    "score 24.csv",
    "score 1000.csv",
    "score 1000.csv --encoder none",
)


def main():
    rows = load_gold("multitarget")[3000:4001]
    table = [(row.message, row.reply, next_row.reply) for row, next_row in pairwise(rows)]
    with tempfile.TemporaryDirectory() as directory:
        run_command("init .", directory)
        for row_count in (1, 24, 100, 1000):
            write_csv(
                Path(directory, f"{row_count}.csv"),
                ("message", "reply", "output"),
                table[:row_count],
            )
        for command in COMMANDS:
            run_command(command, directory)


def run_command(command, directory):
    start_time = time.perf_counter()
    redirects = dict.fromkeys(("stdout", "stderr"), subprocess.DEVNULL)
    process = subprocess.Popen([EXECUTABLE, *command.split()], cwd=directory, **redirects)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, f"`counterspeech {command}` failed"
    seconds, gigabytes = time.perf_counter() - start_time, usage.ru_maxrss * 1024 / 1e9
    print(f"{seconds:6.1f} s {gigabytes:5.1f} GB  {command}", flush=True)
