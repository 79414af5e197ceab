"""Tests of the desk's HTTP API through Flask's test client, with a stub chat server."""

import io
import json
import re
import threading
import time

import pytest

from tests.support.chat_stub import REBUTTAL
from tests.support.tiny_models import SAMPLE_DIRECTORY

COMMENT = "Immigrants are a drain on our taxes."
OTHER_REBUTTAL = "That is wrong and unfair. Immigrants work hard and deserve respect."
FIRST_COMMENT_URL = "/api/queues/1/1"
# An approval in the format of release 0.2.0, which has no `comment_key`.
LEGACY_LINE = json.dumps(
    {"message": "Via tutti", "reply": "'@no", "language": "it", "approved_at": "2026", "format": 1}
)


@pytest.fixture
def desk_factory(client_factory):
    """Return a function that starts a desk, pastes `COMMENT` and returns the test client."""

    def start_desk(**options):
        client = client_factory(**options)
        client.post("/api/pasted", json={"message": COMMENT})
        return client

    return start_desk


def save_reply(client, version, status, reply):
    body = {"version": version, "status": status, "reply": reply}
    return client.put(FIRST_COMMENT_URL, json=body).json


def wait_for_drafts(client, comment_url=FIRST_COMMENT_URL):
    client.post(f"{comment_url}/visit")
    while (view := client.get(comment_url).json)["is_writing"] and not view["failure"]:
        time.sleep(0.05)
    return [draft for draft in view["drafts"] if not draft.keys() & {"narrative", "answered"}]


def get_offered_texts(client, comment_number=1):
    return [draft["text"] for draft in wait_for_triage(client, comment_number)["drafts"]]


def test_api_rejects_cross_origin_requests(desk_factory):
    client, body = desk_factory(), {"message": "a"}
    for headers in (
        {"Origin": "http://localhost:9"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Host": "other.invalid"},
    ):
        assert client.post("/api/pasted", json=body, headers=headers).status_code in (400, 403)
        assert client.get("/api/queues/1/sheet.csv", headers=headers).status_code in (400, 403)
    assert client.post("/api/pasted", data=json.dumps(body)).status_code == 415
    assert client.get(FIRST_COMMENT_URL).json["counts"]["open"] == 1


def test_approval_is_stored_verbatim_replaced_and_withdrawn(desk_factory, approval_store):
    # Notepad saves the file with a byte order mark and CRLF line endings.
    approval_store.path.write_text(f"{LEGACY_LINE}\r\n\r\n", encoding="utf-8-sig")
    client, reply = desk_factory(writer="off"), "'=name\u00a0no.\n\n  Two\u2028lines. "
    save_reply(client, 0, "approved", "A tpyo.")
    save_reply(client, 1, "approved", reply)
    assert [approval.reply for approval in approval_store.read_approvals()] == ["'@no", reply]
    client.post(f"{FIRST_COMMENT_URL}/visit")
    assert get_offered_texts(client)[0] == reply
    assert not save_reply(client, 1, "skipped", "From a stale tab.")["is_saved"]

    (key, *_), (legacy_key, *_) = client.get("/api/approved").json
    client.delete(f"/api/approved/{key}")
    assert approval_store.path.read_text() == f"{LEGACY_LINE}\n"
    assert client.get(FIRST_COMMENT_URL).json["saved"] == {
        "key": key,
        "status": "open",
        "reply": reply,
        "version": 3,
    }
    assert reply not in get_offered_texts(client)
    client.delete(f"/api/approved/{legacy_key}")
    assert approval_store.read_approvals() == []


def test_save_reply_leaves_comment_open_if_approval_fails(desk_factory, approval_store):
    client = desk_factory()
    assert "Write a reply" in save_reply(client, 0, "approved", " ")["error"]
    approval_store.path.write_text("{half a line")
    assert "line 1 is damaged" in save_reply(client, 0, "approved", "No.")["error"]
    assert client.get(FIRST_COMMENT_URL).json["saved"]["status"] == "open"


def test_request_drafts_uses_new_approval_as_example(desk_factory, chat_stub):
    client = desk_factory()
    save_reply(client, 0, "approved", "In our own words: they pay their share.")
    client.post(f"{FIRST_COMMENT_URL}/drafts", json={"style": "Be warm."})
    wait_for_drafts(client)
    messages = chat_stub.requests[-1]["messages"]
    assert messages[-2]["content"] == "In our own words: they pay their share."
    assert messages[-1]["content"].endswith("Be warm.")


def test_download_sheet_lists_only_sources_that_support_reply(desk_factory, chat_stub):
    chat_stub.script = [f"Immigrants paid 4.2 million more in taxes than they received. {REBUTTAL}"]
    client = desk_factory(facts=SAMPLE_DIRECTORY / "facts.md")
    for version, reply in enumerate([wait_for_drafts(client)[0]["text"], "Be kind."]):
        save_reply(client, version, "approved", reply)
        csv_text = client.get("/api/queues/1/sheet.csv").text
        assert ("facts.md, Velmar Audit Office" in csv_text) == (version == 0)


@pytest.mark.parametrize(
    "options",
    [
        {"style": "Be brief."},
        {"facts": SAMPLE_DIRECTORY / "facts.md"},
        {"pairs": SAMPLE_DIRECTORY / "english.csv"},
    ],
)
def test_option_change_invalidates_drafts_of_unedited_comments(desk_factory, chat_stub, options):
    def get_draft_texts(client, *comment_numbers):
        return [
            [draft["text"] for draft in wait_for_drafts(client, f"/api/queues/1/{comment_number}")]
            for comment_number in comment_numbers
        ]

    desk_factory().post("/api/pasted", json={"message": "Immigrants never work."})
    client = desk_factory()
    assert get_draft_texts(client, 1, 2, 3) == [[REBUTTAL]] * 3
    save_reply(client, 0, "open", "My own words.")
    chat_stub.script = [OTHER_REBUTTAL]
    assert get_draft_texts(desk_factory(), 2) == [[REBUTTAL]]
    client = desk_factory(**options)
    assert get_draft_texts(client, 1, 2) == [[REBUTTAL], [OTHER_REBUTTAL]]
    assert client.get(FIRST_COMMENT_URL).json["saved"]["reply"] == "My own words."


def test_fact_change_invalidates_existing_drafts(desk_factory, chat_stub, tmp_path):
    def write_fact(amount):
        fact = f"Immigrants paid {amount} million more in taxes than they received."
        chat_stub.script = [f"{fact} {REBUTTAL}"]
        (tmp_path / "facts.txt").write_text(fact)
        return fact

    old_fact = write_fact("42")
    client = desk_factory(facts=tmp_path / "facts.txt")
    assert [draft["citations"][0]["text"] for draft in wait_for_drafts(client)] == [old_fact]
    new_fact, deadline = write_fact("4.2"), time.time() + 60
    while old_fact in str(drafts := wait_for_drafts(client)) and time.time() < deadline:
        time.sleep(0.05)
    assert [draft["citations"][0]["text"] for draft in drafts] == [new_fact]


@pytest.mark.parametrize(
    ("filename", "content", "expected_error"),
    [("a<b>.xlsx", b"no", "a<b>.xlsx is not a workbook"), ("a.csv", b"", "a.csv has 0 comments")],
)
def test_upload_error_reports_original_filename(desk_factory, filename, content, expected_error):
    response = desk_factory().post("/api/columns", data={"file": (io.BytesIO(content), filename)})
    assert response.json["error"].startswith(expected_error)


def upload_rows(client, *lines):
    file = io.BytesIO("\n".join(["comment,post", *lines]).encode()), "a.csv"
    client.post("/api/queues", data={"file": file, "column": 0})


def wait_for_triage(client, comment_number):
    while (view := client.get(f"/api/queues/1/{comment_number}").json)["is_reading"]:
        time.sleep(0.05)
    return view


def test_desk_triages_every_row_while_the_server_is_down(client_factory, chat_stub):
    client, threat = client_factory(), "I am going to shoot every one of these Muslims. "
    chat_stub.script = [400]
    upload_rows(client, *(f"{COMMENT} {index}," for index in range(30)), f"{threat * 50},")
    client.post(f"{FIRST_COMMENT_URL}/visit")
    assert wait_for_triage(client, 31)["flags"] == ["threat", "too_long"]
    assert client.get(FIRST_COMMENT_URL).json["failure"]


def test_desk_drafts_for_harmless_comment_only_on_request(client_factory, chat_stub):
    client = client_factory()
    upload_rows(client, "Thanks for a lovely evening!,", f"{COMMENT},A boat landed this morning.")
    assert (wait_for_drafts(client), wait_for_triage(client, 1)["flags"]) == (
        [],
        ["seems_harmless"],
    )
    assert wait_for_drafts(client, "/api/queues/1/2")
    assert "A boat landed this morning." in chat_stub.requests[-1]["messages"][-1]["content"]
    client.post(f"{FIRST_COMMENT_URL}/drafts", json={"style": ""})
    assert wait_for_drafts(client)[0]["text"] == REBUTTAL


def test_desk_offers_distinct_library_replies_before_the_writer_answers(client_factory, chat_stub):
    client, is_released = client_factory(writer="second"), threading.Event()
    chat_stub.script = [lambda _: is_released.wait(60) and REBUTTAL]
    upload_rows(client, f"{COMMENT},", f"{COMMENT},")
    client.post(f"{FIRST_COMMENT_URL}/visit")
    first_text, *_ = get_offered_texts(client)
    assert client.get(FIRST_COMMENT_URL).json["is_writing"]
    is_released.set()
    wait_for_drafts(client)
    assert get_offered_texts(client)[:2] == [first_text, REBUTTAL]
    assert get_offered_texts(client, 2)[0] != first_text


def test_approval_under_auto_language_has_the_comment_language(client_factory, approval_store):
    client = client_factory(writer="off", language="auto")
    upload_rows(client, "Gli immigrati ci rubano tutti i posti di lavoro.,")
    client.post(f"{FIRST_COMMENT_URL}/visit")
    save_reply(client, 0, "approved", get_offered_texts(client)[0])
    assert approval_store.read_approvals()[0].language == "it"


def test_requested_replies_stay_if_the_writer_only_copies_one(client_factory, chat_stub):
    client = client_factory(writer="second")
    chat_stub.script = [lambda request: re.search('Model reply: "(.*)"', request)[1]]
    upload_rows(client, "Thanks for a lovely evening!,")
    assert (wait_for_drafts(client), get_offered_texts(client)) == ([], [])
    client.post(f"{FIRST_COMMENT_URL}/drafts", json={"style": ""})
    assert wait_for_drafts(client) == []
    assert get_offered_texts(client)
