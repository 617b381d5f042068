import pytest

from helpers import PETS
from slm_code_interpreter import Capabilities


@pytest.fixture(scope="package")
def lasting(scripted):
    session = scripted.new_session()
    yield session
    session.delete()


@pytest.fixture
def pets(lasting):
    """One sandbox for many tests, with no files, variables or history but the table."""
    for name in lasting.files():
        lasting.delete_file(name)
    lasting.execute("[globals().pop(name) for name in get_ipython().run_line_magic('who_ls', '')]")
    lasting.upload(PETS, name="pets.csv")
    lasting._history._run("DELETE FROM turns WHERE session_id = ?", lasting.id)
    lasting._agent._transcript.__init__()
    return lasting


@pytest.fixture
def tuned(model, monkeypatch):
    capabilities = Capabilities(needs_examples=False, instructions="Be an analyst.")
    monkeypatch.setattr(model, "capabilities", capabilities, raising=False)
    return model
