"""Work on other threads, which never keep the process from ending."""

import contextlib
import queue
import threading
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, wait
from typing import Any, TypeVar

T = TypeVar("T")


class Cancelled(Exception):
    """A wait was given up because its turn was cancelled. Callers see a result, never this."""


def in_background(work: Callable[[], T]) -> Future[T]:
    future: Future[T] = Future()

    def run() -> None:
        try:
            result = work()
        except BaseException as error:
            future.set_exception(error)
        else:
            future.set_result(result)

    threading.Thread(target=run, daemon=True).start()
    return future


def wait_for(future: Future[T], cancel: threading.Event) -> T:
    wait_until_done(future, cancel)
    return future.result()


def wait_until_done(future: Future[Any] | None, cancel: threading.Event) -> None:
    while future and not future.done():
        if cancel.is_set():
            raise Cancelled
        wait([future], timeout=0.05)


def cancellable(
    source: Generator[T, None, None], cancel: threading.Event
) -> Generator[T, None, None]:
    """The items of `source`, which runs on a thread of its own, since it may block for long."""
    wanted: queue.SimpleQueue[Future[T] | None] = queue.SimpleQueue()

    def supply() -> None:
        with contextlib.closing(source):
            for item in iter(wanted.get, None):
                try:
                    item.set_result(next(source))
                except BaseException as error:
                    item.set_exception(error)

    in_background(supply)
    try:
        while not cancel.is_set():
            wanted.put(item := Future[T]())
            try:
                yield wait_for(item, cancel)
            except StopIteration:
                return
        raise Cancelled
    finally:
        wanted.put(None)


def acquire(lock: threading.Lock, cancel: threading.Event) -> None:
    while not lock.acquire(timeout=0.05):
        if cancel.is_set():
            raise Cancelled


@contextlib.contextmanager
def deadline(seconds: float, cancel: threading.Event) -> Iterator[threading.Event]:
    """Sets `cancel` after so many seconds, and also the event that it gives."""
    expired = threading.Event()

    def expire() -> None:
        expired.set()
        cancel.set()

    timer = threading.Timer(seconds, expire)
    timer.daemon = True
    timer.start()
    try:
        yield expired
    finally:
        timer.cancel()
