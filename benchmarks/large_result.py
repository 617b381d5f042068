"""How soon the page shows a result of a million rows, beside one of a thousand, in Chromium."""

import shutil
import sys
import tempfile
from functools import partial
from statistics import median

from playwright.sync_api import Page, sync_playwright

from benchmarks.question_cost import InstantModel
from benchmarks.report import Report, seconds
from slm_code_interpreter.server.serving import serve

ROUNDS = 5
TABLE = """n = np.arange(1_000_000); random = np.random.default_rng(0)
df = pd.DataFrame({'n': n, 'price': random.random(len(n)), 'shop': (n % 997).astype(str),
    'day': pd.Timestamp(2025, 1, 1) + pd.to_timedelta(n % 365, 'D')})"""
WATCH = """window.pauses = [0];
new PerformanceObserver((found) => pauses.push(...found.getEntries().map((task) => task.duration)))
    .observe({type: "longtask"});"""


def run(page: Page, code: str) -> None:
    turns = page.locator(".turn .actions").count()
    page.locator("#input").fill(code)
    page.keyboard.press("Control+Enter")
    page.wait_for_function(f"() => document.querySelectorAll('.turn .actions').length > {turns}")


def click(page: Page, name: str) -> None:
    page.locator(".turn").last.get_by_role("button", name=name, exact=True).click()
    page.wait_for_function("() => !document.querySelector('[aria-busy]')")


def measure(page: Page) -> bool:
    page.get_by_role("radio", name="Python").check()
    run(page, TABLE)
    page.evaluate(WATCH)
    steps = {
        "1,000 rows shown": partial(run, page, "answer = df.head(1000)"),
        "1,000,000 rows shown": partial(run, page, "answer = df"),
        "their last page": partial(click, page, "Last page"),
        "sorted by a number": partial(click, page, "price"),
    }
    rounds = [[seconds(step) for step in steps.values()] for _ in range(ROUNDS)]
    times = list(map(median, zip(*rounds, strict=True)))
    for name, taken in zip(steps, times, strict=True):
        print(f"{name}: {taken:.2f} s")
    report = Report()
    report.at_most("a million rows, times a thousand", times[1] / times[0], 1.5)
    report.at_most("the page's longest pause, in ms", page.evaluate("Math.max(...pauses)"), 200)
    return report.missed


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as root,
        serve(port=0, work_root=root, warm_pool=0, model=InstantModel()) as server,
        sync_playwright() as playwright,
    ):
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(server.url)
        missed = measure(page)
    sys.exit(missed)
