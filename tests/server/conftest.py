import contextlib
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from serving import Client, GatedModel
from slm_code_interpreter.server.serving import serve


def serve_in(root, **settings):
    # An empty cache, so that results do not depend on which models this machine has.
    places = {"work_root": root, "cache_dir": root / "models"}
    defaults = {"model": GatedModel(), "sandbox": "docker", "warm_pool": 0, "port": 0}
    return serve(hurry=lambda: True, **places, **defaults | settings)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    limits = {"max_queue": 3, "max_request_size": "100kB", "max_upload_size": "1MB"}
    with serve_in(tmp_path_factory.mktemp("root"), **limits) as server:
        yield server


@pytest.fixture
def gated(server):
    """The server's model."""
    model = server.interpreter._model._given
    model.script()
    yield model
    model.gate.set()


@pytest.fixture(scope="session")
def client(server):
    with Client(server.url) as client:
        yield client


@pytest.fixture(scope="session")
def chat(client):
    """The path of one session, for the tests that do not need a new one."""
    return client.new_session()


@pytest.fixture
def make_server(tmp_path):
    with contextlib.ExitStack() as stack:
        yield lambda **settings: stack.enter_context(serve_in(tmp_path, **settings))


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium")
    assert path, "These tests need Chromium, which `./run test` installs."
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser):
    """No test may end with an error in a script, an alert or a request to another site."""
    faults = []
    with browser.new_context() as context:
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("dialog", lambda dialog: (faults.append(dialog), dialog.dismiss()))
        page.on("request", lambda sent: "//127.0.0.1:" in sent.url or faults.append(sent.url))
        yield page
    assert faults == []
