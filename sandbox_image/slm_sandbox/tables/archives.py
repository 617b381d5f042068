"""Gathers the tables and the text of an archive's members."""

import os
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path, PurePosixPath

import pandas as pd

from .disk import Store
from .limits import Allowance, OverLimit
from .model import Contents, ReadOptions, Table, Unreadable
from .names import unique_names
from .notes import MOST_LISTED, Notes, counted, plural, quoted
from .sheets import check_sheet_options, chosen_sheets
from .unpacking import Member, stem_of, unpack

Read = Callable[[Path, ReadOptions, Store | None], Contents]


def read_archive(
    path: Path,
    kind: str,
    options: ReadOptions,
    store: Store | None,
    allowance: Allowance,
    read: Read,
) -> Contents:
    # Beside the file, because a sandbox's /tmp is held in memory.
    beside = path.parent if os.access(path.parent, os.W_OK) else None
    with tempfile.TemporaryDirectory(prefix=".slm-", dir=beside) as folder:
        members = unpack(path, kind, Path(folder), allowance)
        if len(members) == 1:
            only = read(members[0].path, options, store)
            return replace(only, preview=f"{only.preview}; packed as {kind}")
        found, broken = _read_all(members, options, read)

    tables = _tables(found, options)
    if options.sheet is not None:
        by_label = {table.sheet: table for table in tables if table.sheet}
        tables = [by_label[label] for label in chosen_sheets(list(by_label), options.sheet)]
    texts = [f"# {name}\n\n{contents.text}" for name, contents in found.items() if contents.text]
    if broken and not tables and not texts:
        raise Unreadable(broken[0])
    preview = f"{kind} archive, {counted(len(members), 'file')}"
    if broken:
        preview += f"; {len(broken):,} could not be read"
    if tables:
        tables[0].notes += [f"Skipped {cause}" for cause in broken[:MOST_LISTED]]
        if others := [name for name, contents in found.items() if not contents.tables]:
            tables[0].notes.append(f"Found no table in {quoted(others)}.")
    return Contents(preview, tables, "\n\n".join(texts) or None)


def _read_all(
    members: list[Member], options: ReadOptions, read: Read
) -> tuple[dict[str, Contents], list[str]]:
    found, broken = {}, []
    names = unique_names(_without_shared_folders([member.name for member in members]), Notes())
    for name, member in zip(names, members, strict=True):
        try:
            found[name] = read(member.path, _options_of(_stem(name), options), None)
        except OverLimit:
            raise
        except Unreadable as error:
            broken.append(f"{quoted([name])}: {error}")
    return found, broken


def _options_of(stem: str, options: ReadOptions) -> ReadOptions:
    """A member's tables are labelled `stem`, or `stem/sheet`, and so are their overrides."""
    sheets = {
        label.removeprefix(f"{stem}/"): overrides
        for label, overrides in (options.sheets or {}).items()
        if label.startswith(f"{stem}/")
    }
    return replace(options.for_sheet(stem), sheet=None, sheets=sheets)


def _stem(name: str) -> str:
    return str(PurePosixPath(name).with_name(stem_of(name)))


def _without_shared_folders(names: list[str]) -> list[str]:
    shared = _shared_start(names).rfind("/") + 1
    return [name[shared:] for name in names]


def _shared_start(names: list[str]) -> str:
    return os.path.commonprefix(names)  # noqa: RUF071  # letter by letter is what is wanted


def _tables(found: dict[str, Contents], options: ReadOptions) -> list[Table]:
    """Each member's tables under its name, after the unions of those with the same columns."""
    singles: list[Table] = []
    alike: dict[tuple[str | None, frozenset[str]], dict[str, Table]] = {}
    for name, contents in found.items():
        stem = _stem(name)
        for table in contents.tables:
            label = f"{stem}/{table.sheet}" if table.sheet else stem
            singles.append(replace(table, sheet=label, notes=list(table.notes)))
            alike.setdefault((table.sheet, frozenset(table.frame.columns)), {})[name] = table
    check_sheet_options(singles, options)
    unions = [_union(parts, sheet) for (sheet, _), parts in alike.items() if len(parts) > 1]
    tables = [*unions, *singles]
    labels = unique_names([table.sheet or "" for table in tables], Notes())
    for table, label in zip(tables, labels, strict=True):
        table.sheet = label
    if len(alike) == 1:  # then the first table is the whole archive
        tables[0].sheet = None
    return tables


def _union(parts: dict[str, Table], sheet: str | None) -> Table:
    first = next(iter(parts.values()))
    source = unique_names([*first.frame.columns, "source_file"], Notes())[-1]
    notes = Notes(
        [f'Stacked the rows of {quoted(parts)}. Column "{source}" names each one\'s file.']
    )
    frames = [table.frame.assign(**{source: name}) for name, table in parts.items()]
    frame = pd.concat(frames, ignore_index=True)
    for column in frame.columns[frame.dtypes == "object"]:
        frame[column] = frame[column].infer_objects()  # it may have been empty in some files
        kinds = {part[column].dtype.kind for part in frames if part[column].notna().any()}
        if len(kinds) > 1 and pd.api.types.infer_dtype(frame[column]).startswith("mixed"):
            frame[column] = frame[column].astype("str")
            notes.about(column, "kept as text, because its type differs between the files.")

    files_by_note: dict[str, list[str]] = {}
    for name, table in parts.items():
        for note in table.notes:
            files_by_note.setdefault(note, []).append(name)
    for note, files in files_by_note.items():
        notes.add(f"In {plural('file', files)} {quoted(files)}: {note}")
    topic = sheet or _shared_start(list(parts)).rstrip("0123456789 _-./")
    return replace(first, frame=frame, sheet=f"all {topic}".strip(), notes=notes.sentences())
