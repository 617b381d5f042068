"""How far a packed file may expand. A small one could otherwise fill the memory or the disk."""

import zipfile
from dataclasses import dataclass

from .model import Unreadable

MAX_ARCHIVE_BYTES = 6_000_000_000
MAX_OFFICE_BYTES = 1_500_000_000
MAX_MEMBERS = 10_000
MAX_LAYERS = 3
# A stream does not declare its size, so only its ratio can give a bomb away early.
MAX_RATIO = 250
ANY_RATIO_BYTES = 100_000_000


class OverLimit(Unreadable):
    """Refuses the whole upload, whereas a member that is merely broken is skipped."""


@dataclass
class Allowance:
    """What has been unpacked from one upload, with all the archives inside it."""

    max_bytes: int = MAX_ARCHIVE_BYTES
    members: int = 0
    packed: int = 0
    expanded: int = 0

    def spend(self, members: int = 0, packed: int = 0, expanded: int = 0) -> None:
        self.members += members
        self.packed += packed
        self.expanded += expanded
        if self.members > MAX_MEMBERS:
            raise OverLimit(f"The file holds more than the limit of {MAX_MEMBERS:,} members.")
        if self.expanded > self.max_bytes:
            raise OverLimit(
                f"The file expands to more than the limit of {self.max_bytes / 1e9:g} GB."
            )
        if self.expanded > max(ANY_RATIO_BYTES, MAX_RATIO * self.packed):
            raise OverLimit(
                f"The file expands to more than the limit of {MAX_RATIO} times its size."
            )

    def spend_on(self, archive: zipfile.ZipFile, packed: int) -> None:
        """By the declared sizes, before anything is unpacked. zipfile reads no further."""
        members = archive.infolist()
        self.spend(len(members), packed, sum(member.file_size for member in members))
