"""The SQLite file that holds the text of the user's lore. It is their data, where the index is only a cache."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path, PurePosixPath

from rules_index.errors import LoreError
from rules_index.keywords import TABLE
from rules_index.passages import Passage

FORMAT = 1
_SCHEMA = [
    "CREATE TABLE files (id INTEGER PRIMARY KEY, name TEXT UNIQUE NOT NULL, source BLOB UNIQUE NOT NULL,"
    " game TEXT NOT NULL, digest TEXT NOT NULL)",
    # Ids are never used twice, so an index that is out of date can't point at the wrong passage.
    "CREATE TABLE passages (id INTEGER PRIMARY KEY AUTOINCREMENT, file INTEGER NOT NULL, number INTEGER NOT NULL,"
    " place TEXT NOT NULL)",
    "CREATE INDEX passages_by_file ON passages (file)",
    TABLE,  # each passage's text, under the same id
    "CREATE TABLE revision (token TEXT NOT NULL)",
    "INSERT INTO revision VALUES ('')",
    f"PRAGMA user_version = {FORMAT}",
]
_JOINED = "passages JOIN files ON files.id = file JOIN texts ON texts.rowid = passages.id"


class LoreFile:
    """The file, for the length of one transaction."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection

    def revision(self) -> str:
        """Changes whenever the passages do."""
        return str(self.connection.execute("SELECT token FROM revision").fetchone()[0])

    def files(self) -> list[tuple[str, bytes, str, int]]:
        """Each file's name, source, game and number of passages."""
        count = "SELECT count(*) FROM passages WHERE file = files.id"
        return self.connection.execute(f"SELECT name, source, game, ({count}) FROM files ORDER BY name").fetchall()

    def size(self) -> int:
        return int(self.connection.execute("SELECT count(*) FROM passages").fetchone()[0])

    def games(self) -> set[str]:
        return {game for (game,) in self.connection.execute("SELECT DISTINCT game FROM files")}

    def rows(self) -> list[tuple[int, str, str]]:
        """What to embed."""
        return self.connection.execute("SELECT rowid, shelf, subject || '. ' || text FROM texts").fetchall()

    def passages_if_same(self, name: str, source: bytes, game: str, digest: str) -> int:
        query = (
            "SELECT count(*) FROM files JOIN passages ON file = files.id"
            " WHERE name = ? AND source = ? AND game = ? AND digest = ?"
        )
        return int(self.connection.execute(query, (name, source, game, digest)).fetchone()[0])

    def put(self, name: str, source: bytes, game: str, digest: str, passages: Sequence[tuple[str, str]]) -> bool:
        """True if it took the place of an earlier version."""
        replaced = self.delete(name)
        run = self.connection.execute
        file = run("INSERT INTO files VALUES (NULL, ?, ?, ?, ?)", (name, source, game, digest)).lastrowid
        for number, (place, text) in enumerate(passages, 1):
            row = run("INSERT INTO passages VALUES (NULL, ?, ?, ?)", (file, number, place)).lastrowid
            subject = _subject(name, place)
            run("INSERT INTO texts (rowid, subject, text, shelf) VALUES (?, ?, ?, ?)", (row, subject, text, game))
        self._revise()
        return replaced

    def delete(self, name: str) -> bool:
        run = self.connection.execute
        file = run("SELECT id FROM files WHERE name = ?", (name,)).fetchone()
        if file:
            run("DELETE FROM texts WHERE rowid IN (SELECT id FROM passages WHERE file = ?)", file)
            run("DELETE FROM passages WHERE file = ?", file)
            run("DELETE FROM files WHERE id = ?", file)
            self._revise()
        return bool(file)

    def passage(self, row: int) -> Passage | None:
        query = f"SELECT name, number, place, game, text FROM {_JOINED} WHERE passages.id = ?"
        if not (found := self.connection.execute(query, (row,)).fetchone()):
            return None
        name, number, place, game, text = found
        return Passage(f"{name}#{number}", game, "lore", "lore", f"{name}: {place}" if place else name, text)

    def _revise(self) -> None:
        self.connection.execute("UPDATE revision SET token = lower(hex(randomblob(8)))")


@contextmanager
def open_lore(home: Path, to_write: bool = False) -> Iterator[LoreFile]:
    """Reading makes no file: with none there, it sees empty lore."""
    path = home / "lore.sqlite"
    try:
        if to_write:
            home.mkdir(parents=True, exist_ok=True)
        on_disk = to_write or (path.exists() and path.stat().st_size > 0)
        with closing(sqlite3.connect(path if on_disk else ":memory:", timeout=30, isolation_level=None)) as connection:
            connection.execute("BEGIN IMMEDIATE" if to_write else "BEGIN")
            version = connection.execute("PRAGMA user_version").fetchone()[0]
            if version > FORMAT:
                raise LoreError(f"{path} is from a newer Starteller. Upgrade to use that lore.")
            for statement in [] if version else _SCHEMA:
                connection.execute(statement)
            yield LoreFile(connection)
            connection.execute("COMMIT")
    except (OSError, sqlite3.OperationalError) as error:
        raise LoreError(f"{path} can't be used ({error}). Check the folder's permissions and free space.") from None
    except sqlite3.DatabaseError as error:
        raise LoreError(f"{path} is damaged ({error}). Move it away, and add your lore again.") from None


def _subject(name: str, place: str) -> str:
    """What a passage is about: a note is often named for someone whom its text calls only "she"."""
    stem = PurePosixPath(name).stem.replace("_", " ")
    if not place or place.removeprefix("page ").isdigit():
        return stem
    return place if stem.casefold() in place.casefold() else f"{stem} › {place}"
