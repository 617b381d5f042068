import logging

from helpers import loopback_server
from slm_code_interpreter.errors import MissingExtra
from slm_code_interpreter.llm import hub, shared
from slm_code_interpreter.settings import load_settings


def test_a_resumed_download_counts_what_it_already_has(tmp_path, caplog):
    (tmp_path / "weights.part").write_bytes(b"abc")
    caplog.set_level(logging.DEBUG, hub.log.name)
    with loopback_server(lambda request: request.reply(b"d", 206)) as url:
        hub.download("tiny", [hub.File("weights", url, 4, None)], tmp_path)
    assert (tmp_path / "weights").read_bytes() == b"abcd"
    assert [record.fraction for record in caplog.records if hasattr(record, "fraction")] == [1]


def test_the_run_script_is_asked_for_a_missing_extra(tmp_path, monkeypatch):
    script, asked = tmp_path / "run", tmp_path / "asked"
    script.write_text(f'#!/bin/sh\necho "$@" > "{asked}"\n')
    script.chmod(0o700)

    def prepare(settings):
        if not asked.exists():
            raise MissingExtra("The convert extra is needed.")
        return tmp_path

    monkeypatch.setattr(shared, "prepare", prepare)
    monkeypatch.setenv("SLM_RUN_SCRIPT", str(script))
    assert shared.prepare_with_extras(load_settings()) == tmp_path
    assert asked.read_text() == "install convert\n"
