"""Tells a move from looking, asking and talking, which cost nothing."""

import re
from dataclasses import dataclass
from typing import Literal

from engine.fiction.cards import Card
from engine.fiction.mentions import mentioned
from engine.fiction.story import Story

_LOOK = re.compile(r"((i|we) )?(look (around|at)|look$|where (am i|are we)|what (do|can) (i|we) see)", re.IGNORECASE)
_YES_NO = re.compile(r"(is|are|was|were|does|do|did|has|have|will)\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Intent:
    kind: Literal["move", "look", "recap", "sheet", "rules", "oracle", "spark", "talk"]
    words: str = ""
    card: Card | None = None


def intent_of(text: str, story: Story) -> Intent:
    named = next(iter(mentioned(story.listed.values(), text)), None)
    if _LOOK.match(text):
        return Intent("look", card=named)
    if text.endswith("?"):
        return Intent("oracle" if _YES_NO.match(text) else "spark", text)
    return Intent("move", text)
