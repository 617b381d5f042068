import contextlib
import os

import pytest

from helpers import ScriptedModel
from slm_code_interpreter import Interpreter
from slm_code_interpreter.llm.catalogue import pull
from slm_code_interpreter.settings import PREFIX, load_settings

# A test gets its markers from the fixtures that it uses.
SANDBOX_FIXTURES = {"launcher", "make_interpreter", "scripted", "server", "make_server"}
SANDBOX_FIXTURES |= {"environment", "stage"}


def pytest_addoption(parser):
    parser.addoption("--cluster", action="store_true", help="see ./run test-cluster")


def pytest_configure(config):
    if config.getoption("cluster"):
        os.environ[f"{PREFIX}IMAGE"] = os.environ["SLM_TEST_SANDBOX_IMAGE"]
        os.environ[f"{PREFIX}RUNTIME"] = "cut-off"


def pytest_ignore_collect(collection_path, config):
    return (collection_path.name == "cluster" and not config.getoption("cluster")) or None


def pytest_generate_tests(metafunc):
    if "launcher" in metafunc.fixturenames:
        names = ["kubernetes"] if metafunc.config.getoption("cluster") else ["docker", "local"]
        metafunc.parametrize("launcher", names, indirect=True, scope="session")


def pytest_collection_modifyitems(config, items):
    if config.getoption("cluster"):
        items[:] = filter(is_for_pods, items)
    for item in items:
        if SANDBOX_FIXTURES.intersection(item.fixturenames):
            item.add_marker("sandbox")
        if "small_model" in item.fixturenames:
            item.add_marker("model")


def is_for_pods(item):
    conforms = "launcher" in item.fixturenames and not item.get_closest_marker("shared_disk")
    return conforms or item.path.parent.name == "cluster"


@pytest.fixture(scope="session")
def launcher(request):
    """Tests that use this are the conformance suite. A missing engine or cluster fails them."""
    return request.param


@pytest.fixture(scope="session")
def long_lived(launcher, tmp_path_factory):
    with Interpreter(tmp_path_factory.mktemp("root"), sandbox=launcher, warm_pool=0) as interpreter:
        yield interpreter.new_session()


@pytest.fixture
def shared(long_lived):
    """One session for each launcher, for the tests that do not need a new one."""
    long_lived.execute("pass")  # Takes any notice that the last test left.
    return long_lived


@pytest.fixture
def make_interpreter(tmp_path):
    with contextlib.ExitStack() as stack:

        def make(sandbox="docker", **settings):
            settings = {"work_root": tmp_path / "root", "warm_pool": 0, **settings}
            return stack.enter_context(Interpreter(sandbox=sandbox, **settings))

        yield make


@pytest.fixture
def make_session(make_interpreter, launcher):
    return lambda **settings: make_interpreter(launcher, **settings).new_session()


@pytest.fixture(scope="session")
def model():
    return ScriptedModel()


@pytest.fixture(scope="session")
def scripted(model, tmp_path_factory):
    root = tmp_path_factory.mktemp("root")
    # An empty cache, so that results do not depend on which models this machine has.
    with Interpreter(root, model, "docker", cache_dir=root / "models", warm_pool=1) as interpreter:
        yield interpreter


@pytest.fixture
def session(scripted):
    """A new session in Docker, with the scripted `model`."""
    session = scripted.new_session()
    yield session
    session.delete()


@pytest.fixture(scope="session")
def small_model():
    return pull("smollm2-360m", load_settings())
