"""Search by meaning: the embedder and its two indexes, kept in step with the text."""

import shutil
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from rules_index.download import cached_files, download
from rules_index.embedder import Embedder
from rules_index.errors import Unavailable
from rules_index.lore_file import open_lore
from rules_index.rulebooks import Rulebooks

NEIGHBOURS = 60
PATIENCE = 3  # seconds to wait, once, for another process's build before matching lore by keywords
NOTICE_EVERY = 5  # seconds


class Meaning:
    """Raises Unavailable if the embedder or the index can't be had."""

    def __init__(self, home: Path, rulebooks: Rulebooks, notify: Callable[[str], None]) -> None:
        self._home, self._notify = home, notify
        self._embedder = Embedder(*(cached_files() or download(home / "index", notify)))
        from rules_index import vectors  # a second's loading, which keyword search never needs

        self._open_index = vectors.open_index
        rows = rulebooks.rows()
        notices = self._notices("the rules")
        self._own = self._open_index(home / "index" / "rules", repr(rows), lambda: rows, self._embedder, notices, 120)
        self._lore: vectors.VectorIndex | None = None
        self._lore_shelves: set[str] = set()
        self._revision = self._awaited = ""

    def embed(self, query: str) -> list[float]:
        return list(self._embedder.embed(query).tolist())

    def nearest_own(self, vector: Sequence[float], shelves: Sequence[str]) -> list[tuple[int, float]]:
        return self._own.nearest(vector, NEIGHBOURS, {"shelf": {"$in": list(shelves)}})

    def nearest_lore(self, vector: Sequence[float], shelves: Sequence[str]) -> list[tuple[int, float]]:
        if not self._lore:
            return []
        # A filter reads every row's metadata, so it is used only when something has to be left out.
        where = None if self._lore_shelves <= set(shelves) else {"shelf": {"$in": list(shelves)}}
        return self._lore.nearest(vector, NEIGHBOURS, where)

    def follow_lore(self, progress: Callable[[int, int], None] | None = None) -> None:
        """Open or build the index of the lore as it is now. With `progress`, wait for any other process's build."""
        with open_lore(self._home) as lore:
            revision = lore.revision()
            if revision == self._revision:
                return
            self._lore_shelves = lore.games()
        if self._lore:
            self._lore.close()
        self._lore, self._revision = None, ""
        folder = self._home / "index" / "lore"
        if not self._lore_shelves:
            shutil.rmtree(folder, ignore_errors=True)
        else:
            patience = -1 if progress else 0 if revision == self._awaited else PATIENCE
            progress = progress or self._notices("your lore")
            try:
                self._lore = self._open_index(folder, revision, self._lore_rows, self._embedder, progress, patience)
            except TimeoutError:
                self._awaited = revision
                return
            except Unavailable:
                self._revision = revision  # so that it isn't tried at every search
                raise
        self._revision = revision

    def _lore_rows(self) -> list[tuple[int, str, str]]:
        with open_lore(self._home) as lore:
            return lore.rows()

    def _notices(self, what: str) -> Callable[[int, int], None]:
        """A quick build says nothing."""
        due: float | None = None

        def report(done: int, total: int) -> None:
            nonlocal due
            due = due or time.monotonic() + 1
            if time.monotonic() > due:
                due = time.monotonic() + NOTICE_EVERY
                self._notify(f"Indexing {what} for search: {done / total:.0%}")

        return report
