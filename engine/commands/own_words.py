"""What the player types that is neither a choice nor a command. It proposes a move, or only looks, asks or talks."""

from collections.abc import Iterator

from engine.commands import looking, solo
from engine.fiction.intents import intent_of
from engine.fiction.interpret import Candidate, read_move
from engine.fiction.text import plain
from engine.layout import Paragraph
from engine.menu import menu
from engine.session import Proposal, Reply, Session


def own_words(session: Session, typed: str) -> Iterator[Reply]:
    text, session.proposal = plain(typed), None
    intent = intent_of(text, session.campaign.story)
    if intent.kind == "talk" and intent.card:
        return solo.talk_to(session, intent.card, intent.words)
    if intent.kind == "look" and intent.card:
        return looking.about(session, intent.card)
    run = {
        "look": looking.look,
        "recap": looking.recap,
        "sheet": looking.sheet,
        "rules": looking.ask,
        "oracle": solo.oracle,
        "spark": solo.spark,
        "move": _propose,
    }[intent.kind]
    return run(session, intent.words)


def _propose(session: Session, text: str) -> Iterator[Reply]:
    campaign = session.campaign
    question, moves = campaign.open_question(), menu(campaign)
    candidates = [
        Candidate(option.id, label, campaign.game.cues(question, option), option.anytime)
        for option, label in sorted(moves.choices, key=lambda choice: choice.option is not moves.default)
    ]
    reading = read_move(text, candidates)
    move = reading.move
    if not move and reading.shortlist and session.teller.narrator.model:
        with session.teller.turn(session.stop) as narrator:
            index = narrator.pick(text, moves.prompt, [each.label for each in reading.shortlist], session.stop)
        move = None if index is None else reading.shortlist[index]
    if move:
        session.proposal = Proposal(question.decision.option(move.id), text)
        yield session.proposal
    else:
        yield Paragraph(reading.question)
