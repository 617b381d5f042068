import base64
import io
import os
import shutil
import subprocess
import sys
from datetime import UTC, datetime

from lxml import html
from PIL import Image
from playwright.sync_api import sync_playwright

from helpers import PETS, SALES, fenced
from slm_code_interpreter.errors import NotFound
from slm_code_interpreter.results import (
    CANCELLED,
    Answer,
    Execution,
    Output,
    SessionSummary,
    Table,
    Turn,
    Upload,
)
from slm_code_interpreter.session.report import MAX_CHART_SIZE, to_report

NOW = datetime(2026, 3, 4, 12, tzinfo=UTC)
MARKUP = '"><img src=x onerror=alert(1)>{{ 7 * 7 }}'


def asked(question="Why?", success=True, **fields):
    answer = Answer(success=success, **fields)
    return Turn(kind="ask", input=question, status="finished", started_at=NOW, answer=answer)


def ran(*outputs, **fields):
    run = Execution(outputs=list(outputs), **fields)
    return Turn(kind="execute", input="pass", status="finished", started_at=NOW, execution=run)


def report(*turns, title="Pets", uploads=(), files=None):
    def read_file(name):
        if name not in (files or {}):
            raise NotFound(name)
        return files[name]

    summary = SessionSummary(id="1", title=title, created_at=NOW, used_at=NOW, turn_count=0)
    return html.fromstring(to_report(summary, list(uploads), list(turns), read_file).encode())


def texts(page, path):
    return [" ".join(node.text_content().split()) for node in page.xpath(path)]


def noise(side):
    Image.frombytes("RGB", (side, side), os.urandom(3 * side**2)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def test_a_session_reads_in_a_browser_on_a_phone_and_on_paper(session, model, tmp_path):
    session.upload(SALES)
    totals = "# Assuming that sales are net\nanswer = df.groupby('region')['sales'].sum()"
    model.script(fenced(f"{totals}\nanswer.plot.bar()"), "South leads.")
    session.ask("Show sales by region")
    model.script(fenced("df = df[df['units'] > 2]"), "They are gone.")
    session.ask("Drop the small orders")
    session.undo()
    session.execute("print('\\x1b[31mred\\x1b[0m'); pd.DataFrame(np.ones((5000, 30)))")
    (path := tmp_path / "report.html").write_text(session.report(), "utf-8")

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 375, "height": 700})
        seen = []
        page.on("request", lambda request: seen.append(request.url))
        page.on("console", lambda message: seen.append(message.text))
        page.goto(path.as_uri())
        assert seen == [path.as_uri()]
        assert page.locator("img").evaluate("image => image.naturalWidth") > 0
        words = page.inner_text("body")
        assert page.evaluate("document.documentElement.scrollWidth") == 375
        page.set_viewport_size({"width": 660, "height": 700})
        page.emulate_media(media="print")
        assert page.evaluate("document.documentElement.scrollWidth") == 660

    for part in ("120 rows, 5 columns", "Assuming that sales are net.", "later undone", "\nred\n"):
        assert part in words
    assert "sales.csv: 120 rows to 96." in words
    assert "The first 50 of 5,000 rows." in words and "groupby" not in words


def test_results_are_tables_lists_or_values():
    table = {"columns": ["year", "total"], "rows": [[2023, 1.369136e9]] * 60, "truncated": False}
    page = report(
        asked(value=table, table=table),
        asked(value=table, table=table | {"truncated": True}),
        asked(value=table, table=table | {"rows": []}),
        asked(value=["Smith, Ann", "Bo"], text="Smith, Ann, Bo"),
        asked(value=25000.0, text="25000", stdout="25000\n"),
        asked(text="Hello.", explanation="Hello."),
    )
    assert texts(page, "(//tbody)[1]//td") == ["2023", "1,369,136,000"] * 50
    assert texts(page, "//p[@class='remark cut']") == [
        "The first 50 of 60 rows.",
        "The first 50 of more than 60 rows.",
        "No rows.",
    ]
    assert texts(page, "//ul[@class='items']/li") == ["Smith, Ann", "Bo"]
    assert texts(page, "//section/*[not(self::h2)]")[-2:] == ["25,000", "Hello."]


def test_a_failure_is_one_line_unless_it_was_cancelled_or_answered_later():
    page = report(
        asked("Stopped?", success=False, error=CANCELLED),
        asked("Twice?", success=False, error="KeyError"),
        asked("Twice?", value=1),
        *(asked("Hard?", success=False, error="KeyError", code="df['x']") for _ in range(2)),
        ran(Output(type="stdout", text="half"), status="timeout"),
    )
    assert texts(page, "//main/*") == ["Twice? 1", "No answer was found to “Hard?”"]


def test_printed_text_is_as_a_terminal_left_it_and_is_cut():
    text = "\x1b]0;title\x07\x1b[1;31m10%\r\x1b[K100%\x1b[0m\r\n\x00" + "line\n" * 500
    page = report(ran(Output(type="stdout", text=text), Output(type="stderr", text="noise")))
    assert page.xpath("//pre[@class='printed']/text()") == ["100%" + "\nline" * 99]
    assert texts(page, "//p[@class='remark cut']") == ["The rest of this text is left out."]


def test_users_text_stays_text():
    table = {"columns": [MARKUP, "n"], "rows": [[MARKUP, 1]], "truncated": False}
    sheet = Table(variable="df", sheet=MARKUP, rows=1, columns=["n"], notes=[MARKUP])
    lists = {name: [MARKUP] for name in ("changes", "warnings", "files")}
    words = dict.fromkeys(("code", "explanation", "stdout"), MARKUP)
    page = report(
        asked(MARKUP, value=table, table=table, **lists, **words),
        ran(Output(type="display_data", data={"text/html": "<img>", "image/svg+xml": "<svg/>"})),
        title=MARKUP,
        uploads=[Upload(name=MARKUP, size=1, tables=[sheet])],
    )
    assert page.xpath("//img | //svg | //script") == []
    assert page.body.text_content().count(MARKUP) == 12
    assert page.xpath("//meta[@http-equiv]/@content")[0].startswith("default-src 'none'")


def test_a_chart_is_checked_and_a_large_one_is_shrunk():
    files = {"small.png": noise(8), "large.png": noise(1000), "replaced.png": b"<svg/>"}
    page = report(asked(images=[*files, "deleted.png"]), files=files)
    small, large = (base64.b64decode(uri.split(",")[1]) for uri in page.xpath("//img/@src"))
    assert small == files["small.png"] and len(large) <= MAX_CHART_SIZE < len(files["large.png"])
    assert page.text_content().count("no longer available") == 2


def test_an_empty_session_says_so():
    assert texts(report(title=""), "//h1 | //main") == ["Analysis", "There are no results yet."]


def test_the_command_writes_a_report_and_never_over_a_file(make_interpreter, tmp_path):
    session = make_interpreter().new_session()
    session.upload(PETS, name="pets.csv")
    path = tmp_path / "new" / "pets.html"
    command = [sys.executable, "-m", "slm_code_interpreter", "export", session.id, path]
    environment = os.environ | {"SLM_CODE_INTERPRETER_WORK_ROOT": str(tmp_path / "root")}
    first, second = (
        subprocess.run(command, env=environment, capture_output=True, text=True) for _ in range(2)
    )
    assert (first.returncode, first.stdout) == (0, f"{path}\n")
    assert "3 rows, 3 columns" in path.read_text("utf-8")
    assert second.returncode == 2 and "is there already" in second.stderr
