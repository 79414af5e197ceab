"""End-to-end tests of `counterspeech serve` in Chromium, with a stub chat server."""

import csv
import re
import shutil

import openpyxl
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.chat_stub import REBUTTAL, ChatStub
from tests.support.desk_process import DeskProcess
from tests.support.servers import run_server

pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")
expect.set_options(timeout=60_000)
MARKUP = "=1+1 <img src=x onerror=alert(1)>"
OTHER_REBUTTAL = "That is wrong and unfair. Immigrants work hard and deserve respect."


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    with run_server(ChatStub()) as chat_server:
        desk = DeskProcess(tmp_path_factory.mktemp("desk"), chat_server)
        desk.start()
        yield desk
        desk.kill()


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def page(browser, desk):
    desk.chat_server.script, errors = [REBUTTAL], []
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        context.on("weberror", lambda error: errors.append(error.error))
        context.on(
            "request",
            lambda request: request.url.startswith(desk.url) or errors.append(request.url),
        )
        page = context.new_page()
        page.goto(f"{desk.url}#home")
        yield page
    assert errors == []


def upload_csv(page, path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    page.get_by_label("File of comments").set_input_files(path)
    expect(page.get_by_text("Which column holds the comments?")).to_be_visible()


def create_queue(page, path, comments):
    upload_csv(page, path, [["comment"], *([comment] for comment in comments)])
    page.keyboard.press("Enter")
    expect_position(page, 1, len(comments))


def expect_position(page, comment_number, comment_count):
    expect(page.locator("#place")).to_have_text(f"Comment {comment_number} of {comment_count}")
    expect(page.locator("#place")).to_be_focused()


def test_desk_exports_uploaded_comments_with_replies_and_statuses(page, desk, tmp_path):
    comments = [f"{MARKUP} Immigrants are lazy.", "", "Immigrants lie. " * 200, "Immigrants steal."]
    links = [
        "https://example.org/" + "a" * 300,
        "javascript:alert(1)",
        "https://example.org/3",
        "-",
    ]
    rows = [
        ["Post", "Autore", "Testo"],
        *zip(links, [MARKUP, "b", "c", "@d"], comments, strict=True),
    ]
    expect(page.locator("#destination")).to_have_text("Nothing leaves this computer.")
    expect(page.locator("footer")).to_contain_text(str(desk.directory / "approved.sqlite"))
    upload_csv(page, tmp_path / "<img src=x>.csv", rows)
    expect(page.get_by_role("radio", name="Testo")).to_be_checked()
    page.get_by_role("button", name="Start on 4 comments").click()
    expect_position(page, 1, 4)
    expect(page.locator("#comment")).to_have_text(comments[0])
    expect(page.locator("#others a")).to_have_attribute("href", links[0])
    expect(page.get_by_label("Your reply")).to_have_value(REBUTTAL)
    assert page.locator("img").count() == 0

    page.set_viewport_size({"width": 340, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 340
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(20, 23, 27)")

    desk.chat_server.script, verbatim_reply = [OTHER_REBUTTAL], "'@name\u00a0no.\n\nSecond line. "
    page.get_by_label("Style of the next draft").fill("Be warm.")
    page.keyboard.press("Enter")
    expect(page.locator("#drafts .text").nth(0)).to_have_text(OTHER_REBUTTAL)
    expect(page.locator("#drafts .text").nth(1)).to_have_text(REBUTTAL)
    assert any(
        "Be warm." in request["messages"][-1]["content"] for request in desk.chat_server.requests
    )
    for key in ("Escape", "1"):
        page.keyboard.press(key)
    expect(page.get_by_label("Your reply")).to_have_value(OTHER_REBUTTAL)
    page.get_by_label("Your reply").fill(verbatim_reply)
    page.keyboard.press("Control+Enter")
    expect_position(page, 2, 4)
    expect(page.locator("#flags")).to_have_text("This row has no comment.")
    assert page.locator("#others a").count() == 0
    page.keyboard.press("s")
    expect_position(page, 3, 4)
    expect(page.locator("#flags")).to_contain_text("too long")
    page.keyboard.press("r")
    expect_position(page, 4, 4)
    expect(page.locator("#counts")).to_have_text("3 of 4 done: 1 approved, 1 to report, 1 skipped")

    with page.expect_download() as download:
        page.get_by_role("link", name="Excel").click()
    download.value.save_as(tmp_path / "out.xlsx")
    exported_rows = [
        [cell or "" for cell in row]
        for row in openpyxl.load_workbook(tmp_path / "out.xlsx").active.values
    ]
    added_cells = [("reply", "status", "sources"), (verbatim_reply, "approved", "")]
    added_cells += [("", status, "") for status in ("skipped", "to report", "to do")]
    assert exported_rows == [[*row, *cells] for row, cells in zip(rows, added_cells, strict=True)]
    assert verbatim_reply in desk.read_approved_replies()


def test_corrected_approval_is_offered_for_similar_comment(page, desk, tmp_path):
    create_queue(page, tmp_path / "a.csv", ["Cyclists ruin this town."])
    for text in ("They are our nieghbours.", "They are our neighbours."):
        page.get_by_label("Your reply").fill(text)
        expect(page.locator("#status")).to_have_text("to do")
        page.keyboard.press("Control+Enter")
        expect(page.locator("#status")).to_have_text("approved")
    assert [reply for reply in desk.read_approved_replies() if "bours" in reply] == [text]

    page.get_by_role("link", name="Add comments").click()
    page.get_by_label("Or paste one comment").fill("Cyclists are ruining our town!")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#comment")).to_have_text("Cyclists are ruining our town!")
    expect(page.locator("#drafts .text", has_text=text)).to_have_count(1)
    page.go_back()
    page.go_back()
    page.get_by_role("button", name="Withdraw approval").click()
    expect(page.locator("#status")).to_have_text("to do")
    assert text not in desk.read_approved_replies()


def test_typed_text_persists_across_server_error_new_drafts_and_reload(page, desk, tmp_path):
    desk.chat_server.script = [500]
    create_queue(page, tmp_path / "a.csv", ["Immigrants never work."])
    expect(page.locator("#failure")).to_contain_text("Try again later")
    desk.chat_server.script, reply_input, typed_text = (
        [REBUTTAL],
        page.get_by_label("Your reply"),
        "",
    )
    for key in ("n", "e", "Control+A"):  # The input holds a reply from the library.
        page.keyboard.press(key)
    while not page.locator("#drafts article", has_text=REBUTTAL).count():
        page.keyboard.type("no ", delay=30)
        typed_text += "no "
    page.keyboard.type("end")
    expect(page.locator("#failure")).to_be_hidden()
    page.get_by_role("button", name="Copy").click()
    assert page.evaluate("navigator.clipboard.readText()") == typed_text + "end"
    page.reload()
    expect(reply_input).to_have_value(typed_text + "end")
    expect(page.locator("#saving")).to_have_text("Saved")


def test_edit_during_approval_is_saved_as_unapproved(page, desk, tmp_path):
    create_queue(page, tmp_path / "a.csv", ["Immigrants never pay.", "Immigrants never learn."])
    reply_input, deferred_routes = page.get_by_label("Your reply"), []
    reply_input.fill("Slow")
    expect(page.locator("#saving")).to_have_text("Saved")

    def defer_first_save(route):
        if route.request.method == "PUT" and not deferred_routes:
            deferred_routes.append(route)
        else:
            route.fallback()

    page.route("**/1", defer_first_save)
    page.keyboard.press("Control+Enter")
    page.keyboard.type(" and more")
    deferred_routes[0].fallback()
    expect(page.locator("#saving")).to_have_text("Saved")
    expect(page.locator("#status")).to_have_text("to do")
    expect(reply_input).to_have_value("Slow and more")
    assert "Slow" not in desk.read_approved_replies()


def test_tabs_synchronize_edits_and_report_conflicts(page, desk, tmp_path):
    create_queue(page, tmp_path / "a.csv", ["Immigrants never help.", "Immigrants never vote."])
    second_page = page.context.new_page()
    second_page.goto(page.url)
    page.get_by_label("Your reply").fill("From the first tab.")
    expect(second_page.get_by_label("Your reply")).to_have_value("From the first tab.")

    second_page.route("**/api/**", lambda route: route.abort())
    page.keyboard.press("Control+Enter")
    expect_position(page, 2, 2)
    second_page.get_by_label("Your reply").fill("From the second tab.")
    second_page.unroute("**/api/**")
    expect(second_page.locator("#conflict")).to_contain_text("There it is approved")
    expect(second_page.locator("#counts")).to_have_text("1 of 2 done: 1 approved")
    assert "From the first tab." in desk.read_approved_replies()
    second_page.get_by_role("button", name="Keep mine").click()
    page.keyboard.press("k")
    expect(page.get_by_label("Your reply")).to_have_value("From the second tab.")


def test_restart_after_kill_preserves_edits_and_drafts(page, browser, desk, tmp_path):
    create_queue(page, tmp_path / "a.csv", [f"Immigrants ruined street {n}." for n in range(1, 61)])
    for comment_number in range(1, 4):
        expect(page.get_by_label("Your reply")).to_have_value(REBUTTAL)
        page.keyboard.press("Control+Enter")
        expect_position(page, comment_number + 1, 60)
    expect(page.get_by_label("Your reply")).to_have_value(REBUTTAL)
    desk.kill()
    page.get_by_label("Your reply").fill("Typed while it was down.")
    expect(page.locator("#problem")).to_contain_text("The program has stopped")
    context = page.context
    page.close()

    desk.chat_server.requests.clear()
    desk.start()
    page = context.new_page()
    page.goto(desk.url)
    expect_position(page, 4, 60)
    expect(page.get_by_label("Your reply")).to_have_value("Typed while it was down.")
    expect(page.locator("#saving")).to_have_text("Saved")
    page.keyboard.press("j")
    expect(page.get_by_label("Your reply")).to_have_value(REBUTTAL)
    prompts = " ".join(request["messages"][-1]["content"] for request in desk.chat_server.requests)
    assert not re.search(r"street [1-4]\.", prompts)
    assert desk.read_approved_replies().count(REBUTTAL) == 3


def test_style_change_replaces_prefilled_draft(page, desk, tmp_path):
    create_queue(page, tmp_path / "a.csv", ["Immigrants never save."])
    expect(page.get_by_label("Your reply")).to_have_value(REBUTTAL)
    desk.kill()
    desk.chat_server.script = [OTHER_REBUTTAL]
    desk.start("--style", "Be firm.")
    expect(page.get_by_label("Your reply")).to_have_value(OTHER_REBUTTAL)
    expect(page.locator("#drafts article", has_text=REBUTTAL)).to_have_count(0)
