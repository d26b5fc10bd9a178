"""Draws from tables without repeating, towards a theme and around the player's lines and veils."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, TypeVar
from zlib import crc32

from engine.core.streams import Stream
from engine.fiction.cards import Card
from engine.fiction.tables import Row
from engine.fiction.templates import can_fill, fill

if TYPE_CHECKING:
    from engine.fiction.story import Story

Entry = TypeVar("Entry", bound=str | Row)


class Picker:
    def __init__(self, story: "Story", stream: Stream, spend: bool) -> None:
        self.stream = stream
        self._story = story
        self._spend = spend

    def pick(self, table: Sequence[Entry]) -> Entry:
        """One of the entries that this story has used least."""
        story = self._story
        if story.avoided:
            table = [entry for entry in table if not story.avoided.touch(_wording(entry))] or table
        marks = [_mark(_wording(entry)) for entry in table]
        uses = [story.uses.get(mark, 0) for mark in marks]
        fewest = min(uses)
        fresh = [index for index, count in enumerate(uses) if count == fewest]
        if story.theme and (themed := [index for index in fresh if story.theme.touch(_wording(table[index]))]):
            story.theme_matches += 1
            fresh = themed
        index = self.stream.choice(fresh)
        if self._spend:
            story.use(marks[index])
        return table[index]

    def picks(self, table: Sequence[Entry], count: int) -> list[Entry]:
        chosen: list[Entry] = []
        for _ in range(count):
            chosen.append(self.pick([entry for entry in table if entry not in chosen] or table))
        return chosen

    def say(self, table: Sequence[str], /, **slots: Card | str | int | None) -> str:
        """A filled sentence. Entries that need a missing slot are passed over, so keep some that need only names."""
        return fill(self.pick([entry for entry in table if can_fill(entry, slots)]), slots)

    def phrase(self, table: Sequence[str], /, **slots: Card | str | int | None) -> str:
        """Like `say`, for words that go inside a sentence."""
        return fill(self.pick([entry for entry in table if can_fill(entry, slots)]), slots, phrase=True)


def _wording(entry: str | Row) -> str:
    return entry if isinstance(entry, str) else entry.wording


@cache
def _mark(wording: str) -> int:
    return crc32(wording.encode())
