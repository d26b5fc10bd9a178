"""What the rules ask, and what they report."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from engine.core.errors import Refusal
from engine.core.state import Step

Facts = dict[str, Any]  # JSON values: mechanics and ids, never fiction


@dataclass(slots=True)
class Event:
    """Something that happened, in sight of the whole table. `rule` is the id of its passage in `rules_index`."""

    kind: str
    rule: str
    facts: Facts


@dataclass(slots=True)
class Option:
    """A legal move. Its id names the move, never its rank."""

    id: str
    then: Sequence[Step] = ()
    facts: Facts = field(default_factory=dict)
    odds: float | None = None  # the exact chance of the roll that follows, with nothing more spent
    anytime: bool = False  # the same question is asked again afterwards
    tucked: bool = False  # left off the short menu
    asks: str | None = None  # what the player may type with it, such as "a name"; the rules never see the words
    for_people: bool = False  # no bot takes it
    encore: int = 0  # the number of the further season that it starts


@dataclass(slots=True)
class Decision:
    """A question for one seat, with every legal move, the best first."""

    kind: str
    seat: str
    rule: str
    options: list[Option]
    facts: Facts = field(default_factory=dict)

    def option(self, option_id: str) -> Option:
        for option in self.options:
            if option.id == option_id:
                return option
        raise Refusal("illegal", f"{option_id[:80]!r} is not a legal move now. Choose one of this decision's options.")
