"""Adding, listing and removing the user's own setting text."""

import hashlib
import os
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from rules_index.errors import LoreError, NoText
from rules_index.lore_file import open_lore
from rules_index.plain import plain
from rules_index.readers import READERS, check_file, read_blocks, unreadable
from rules_index.splitting import split

__all__ = ["Added", "Entry", "Lore", "LoreError", "Progress"]

Progress = Callable[[str, int, int], None]  # what is being done, how much of it is done, and of how much

# In a folder, pictures and the like are passed over, but these hold writing that the user would miss.
_OTHER_DOCUMENTS = {".doc", ".rtf", ".odt", ".epub", ".pages"}


@dataclass(frozen=True, slots=True)
class Added:
    name: str
    status: Literal["added", "replaced", "unchanged", "removed", "failed"]  # removed: gone from its folder
    passages: int = 0
    error: str | None = None


@dataclass(frozen=True, slots=True)
class Entry:
    name: str
    game: str | None  # None for every game
    passages: int
    path: str


class Lore:
    """A LoreError from a method is about the whole store. One file's trouble is reported as its `Added.error`."""

    def __init__(self, home: Path) -> None:
        self.home = home

    def add(self, paths: Iterable[Path], game: str | None, progress: Progress) -> Iterator[Added]:
        """Each file is saved before it is reported. Follow this with `Library.index_lore`."""
        sources = {entry.name: Path(entry.path) for entry in self.entries()}
        names = {source: name for name, source in sources.items()}
        files: dict[Path, Path] = {}  # each file, and the path that the user gave for it
        for given in (Path(os.path.realpath(os.path.expanduser(path))) for path in paths):  # noqa: PTH111
            if not os.path.isdir(given):  # noqa: PTH112 (Path.is_dir can raise)
                files[given] = given
                continue
            found, failures = _walk(given)
            files = dict.fromkeys(found, given) | files
            yield from failures
            for source in [source for source in names if source.is_relative_to(given) and _is_gone(source)]:
                yield from self._drop(names.pop(source))
        for done, (source, given) in enumerate(files.items()):
            name = names.get(source) or _free_name(source, given, sources)
            sources[name] = source
            progress(name, done, len(files))
            yield from self._add_file(name, source, game or "common", in_folder=source != given)
            progress(name, done + 1, len(files))

    def entries(self) -> list[Entry]:
        with open_lore(self.home) as lore:
            return [
                Entry(name, None if game == "common" else game, count, os.fsdecode(source))
                for name, source, game, count in lore.files()
            ]

    def remove(self, name: str) -> list[str]:
        """Forget a file or a folder, by its listed name, the end of that, or its path. Returns the names removed."""
        names = _meant(name, self.entries())
        with open_lore(self.home, to_write=True) as lore:
            return [each for each in names if lore.delete(each)]

    def _add_file(self, name: str, source: Path, game: str, in_folder: bool) -> Iterator[Added]:
        try:
            identity = (name, os.fsencode(source), game, _digest(source))
        except LoreError as error:
            yield Added(name, "failed", error=str(error))
            return
        with open_lore(self.home) as lore:
            kept = lore.passages_if_same(*identity)
        if kept:
            yield Added(name, "unchanged", kept)
            return
        try:
            passages = split(read_blocks(source))
        except LoreError as error:
            if isinstance(error, NoText):
                yield from self._drop(name)
            if not (in_folder and isinstance(error, NoText)):  # vaults are full of empty notes
                yield Added(name, "failed", error=str(error))
            return
        with open_lore(self.home, to_write=True) as lore:
            replaced = lore.put(*identity, passages)
        yield Added(name, "replaced" if replaced else "added", len(passages))

    def _drop(self, name: str) -> Iterator[Added]:
        with open_lore(self.home, to_write=True) as lore:
            dropped = lore.delete(name)
        if dropped:
            yield Added(name, "removed")


def _walk(folder: Path) -> tuple[list[Path], list[Added]]:
    found: list[Path] = []
    errors: list[OSError] = []
    for parent, folders, files in os.walk(folder, onerror=errors.append):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        shown = [name for name in sorted(files) if not name.startswith((".", "~$")) and ".excalidraw" not in name]
        found += [Path(parent, name) for name in shown if Path(name).suffix.lower() in {*READERS, *_OTHER_DOCUMENTS}]
    failures = [Added(_shown(Path(error.filename).name), "failed", error=str(unreadable(error))) for error in errors]
    if not found and not failures:
        failures = [Added(_shown(folder.name), "failed", error="It holds no Markdown, text, PDF, Word or HTML files.")]
    return found, failures


def _free_name(source: Path, given: Path, sources: dict[str, Path]) -> str:
    """The file's path from what the user gave, with more of its folders if another file has that name."""
    for parent in given.parents:
        name = _shown(source.relative_to(parent).as_posix())
        if name not in sources or _is_gone(sources[name]):  # one that is gone has moved here
            return name
    return source.as_uri()


def _meant(name: str, entries: list[Entry]) -> list[str]:
    wanted = _shown(name).replace("\\", "/").rstrip("/")
    path = Path(os.path.realpath(os.path.expanduser(name)))  # noqa: PTH111
    if wanted and (listed := [entry.name for entry in entries if f"{entry.name}/".startswith(f"{wanted}/")]):
        return listed
    if wanted and (stored := [entry.name for entry in entries if Path(entry.path).is_relative_to(path)]):
        return stored
    ending = f"/{wanted}".casefold()
    alike = [
        entry.name
        for entry in entries
        if any(
            f"/{form}".casefold().endswith(ending) for form in (entry.name, entry.name.rpartition(".")[0] or entry.name)
        )
    ]
    if len(alike) > 1:
        raise LoreError(f"{wanted!r} could be {' or '.join(alike[:5])}. Give the whole name.")
    if not alike:
        raise LoreError(f"There is no lore called {wanted!r}. `starteller lore list` shows the names.")
    return alike


def _digest(source: Path) -> str:
    check_file(source)
    try:
        with source.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise unreadable(error) from None


def _is_gone(source: Path) -> bool:
    """A file that can't be reached just now isn't gone."""
    try:
        source.stat()
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return False


def _shown(name: str) -> str:
    return unicodedata.normalize("NFC", plain(name))
