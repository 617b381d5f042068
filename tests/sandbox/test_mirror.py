"""Two work dirs with no shared disk. The far one's changes are untrusted."""

import base64
import contextlib
import os
import random
import shutil

import pytest

from slm_code_interpreter.sandbox import mirror
from slm_code_interpreter.sandbox.mirror import Change, Full, Mirror
from slm_code_interpreter.storage import workdir
from slm_code_interpreter.storage.workdir import WorkDir


class Side:
    def __init__(self, path, **options):
        path.mkdir()
        self.path, self.mirror = path, Mirror(WorkDir(path), **options)

    def send_to(self, other):
        """Gives how many bytes of files it took."""
        changes = list(self.mirror.changes())
        for change in changes:
            other.mirror.apply(change)
        return sum(len(base64.b64decode(change.data)) for change in changes)

    def contents(self):
        found = {str(path.relative_to(self.path)): path for path in self.path.rglob("*")}
        return {name: path.is_dir() or path.read_bytes() for name, path in found.items()}


@pytest.fixture
def sides(tmp_path, monkeypatch):
    monkeypatch.setattr(mirror, "PIECE", 16)
    return Side(tmp_path / "store", room=200_000, is_store=True), Side(tmp_path / "pod")


@pytest.mark.parametrize("seed", range(10))
def test_both_sides_are_alike_after_each_turn(sides, seed):
    chance = random.Random(seed)
    steps = [
        lambda path, _: path.write_bytes(chance.choice([b"", b"a" * 16, b"b" * 16, b"c" * 40])),
        lambda path, _: path.mkdir(parents=True),
        lambda path, _: path.unlink(),
        lambda path, _: shutil.rmtree(path),
        lambda path, other: path.replace(other),
        lambda path, other: shutil.copy2(path, other),
    ]
    for turn in range(40):
        near, far = sides[:: 1 if turn % 2 else -1]
        for _ in range(chance.randrange(15)):
            names = [chance.choices(["a", "b", "a.ü"], k=chance.choice([1, 1, 2])) for _ in "12"]
            with contextlib.suppress(OSError):
                chance.choice(steps)(*(near.path.joinpath(*parts) for parts in names))
        near.send_to(far)
        assert near.contents() == far.contents()
        assert not [*near.mirror.changes(), *far.mirror.changes()]


def test_an_unchanged_file_is_never_sent_twice(sides):
    store, pod = sides
    (store.path / "draft").write_bytes(b"x" * 100)
    assert (store.send_to(pod), pod.send_to(store), store.send_to(pod)) == (100, 0, 0)
    (store.path / "draft").rename(store.path / "data")
    assert store.send_to(pod) == 0
    before = WorkDir(store.path).stamps()
    (pod.path / "data").write_bytes(b"x" * 100)
    (pod.path / "data").chmod(0o4750)
    assert pod.send_to(store) == 0 and WorkDir(store.path).stamps() != before
    assert (store.path / "data").stat().st_mode & 0o7777 == 0o750
    assert store.contents() == pod.contents() == {"data": b"x" * 100}


def test_what_does_not_fit_is_refused_and_taken_back(sides):
    store, pod = sides
    (store.path / "data").write_bytes(b"good")
    store.send_to(pod)
    (pod.path / "data").write_bytes(bytes(300_000))
    with pytest.raises(Full):
        pod.send_to(store)
    store.send_to(pod)
    assert store.contents() == pod.contents() == {"data": b"good"}


@pytest.mark.parametrize("change", [lambda path: path.write_text("the code's"), os.remove])
def test_where_both_sides_changed_a_file_the_stores_stands(sides, change):
    store, pod = sides
    (store.path / "notes").write_text("first")
    store.send_to(pod)
    (store.path / "notes").write_text("the user's")
    change(pod.path / "notes")
    with pytest.raises(OSError, match="changed outside"):
        pod.send_to(store)
    store.send_to(pod)
    assert store.contents() == pod.contents() == {"notes": b"the user's"}


def test_a_transfer_that_is_cut_short_leaves_the_earlier_files(sides):
    store, pod = sides
    for name in "ab":
        (store.path / name).write_text(name)
    store.send_to(pod)
    (pod.path / "a").unlink()
    (pod.path / "b").write_text("b" * 100)
    store.mirror.apply(next(pod.mirror.changes()))
    store.mirror.drop_draft()
    assert store.contents() == {"a": b"a", "b": b"b"}


def test_a_file_that_a_listing_misses_is_not_removed(sides, monkeypatch):
    store, pod = sides
    for name in "abcd":
        (store.path / name).touch()
    store.send_to(pod)
    monkeypatch.setattr(workdir, "MAX_ENTRIES", 2)
    assert not list(pod.mirror.changes())


@pytest.mark.parametrize("action", ["write", "make_folder", "remove", "move"])
@pytest.mark.parametrize("name", ["../out", "/out", "a/../../out", "", "a\0", "a/" * 99 + "a"])
def test_a_name_that_is_not_in_the_work_dir_is_refused(sides, tmp_path, action, name):
    with pytest.raises(ValueError):
        sides[0].mirror.apply(Change(action, name, source="../pod"))
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["pod", "store"]


def test_no_link_is_followed_or_sent(sides, tmp_path):
    store, pod = sides
    (outside := tmp_path / "outside").mkdir()
    (outside / "secret").write_text("private")
    (store.path / "way").symlink_to(outside)
    os.mkfifo(store.path / "pipe")
    store.send_to(pod)
    assert pod.contents() == {}
    with pytest.raises(OSError):
        store.mirror.apply(Change("write", "way/secret"))
    with pytest.raises(OSError):
        store.mirror.apply(Change("move", "taken", source="way/secret"))
    with pytest.raises(OSError, match="link"):
        store.mirror.apply(Change("write", "way"))
    store.mirror.apply(Change("remove", "way/secret"))
    assert (outside / "secret").read_text() == "private"
