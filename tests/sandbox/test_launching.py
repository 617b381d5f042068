import io
import os

import pytest

from helpers import Switchboard, containers, engine
from slm_code_interpreter import SandboxError
from slm_code_interpreter.sandbox.image import image_tag
from slm_code_interpreter.settings import load_settings


@pytest.fixture
def no_engine(monkeypatch, tmp_path):
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/absent.sock")


def failure(interpreter):
    with pytest.raises(SandboxError) as caught:
        interpreter.new_session().execute("pass")
    assert "\n" not in str(caught.value)
    return str(caught.value)


def test_docker_with_no_engine_names_the_fix(make_interpreter, no_engine):
    assert "No Docker engine answers" in failure(make_interpreter("docker"))


def test_auto_with_no_engine_uses_bubblewrap_and_says_so(make_interpreter, no_engine, caplog):
    assert make_interpreter("auto").new_session().execute("print(1)").stdout == "1\n"
    assert "bubblewrap" in caplog.text


def test_auto_with_neither_refuses(make_interpreter, no_engine, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "install bubblewrap" in failure(make_interpreter("auto"))


def test_unsafe_runs_only_when_named_and_says_so(make_interpreter, caplog):
    session = make_interpreter("unsafe").new_session()
    assert session.execute("import os; print(os.getcwd())").stdout == f"{session.work_dir}\n"
    assert "nothing isolates" in caplog.text


def test_an_engine_that_refuses_us_is_an_error_even_for_auto(make_interpreter, monkeypatch):
    def refuse(*_):  # File modes do not stop root, which the tests may run as.
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr("docker.transport.unixconn.UnixHTTPConnection.connect", refuse)
    assert "docker group" in failure(make_interpreter("auto"))


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ("rm -r /opt/venv/lib/*/site-packages/ipykernel*", "no ipykernel"),
        ("sed -i s/^Version.*/Version:\\ 7.2.0/ /opt/venv/lib/*/*/ipykernel-*/METADATA", "7.2.0"),
        ("rm /opt/venv/bin/python3 /usr/bin/python3", "no Python 3.11"),
    ],
)
def test_an_image_with_no_fit_kernel_says_so(make_interpreter, session, change, complaint):
    session.execute("pass")
    dockerfile = f"FROM {image_tag(load_settings())}\nUSER root\nRUN {change}"
    with engine() as client:
        image, _ = client.images.build(
            fileobj=io.BytesIO(dockerfile.encode()), network_mode="none", rm=True
        )
        try:
            assert complaint in failure(make_interpreter(image=image.id))
        finally:
            client.images.remove(image.id, force=True)


def test_another_dockerfile_is_built_with_the_extra_packages(make_interpreter, session, tmp_path):
    session.execute("pass")
    (tmp_path / "own").write_text(
        f"FROM {image_tag(load_settings())}\nARG EXTRA_PACKAGES\nENV ASKED=$EXTRA_PACKAGES"
    )
    with make_interpreter(
        dockerfile=tmp_path / "own", extra_packages="polars>=1,<9"
    ) as interpreter:
        assert interpreter.new_session().execute("!printenv ASKED").stdout == "polars>=1,<9\n"
    with engine() as client:
        client.images.remove(image_tag(interpreter.settings))


def test_the_tag_follows_the_inputs():
    variants = [{}, {"extra_packages": ["polars"]}, {"base_image": "other"}]
    assert len({image_tag(load_settings(**variant)) for variant in variants}) == 3


def test_an_unknown_runtime_names_the_setting(make_interpreter):
    assert "runtime setting" in failure(make_interpreter(runtime="no-such-runtime"))


@pytest.mark.shared_disk
def test_a_work_dir_that_the_sandbox_cannot_write_is_named(make_interpreter, launcher, tmp_path):
    folder = tmp_path / "locked"
    folder.mkdir(mode=0o555)
    if os.getuid() == 0:
        os.chown(folder, 1234, 1234)
    with pytest.raises(SandboxError, match="cannot write to"):
        make_interpreter(launcher).new_session(work_dir=folder).execute("pass")


def test_a_session_outlives_an_engine_outage(make_interpreter, monkeypatch, tmp_path):
    board = Switchboard(str(tmp_path / "e.sock"))
    monkeypatch.setenv("DOCKER_HOST", board.start())
    session = make_interpreter().new_session()
    stream = session.execute_stream("print(1); import time; time.sleep(60)")
    next(stream)
    board.stop()
    assert list(stream)[-1].execution.status == "crashed"
    with pytest.raises(SandboxError, match="stopped answering"):
        session.execute("pass")
    board.start()
    assert session.execute("print(2)").stdout == "2\n"
    session.close()
    assert not containers(session=session)
    board.stop()
