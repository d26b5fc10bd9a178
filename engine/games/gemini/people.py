"""The people and places that a prologue's events share. They are all named first, and join the cast when met."""

from engine.fiction.cards import Card
from engine.fiction.story import Story
from engine.fiction.templates import fill
from engine.games.gemini.rules.cards import CLUBS, suit
from engine.games.gemini.rules.state import Play
from engine.games.gemini.rules.view import View
from engine.games.gemini.tables import TABLES, Place, Villain
from engine.games.pleiades.start import Named, Someone
from engine.games.pleiades.writers.people import write_npc

FRIENDS = ("friend-1", "friend-2", "friend-3")
PLACES = ("place-1", "place-2", "place-3", "place-4", "place-5")
ENEMIES = ("enemy-1", "enemy-2", "enemy-3")  # the first is behind the GM's big cards
GIVEN_NEMESIS = "nemesis"  # a start file's, who takes the first enemy's place and every club
BIG_CARD = 8


def write_place(story: Story, card_id: str, given: Named | None = None) -> Card:
    taken = {story[other].name for other in PLACES if other in story}
    free = [row for row in TABLES.rows("words.places.world", Place) if row.name not in taken]
    words = given if given and given.name else story.picker(card_id).pick(free)
    return story.add(Card(id=card_id, kind="place", name=words.name, text=words.text))


def write_friend(story: Story, card_id: str, given: Someone | None = None) -> Card:
    write_npc(story, card_id, given)
    return story.update(card_id, listed=None)


def write_enemy(story: Story, card_id: str, given: Someone | None = None, title: str = "") -> Card:
    """An enemy goes by their last name, and has a scheme: the one for their role or that title, if any."""
    rows = TABLES.rows("villains.villain", Villain)
    known = [row for row in rows if row.title == title or (given and row.role == given.role)]
    row = story.picker(scheme_of(card_id)).pick(known or rows)
    place = story[PLACES[ENEMIES.index(card_id) if card_id in ENEMIES else 0]]
    dealt = {"role": row.role, "want": fill(row.want, {"place": place}, phrase=True)}
    someone = given or Someone()
    someone = someone.model_copy(update={part: words for part, words in dealt.items() if not getattr(someone, part)})
    card = write_npc(story, card_id, someone)
    enemy = story.update(card_id, short=card.name.split()[-1], listed=None)
    slots = {"enemy": enemy, "place": place, "friend": story[FRIENDS[0]]}
    scheme = Card(id=scheme_of(card_id), kind="scheme", name=row.title, text=fill(row.conflict, slots))
    scheme.details = {"if_nobody_acts": row.doom, "first_job": fill(row.job, slots)}
    story.add(scheme)
    return enemy


def meet(story: Story, card_id: str, status: str) -> bool:
    """Add someone to the cast, and say whether they are new to it. A model describes those who will last."""
    card = story[card_id]
    if card.listed:
        return False
    lasting = card.author == "tables" and card_id not in ENEMIES[1:]
    brief = {"who": f"{card.role}, {status}", "wants": card.details["want"]} if lasting else None
    story.add(card.model_copy(update={"listed": "cast", "status": status}), brief)
    return True


def scheme_of(enemy_id: str) -> str:
    return f"scheme-{enemy_id}"


def enemies(story: Story) -> tuple[str, ...]:
    return (GIVEN_NEMESIS, *ENEMIES[1:]) if GIVEN_NEMESIS in story else ENEMIES


def enemy_for(value: int, story: Story) -> str:
    chief, *petty = enemies(story)
    return chief if value >= BIG_CARD else petty[value % len(petty)]


def enemy_behind(play: Play, story: Story) -> str:
    always_the_chief = play.id == "event-1" or (GIVEN_NEMESIS in story and suit(play.card) == CLUBS)
    return enemy_for(BIG_CARD if always_the_chief else play.value, story)


def nemesis(view: View, story: Story) -> Card:
    """Until creation names one, the chief enemy."""
    if GIVEN_NEMESIS in story or not view.creation.nemesis:
        return story[enemies(story)[0]]
    return story[enemy_behind(view.play(view.creation.nemesis), story)]
