"""The page under real habits: several files, tabs and sessions, the keyboard, and a phone."""

import io
import re

import openpyxl
from playwright.sync_api import expect

from browsing import pick, run, send
from helpers import PETS, eventually, fenced
from slm_code_interpreter.storage.keys import Keys


def session_id(page):
    return eventually(lambda: page.evaluate("location.hash.slice(1)"))


def test_each_file_that_fails_has_a_card_with_its_cause_also_after_a_reload(page, server):
    page.goto(server.url)
    files = {"large.csv": bytes(1_100_000), "scan.xlsx": b"%PDF-1.4\nnot a book", "pets.csv": PETS}
    pick(page, files | {"broken.parquet": b"PAR1 no"})
    for _ in range(2):
        failed = page.locator(".upload.failed")
        expect(failed.locator("h2")).to_have_text(["large.csv", "scan.xlsx", "broken.parquet"])
        expect(failed.locator(".error")).to_contain_text(["limit", "PDF", "corrupt"])
        expect(page.get_by_text("3 rows, 3 columns")).to_be_visible()
        page.reload()
    page.get_by_role("button", name="Dismiss large.csv").click()
    expect(failed).to_have_count(2)


def test_a_double_click_on_send_asks_once(page, server, gated):
    page.goto(server.url)
    stops = []
    page.on("request", lambda sent: sent.url.endswith("/cancel") and stops.append(sent))
    page.locator("#input").fill("What is 6 * 7?")
    page.get_by_role("button", name="Send").dblclick()
    expect(page.locator(".figure")).to_have_text("42")
    assert stops == [] and len(gated.requests) == 1


def test_a_question_during_an_upload_and_a_draft_stay_with_their_session(page, server, gated):
    held = []
    page.route(
        "**/files", lambda r: held.append(r) if r.request.method == "POST" else r.continue_()
    )
    page.goto(server.url)
    pick(page, {"pets.csv": PETS})
    first = session_id(page)
    gated.script(fenced("answer = len(df)"))
    send(page, "How many pets?")
    page.locator("#input").fill("and the oldest")
    page.get_by_role("link", name="New session").click()
    expect(page.locator("#input")).to_have_value("")
    eventually(lambda: page.wait_for_timeout(10) or held)[0].continue_()

    page.locator(f"#sessions a[href='#{first}']", has_text="How many pets?").click()
    expect(page.locator(".figure")).to_have_text("3")
    page.reload()
    expect(page.locator("#input")).to_have_value("and the oldest")


def test_a_second_tab_follows_turns_a_new_title_and_a_deletion(page, server):
    page.goto(server.url)
    pick(page, {"pets.csv": PETS})
    link = f"#sessions a[href='#{session_id(page)}']"
    other = page.context.new_page()
    other.goto(page.url)
    run(page, "len(df)")
    expect(other.locator(".figure")).to_have_text("3")

    page.get_by_role("button", name="Rename this session").click()
    page.get_by_label("Title").fill("<b>Vet</b>")
    page.keyboard.press("Enter")
    expect(other.locator("#title")).to_have_text("<b>Vet</b>")
    expect(other.locator(link)).to_have_text(re.compile(r"<b>Vet</b>pets.csv\d+:\d\d"))

    page.get_by_role("button", name="Delete this session").click()
    page.get_by_role("button", name="Delete", exact=True).click()
    expect(other.locator("#toasts")).to_contain_text("That session is no longer here.")
    expect(other.locator(link)).to_have_count(0)


def test_another_persons_sign_in_clears_every_tab(page, make_server, tmp_path):
    keys = [Keys(tmp_path).create(name) for name in ("first", "second")]
    page.goto(make_server().url)
    page.get_by_label("Key").fill(keys[0])
    page.keyboard.press("Enter")
    pick(page, {"private.csv": PETS})
    session_id(page)
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.locator("#title")).to_have_text("private.csv")
    other.locator("#input").fill("a private draft")

    page.get_by_role("button", name="Sign out").click()
    page.get_by_label("Key").fill(keys[1])
    page.keyboard.press("Enter")
    expect(other.get_by_text("Ask your data a question")).to_be_visible()
    assert "private" not in other.content() + other.evaluate("JSON.stringify(sessionStorage)")


def test_a_stream_resumes_after_a_reload_and_a_stopped_question_keeps_its_work(page, server, gated):
    gated.script(fenced("print('so', 'far'); import time; time.sleep(50)"))
    page.goto(server.url)
    send(page, "Take your time")
    for _ in range(2):
        expect(page.locator(".turn .output")).to_have_text("so far")
        page.reload()
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_text("Stopped.")).to_be_visible()
    expect(page.locator(".turn code")).to_be_visible()
    expect(page.get_by_text("so far")).to_be_visible()


def test_the_editor_indents_with_tab_and_keeps_an_edit_on_escape(page, server):
    page.goto(server.url)
    run(page, "if True:\nanswer = 1")
    page.get_by_role("button", name="Edit").click()
    expect(page.get_by_role("textbox", name="Code", exact=True)).to_be_focused()
    for key in ("Control+End", "Tab", "2", "Escape"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Go on editing")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("textbox", name="Code", exact=True)).to_be_focused()
    page.keyboard.press("Control+Enter")
    expect(page.locator(".figure")).to_have_text("12")


def test_the_focus_stays_in_place_and_a_deleted_file_is_marked(page, server):
    page.goto(server.url)
    pick(page, {"pets.csv": PETS})
    page.get_by_text("Change how it is read").click()
    page.get_by_label("Header row").fill("0")
    page.get_by_role("button", name="Read again").press("Enter")
    expect(page.get_by_text("4 rows, 3 columns")).to_be_visible()
    expect(page.get_by_role("button", name="Read again")).to_be_focused()

    turn = run(page, "df.to_csv('a.csv')")
    page.get_by_role("button", name="Files", exact=True).press("Enter")
    for _ in range(12):
        page.keyboard.press("Tab")
        assert not page.evaluate("document.activeElement.closest('main, aside')")
    delete = page.get_by_role("button", name="Delete a.csv")
    delete.press("Enter")
    page.get_by_role("button", name="Keep").press("Enter")
    expect(delete).to_be_focused()
    delete.press("Enter")
    page.get_by_role("button", name="Delete", exact=True).press("Enter")
    expect(page.get_by_role("button", name="Delete pets.csv")).to_be_focused()
    expect(turn.locator("a")).to_have_css("text-decoration-line", "line-through")


def test_on_a_phone_names_are_whole_and_the_drawer_closes(page, server):
    book = openpyxl.Workbook()
    for sheet in (book.active, book.create_sheet("Quarterly figures by department")):
        sheet.append(["name", "amount"])
        sheet.append(["a", 1])
    book.save(file := io.BytesIO())
    page.set_viewport_size({"width": 375, "height": 700})
    page.goto(server.url)
    pick(page, {"book.xlsx": file.getvalue()})
    expect(page.locator(".upload section")).to_have_count(2)
    for part in page.locator(".upload summary > *").all():
        assert not (box := part.bounding_box()) or box["x"] + box["width"] <= 375
    page.get_by_role("button", name="Sessions").click()
    page.locator("#sessions [aria-current]").click()
    expect(page.locator("#sidebar")).to_be_hidden()
