"""Measure what a laptop's user waits for, and the peak memory, with default settings.

That is `triage`, `reply` and the desk, from start to end, with the models already converted.
"""

import json
import os
import re
import subprocess
import tempfile
import time
from pathlib import Path
from urllib.request import Request, urlopen

from benchmarks.commands import EXECUTABLE, run_command
from benchmarks.common import load_gold

DESK_COMMENT_COUNT = 5


def main():
    with tempfile.TemporaryDirectory() as directory:
        for language in ("it", "en"):
            messages = list(dict.fromkeys(row.message for row in load_gold("conan", language)))
            for count in (1, 10, 50):
                path = Path(directory, f"{language}-{count}.txt")
                path.write_text("\n".join(messages[count::3][:count]), encoding="utf-8")
            for count in (1, 10):
                options = f"--seed 0 --language {language} --file {language}-{count}.txt"
                run_command(f"reply {options}", directory)
            time_desk(language, messages[-DESK_COMMENT_COUNT:], directory)
        messages = [row.message for row in load_gold("multitarget")]
        Path(directory, "500.txt").write_text("\n".join(messages[-500:]), encoding="utf-8")
        for options in ("it-1.txt", "it-50.txt", "500.txt --triage quick"):
            run_command(f"triage --file {options}", directory)


def time_desk(language, comments, directory):
    start_time = time.perf_counter()
    options = ["--port", "0", "--language", language, "--approved", f"{language}.jsonl"]
    process = subprocess.Popen(
        [EXECUTABLE, "serve", *options],
        cwd=directory,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    )
    try:
        url = re.search(r"http\S+", process.stdout.readline())[0]
        ready_time = time.perf_counter()
        first_reply_seconds = []
        for comment in comments:
            paste_time = time.perf_counter()
            path = "queues/{queue}/{number}".format(**call_api(url, "pasted", {"message": comment}))
            call_api(url, f"{path}/visit", {})
            while (view := call_api(url, path))["is_reading"]:
                time.sleep(0.05)
            if view["drafts"]:
                first_reply_seconds.append(round(time.perf_counter() - paste_time, 1))
            while (view := call_api(url, path))["is_writing"]:
                assert not view["failure"], view["failure"]
                time.sleep(0.5)
        comment_seconds = (time.perf_counter() - ready_time) / len(comments)
    finally:
        process.terminate()
    gigabytes = os.wait4(process.pid, 0)[2].ru_maxrss * 1024 / 1e9
    print(
        f"{ready_time - start_time:6.1f} s {gigabytes:5.1f} GB  serve --language {language}, to "
        f"ready; then {comment_seconds:.1f} s a comment, with the first reply after "
        f"{first_reply_seconds} s",
        flush=True,
    )


def call_api(url, path, body=None):
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(f"{url}api/{path}", data, {"Content-Type": "application/json"})) as file:
        return json.load(file)
