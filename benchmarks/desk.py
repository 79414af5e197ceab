"""Time the web UI of `counterspeech serve` in Chromium, with `COMMENT_COUNT` comments.

The server prefetches drafts from a stub chat server during the measurement.
"""

import csv
import shutil
import tempfile
import threading
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.common import measure_seconds
from benchmarks.grounding import load_comments
from tests.support.chat_stub import ChatStub
from tests.support.desk_process import DeskProcess

COMMENT_COUNT = 5000


def main():
    chat, texts = ChatStub(), [row["comment"] for row in load_comments("tuning_1")]
    threading.Thread(target=chat.serve_forever, daemon=True).start()
    with tempfile.TemporaryDirectory() as directory, sync_playwright() as playwright:
        with (path := Path(directory, "export.csv")).open(
            "w", encoding="utf-8", newline=""
        ) as file:
            rows = [
                (index, f"https://example.org/{index}", texts[index % len(texts)])
                for index in range(COMMENT_COUNT)
            ]
            csv.writer(file).writerows([("id", "link", "comment"), *rows])
        desk = DeskProcess(Path(directory), chat)
        desk.start()
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(desk.url)

        def time_action(name, action, selector):
            seconds = measure_seconds(lambda: (action(), page.wait_for_selector(selector)))[1]
            print(f"{name}: {seconds:.2f} s")

        try:
            time_action("reading the file", lambda: page.set_input_files("#file", path), "#start")
            time_action("starting its queue", lambda: page.keyboard.press("Enter"), "#comment")
            page.goto("about:blank")
            time_action("opening that queue again", lambda: page.goto(desk.url), "#comment")
            time_action("moving on", lambda: page.keyboard.press("s"), "text=Comment 2 of")
            sheet_url = f"{desk.url}api/queues/1/sheet.xlsx"
            print(f"downloading the sheet: {measure_seconds(page.request.get, sheet_url)[1]:.2f} s")
        finally:
            desk.kill()
