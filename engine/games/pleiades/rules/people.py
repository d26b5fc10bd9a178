"""Who the crew knows, and who comes back."""

from engine.core.streams import Stream
from engine.games.pleiades.rules.state import RIVAL, SHIP, Opportunity, Person, Role, Voyage

REMEMBERED = 16  # beyond these, only people who are bound to the crew can return
PATRONS: tuple[Role, ...] = ("patron", "friend", "contact", "retired")
FOES: tuple[Role, ...] = ("enemy", "nemesis")


def meet(state: Voyage, role: Role, met: bool = True) -> str:
    state.people.append(Person(id=state.new_id("npc"), role=role, met=met))
    return state.people[-1].id


def known(state: Voyage, roles: tuple[Role, ...]) -> list[str]:
    return [person.id for person in state.people if person.met and person.role in roles]


def deal_patron(state: Voyage, stream: Stream) -> str:
    offering = {offer.patron for offer in state.offers}
    old = [person for person in known(state, PATRONS) if person not in offering]
    return stream.choice(old) if old and stream.chance(1, 2) else meet(state, "patron", met=False)


def deal_involved(state: Voyage, job: Opportunity, stream: Stream, last: bool) -> tuple[str, bool]:
    """The person whom a challenge involves, and whether the name is an old one."""
    nemeses = known(state, ("nemesis",))
    if job.finale and last:
        return RIVAL, True
    if stream.chance(1, 2):
        return meet(state, "enemy"), False
    foes = known(state, FOES)
    aboard = {SHIP, *(character.id for character in state.crew)}
    within_reach = aboard | {person.id for person in state.people}
    bound = [person for person in _bound(state) if person in within_reach]
    gods = [RIVAL] if job.by == SHIP else []
    person = stream.choice(stream.choice([group for group in (foes, nemeses, bound, [job.patron, *gods]) if group]))
    bring_back(state, person)
    return person, True


def bring_back(state: Voyage, person_id: str) -> None:
    for index, person in enumerate(state.people):
        if person.id == person_id:
            del state.people[index]
            state.people.append(Person(id=person_id, role=person.role))
            return


def forget_strangers(state: Voyage) -> None:
    """Drop the patrons who were never taken up, and then whoever has been out of the story for longest."""
    lasting = {RIVAL, *_bound(state), *known(state, ("nemesis", "contact"))}
    passing = [person.id for person in state.people if person.met and person.id not in lasting]
    kept = lasting.union(passing[-REMEMBERED:])
    state.people = [person for person in state.people if person.id in kept]


def _bound(state: Voyage) -> list[str]:
    return [person for character in state.crew for bond in character.relationships for person in bond.people]
