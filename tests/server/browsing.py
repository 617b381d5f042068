"""What a person does on the page."""

from playwright.sync_api import expect


def send(page, text, mode="Ask"):
    expect(page.get_by_role("button", name="Send")).to_be_visible()
    page.get_by_role("radio", name=mode).check()
    page.locator("#input").fill(text)
    page.locator("#input").press("Control+Enter")


def run(page, code):
    """Waits until the turn has ended."""
    before = page.get_by_role("button", name="Edit").count()
    send(page, code, "Python")
    expect(page.get_by_role("button", name="Edit")).to_have_count(before + 1)
    return page.locator(".turn").last


def pick(page, files):
    expect(page.locator("#app")).to_be_visible()
    page.locator("#picker").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": files[name]} for name in files]
    )


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.suggested_filename, download.value.path().read_bytes()
