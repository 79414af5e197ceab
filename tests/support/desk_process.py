"""Run `counterspeech serve` in a subprocess that a test can kill and restart."""

import json
import re
import subprocess
import sys
from pathlib import Path


class DeskProcess:
    def __init__(self, directory, chat_server):
        self.directory, self.chat_server, self.port = directory, chat_server, "0"
        (directory / "config.yaml").write_text(
            "drafts: {candidates: 1, triage: quick, writer: first}"
        )

    def start(self, *options):
        command = [Path(sys.executable).with_name("counterspeech"), "serve", "--port", self.port]
        command += ["--server", self.chat_server.url, "--language", "en", *options]
        self.process = subprocess.Popen(
            command, cwd=self.directory, stdout=subprocess.PIPE, text=True
        )
        self.url, self.port = re.search(r"(\S+:(\d+)/)", self.process.stdout.readline()).groups()

    def kill(self):
        with self.process:
            self.process.kill()

    def read_approved_replies(self):
        lines = (self.directory / "approved.jsonl").read_text(encoding="utf-8").split("\n")
        return [json.loads(line)["reply"] for line in lines if line]
