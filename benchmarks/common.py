"""Shared helpers: loading data and models, timing, and running a function in a new process."""

import multiprocessing
import os
import resource
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from counterspeech.core.settings import Data
from counterspeech.inference.models.hub import fetch_model
from counterspeech.io.datasets import DATASETS, download_dataset
from counterspeech.study.data.corpus import read_corpus
from counterspeech.study.data.splits import Splitter

os.environ |= {"TQDM_DISABLE": "1", "HF_HUB_DISABLE_PROGRESS_BARS": "1"}
SCRATCH_DIRECTORY = Path("results/bench")
DATASET_FILES = {"conan": "CONAN.csv", "multitarget": "Multitarget-CONAN.csv"}


def get_data_file(name):
    if directory := os.environ.get("CONAN_DATA"):
        return Path(directory, DATASET_FILES[name])
    if not (SCRATCH_DIRECTORY / DATASET_FILES[name]).exists():
        download_dataset(DATASETS[name], SCRATCH_DIRECTORY / DATASET_FILES[name])
    return SCRATCH_DIRECTORY / DATASET_FILES[name]


def load_gold(name, language="en"):
    return read_corpus([get_data_file(name)], [], Data(language=language)).gold


def load_english_split(name):
    # Use fold 1, because the code was profiled on fold 0.
    return Splitter(load_gold(name)).build_split("unseen", seed=1)


def fetch_gpt2():
    return Path(fetch_model("openai-community/gpt2", "model")["path"])


def run_in_subprocess(function, *arguments):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as executor:
        return executor.submit(function, *arguments).result()


def measure_seconds(function, *arguments, **options):
    start_time = time.perf_counter()
    result = function(*arguments, **options)
    return result, time.perf_counter() - start_time


def get_peak_memory_gigabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9


def print_comparison(case, unit, counterspeech_rate, peer_rates):
    print(f"{case}: {counterspeech_rate:,.1f} {unit}")
    for name, rate in peer_rates.items():
        print(f"    {counterspeech_rate / rate:5.1f}x  {name}: {rate:,.1f}", flush=True)
