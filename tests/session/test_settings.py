import pytest

from slm_code_interpreter import InvalidInput
from slm_code_interpreter.settings import load_settings


@pytest.fixture(autouse=True)
def config(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "config.yaml"


def test_arguments_then_variables_then_the_file_then_defaults(config, monkeypatch):
    config.write_text("timeout: 1\nn_ctx: 1000\ncpus: 1\nsomeone_elses_key: 1")
    monkeypatch.setenv("SLM_CODE_INTERPRETER_TIMEOUT", "2")
    monkeypatch.setenv("SLM_CODE_INTERPRETER_N_CTX", "2000")
    settings = load_settings(timeout=3)
    assert (settings.timeout, settings.n_ctx, settings.cpus) == (3, 2000, 1)
    assert (settings.memory_limit, settings.network) == (2_000_000_000, False)


@pytest.mark.parametrize("text", ["a>=1,<2 b[x,y]", "a>=1,<2, b[x,y]", '["a>=1,<2", "b[x,y]"]'])
def test_extra_packages_from_a_variable(monkeypatch, text):
    monkeypatch.setenv("SLM_CODE_INTERPRETER_EXTRA_PACKAGES", text)
    assert load_settings().extra_packages == ["a>=1,<2", "b[x,y]"]


@pytest.mark.parametrize("name", ["sandbox", "memory_limit", "no_such_thing"])
def test_a_bad_setting_is_named(name):
    with pytest.raises(InvalidInput, match=name):
        load_settings(**{name: "nonsense"})


@pytest.mark.parametrize("text", ["[1", "- a list", "config_version: 2"])
def test_a_bad_file_is_named(config, text):
    config.write_text(text)
    with pytest.raises(InvalidInput, match=r"config\.yaml"):
        load_settings()


@pytest.mark.parametrize(
    "line",
    [
        "sandbox: unsafe",
        "sandbox: kubernetes",
        "pod_spec: {hostPID: true}",
        "network: true",
        "endpoint: http://127.0.0.1:9",
    ],
)
def test_a_file_in_the_current_folder_cannot_weaken_the_sandbox(config, monkeypatch, line):
    config.write_text(line)
    with pytest.raises(InvalidInput, match="may not"):
        load_settings()
    monkeypatch.setenv("SLM_CODE_INTERPRETER_CONFIG", str(config))
    assert line.partition(":")[0] in load_settings().model_fields_set
