"""How often a player's own words become the move that they meant.

    python -m tests.evaluations.own_words tuning|held-out [--model M --base-url U]

Each row in phrasings/ has `at`, a kind of decision; `say`, the words; and `want`, the patterns that each of the
offered option's facts may match. Without `want`, it is right to offer no move. A placeholder in `say` is filled from
a live decision, and one that names a fact, such as {actor}, must be matched too.
"""

import argparse
import os
import random
from collections import Counter
from fnmatch import fnmatchcase
from functools import cache
from itertools import count
from pathlib import Path
from string import Formatter
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

import rtoml

from engine.commands.own_words import own_words
from engine.model_choice import remember_model
from engine.session import Prose
from tests.driving import Table

FOLDER = Path(__file__).parent / "phrasings"
GAMES = ("stardust", "pleiades", "gemini")
VERDICTS = RIGHT, WRONG, ASKED = "right", "offered a wrong move", "asked or no move"
BASE_SEED = 7000
CAMPAIGNS_TRIED = 200
RANKS = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}
SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
SCENERY = {"ship": "ship", "me": "player-1", "alien": "culture-1"} | {
    trait: f"team-1-{trait}" for trait in ("background", "moment", "flaw")
}
_numbers = count(1)


class Outcome(NamedTuple):
    verdict: str
    kind: str
    said: str
    meant: str  # the label of one right move
    offered: str
    notices: list[str]


def measure(game, part, model=None, base_url=None, folder=FOLDER):
    """An Outcome for each of a game's phrasings in `part`, which is "tuning" or "held-out"."""
    rows = rtoml.load(folder / f"{game}-{part}.toml")["phrasings"]
    with (
        TemporaryDirectory() as home,
        patch.dict(os.environ, STARTELLER_HOME=home, STARTELLER_MODEL=""),
        patch("engine.frontends.json_loop.own_words", _without_prose),
        patch("engine.model_choice.remember_model", cache(remember_model)),  # the model is greeted only once
    ):
        return [_outcome(game, row, model, base_url) for row in rows]


def summary(outcomes):
    counts, total = Counter(outcome.verdict for outcome in outcomes), len(outcomes)
    return " · ".join(f"{verdict} {counts[verdict]}/{total} ({counts[verdict] / total:.1%})" for verdict in VERDICTS)


def _without_prose(session, text):
    """Prose is written as it is read, so leaving it unread spares the model."""
    return (reply for reply in own_words(session, text) if not isinstance(reply, Prose))


def _outcome(game, row, model, base_url):
    chance = random.Random(f"{BASE_SEED}/{row['say']}")
    for _ in range(CAMPAIGNS_TRIED):
        with Table(game, BASE_SEED + chance.randrange(10**6), f"try-{next(_numbers)}") as table:
            if found := _reach(table, row, chance):
                if model:
                    table.command(f"model {base_url} {model}")
                outcome = _judge(table, *found)
                table.command("model off")  # the choice is stored, and the next decision is reached without it
                return outcome
    raise LookupError(f"No {row['at']} decision in {game} has an option with {row.get('want')}.")


def _judge(table, said, right):
    decision = table.frame["decision"]
    labels = {option["id"]: option["label"] for option in decision["options"]} | {None: "no move"}
    offered = table.say(said)["understood"]
    verdict = RIGHT if offered in right else WRONG if offered else ASKED
    return Outcome(verdict, decision["kind"], said, labels[right[0]], labels[offered], table.notices)


def _reach(table, row, chance):
    """Take defaults until the row can be said. Gives its words and the right answers, or None if the game ends."""
    while not table.frame["over"]:
        decision = table.frame["decision"]
        if decision["kind"] == row["at"] and (found := _fill(table, row, chance)):
            # Passing some by spreads the rows through a game, and away from where the default is right.
            _, right = found
            if chance.random() < (0.2 if decision["default"] in right else 0.6):
                return found
        table.choose()
    return None


def _fill(table, row, chance):
    decision, want = table.frame["decision"], row.get("want", {})
    fields = [field for _, field, _, _ in Formatter().parse(row["say"]) if field]
    facts = {option["id"]: _facts(option, decision) for option in decision["options"]}
    fitting = {
        option: its
        for option, its in facts.items()
        if all(key in its and any(fnmatchcase(_plain(its[key]), each) for each in want[key]) for key in want)
    }
    story = table.campaign.story
    crew = [card.id for card in story.cast() if card.kind in ("combatant", "character") and card.id[-2:] != "-1"]
    scenery = SCENERY | {"lead": decision["facts"].get("actor"), "someone": chance.choice(crew)}
    targets = [its for its in fitting.values() if all((scenery | its).get(field) for field in fields)]
    if not targets:
        return None
    target = chance.choice(targets)
    said = row["say"].format_map({field: _spoken(field, (scenery | target)[field], story) for field in fields})
    named = [field for field in fields if field in target]
    right = [option for option, its in fitting.items() if all(its.get(field) == target[field] for field in named)]
    return said, right if want else [None]


def _facts(option, decision):
    """An option's facts, and those that a player sees by reading down the menu."""
    facts = dict(option["facts"], rolls=option["odds"] is not None)
    if "trait" in facts:
        facts.setdefault("traits", [facts["trait"]])
    if len(facts.get("ring", ())) == 2:
        facts["partner"] = facts["ring"][1]
    if facts.get("changes"):
        facts["event"] = facts["changes"]
    if facts.get("patron") == "ship":
        del facts["patron"]
    facts["about"] = facts.get("event")
    for scale in ("value", "level", "difficulty"):
        if scale in facts:
            values = [each["facts"][scale] for each in decision["options"] if scale in each["facts"]]
            lowest = facts[scale] == min(values)
            facts |= {"highest": facts[scale] == max(values), "lowest": lowest, "easiest": lowest}
    return facts


def _plain(value):
    return " ".join(map(str, value)) if isinstance(value, list) else str(value).lower()


def _spoken(field, value, story):
    if field == "card":
        return f"{RANKS.get(value[:-1], value[:-1])} of {SUITS[value[-1]]}"
    return str(value) if field == "face" else story[value].called


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", choices=("tuning", "held-out"))
    parser.add_argument("--model")
    parser.add_argument("--base-url")
    arguments = parser.parse_args()
    if bool(arguments.model) != bool(arguments.base_url):
        parser.error("--model and --base-url go together")
    everything = []
    for game in GAMES:
        outcomes = measure(game, arguments.part, arguments.model, arguments.base_url)
        everything += outcomes
        print(f"{game}: {summary(outcomes)}", flush=True)
        for miss in outcomes:
            if arguments.part == "tuning" and miss.verdict != RIGHT:
                print(f"  [{miss.kind}] {miss.said}\n      meant: {miss.meant}\n      offered: {miss.offered}")
    print(f"overall: {summary(everything)}")
    if troubled := sum(bool(outcome.notices) for outcome in everything):
        print(f"{troubled} replies came with a notice, so the model may not have answered them.")


if __name__ == "__main__":
    main()
