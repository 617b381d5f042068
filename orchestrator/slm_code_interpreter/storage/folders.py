"""A session's folder. Only its work dir is ever mounted in a sandbox."""

import contextlib
import hashlib
import os
import re
import shutil
import stat
import struct
import subprocess
import sys
import time
import uuid
from collections.abc import Callable
from pathlib import Path

import filelock

from slm_code_interpreter.errors import SessionBusy
from slm_code_interpreter.storage.workdir import (
    NOBODY,
    PRIVATE_PREFIX,
    STORED_PREFIX,
    WorkDir,
    is_root,
)

SESSION_ID = re.compile(r"[0-9a-f]{16}")


class SessionFolder:
    def __init__(self, work_root: Path, session_id: str, borrowed: Path | None = None) -> None:
        self.id = session_id
        self.path = work_root / session_id
        self.borrowed = borrowed
        self.work_dir = WorkDir(borrowed or self.path / "files")
        self.originals = self.path / "originals"
        self.state = self.path / "state"
        # Version 1 had one file of variables, and a marker while only a kernel held them.
        self.variables_1, self.unsaved_1 = self.path / "variables", self.path / "unsaved"
        self._lock = filelock.FileLock(self.path / "lock", thread_local=False)

    @classmethod
    def create(cls, work_root: Path, borrowed: Path | None = None) -> "SessionFolder":
        folder = cls(work_root, uuid.uuid4().hex[:16], borrowed)
        folder.path.mkdir(mode=0o700)
        folder.originals.mkdir()
        folder.work_dir.path.mkdir(parents=True, exist_ok=True)
        if is_root() and not borrowed:
            os.chown(folder.work_dir.path, NOBODY, NOBODY)
        elif is_root() and borrowed and borrowed.stat().st_uid == 0:
            with contextlib.suppress(OSError):  # The sandbox's write check will explain.
                let_nobody_write(borrowed)
        return folder

    @property
    def locked(self) -> bool:
        return self._lock.is_locked

    def lock(self) -> None:
        """Held while this process has the kernel. It dies with the process."""
        if not self.locked:
            try:
                self._lock.acquire(blocking=False)
            except filelock.Timeout:
                raise SessionBusy(
                    f"Session {self.id} is in use by another process: close it there first."
                ) from None

    def unlock(self) -> None:
        self._lock.release(force=True)

    def svg_of(self, chart: str) -> Path:
        """Outside the work dir, so that a chart stays one file there."""
        return self.path / "svg" / hashlib.sha256(chart.encode(errors="replace")).hexdigest()[:32]

    def keep_svg(self, chart: str, svg: str | None) -> None:
        path = self.svg_of(chart)
        path.unlink(missing_ok=True)
        if svg:
            with contextlib.suppress(OSError):  # On a full disk, the chart itself will do.
                path.parent.mkdir(exist_ok=True)
                path.write_text(svg, "utf-8", "replace")

    def lost_version_1(self) -> bool:
        return self.unsaved_1.exists() and not self.variables_1.exists()

    def remove_version_1(self) -> None:
        self.unsaved_1.unlink(missing_ok=True)
        self.variables_1.unlink(missing_ok=True)

    def tidy(self) -> None:
        """Remove the drafts that a killed process left. Call it only before a sandbox starts."""
        drafts = [*self.originals.glob(f"{PRIVATE_PREFIX}*"), *self.path.glob("tmp*")]
        if not self.borrowed:  # Another session may be using a borrowed one.
            private = self.work_dir.path.glob(f"{PRIVATE_PREFIX}*")
            drafts += [path for path in private if not path.name.startswith(STORED_PREFIX)]
        for draft in drafts:
            with contextlib.suppress(OSError, RecursionError):
                shutil.rmtree(draft) if stat.S_ISDIR(draft.lstat().st_mode) else draft.unlink()

    def delete(self) -> None:
        """A borrowed work dir lies elsewhere, and so it stays."""
        self.unlock()
        with contextlib.suppress(RecursionError):
            shutil.rmtree(self.path, ignore_errors=True)
        if self.path.exists() and sys.platform != "win32":
            # The code left folders that are locked or very deep. Neither tool follows links.
            subprocess.run(["chmod", "-R", "u+rwX", self.path], capture_output=True)
            subprocess.run(["rm", "-rf", self.path], capture_output=True)


def let_nobody_write(folder: Path) -> None:
    """Add an ACL entry, as `setfacl -m u:nobody:rwx` would. The folder's owner stays root."""
    if sys.platform != "linux":
        return
    attribute, no_id = "system.posix_acl_access", 0xFFFFFFFF
    owner, user, group, mask, other = 0x01, 0x02, 0x04, 0x10, 0x20
    if attribute in os.listxattr(folder):
        packed = struct.iter_unpack("<HHI", os.getxattr(folder, attribute)[4:])
        entries = {(tag, who): rights for tag, rights, who in packed}
    else:
        mode = folder.stat().st_mode
        shifts = {owner: 6, group: 3, other: 0}
        entries = {(tag, no_id): mode >> shift & 7 for tag, shift in shifts.items()}
    entries |= {(user, NOBODY): 7, (mask, no_id): 7}
    body = [struct.pack("<HHI", tag, entries[tag, who], who) for tag, who in sorted(entries)]
    os.setxattr(folder, attribute, struct.pack("<I", 2) + b"".join(body))


def sweep_unused(work_root: Path, known_ids: Callable[[], list[str]]) -> None:
    """Remove the empty folders that a killed process had made ready for its next sessions."""
    for name in {path.name for path in work_root.iterdir()}.difference(known_ids()):
        folder = SessionFolder(work_root, name)
        with contextlib.suppress(OSError, SessionBusy):
            if SESSION_ID.fullmatch(name) and time.time() - folder.path.stat().st_mtime > 60:
                empty = not folder.work_dir.stamps() and not any(folder.originals.iterdir())
                folder.lock()
                if empty and name not in known_ids():
                    folder.delete()
                folder.unlock()
