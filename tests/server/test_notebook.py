import os
import subprocess
import sys

import nbformat
from nbclient import NotebookClient

from helpers import PETS, fenced

UNTIDY = "Price list\n\nitem;price\ntea;1,50\ncafé;2,25\nTotal;3,75\n".encode()
NOT_INSTALLED = """import sys
sys.modules.update(slm_code_interpreter=None, slm_sandbox=None)"""


def test_an_exported_notebook_runs_top_to_bottom_without_this_package(
    client, gated, server, tmp_path
):
    session = client.new_session()
    client.upload(session, "it's prices.csv", UNTIDY)
    client.run(session, "total = df['price'].sum(); open(\"it's prices.csv\", 'w').close(); 1 / 0")
    client.upload(session, "pets.csv", PETS, read='{"header_row": 0}')
    client.run(session, "print(len(pets[pets.columns[0]]))")
    client.upload(session, "pets.csv", PETS, read='{"header_row": 1}')
    gated.script(
        "```sql\nSELECT * FROM pets WHERE age > 1\n```",
        fenced("print('Total:', answer['age'].sum() + 0 * len(profile(pets)))"),
        "<script>It is 18.",
        fenced("pets['age'].plot.bar()"),
    )
    client.ask(session, "Show them")
    client.ask(session, "What is the total age? <script>alert(1)</script>")
    client.ask(session, "Draw a bar chart of age")
    client.run(session, "while True: pass", timeout=0.2)
    client.run(session, "console.log('```')", language="javascript")
    client.run(session, "exit()")
    client.run(session, "from IPython.display import HTML; HTML('<b' + 'link>')")
    expected = client.run(session, "print(total, answer, df.shape, pets.shape)")["stdout"]
    assert expected == "3.75 18 (2, 2) (3, 3)\n"

    folder = tmp_path / "export"
    command = [sys.executable, "-m", "slm_code_interpreter", "export", session[9:], folder]
    root = {"SLM_CODE_INTERPRETER_WORK_ROOT": str(server.interpreter.settings.work_root)}
    printed = subprocess.check_output(command, env=os.environ | root, text=True)
    notebook = nbformat.read(printed.strip(), 4)
    served = client.get(f"{session}/notebook").text
    nbformat.validate(nbformat.reads(served, 4))
    assert len(nbformat.reads(served, 4).cells) == len(notebook.cells)
    assert "<script>" not in served and "<blink>" not in served and "image/png" in served

    notebook.cells.insert(0, nbformat.v4.new_code_cell(NOT_INSTALLED))
    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": folder}}).execute()
    assert notebook.cells[-1].outputs[0].text == expected
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert sum("image/png" in output.get("data", {}) for output in outputs) == 1
