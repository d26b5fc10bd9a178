"""The prose for each event, from the tables."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from engine.core.decisions import Event, Facts
from engine.fiction.beats import Beat, Outcome
from engine.fiction.story import Story
from engine.fiction.text import listed
from engine.games.contract import Happening
from engine.games.stardust.dressing import sighting_id
from engine.games.stardust.fixtures import loophole, premise
from engine.games.stardust.rules.state import Team
from engine.games.stardust.rules.terms import MONTAGE
from engine.games.stardust.rules.view import View
from engine.games.stardust.teller import Teller

COSTS = {
    "athletics": "humanity's name for fair play suffered",
    "culture": "the galaxy now thinks humans vulgar",
    "politics": "powerful diplomats were offended",
}


def beats(happening: Happening[View], story: Story) -> Sequence[Beat]:
    told: list[Beat] = []
    for index, event in enumerate(happening.events):
        if tell := TELLINGS.get(event.kind):
            told += tell(Teller(happening, index, story))
    # A model tells one beat a turn: the first that is a person's own doing.
    bots = happening.view.bots
    first = next((b for b in told if b.account and happening.events[b.after].facts["seat"] not in bots), None)
    return [beat if beat is first else replace(beat, account="") for beat in told]


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _outcome(t: Teller) -> Outcome:
    return "success" if t.facts["success"] else "failure"


def _either(t: Teller, table: str, fact: str = "success") -> str:
    return f"{table}.{'good' if t.facts[fact] else 'bad'}"


def _act(t: Teller, request: str) -> str:
    """What a favour or a warning is about. The player may have rewritten its card."""
    return t.story[t.facts[request]].slots.get("act", f"use {t.facts['skill'].title()}")


def _week(t: Teller) -> list[Beat]:
    week, tracks = t.facts["week"], t.view.tracks.values()
    if week > 1:
        mood = "high" if min(tracks) >= week - 1 else "low" if sum(tracks) < week else "mixed"
        return [Beat(t.index, t.say(f"scenes.week_{week}"), t.say(f"scenes.mood.{mood}"))]
    montages = [_montage(t, team) for team in t.view.teams if team.id not in t.view.bots]
    return [*montages, Beat(t.index, t.say("scenes.week_1"), t.say("scenes.welcome"))]


def _montage(t: Teller, team: Team) -> Beat:
    film = []
    for part, trait in zip(MONTAGE, team.traits, strict=True):
        table = f"scenes.montage.{part}.{'told' if 'told' in t.story[trait].slots else 'named'}"
        film.append(t.say(table, team=t.story[team.id], trait=t.story[trait]))
    stars = [t.story[member.id] for member in team.combatants]
    return Beat(t.index, _joined(*film), _joined(*(star.text for star in stars if star.text.startswith(star.called))))


def _researched(t: Teller) -> list[Beat]:
    digging = t.say(f"preparation.research.{t.view.event(t.facts['event']).research_skill}")
    opening = _joined(digging, premise(t.cards["event"]), t.say(_either(t, "preparation.findings")))
    return [Beat(t.index, opening, t.cards["lack"].text if "lack" in t.cards else "", _outcome(t))]


def _weakness(t: Teller) -> list[Beat]:
    weakness = t.cards["alien"].from_tables().details["rumoured_weakness"].rstrip(".")
    return [Beat(t.index, t.say(_either(t, "preparation.weakness", "confirmed"), weakness=weakness))]


def _connection(t: Teller) -> list[Beat]:
    return [Beat(t.index, t.say("abilities.connection"), outcome="success")] if t.facts["success"] else []


def _prepared(t: Teller) -> list[Beat]:
    making = t.say("preparation.making", making=t.cards["trait"].slots.get("making", "works late"))
    if marked := t.facts["marked"]:
        opening = _joined(making, t.say("preparation.exhausted", marked=t.story[marked]))
        account = t.fill("{who} got something ready for {event} and succeeded, but wore the whole team out.")
        return [Beat(t.index, opening, "", "costly", account, t.subjects("who", "trait"), foreseeable=True)]
    return [
        Beat(t.index, making, t.say(_either(t, "preparation.ready")), "success" if t.facts["success"] else "neutral")
    ]


def _allied(t: Teller) -> list[Beat]:
    opening = _joined(
        t.say(_either(t, "preparation.ally")), t.say(_either(t, "preparation.terms"), act=_act(t, "request"))
    )
    ending = "and succeeded" if t.facts["success"] else "but failed, and got a warning instead"
    account = t.fill(f"{{who}} tried to win over {{contact.full}} of the {{alien}} {ending}.")
    colour = t.say("preparation.parting")
    return [Beat(t.index, opening, colour, _outcome(t), account, t.subjects("who", "contact", "alien"))]


def _rest(t: Teller) -> list[Beat]:
    members = t.picker.stream.sample(t.view.team(t.facts["seat"]).combatants, 2)
    return [Beat(t.index, t.say("preparation.rest", who=t.story[members[0].id], other=t.story[members[1].id]))]


def _event(t: Teller) -> list[Beat]:
    researched, sighting = t.facts["researched"], t.story.cards.get(sighting_id(t.facts["event"]))
    opening = t.say(f"scenes.arrival.{t.arena}.{'ready' if researched else 'blind'}")
    news = "" if researched else premise(t.cards["event"])
    return [Beat(t.index, opening, _joined(news, sighting.text if sighting else ""))]


def _set_up(t: Teller) -> list[Beat]:
    return [Beat(t.index, t.deed(t.facts["success"]), t.say(_either(t, "scenes.set_up")), _outcome(t))]


def _favour(t: Teller) -> list[Beat]:
    opening = t.say(_either(t, "scenes.favour"), act=_act(t, "favour"))
    return [Beat(t.index, opening, t.say(_either(t, "scenes.thanks")), _outcome(t))]


def _taboo(t: Teller) -> list[Beat]:
    return [Beat(t.index, t.say("scenes.taboo", act=_act(t, "warning")), outcome="failure")]


def _stand_in(t: Teller) -> list[Beat]:
    return [Beat(t.index, t.say("abilities.stand_in"), t.say("abilities.cover") if t.facts["cover"] else "")]


def _conflict(t: Teller) -> list[Beat]:
    return [Beat(t.index, t.say(_either(t, "abilities.conflict")), outcome=_outcome(t))]


def _repair(t: Teller) -> list[Beat]:
    return [Beat(t.index, t.say("abilities.repair"))]


def _equipment(t: Teller) -> list[Beat]:
    return [Beat(t.index, t.say("abilities.broken"), outcome="failure")] if t.facts["broke"] else []


def _retry(t: Teller) -> list[Beat]:
    return [Beat(t.index, t.say(_either(t, "abilities.retry", "allowed")))]


def _loophole(t: Teller) -> list[Beat]:
    argument = t.say("abilities.argues", argument=loophole(t.picker, t.cards["event"], t.facts["rules"]))
    return [Beat(t.index, _joined(argument, t.say(_either(t, "abilities.ruling"))), outcome=_outcome(t))]


def _result(t: Teller) -> list[Beat]:
    result, event = t.facts["result"], t.cards["event"]
    won = result != "lost"
    deed = t.deed(result == "won")
    aim = "win {event}" if t.arena == "sport" else "impress everyone at {event}"
    outcome: Outcome
    if result == "pushed":
        verdict, outcome = t.say(f"results.pushed.{t.arena}.{t.facts['cost']}"), "costly"
        ending, colour = f"and succeeded, but {COSTS[t.facts['cost']]}", t.say("results.aftermath")
    else:
        verdict, outcome = t.say(f"results.{result}.{t.arena}"), "success" if won else "failure"
        ending = "and succeeded" if won else "but failed"
        colour = _joined(event.slots.get(result, ""), _credit(t, won) or t.say(f"results.crowd.{result}"))
    account = t.fill(f"{{who}} tried to {aim} {ending}.")
    return [
        Beat(t.index, _joined(deed, verdict), colour, outcome, account, t.subjects("who", "event"), foreseeable=True)
    ]


def _credit(t: Teller, won: bool) -> str:
    """A word for the trait or the teammates that made the difference, two times in three."""
    if t.picker.stream.chance(1, 3):
        return ""
    roll = next((event.facts for event in reversed(t.earlier) if event.kind == "roll"), None)
    traits = [part["trait"] for part in roll["modifiers"] if part["reason"] == "trait"] if roll else []
    if won and traits and not t.facts["rescue"]:
        trait = t.story[traits[0]]
        return t.say("results.weakness" if trait.kind == "weakness" else "results.trait", trait=trait)
    if others := t.facts["helpers" if won else "fumblers"]:
        names = listed(t.story[other].called for other in others)
        return t.say("results.helpers" if won else "results.fumblers", others=names)
    return ""


def _outcomes(t: Teller) -> list[Beat]:
    """A track's outcomes make one passage, after the last of them."""

    def same_track(events: Sequence[Event]) -> list[Facts]:
        return [event.facts for event in events if event.kind == "outcome" and event.facts["track"] == t.facts["track"]]

    if same_track(t.later):
        return []
    return [Beat(t.index, _joined(*(t.story[facts["outcome"]].text for facts in [*same_track(t.earlier), t.facts])))]


def _epilogue(t: Teller) -> list[Beat]:
    facts = t.facts
    if facts["won"]:
        record = "champion" if facts["won"] > 1 else "winner"
    elif facts["led"]:
        record = "beaten"
    elif facts["assists"] or facts["fumbles"]:
        record = "helper" if facts["assists"] >= facts["fumbles"] else "fumbler"
    else:
        record = "bystander"
    fate = f"ending.fates.{facts['archetype'].replace('-', '_')}.{'bad' if facts['medal'] == 'none' else 'good'}"
    return [Beat(t.index, t.say(f"ending.records.{record}"), t.say(fate))]


def _ending(t: Teller) -> list[Beat]:
    medal = t.facts["outcome"]
    flaws = [t.story[f"{team.id}-flaw"] for team in t.view.teams if team.id not in t.view.bots]
    loose_ends = [flaw.slots.get("badly" if medal == "none" else "well", "") for flaw in flaws]
    return [Beat(t.index, t.say(f"ending.medal.{medal}"), _joined(*loose_ends, t.say("ending.last_words")))]


TELLINGS: dict[str, Callable[[Teller], list[Beat]]] = {
    "week": _week,
    "researched": _researched,
    "weakness": _weakness,
    "connection": _connection,
    "prepared": _prepared,
    "allied": _allied,
    "rest": _rest,
    "event": _event,
    "set_up": _set_up,
    "favour": _favour,
    "taboo": _taboo,
    "stand_in": _stand_in,
    "conflict": _conflict,
    "repair": _repair,
    "equipment": _equipment,
    "retry": _retry,
    "loophole": _loophole,
    "result": _result,
    "outcome": _outcomes,
    "epilogue": _epilogue,
    "ending": _ending,
}
