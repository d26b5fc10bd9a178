"""The story so far on the current branch: prose under its scenes, with the mechanics set apart."""

from collections.abc import Iterator
from typing import Any

from engine.campaign import Campaign
from engine.fiction.text import counted
from engine.layout import Block, Chart, Described, Heading, Mechanics, Page, Paragraph

LABELS = {"note": "Note", "oracle": "The oracle"}


def journal_json(campaign: Campaign) -> dict[str, Any]:
    story = campaign.story
    story.settle_from_tables()
    with campaign.save.guarded():
        turns = _turns(campaign)
    shown = {"id", "kind", "name", "pronoun", "role", "text", "details", "status", "closed", "correction"}
    return {
        "campaign": campaign.name,
        "game": campaign.entry.id,
        "seed": story.seed,
        "turn": campaign.head.number,
        "over": not campaign.decision,
        "turns": turns,
        "cast": [card.model_dump(include=shown) for card in story.cast()],
        "threads": [card.model_dump(include=shown) for card in story.threads()],
        "start": campaign.export().model_dump(mode="json", exclude_none=True),
    }


def journal_page(campaign: Campaign) -> Page:
    story = campaign.story
    story.settle_from_tables()
    with campaign.save.guarded():
        turns = _turns(campaign)
    blocks: list[Block] = []
    for block in (block for turn in turns for block in _turn_blocks(turn)):
        if isinstance(block, Mechanics) and blocks and isinstance(last := blocks[-1], Mechanics):
            blocks[-1] = Mechanics([*last.lines, *block.lines])
        else:
            blocks.append(block)
    if not campaign.decision:
        blocks += campaign.game.ending(campaign.view, story)
    if len(turns) > 1:
        series = {name: [turn["gauges"].get(name, 0) for turn in turns] for name in turns[-1]["gauges"]}
        blocks += [Heading("The numbers"), Chart("Turn by turn", [turn["turn"] for turn in turns], series)]
    for title, cards in (("The cast", story.cast()), ("Threads", story.threads())):
        blocks += [Heading(title), *map(Described, cards)] if cards else []
    subtitle = f"{campaign.entry.title} · seed {story.seed} · {counted(campaign.head.number, 'turn')}"
    return Page(campaign.name, subtitle, blocks)


def _turns(campaign: Campaign) -> list[dict[str, Any]]:
    entries: dict[int, list[dict[str, Any]]] = {}
    for entry in campaign.save.entries():
        if entry.text:
            written = {"kind": entry.kind, "text": entry.text, "author": entry.author, "after": entry.after}
            entries.setdefault(entry.turn, []).append(written)
    turns = []
    for turn in campaign.save.branch():
        record = campaign.save.record(turn.id)
        answer = {"turn": turn.number, "choice": record["chosen"] or None, "label": turn.label, "text": record["text"]}
        turns.append(
            answer | {"events": record["events"], "gauges": record["gauges"]} | {"entries": entries.get(turn.id, [])}
        )
    return turns


def _turn_blocks(turn: dict[str, Any]) -> Iterator[Block]:
    waiting = sorted(turn["entries"], key=lambda entry: (entry["after"] is None, entry["after"]))
    for index, event in enumerate(turn["events"]):
        while waiting and waiting[0]["after"] is not None and waiting[0]["after"] < index:
            yield _entry_block(waiting.pop(0))
        if event["tone"] == "heading":
            yield Heading(event["text"])
        elif event["tone"] != "unseen":
            yield Mechanics([event["text"]])
    yield from map(_entry_block, waiting)


def _entry_block(entry: dict[str, Any]) -> Block:
    if entry["kind"] == "roll":
        return Mechanics([entry["text"]])
    return Paragraph(entry["text"], LABELS.get(entry["kind"], ""), quiet=entry["kind"] in ("speech", "spark"))
