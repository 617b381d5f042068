"""Tables, charts, words and the first minute, in a real browser."""

import io
import json
import threading
from pathlib import Path

import openpyxl
import pytest
from playwright.sync_api import expect

from browsing import downloaded, pick, run, send
from helpers import PETS, fenced
from slm_code_interpreter import Capabilities, Chunk

TESTS = Path(__file__).parents[1]
AXE = TESTS.parent / "web/node_modules/axe-core/axe.min.js"
REVENUE = (
    b"year,shop,revenue\n2023,a,1369136000.25\n2023,b,123.25\n2024,a,7.5\n2024,a,7.5\n2024,b,\n"
)
BY_YEAR = "answer = df.groupby(['year', 'shop'])['revenue'].sum()"


def button(place, name):
    return place.get_by_role("button", name=name, exact=True)


def test_numbers_are_shown_as_in_the_terminal_and_the_report(page, server):
    cases = json.loads((TESTS / "number_formats.json").read_bytes())
    page.goto(server.url)
    shown = page.evaluate(
        """async (cases) => {
            const { columnFormat } = await import("/static/numbers.js");
            return cases.map(({ column, cells }) => cells.map(columnFormat(column, cells).show));
        }""",
        cases,
    )
    assert shown == [case["shown"] for case in cases]


def test_a_result_is_sorted_copied_downloaded_and_the_same_when_edited(page, server, gated):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(server.url)
    pick(page, {"revenue.csv": REVENUE})
    gated.script(fenced(BY_YEAR))
    send(page, "Total revenue by year")
    turn = page.locator(".turn").first
    expect(turn.locator("th")).to_have_text(["year", "shop", "revenue"])
    first = ["2023", "a", "1,369,136,000.25"]
    expect(turn.locator("tbody tr").first.locator("td")).to_have_text(first)

    button(turn, "revenue").click()
    expect(turn.locator("td:last-child")).to_have_text(["0.00", "15.00", "123.25", first[2]])
    button(turn, "Copy the table").click()
    expect(turn.get_by_text("Copied 4 rows")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert copied[::4] == ["year\tshop\trevenue", "2023\ta\t1369136000.25"]

    name, csv = downloaded(page, button(turn, "Download as CSV"))
    assert name.endswith(".csv") and csv.splitlines()[4] == b"2023,a,1369136000.25"
    _, workbook = downloaded(page, button(turn, "Download as Excel"))
    assert list(openpyxl.load_workbook(io.BytesIO(workbook)).active.values)[2] == (2024, "a", 15)

    button(turn, "Open the table").click()
    expect(page.get_by_role("dialog").locator("td").last).to_have_text(first[2])
    page.keyboard.press("Escape")

    for _ in range(2):
        run(page, "print('line\\n' * 20)")
    button(turn, "Edit").click()
    expect(page.get_by_role("textbox", name="Code", exact=True)).to_be_focused()
    page.keyboard.press("Control+Enter")
    edited = page.locator(".turn").nth(3)
    expect(button(edited, "Download as CSV")).to_be_in_viewport()
    expect(edited.locator("tbody tr").first.locator("td")).to_have_text(first)


def test_own_code_is_shown_as_an_answer_is(page, server):
    page.goto(server.url)
    expect(run(page, "np.float64(24867.1)").locator(".figure")).to_have_text("24,867.10")
    names = run(page, "answer = ['Smith, J.', 'Wu, L.']").get_by_role("listitem")
    expect(names).to_have_text(["Smith, J.", "Wu, L."])
    years = run(page, "pd.DataFrame({'n': ['=1+1', 'b']}, index=[2023, 2024]).style")
    expect(years.locator("td")).to_have_text(["2023", "=1+1", "2024", "b"])
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    button(years, "Copy the table").click()
    expect(years.get_by_text("Copied")).to_be_visible()
    assert "\t'=1+1" in page.evaluate("navigator.clipboard.readText()")
    printed = run(page, r"print('\x1b[31mred\x1b[0m\n1%\r100%')").locator(".output")
    assert printed.text_content() == "red\n100%\n"
    many = run(page, "for n in range(25): open(f'{n}.txt', 'w').close()")
    expect(many.get_by_role("link")).to_have_count(25)


def test_a_million_rows_are_paged_to_the_last_and_opened_with_their_columns(page, server):
    page.goto(server.url)
    turn = run(
        page, "answer = pd.DataFrame({'n': range(1_000_000), 'kind': ['a', None] * 500_000})"
    )
    page.reload()
    expect(turn.locator("tbody tr")).to_have_count(10)
    button(turn, "Last page").click()
    expect(turn.get_by_text("999,991–1,000,000 of 1,000,000")).to_be_visible()
    expect(turn.locator("tbody tr").last).to_contain_text("999,999")

    button(turn, "Open the table").click()
    viewer = page.get_by_role("dialog", name="Result")
    expect(viewer.locator("th").last).to_contain_text("Text · 500,000 gaps (50%)")
    expect(viewer.locator(".histogram i").first).to_be_visible()
    for order in ("ascending", "descending"):
        viewer.locator("th button").first.click()
        expect(viewer.locator("th").first).to_have_attribute("aria-sort", order)
    expect(viewer.locator("td").first).to_have_text("999,999")
    expect(viewer.locator("tbody tr")).to_have_count(100)


def test_a_tall_chart_opens_full_size_and_downloads_both_ways(page, server):
    page.goto(server.url)
    turn = run(page, "plt.figure(figsize=(6, 20)); plt.plot([1, 2])")
    assert downloaded(page, turn.get_by_role("link", name="chart-1.png"))[1][:4] == b"\x89PNG"
    name, svg = downloaded(page, button(turn, "Download as SVG"))
    assert name == "chart-1.svg" and b"<svg" in svg
    button(turn, "Full size").click()
    picture = page.get_by_role("dialog").get_by_alt_text("Chart chart-1.png")
    expect(picture).to_be_visible()
    assert (
        picture.bounding_box()["height"] > picture.evaluate("image => image.naturalHeight") > 1500
    )


def test_the_sample_gets_an_overview_and_questions_with_no_model(page, server, gated):
    page.goto(server.url)
    page.get_by_role("button", name="try a sample").click()
    expect(page.locator(".findings")).to_contain_text("2026")
    suggestion = page.locator("#suggestions button").first
    question = suggestion.text_content()
    assert gated.requests == []
    suggestion.click()
    expect(page.locator(".question")).to_have_text(question)


def test_an_upload_says_what_is_odd_and_its_suggestions_go_with_it(page, server):
    page.goto(server.url)
    rows = "".join(f"0{n % 9 + 1}/02/2024,{'ab'[n % 2]},{n if n % 4 else ''}\n" for n in range(40))
    pick(page, {"odd.csv": f"day,shop,amount\n{rows}".encode()})
    expect(page.locator(".findings .warning")).to_contain_text("amount")
    expect(page.locator(".upload .info")).to_contain_text("Set “Day first” to")
    expect(page.locator("#suggestions button").first).to_be_visible()
    button(page, "Files").click()
    button(page, "Delete odd.csv").click()
    button(page, "Delete").click()
    expect(page.locator("#suggestions button")).to_have_count(0)


def test_a_result_is_on_screen_while_it_is_checked(page, server, gated, monkeypatch):
    def second_program():
        assert seen.wait(60)
        yield fenced("answer = df.age.min()")

    seen = threading.Event()
    monkeypatch.setattr(gated, "capabilities", Capabilities(instructions="Hi."), raising=False)
    page.goto(server.url)
    pick(page, {"pets.csv": PETS})
    gated.script([Chunk("```sql\nSELECT max(age) FROM df\n```", -1.8)], second_program())
    send(page, "How old do they get?")
    expect(page.locator(".turn .figure")).to_have_text("10")
    expect(page.get_by_text("Checking it in a second way")).to_be_visible()
    seen.set()
    expect(page.locator(".turn .warning")).to_contain_text("the result was 3.")
    expect(page.locator(".turn .figure")).to_have_text("10")


def converse(page, gated, writing=None):
    def words():
        yield "I removed "
        assert not writing or writing.wait(60)
        yield "about 77 pets."

    pick(page, {"pets.csv": PETS})
    gated.script(
        fenced("# Assuming old means over 4\ndf = df[df.age <= 4]"), words(), "So 77 went."
    )
    send(page, "Drop the old ones")


def test_words_stream_and_then_steps_fold_away_under_the_remarks(page, server, gated):
    page.goto(server.url)
    converse(page, gated, writing := threading.Event())
    expect(page.locator(".words")).to_have_text("I removed")
    expect(page.locator(".turn code")).to_be_visible()
    gated.replies[2] = "The old ones are gone, 77 of them."
    gated.replies.append(gated.replies[2])
    writing.set()

    expect(page.locator(".assumption")).to_have_text("Assuming old means over 4.")
    expect(page.locator(".words")).to_have_text("The old ones are gone, 77 of them.")
    expect(page.locator(".turn .warning")).to_contain_text("77")
    expect(page.locator(".change")).to_contain_text("pets.csv: 3 rows to 1")
    expect(page.locator(".turn code").first).to_be_hidden()
    button(page.locator(".change"), "Open").click()
    expect(page.get_by_role("dialog").locator("td")).to_have_text(["Rex", "dog", "3"])
    page.keyboard.press("Escape")

    name, report = downloaded(page, page.get_by_role("link", name="Download the report"))
    assert name == "Drop the old ones.html" and b"Drop the old ones" in report


def serious_faults(page):
    faults = []
    for width in (1280, 375):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") == width
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
            faults += [
                (width, scheme, fault["id"], node["html"][:120], node["failureSummary"])
                for fault in found
                for node in fault["nodes"]
                if node["impact"] in ("serious", "critical")
            ]
    return faults


@pytest.mark.parametrize("screen", ["empty", "conversation"])
def test_axe_finds_nothing_serious(page, server, gated, screen):
    assert AXE.exists(), "This test needs axe-core, which `./run test` installs."
    page.goto(server.url)
    page.evaluate(AXE.read_text("utf-8") + "; null")
    expect(page.locator("#app")).to_be_visible()
    if screen == "conversation":
        converse(page, gated)
        expect(page.locator(".assumption")).to_be_visible()
        pick(page, {"large.csv": bytes(1_100_000)})
        run(page, "plt.plot([1, 2]); plt.show(); print('x' * 300); answer = list(range(99))")
        turn = run(page, "pd.DataFrame(np.eye(30))")
        button(turn, "Edit").click()
        expect(page.get_by_role("textbox", name="Code", exact=True)).to_be_visible()
        for opener in (
            button(turn, "Open the table"),
            button(page, "Full size"),
            button(page, "Files"),
        ):
            opener.click()
            expect(
                page.locator("dialog[open]").locator(".histogram, img, li").first
            ).to_be_visible()
            assert serious_faults(page) == []
            page.keyboard.press("Escape")
    assert serious_faults(page) == []
