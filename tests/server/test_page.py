import re
import threading
import time

from playwright.sync_api import expect

from browsing import send
from helpers import SALES, fenced, loopback_server, two_sheets
from slm_code_interpreter.llm import hub
from slm_code_interpreter.llm.shared import SharedModel
from slm_code_interpreter.storage.keys import Keys

MARKUP = "<img src=x onerror=alert(1)>"


def test_upload_ask_see_a_chart_reload_and_find_it_all(page, server, gated):
    page.goto(server.url)
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Drop a file here").click()
    chooser.value.set_files(SALES)
    expect(page.locator(".upload summary").first).to_contain_text("120 rows, 5 columns")
    expect(page.locator(".upload tbody tr")).to_have_count(5)

    chart = "df.groupby('region')['sales'].sum().plot.bar()"
    gated.script(fenced(f"{chart}.oops"), fenced(chart))
    page.keyboard.type("Draw a bar chart of sales by region")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Edit")).to_be_visible()

    page.reload()
    expect(page.locator(".question")).to_have_text("Draw a bar chart of sales by region")
    expect(page.get_by_text("Steps, after 1 other attempt")).to_be_visible()
    expect(page.get_by_alt_text("Chart chart-1.png")).not_to_have_js_property("naturalWidth", 0)

    page.get_by_role("button", name="Edit").click()
    page.get_by_role("textbox", name="Code").fill("df[['region']].head(2)")
    page.keyboard.press("Control+Enter")
    expect(page.locator(".turn tbody tr")).to_have_count(2)

    with page.expect_download() as notebook:
        page.get_by_role("link", name="Download the notebook").click()
    assert chart in notebook.value.path().read_text()
    page.get_by_role("button", name="Files", exact=True).click()
    with page.expect_download() as file:
        page.locator("#files").get_by_role("link", name="sales.csv").click()
    assert file.value.path().read_bytes() == SALES.read_bytes()
    page.keyboard.press("Escape")

    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for name, turns in (("New session", 0), ("Draw a bar chart of sales by region", 2)):
        page.get_by_role("button", name="Sessions").click()
        page.get_by_role("link", name=name).click()
        expect(page.locator(".turn")).to_have_count(turns)

    page.get_by_text("Change how it is read").click()
    page.get_by_label("Header row").fill("0")
    page.get_by_role("button", name="Read again").click()
    expect(page.locator(".upload summary").first).to_contain_text("121 rows")

    page.get_by_role("button", name="Delete this session").click()
    page.get_by_role("button", name="Delete", exact=True).click()
    expect(page.get_by_text("Ask your data a question")).to_be_visible()


def test_one_sheet_is_corrected_on_its_card(page, server):
    page.goto(server.url)
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Drop a file here").click()
    chooser.value.set_files({"name": "year.xlsx", "mimeType": "", "buffer": two_sheets()})
    form = page.locator(".overrides", has_text="Change how Q1 is read")
    form.locator("summary").click()
    form.get_by_label("Header row").fill("2")
    form.get_by_role("button", name="Read again").click()
    expect(page.locator(".upload .columns")).to_have_text(["Ann, Rome", "item"])


def test_a_turn_outlives_a_reload_and_can_be_stopped(page, server, gated):
    def slow():
        yield "```python\nanswer = 6"
        while True:
            time.sleep(0.01)
            yield ""

    gated.script(slow())
    page.goto(server.url)
    send(page, "What is 6 * 7?")
    expect(page.locator(".turn code")).to_have_text("answer = 6")
    page.reload()
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_text("Stopped.")).to_be_visible()
    gated.script()
    page.get_by_role("button", name="Ask again").click()
    expect(page.locator(".figure")).to_have_text("42")


def test_what_files_and_code_hold_stays_text(page, server):
    page.goto(server.url)
    content = f"{MARKUP},n\n{MARKUP}x,1\n{MARKUP}y,2\n".encode()
    file = {"name": f"{MARKUP}.csv", "mimeType": "text/csv", "buffer": content}
    expect(page.locator("#app")).to_be_visible()
    page.locator("#picker").set_input_files(file)
    expect(page.locator(".upload td").first).to_have_text(f"{MARKUP}x")
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="alert(1)"/>'
    code = f"""from IPython.display import HTML, SVG
display(HTML({MARKUP!r}), SVG({svg!r}), df)
open({MARKUP!r}, 'w').close(); raise Exception({MARKUP!r})"""
    send(page, code, "Python")
    expect(page.get_by_role("button", name="Edit")).to_be_visible()
    expect(page.locator(".output.error")).to_contain_text(MARKUP)
    expect(page.locator("figure img")).to_have_js_property("naturalWidth", 9)
    assert page.locator("[onerror], [onload]").count() == 0


def test_signing_in_and_the_progress_of_a_first_start(page, make_server, tmp_path, monkeypatch):
    def respond(request):
        if request.path == "/first":
            return request.reply(b"0" * 1000)
        seen.wait(120)
        request.reply(b"", 404)

    def download(_):
        with loopback_server(respond) as url:
            sizes = {"first": 1000, "second": 3000}
            files = [hub.File(name, f"{url}/{name}", size, None) for name, size in sizes.items()]
            hub.download("tiny", files, tmp_path / "tiny")

    seen = threading.Event()
    monkeypatch.setattr(SharedModel, "_find", download)
    key = Keys(tmp_path).create("sales")
    page.goto(make_server().url)
    for text in ("wrong", key):
        page.get_by_label("Key").fill(text)
        page.keyboard.press("Enter")
        if text != key:
            expect(page.get_by_text("That key is not known")).to_be_visible()

    expect(page.get_by_label("Fetching tiny: 1 kB of 4 kB")).to_have_js_property("value", 0.25)
    assert page.evaluate("document.cookie") == ""
    seen.set()
    expect(page.locator("#banners")).to_have_text(re.compile("Could not prepare the model.*404"))

    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_label("Key")).to_be_visible()


def test_a_card_previews_a_document_and_takes_notes_on_a_table(page, make_server):
    page.goto(make_server(sandbox="local").url)
    files = {"app.log": b"up\ndown\n", "a.csv": f"{MARKUP},constructor\na,1\n".encode()}
    page.locator("input[type=file]").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": files[name]} for name in files]
    )
    expect(page.locator(".upload").first).to_contain_text("Log, 2 lines · its text is app")

    page.get_by_text("Say what it means").click()
    expect(page.get_by_label("constructor")).to_have_value("")
    page.get_by_label("About the table").fill("One row per sale")
    page.get_by_label(MARKUP).fill(MARKUP)
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Say what it means (2 notes)")).to_be_visible()
    page.reload()
    page.get_by_text("Say what it means").click()
    expect(page.get_by_label(MARKUP)).to_have_value(MARKUP)
    expect(page.get_by_label("About the table")).to_have_value("One row per sale")


def test_a_change_is_undone_once_by_a_double_click(page, server):
    page.goto(server.url)
    page.locator("input[type=file]").set_input_files(SALES)
    for count, rows in enumerate((50, 7), 1):
        send(page, f"df = df.head({rows})", "Python")
        expect(page.get_by_text("with no output")).to_have_count(count)
    page.get_by_role("button", name="Undo this change").dblclick()
    expect(page.get_by_text("Changed df: 7 rows to 50.").first).to_be_visible()
    expect(page.locator(".upload summary").first).to_contain_text("50 rows")
    expect(page.get_by_role("button", name="Undo this change")).to_have_count(1)
