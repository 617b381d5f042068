import contextlib
import functools
import threading

import pytest

from helpers import eventually
from slm_code_interpreter import ModelBusy
from slm_code_interpreter.llm import model_queue
from slm_code_interpreter.llm.model_queue import ModelQueue, Place


def join(queue, owner):
    """The place, and the function that leaves it."""
    stack = contextlib.ExitStack()
    return stack.enter_context(queue.join(Place(owner))), stack.close


def test_owners_take_turns_and_each_keeps_its_order():
    queue, served, waiting = ModelQueue(), [], set()
    first, leave_first = join(queue, "a")
    queue.take(first)

    def ask(place, leave, name):
        queue.take(place, lambda _: waiting.add(name))
        served.append(name)
        leave()

    for name in ["a1", "a2", "a3", "b1", "b2", "c1"]:
        threading.Thread(target=ask, args=(*join(queue, name[0]), name)).start()
        eventually(functools.partial(waiting.__contains__, name))
    leave_first()
    eventually(lambda: not len(queue))
    assert served == ["a1", "b1", "c1", "a2", "b2", "a3"]


def test_one_key_cannot_fill_the_queue_against_another():
    queue = ModelQueue(limit=2)
    joined = [join(queue, owner) for owner in ("a", "a", "b")]
    assert len(queue) == len(joined)
    for owner in ("a", "b", None):
        with pytest.raises(ModelBusy):
            join(queue, owner)


def test_a_question_whose_code_is_slow_lends_the_model_out(monkeypatch):
    monkeypatch.setattr(model_queue, "KEEP_SECONDS", 0.2)
    queue, ahead = ModelQueue(), []
    with queue.join(Place("a")) as slow, queue.join(Place("b")) as other:
        queue.take(slow)
        queue.pause(slow)
        queue.take(other)
        queue.take(slow, lambda count: (ahead.append(count), queue.pause(other)))
    assert ahead == [1]
