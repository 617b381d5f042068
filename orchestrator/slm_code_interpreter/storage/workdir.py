"""The host's only way into a work dir, whose contents sandboxed code may have booby-trapped."""

import contextlib
import os
import shutil
import stat
import sys
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

from slm_code_interpreter.errors import InvalidInput, NotFound

PRIVATE_PREFIX = ".slm-"
STORED_PREFIX = f"{PRIVATE_PREFIX}table-"  # Hidden too, but kept between kernels.
RESULTS_FOLDER = f"{STORED_PREFIX}results"
MAX_ENTRIES = 200_000
MAX_DEPTH = 64
BLOCK = 4096
NOBODY = 65534

_BY_DESCRIPTOR = os.open in os.supports_dir_fd
_NO_TRAPS = sum(getattr(os, flag, 0) for flag in ("O_NOFOLLOW", "O_NONBLOCK", "O_BINARY"))


class Stamp(NamedTuple):
    """Differs whenever a file has changed."""

    size: int
    changed_ns: int  # On Windows, when it was made.
    modified_ns: int
    inode: int

    @classmethod
    def of(cls, facts: os.stat_result) -> "Stamp":
        return cls(facts.st_size, facts.st_ctime_ns, facts.st_mtime_ns, facts.st_ino)


class Folder(NamedTuple):
    """An open folder. A descriptor cannot be swapped for a link, but Windows has only paths."""

    descriptor: int | None
    path: Path

    def locate(self, name: str) -> str:
        return name if self.descriptor is not None else str(self.path / name)


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def private_name() -> str:
    """For our own temporary files, which listings leave out."""
    return PRIVATE_PREFIX + uuid.uuid4().hex


class WorkDir:
    """Never follows a link, and opens nothing but regular files."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @property
    def user(self) -> tuple[int, int]:
        """Who the sandbox runs as: the host's user, so that files stay theirs, but never root."""
        if sys.platform == "win32":
            return 1000, 1000
        if not is_root():
            return os.getuid(), os.getgid()
        owner = self.path.stat()
        return owner.st_uid or NOBODY, owner.st_gid or NOBODY

    def open(self, name: str) -> BinaryIO:
        *parents, last = split(name)
        try:
            with self._folder(parents) as folder:
                if not stat.S_ISREG(
                    os.lstat(folder.locate(last), dir_fd=folder.descriptor).st_mode
                ):
                    raise OSError
                flags = os.O_RDONLY | _NO_TRAPS
                file = os.fdopen(
                    os.open(folder.locate(last), flags, dir_fd=folder.descriptor), "rb"
                )
        except FileNotFoundError:
            raise NotFound(f"There is no file named {name!r} in this session.") from None
        except OSError:
            raise InvalidInput(f"{name!r} is not a plain, readable file in the work dir.") from None
        if not stat.S_ISREG(os.fstat(file.fileno()).st_mode):  # It was replaced after the stat.
            file.close()
            raise InvalidInput(f"{name!r} is not a plain file in the work dir.")
        return file

    def write(self, name: str, source: BinaryIO) -> None:
        """Atomic. It replaces a link of that name, rather than writing through it."""
        draft = "/".join([*split(name)[:-1], private_name()])
        try:
            with self.create(draft) as file:
                shutil.copyfileobj(source, file, 1 << 20)
            self.move(draft, name)
        finally:
            self.remove(draft)

    def create(self, name: str) -> BinaryIO:
        """A new file, with any missing folders."""
        *parents, last = split(name)
        with self._folder(parents, create=True) as folder, contextlib.ExitStack() as on_failure:
            flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | _NO_TRAPS
            descriptor = os.open(folder.locate(last), flags, 0o644, dir_fd=folder.descriptor)
            file = on_failure.enter_context(os.fdopen(descriptor, "wb"))
            self._hand_over(descriptor)
            on_failure.pop_all()
        return file

    def make_folder(self, name: str) -> None:
        with self._folder(split(name), create=True):
            pass

    def touch(self, name: str, mode: int, modified_ns: int) -> None:
        with self.open(name) as file:
            target = file.fileno() if _BY_DESCRIPTOR else self.path / name
            os.utime(target, ns=(modified_ns, modified_ns))
            os.chmod(target, mode)

    def move(self, name: str, new_name: str) -> None:
        (*parents, last), (*new_parents, new_last) = split(name), split(new_name)
        with self._folder(parents) as old, self._folder(new_parents) as new:
            os.replace(
                old.locate(last),
                new.locate(new_last),
                src_dir_fd=old.descriptor,
                dst_dir_fd=new.descriptor,
            )

    def remove(self, name: str) -> None:
        """A file or an empty folder, if it is there."""
        *parents, last = split(name)
        for remove in (os.unlink, os.rmdir):
            with contextlib.suppress(OSError), self._folder(parents) as folder:
                remove(folder.locate(last), dir_fd=folder.descriptor)

    def remove_folder(self, name: str) -> None:
        """With all that it holds. rmtree follows no link."""
        *parents, last = split(name)
        with contextlib.suppress(OSError, RecursionError), self._folder(parents) as folder:
            shutil.rmtree(folder.locate(last), ignore_errors=True, dir_fd=folder.descriptor)

    def has(self, name: str) -> bool:
        return os.path.lexists(self.path / name)

    def facts(self, name: str) -> os.stat_result:
        *parents, last = split(name)
        with self._folder(parents) as folder:
            return os.lstat(folder.locate(last), dir_fd=folder.descriptor)

    def stamps(self) -> dict[str, Stamp]:
        return {
            name: Stamp.of(facts)
            for name, facts in self.entries()
            if stat.S_ISREG(facts.st_mode) and not name.startswith(PRIVATE_PREFIX)
        }

    def size(self) -> int:
        """Bytes used. Even an empty file takes a block, so that countless ones count too."""
        sizes = [max(BLOCK, facts.st_size) for _, facts in self.entries()]
        return sum(sizes) if len(sizes) < MAX_ENTRIES else sys.maxsize

    def entries(self) -> Iterator[tuple[str, os.stat_result]]:
        pending: list[list[str]] = [[]]
        count = 0
        while pending:
            parts = pending.pop()
            with contextlib.suppress(OSError), self._folder(parts) as folder:
                where = folder.path if folder.descriptor is None else folder.descriptor
                with os.scandir(where) as entries:
                    for entry in entries:
                        if (count := count + 1) > MAX_ENTRIES:
                            return
                        with contextlib.suppress(OSError, UnicodeError):
                            facts = entry.stat(follow_symlinks=False)
                            if stat.S_ISDIR(facts.st_mode) and len(parts) < MAX_DEPTH:
                                pending.append([*parts, entry.name])
                            name = "/".join([*parts, entry.name])
                            yield name.encode(errors="replace").decode(), facts

    @contextlib.contextmanager
    def _folder(self, parts: list[str], create: bool = False) -> Iterator[Folder]:
        path = self.path.joinpath(*parts)
        if not _BY_DESCRIPTOR:
            if path.resolve() != path:
                raise OSError(f"{path} leads through a link")
            if create:
                path.mkdir(parents=True, exist_ok=True)
            yield Folder(None, path)
            return
        descriptor = os.open(self.path, os.O_RDONLY | os.O_DIRECTORY)
        try:
            for part in parts:
                if create:
                    with contextlib.suppress(FileExistsError):
                        os.mkdir(part, dir_fd=descriptor)
                inner = os.open(part, os.O_RDONLY | os.O_DIRECTORY | _NO_TRAPS, dir_fd=descriptor)
                os.close(descriptor)
                descriptor = inner
                if create:
                    self._hand_over(descriptor)
            yield Folder(descriptor, path)
        finally:
            os.close(descriptor)

    def _hand_over(self, descriptor: int) -> None:
        if is_root():
            os.fchown(descriptor, *self.user)


def split(name: str) -> list[str]:
    parts = name.replace(os.sep, "/").split("/")
    drive = sys.platform == "win32" and ":" in name
    if drive or "\0" in name or any(part in ("", ".", "..") for part in parts):
        raise InvalidInput(f"{name!r} is not a path inside the work dir.")
    return parts
