"""Test that the desk opens the database and approvals file that release cd7b3d9 wrote."""

import csv
import io
import json
import shutil

from tests.support.studies import ROOT

RELEASE_DIRECTORY = ROOT / "tests/cases/desk/release-cd7b3d9"


def test_desk_loads_all_released_queues_comments_and_approvals(client_factory, tmp_path):
    for filename in ("approved.sqlite", "approved.jsonl"):
        shutil.copyfile(RELEASE_DIRECTORY / filename, tmp_path / filename)
    client = client_factory()

    queues = client.get("/api/desk").json["queues"]
    assert len(queues) == 7
    saved_states = []
    for queue in queues:
        queue_url, row_count = f"/api/queues/{queue['id']}", sum(queue["counts"].values())
        saved_states += [
            client.get(f"{queue_url}/{comment_number}").json["saved"]
            for comment_number in range(1, row_count + 1)
        ]
        _, *exported_rows = csv.reader(io.StringIO(client.get(f"{queue_url}/sheet.csv").text))
        assert len(exported_rows) == row_count
    assert len(saved_states) == 335

    released_bytes = (RELEASE_DIRECTORY / "approved.jsonl").read_bytes()
    records = [json.loads(line) for line in released_bytes.splitlines()]
    approvals = client.get("/api/approved").json
    assert len(approvals) == 65
    assert approvals == [
        [record["comment_key"], record["message"], record["reply"]] for record in reversed(records)
    ]
    assert (tmp_path / "approved.jsonl").read_bytes() == released_bytes

    # Only 17 of the approvals still have a row in a queue.
    replies_by_key = {key: reply for key, _, reply in approvals}
    approved_states = [state for state in saved_states if state["status"] == "approved"]
    assert len(approved_states) == 17
    assert all(state["reply"] == replies_by_key[state["key"]] for state in approved_states)
