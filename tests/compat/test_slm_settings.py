import inspect

import pytest

from slm_code_interpreter import InvalidInput
from slm_code_interpreter.code_interpreter import SLMCodeInterpreter
from slm_code_interpreter.settings import PREFIX


@pytest.fixture(autouse=True)
def empty_home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("slm_code_interpreter.paths.own_config_file", lambda: tmp_path / "none")
    for name, value in {"WORK_ROOT": "root", "CACHE_DIR": "cache", "WARM_POOL": "0"}.items():
        monkeypatch.setenv(PREFIX + name, value)


def settings(**arguments):
    return SLMCodeInterpreter(**arguments)._interpreter.settings


def model_in(folder):
    folder.mkdir(parents=True)
    (folder / "genai_config.json").touch()
    return str(folder)


def test_the_signature_is_as_documented():
    parameters = inspect.signature(SLMCodeInterpreter).parameters
    assert [(name, parameter.default) for name, parameter in parameters.items()] == [
        ("model_path", None),
        ("cache_dir", None),
        ("n_ctx", 2048),
        ("n_threads", 4),
        ("system_prompt", None),
        ("user_input", None),
    ]


def test_arguments_come_before_variables_and_variables_before_defaults(monkeypatch, tmp_path):
    assert (settings().n_ctx, settings().n_threads, settings().model) == (2048, 4, None)
    monkeypatch.setenv(f"{PREFIX}N_CTX", "4096")
    monkeypatch.setenv(f"{PREFIX}N_THREADS", "1")
    found = settings()
    assert (found.n_ctx, found.n_threads, found.cache_dir) == (4096, 1, tmp_path / "cache")
    found = settings(n_ctx=2048, n_threads=4, cache_dir="other")
    assert (found.n_ctx, found.n_threads, found.cache_dir) == (2048, 4, tmp_path / "other")


def test_a_model_path_may_be_the_folder_a_file_in_it_or_a_folder_above(tmp_path):
    folder = model_in(tmp_path / "download/cpu")
    for path in (folder, "download", "download/cpu/genai_config.json"):
        assert settings(model_path=path).model == folder


def test_a_missing_model_path_is_not_taken_for_a_repository():
    with pytest.raises(FileNotFoundError, match="some/model"):
        SLMCodeInterpreter(model_path="some/model")


@pytest.mark.parametrize("models", ["models", "cache"])
def test_a_model_in_the_customary_folder_is_used(tmp_path, models):
    folder = model_in(tmp_path / models / "qwen2.5-1.5b-onnx")
    assert settings().model == folder


def test_the_config_gives_a_path_beside_itself_or_else_a_repository(tmp_path, monkeypatch):
    config = tmp_path / "app/settings.yaml"
    config.parent.mkdir()
    config.write_text("models: {code_interpreter: {path: weights, repo_id: owner/name}}")
    monkeypatch.setenv(f"{PREFIX}CONFIG", str(config))
    assert settings().model == "owner/name"
    folder = model_in(tmp_path / "app/weights")
    assert settings().model == folder
    monkeypatch.setenv(f"{PREFIX}MODEL", "smollm2-360m")
    assert settings().model == "smollm2-360m"


def test_a_repository_in_the_catalogue_goes_by_its_name_there(tmp_path):
    section = "{repo_id: Qwen/Qwen2.5-1.5B-Instruct}"
    (tmp_path / "config.yaml").write_text(f"models: {{code_interpreter: {section}}}")
    assert settings().model == "qwen2.5-1.5b"


@pytest.mark.parametrize(
    ("section", "error", "cause"),
    [("{path: gone}", FileNotFoundError, "gone"), ("{repo_id: [1]}", InvalidInput, "repo_id")],
)
def test_a_bad_config_names_the_cause(tmp_path, section, error, cause):
    (tmp_path / "config.yaml").write_text(f"models: {{code_interpreter: {section}}}")
    with pytest.raises(error, match=cause):
        SLMCodeInterpreter()
