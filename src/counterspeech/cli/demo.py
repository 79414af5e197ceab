"""Run the demo study in `CONFIG_PATH` with a progress bar, then draft replies to `COMMENTS`."""

import os
import re
import subprocess
from pathlib import Path

from tqdm import tqdm

from counterspeech.core.errors import UserError
from counterspeech.core.settings import AUTO
from counterspeech.drafting.config import NO_PAIRS, resolve_config
from counterspeech.drafting.export import DRAFTS_NOTICE, format_suggestion, print_results
from counterspeech.study.planning.project import SNAKEMAKE_COMMAND
lazy from counterspeech.drafting.drafter import Drafter

CONFIG_PATH = Path("configs/demo.yaml")
RESULTS_DIRECTORY = Path("results/demo")
FACTS_PATH = "sample/facts.md"
COMMENTS = (
    "Immigrants never bother to learn our language.",
    "Altra moschea in città, tra poco ci impongono la sharia. Svegliaaa!!",
    "I gay sono malati, altro che diritti: vanno curati.",
)


def run_demo() -> None:
    if not CONFIG_PATH.is_file():
        raise UserError(
            f"There is no {CONFIG_PATH} in the current directory. "
            "Run `counterspeech init DIRECTORY`, then run the demo in that directory."
        )
    print("1. A small study, on model-written pairs. It shows the pipeline, not the method.")
    _run_study()
    print(f"   Its report is {RESULTS_DIRECTORY / 'report.html'}.\n")
    print("2. Drafts in English and Italian, from the reply library and an instruction model.")
    print(f"   They may cite {FACTS_PATH}, whose town and figures are invented.\n", flush=True)

    options = {"facts": FACTS_PATH, "pairs": NO_PAIRS, "language": AUTO}
    drafter = Drafter(config=resolve_config(RESULTS_DIRECTORY, None, options))
    suggestions = drafter.iter_suggestions(COMMENTS, count=1, seed=0)
    print_results(suggestions, format_suggestion, as_json=False)
    print(DRAFTS_NOTICE)


def _run_study() -> None:
    # Give each job half of the cores, so that one computes while another imports its libraries.
    thread_count = max(1, (os.cpu_count() or 1) // 2)
    thread_options = [f"{rule}={thread_count}" for rule in ("train", "generate", "score")]
    command = [
        *SNAKEMAKE_COMMAND,
        "--cores",
        "all",
        "--configfile",
        str(CONFIG_PATH),
        "--set-threads",
        *thread_options,
    ]
    lines = []
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process,
        tqdm(bar_format="   {percentage:3.0f}% |{bar:40}| {elapsed}", total=1, disable=None) as bar,
    ):
        for raw_line in process.stdout or ():
            lines.append(raw_line.decode(errors="replace").rstrip())
            if match := re.match(r"(\d+) of (\d+) steps", lines[-1]):
                bar.total = int(match[2])
                bar.update(int(match[1]) - bar.n)
            elif "Notice: Downloading" in lines[-1]:
                bar.write("   " + lines[-1].partition("Notice: ")[2])
        if process.wait():
            raise UserError(
                "\n  ".join(["The demo's study failed. The last lines of its log:", *lines[-12:]])
            )
        bar.update(bar.total - bar.n)
