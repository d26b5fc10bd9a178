"""A campaign seed: a pitch, and the prologue that bots play from it, on one page."""

from engine.core.state import Seating
from engine.core.turn import Turn
from engine.fiction.names import person
from engine.fiction.story import Story
from engine.fiction.templates import fill
from engine.fiction.text import as_sentence
from engine.games.contract import Happening
from engine.games.gemini.dressing import dress
from engine.games.gemini.people import FRIENDS, GIVEN_NEMESIS, scheme_of
from engine.games.gemini.rules import RULES
from engine.games.gemini.sequel import begin, export
from engine.games.gemini.summary import summary
from engine.games.gemini.tables import TABLES, Place, Villain
from engine.games.pleiades.start import Job, Named, Person, Region, Start
from engine.games.pleiades.writers.jobs import write_opportunity
from engine.games.pleiades.writers.notes import noted
from engine.games.workshop import Order, Pitch, Product
from engine.layout import Bullets, Heading, Page


def pitch(order: Order[Start], number: int) -> Pitch:
    villain, place = _conflict(order.story, number)
    unspent = Story(order.story.seed, order.story.avoided.phrases, order.story.theme_text)
    enemy = person(unspent.picker(f"pitch/{number}"), GIVEN_NEMESIS, "npc")
    return Pitch(villain.title, fill(villain.conflict, {"enemy": enemy, "place": place.name}), villain.doom)


def seed(order: Order[Start], number: int) -> Product[Start]:
    story = order.story
    villain, place = _conflict(story, number)
    enemy = person(story.picker(f"pitch/{number}"), GIVEN_NEMESIS, "npc")
    pitched = {
        "title": villain.title,
        "cast": [Person(name=enemy.name, pronoun=enemy.pronoun, standing="nemesis"), *order.start.cast],
        "region": Region(places=[Named(name=place.name, text=place.text), *order.start.region.places]),
    }
    turn = Turn(begin(Seating(story.seed + number, people=0), order.start.model_copy(update=pitched), story))
    RULES.run(turn)
    view = RULES.view(turn.state, None)
    dress(Happening(0, turn.events, view), story)
    for friend, reward in zip(FRIENDS[1:], ("cash", "maintenance"), strict=True):
        write_opportunity(story, f"job-{friend}", reward, friend, brief=True)
    order.describe()

    offers = [_against_the_nemesis(story, place.name), *(_offer(story, friend) for friend in FRIENDS[1:])]
    blocks = [*summary(view, story), Heading("First jobs", 3), Bullets([f"{job.name}: {job.text}" for job in offers])]
    page = Page(villain.title, f"A campaign seed from the Gemini prologue · seed {story.seed}", blocks)
    return Product(page, export(view, story).model_copy(update={"jobs": offers}))


def _against_the_nemesis(story: Story, place: str) -> Job:
    text = story[scheme_of(GIVEN_NEMESIS)].details["first_job"]
    name = f"A Move against {story[GIVEN_NEMESIS].called}"
    return Job(name=name, text=text, patron=story[FRIENDS[0]].name, place=place, outcome="offered")


def _offer(story: Story, patron: str) -> Job:
    job, place = story[f"job-{patron}"], noted(story, f"job-{patron}", "place")
    text = f"{job.text} {as_sentence(job.details['catch'])}"
    return Job(
        name=job.name, text=text, patron=story[patron].name, place=place.name if place else "", outcome="offered"
    )


def _conflict(story: Story, number: int) -> tuple[Villain, Place]:
    """Every conflict comes up, those on the theme first, before one returns in another place."""
    stream = story.picker("pitches").stream
    villains = stream.shuffled(TABLES.rows("villains.villain", Villain))
    places = stream.shuffled(TABLES.rows("words.places.world", Place))
    villains = [row for row in villains if not story.avoided.touch(row.wording)] or villains
    places = [row for row in places if not story.avoided.touch(row.wording)] or places
    themed = [row for row in villains if story.theme.touch(row.wording)]
    story.theme_matches += len(themed)
    villains.sort(key=lambda row: (not story.theme.touch(" ".join(row.tags)), row not in themed))
    laps, index = divmod(number, len(villains))
    return villains[index], places[(index + laps) % len(places)]
