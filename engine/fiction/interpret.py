"""Reads the player's own words as one of the legal moves. It proposes; it never rolls."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.fiction.cues import Cue
from engine.fiction.text import listed, stems


@dataclass(frozen=True, slots=True)
class Candidate:
    id: str
    label: str
    cues: Sequence[Cue]
    aside: bool = False  # an any-time move, which has to be asked for plainly


@dataclass(frozen=True, slots=True)
class Reading:
    move: Candidate | None
    question: str = ""  # what to ask when there is no telling
    shortlist: Sequence[Candidate] = ()  # what a model may choose among


def read_move(text: str, candidates: Sequence[Candidate]) -> Reading:
    """`candidates` come with the default first, and the first of equals wins."""
    said = set(stems(text))

    def score(candidate: Candidate) -> int:
        return sum(any((own := set(stems(p))) and own <= said for p in cue.phrases) for cue in candidate.cues)

    best = max(candidates, key=score)
    if score(best):
        return Reading(best)
    return Reading(None, f"Do you mean {listed((each.label for each in candidates[:3]), 'or')}?", candidates[:6])
