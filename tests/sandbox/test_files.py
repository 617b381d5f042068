"""The host reaches a live sandbox's files only through the `Files` that its launcher gives."""

import shutil

from helpers import PETS, ScriptedModel, fenced
from slm_code_interpreter.sandbox.local import UnsafeLauncher
from slm_code_interpreter.storage.workdir import WorkDir


def test_a_session_works_on_a_disk_that_the_host_does_not_mount(
    make_interpreter, monkeypatch, tmp_path
):
    elsewhere = tmp_path / "elsewhere"

    class CopyingLauncher(UnsafeLauncher):
        def launch(self, work_dir):
            return super().launch(WorkDir(shutil.copytree(work_dir.path, elsewhere)))

    monkeypatch.setattr("slm_code_interpreter.sandbox.local.UnsafeLauncher", CopyingLauncher)
    failing = "open('pets.csv', 'w'); df.plot(); plt.show(); 1 / 0"
    model = ScriptedModel(fenced(failing), fenced("df.plot(); df.to_csv('copy.csv')"))
    session = make_interpreter("unsafe", model=model).new_session()
    session.execute("pass")
    session.upload(PETS, name="pets.csv")

    answer = session.ask("Draw it, and save it")
    assert (answer.images, answer.files) == (["chart-1.png"], ["copy.csv"])
    assert (elsewhere / "pets.csv").read_bytes() == PETS
    assert {path.name for path in elsewhere.iterdir()} == {"chart-1.png", "copy.csv", "pets.csv"}
    assert list(session.work_dir.iterdir()) == []
