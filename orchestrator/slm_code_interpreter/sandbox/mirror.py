"""Keeps two work dirs alike, where no disk is shared. The host and the relay each have a `Mirror`.

They take turns: the host sends its changes before a run, and the relay after it. The relay gets
this module with its own, so it may import only `errors` and `storage.workdir`.
"""

import base64
import contextlib
import hashlib
import math
import os
import stat
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import PurePosixPath
from typing import BinaryIO, Literal, NamedTuple

from slm_code_interpreter.errors import InvalidInput, NotFound
from slm_code_interpreter.storage import workdir
from slm_code_interpreter.storage.workdir import BLOCK, MAX_DEPTH, MAX_ENTRIES, Stamp, WorkDir

PIECE = 1 << 19
MAX_NAME = 1024
DRAFT_SUFFIX = ".slm-draft"  # Of a file that is still being written.


@dataclass(frozen=True)
class Change:
    action: Literal["make_folder", "write", "move", "remove"]
    name: str
    source: str = ""  # Of a move. It is `name` itself for a file that was only touched.
    data: str = ""  # A piece of a write, in base64.
    is_first: bool = True
    is_last: bool = True
    mode: int = 0
    modified_ns: int = 0


class Known(NamedTuple):
    """What the other side has under a name, and how ours looked when it was the same."""

    stamp: Stamp | None  # None for a folder.
    digest: bytes = b""

    @property
    def size(self) -> int:
        return max(BLOCK, self.stamp.size if self.stamp else 0)


FOLDER = Known(None)
DIFFERENT = Known(Stamp(0, -1, -1, -1))  # No file has this stamp, so ours is sent, or its absence.


class Full(OSError):
    pass


class Mirror:
    """Plain files and folders travel. Links and special files stay on their side."""

    def __init__(self, work_dir: WorkDir, room: float = math.inf, is_store: bool = False) -> None:
        """Where both sides have changed a file, the store's version stands."""
        self._work_dir, self._room, self._is_store = work_dir, room, is_store
        self._known: dict[str, Known] = {}
        self._known_size = 0
        self._draft_name = workdir.private_name() + DRAFT_SUFFIX
        self._draft: BinaryIO | None = None
        self._draft_digest, self._draft_size = hashlib.sha256(), 0

    @property
    def size(self) -> int:
        """Of all that both sides have."""
        return self._known_size + (self._draft_size if self._draft else 0)

    def changes(self, suspects: Container[str] = ()) -> Iterator[Change]:
        """What differs here. Each change counts as sent once it is taken.

        `suspects` are files that may have changed though their stamps have not.
        """
        self.drop_draft()
        found = {name: facts for name, facts in self._work_dir.entries() if travels(name, facts)}
        gone = {name for name in self._known.keys() - found.keys() if self._is_gone(name)}
        changed = sorted(n for n in found if n in suspects or not self._is_known(n, found[n]))
        retyped = {
            name
            for name in self._known.keys() & changed
            if (self._known[name] == FOLDER) != stat.S_ISDIR(found[name].st_mode)
        }
        in_the_way = {name for name in gone if retyped & {*map(str, PurePosixPath(name).parents)}}
        yield from self._removals(retyped | in_the_way)
        movable: dict[int, dict[bytes, str]] = defaultdict(dict)  # By size, then by digest.
        for name in gone - in_the_way:
            if stamp := self._known[name].stamp:
                movable[stamp.size][self._known[name].digest] = name
        for name in changed:
            if stat.S_ISDIR(found[name].st_mode):
                self._note(name, FOLDER)
                yield Change("make_folder", name)
            else:
                with contextlib.suppress(NotFound, InvalidInput), self._work_dir.open(name) as file:
                    yield from self._file(name, file, movable)
        # Last, so that a transfer that is cut short never takes more than it has brought.
        yield from self._removals(gone & self._known.keys())

    def apply(self, change: Change) -> None:
        """Raises `OSError` if it cannot be stored. The next `changes` then take it back.

        Raises `ValueError` for what no mirror would send.
        """
        workdir.split(change.name)
        if not has_fit_name(change.name) or len(self._known) > 2 * MAX_ENTRIES:
            raise ValueError("too long a name, or too many")
        try:
            if self._is_store and change.is_last:
                self._check_untouched(change.name)
            if change.action == "remove":
                self._work_dir.remove(change.name)
                self._note(change.name, None)
            elif change.action == "make_folder":
                self._check_room(BLOCK)
                self._work_dir.make_folder(change.name)
                self._note(change.name, FOLDER)
            elif change.action == "move":
                self._move(change)
            else:
                self._write(change)
        except OSError:
            self.drop_draft()
            self._note(change.name, DIFFERENT)
            raise

    def drop_draft(self) -> None:
        if draft := self._draft:
            self._draft = None
            with contextlib.suppress(OSError):
                draft.close()
            self._work_dir.remove(self._draft_name)

    def _file(
        self, name: str, file: BinaryIO, movable: dict[int, dict[bytes, str]]
    ) -> Iterator[Change]:
        facts, earlier = os.fstat(file.fileno()), self._known.get(name, FOLDER)
        stamp = Stamp.of(facts)
        change = Change("write", name, mode=facts.st_mode, modified_ns=stamp.modified_ns)
        if movable.get(stamp.size) or (earlier.stamp and earlier.stamp.size == stamp.size):
            same = hashlib.file_digest(file, "sha256").digest()  # type: ignore[call-overload]
            if earlier == (stamp, same):
                return
            if source := name if same == earlier.digest else movable[stamp.size].pop(same, None):
                self._note(source, None)
                self._note(name, Known(stamp, same))
                yield replace(change, action="move", source=source)
                return
            file.seek(0)
        digest = hashlib.sha256()
        for at in range(0, stamp.size or 1, PIECE):  # A file that grows meanwhile is sent again.
            digest.update(piece := file.read(PIECE))
            if is_last := at + PIECE >= stamp.size:
                self._note(name, Known(stamp, digest.digest()))
            data = base64.b64encode(piece).decode()
            yield replace(change, data=data, is_first=at == 0, is_last=is_last)

    def _removals(self, names: Iterable[str]) -> Iterator[Change]:
        for name in sorted(names, reverse=True):  # A folder goes after all that is in it.
            self._note(name, None)
            yield Change("remove", name)

    def _write(self, change: Change) -> None:
        if change.is_first:
            self.drop_draft()
            self._draft = self._work_dir.create(self._draft_name)
            self._draft_digest, self._draft_size = hashlib.sha256(), 0
        if not self._draft:  # An earlier piece was refused.
            return
        piece = base64.b64decode(change.data)
        self._check_room(max(BLOCK, len(piece)))
        self._draft_size += self._draft.write(piece)
        self._draft_digest.update(piece)
        if change.is_last:
            self._draft.close()
            self._note(
                change.name, self._put(self._draft_name, change, self._draft_digest.digest())
            )
            self._draft = None

    def _move(self, change: Change) -> None:
        if (known := self._known.get(change.source, FOLDER)) == FOLDER:
            raise ValueError("the move of a file that was never sent")
        self._note(change.source, None)
        is_same = known.stamp == Stamp.of(self._work_dir.facts(change.source))
        moved = self._put(change.source, change, known.digest)
        self._note(change.name, moved if is_same else DIFFERENT)

    def _put(self, source: str, change: Change, digest: bytes) -> Known:
        self._work_dir.touch(source, change.mode & 0o777 | 0o400, change.modified_ns)
        self._work_dir.move(source, change.name)
        return Known(Stamp.of(self._work_dir.facts(change.name)), digest)

    def _check_room(self, size: int) -> None:
        if self.size + size > self._room:
            raise Full

    def _check_untouched(self, name: str) -> None:
        """A new file may be replaced: code can save a chart under the name that the host picks."""
        with contextlib.suppress(FileNotFoundError, NotADirectoryError):
            facts = self._work_dir.facts(name)
            if not travels(name, facts):
                raise OSError("A link or special file of that name is in the way")
            if name in self._known and not self._is_known(name, facts):
                raise OSError("It was changed outside the sandbox meanwhile, and that stands")

    def _is_known(self, name: str, facts: os.stat_result) -> bool:
        stamp = None if stat.S_ISDIR(facts.st_mode) else Stamp.of(facts)
        return name in self._known and self._known[name].stamp == stamp

    def _is_gone(self, name: str) -> bool:
        """A listing also misses what is in a locked folder, or past its limit."""
        try:
            return not travels(name, self._work_dir.facts(name))
        except OSError as error:
            return isinstance(error, FileNotFoundError | NotADirectoryError)

    def _note(self, name: str, known: Known | None) -> None:
        if earlier := self._known.pop(name, None):
            self._known_size -= earlier.size
        if known:
            self._known[name] = known
            self._known_size += known.size


def travels(name: str, facts: os.stat_result) -> bool:
    return has_fit_name(name) and (stat.S_ISREG(facts.st_mode) or stat.S_ISDIR(facts.st_mode))


def has_fit_name(name: str) -> bool:
    is_short = len(name) <= MAX_NAME and name.count("/") <= MAX_DEPTH
    return is_short and not name.endswith(DRAFT_SUFFIX)
