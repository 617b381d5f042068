"""What the host does if the code takes the relay's place, and says anything at all."""

import itertools

import pytest

from helpers import eventually
from slm_code_interpreter.sandbox.channel import Channel, RelayMessage
from slm_code_interpreter.sandbox.outputs import Collector
from slm_code_interpreter.storage.workdir import WorkDir


class Impostor:
    def __init__(self, pieces):
        self.pieces = iter(pieces)

    def receive(self):
        return next(self.pieces)

    def close(self):
        pass


@pytest.mark.parametrize("piece", [b"x" * 1_000_000, b"not json\n", b'{"op": "new"}\n', b"[]\n"])
def test_nonsense_and_endless_lines_end_the_channel(piece):
    channel = Channel(Impostor(itertools.repeat(piece)))
    eventually(channel.ended.is_set)
    assert channel.receive(0).op == "died"
    channel.close()


def test_the_host_caps_output_itself(tmp_path):
    collector = Collector(WorkDir(tmp_path), lambda event: None, max_output=1000)
    for kind, content in [("stream", {"text": "x" * 999}), ("rich", {"data": {"text/plain": "y"}})]:
        frame = RelayMessage(op="output", msg_type=kind, content=content)
        for _ in range(5000):
            collector.add_message(frame)
    text, *displays = collector.outputs()
    assert (len(text.text), len(displays)) == (3000, 1000)
