import functools
import threading

import pytest

from helpers import eventually
from slm_code_interpreter import ModelBusy
from slm_code_interpreter.llm import model_queue
from slm_code_interpreter.llm.model_queue import ModelQueue


def join(queue, owner):
    queue.join(place := threading.Event(), owner)
    return place


def test_owners_take_turns_and_each_keeps_its_order():
    queue, served, waiting = ModelQueue(), [], set()
    queue.take(first := join(queue, "a"))

    def ask(place, name):
        queue.take(place, lambda _: waiting.add(name))
        served.append(name)
        queue.leave(place)

    for name in ["a1", "a2", "a3", "b1", "b2", "c1"]:
        threading.Thread(target=ask, args=(join(queue, name[0]), name)).start()
        eventually(functools.partial(waiting.__contains__, name))
    queue.leave(first)
    eventually(lambda: not len(queue))
    assert served == ["a1", "b1", "c1", "a2", "b2", "a3"]


def test_one_key_cannot_fill_the_queue_against_another():
    queue = ModelQueue()
    queue.limit = 2
    for owner in ("a", "a", "b"):
        join(queue, owner)
    for owner in ("a", "b", None):
        with pytest.raises(ModelBusy):
            join(queue, owner)


def test_a_question_whose_code_is_slow_lends_the_model_out(monkeypatch):
    monkeypatch.setattr(model_queue, "KEEP_SECONDS", 0.2)
    queue, ahead = ModelQueue(), []
    queue.take(slow := join(queue, "a"))
    queue.pause()
    queue.take(join(queue, "b"))
    queue.take(slow, lambda count: (ahead.append(count), queue.pause()))
    assert ahead == [1]
