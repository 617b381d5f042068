"""`%ask`, in a real IPython kernel."""

import os
from pathlib import Path

import pytest
from nbclient import NotebookClient
from nbformat import v4

from helpers import fenced
from slm_code_interpreter.settings import PREFIX

SET_UP = """
%load_ext slm_code_interpreter
import os
import pandas as pd
Pets = pd.DataFrame({"kind": ["dog", "cat", "dog"], "age": [3, 5, 10]})
by_kind = Pets.groupby("kind").sum()
mixed = pd.DataFrame({0: [1, "two", None]})
"""


@pytest.fixture(scope="module")
def run(environment):
    """Runs a cell in one kernel, and gives its outputs."""
    client = NotebookClient(v4.new_notebook(), timeout=120, allow_errors=True)

    def run(source):
        client.nb.cells.append(cell := v4.new_code_cell(source))
        return client.execute_cell(cell, len(client.nb.cells) - 1).outputs

    with client.setup_kernel():
        assert run(SET_UP) == []
        yield run


def text(outputs):
    return "".join(output.get("text") or output.data["text/plain"] for output in outputs)


def test_it_shows_the_result_and_the_code(run, remote):
    remote.script(fenced("answer = Pets['age'].sum() + by_kind['age'].max() + len(mixed)"))
    [output] = run("%ask What's the total of $age, in {Pets}?")
    assert output.data["text/plain"].endswith("len(mixed)\n\n34")
    assert "<pre>34</pre>" in output.data["text/html"] and "Pets[" in output.data["text/html"]
    assert "What's the total of $age, in {Pets}?" in remote.prompt()
    assert "CREATE TABLE Pets" in remote.prompt()


def test_it_follows_the_notebooks_frames(run, remote):
    remote.script(fenced("answer = [len(towns), 'gone' in globals()]"))
    run("towns = pd.DataFrame({'n': [1, 2]}); gone = towns.copy()")
    assert text(run("found = %ask How many towns?\nfound.value")) == "[2, True]"
    run("towns.loc[2] = 3; del gone")
    assert text(run("%%ask\nAnd\nnow?")).endswith("3, False")


def test_nothing_runs_in_the_users_kernel(run, remote):
    remote.script(fenced("Pets = Pets.head(1); made_there = 1"), "Kept the first.")
    assert "Only the sandbox's copy has changed" in text(run("%ask Keep the first pet"))
    assert text(run("len(Pets), 'made_there' in globals()")) == "(3, False)"


def test_a_mistake_is_a_sentence_and_unloading_deletes_the_copies(run):
    assert "The question is empty" in text(run("%ask"))
    root = Path(os.environ[f"{PREFIX}WORK_ROOT"])
    assert list(root.rglob("Pets.parquet"))
    run("%unload_ext slm_code_interpreter")
    assert not list(root.rglob("Pets.parquet"))
