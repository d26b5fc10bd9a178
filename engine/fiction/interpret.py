"""Reads the player's own words as one of the legal moves. It proposes; it never rolls."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engine.fiction.cues import Cue, sense
from engine.fiction.evidence import HINT, Hit, find_hits, is_empty
from engine.fiction.sentence import Word, occurrences, parse
from engine.fiction.text import listed, words

ENOUGH = 0.4  # for a reading to stand
CLOSE = 0.14  # a rival this near to it gets a question
WRONG_ACTOR, NAMED_ACTOR, ASIDE, UNASKED_EXTRA, REFUSAL = 1.5, 0.1, 0.35, 0.05, 0.9
MOST_CHOICES = 6
_QUESTIONS = {"actor": "Who does it", "action": "What do you do", "card": "Which card"}
Key = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Candidate:
    id: str
    label: str
    cues: Sequence[Cue]
    aside: bool = False  # an any-time move, which has to be asked for plainly
    odds: float | None = None

    def cue(self, aspect: str) -> Cue | None:
        return next((cue for cue in self.cues if cue.aspect == aspect), None)


@dataclass(frozen=True, slots=True)
class Reading:
    move: Candidate | None
    question: str = ""  # what to ask when there is no telling
    shortlist: Sequence[tuple[Cue, Candidate]] = ()  # what a model may choose among, and what sets each apart
    guessed: bool = False  # nothing in the words points to this move rather than another


@dataclass(frozen=True, slots=True)
class _Fit:
    candidate: Candidate
    score: float
    shown: frozenset[Key]  # its cues that the words point to


def read_move(text: str, candidates: Sequence[Candidate], earlier: str = "", prompt: str = "") -> Reading:
    """`candidates` come with the default first, and the first of equals wins.

    `earlier` words fill in whatever these leave open. Words from the `prompt` only restate the goal.
    """
    if same := next((each for each in candidates if words(each.label) == words(text)), None):
        return Reading(same)
    said, cues = parse(text), _distinct(cue for each in candidates for cue in each.cues)
    hits = find_hits(said, cues)
    goal = {word.stem for word in parse(prompt)}
    explained = {place for hit in hits if hit.firm and hit.cue.is_name for place in hit.places}
    trying = _places("attempt", said) | _places("agree", said) | _places("likeliest", said)
    explained |= trying
    unread = [word for n, word in enumerate(said) if not (n in explained or is_empty(word) or word.stem in goal)]
    if earlier and hits:
        hits += _carried(earlier, cues, hits)
    if _places("likeliest", said):
        candidates = sorted(candidates, key=lambda each: -(each.odds or 0))
    main = [each for each in candidates if not each.aside and not any(cue.needed for cue in each.cues)] or candidates

    fits = _fits(candidates, hits)
    telling = {_key(hit.cue) for hit in hits if abs(hit.weight) >= HINT / 2}
    telling -= set.intersection(*({_key(cue) for cue in fit.candidate.cues} for fit in fits)) if fits else telling
    best = fits[0] if fits else None
    has_actor = best and any(aspect == "actor" for aspect, _ in best.shown)
    if not best or not (has_actor or best.score >= ENOUGH or (best.score >= 0 > fits[-1].score and not unread)):
        restated = any(word.stem in goal and not is_empty(word) for word in said)
        if (trying or restated) and not any(word.denied for word in said) and (len(unread) < 2 or _wins(said)):
            rolling = (each for each in main if each.odds is not None and not _places("agree", said))
            return Reading(next(rolling, main[0]), guessed=True)
        return _ask(main, readable=len(unread) > 1)
    if missing := _named_but_missing(best, said, hits):
        return _ask([fit.candidate for fit in fits], missing, lead_in="That isn't on offer. ")
    margin = 1.0 if any(word.text == "or" for word in said) else CLOSE
    rivals = [fit for fit in fits if fit.shown - best.shown and best.score - fit.score < margin]
    meant = {_key(hit.cue) for hit in hits if hit.firm or not hit.cue.about}  # more than a word of a description
    rivals = [fit for fit in rivals if (fit.shown - best.shown) & meant or not fit.shown & best.shown & meant]
    if rivals := [fit for fit in rivals if _disagree(best, fit)]:
        return _ask([fit.candidate for fit in (best, *rivals)], _disagree(best, rivals[0]), readable=margin == CLOSE)
    equals = [fit.candidate for fit in fits if best.score - fit.score < CLOSE and fit.shown >= best.shown]
    for aspect in ("action", "skill"):
        is_open = not any(key[0] == aspect for key in best.shown) and len(_by_value(equals, aspect)) > 1
        if is_open and not _wins(said) and (unread or (aspect == "action" and not has_actor and best.shown)):
            return _ask(equals, aspect, readable=bool(unread))
    return Reading(best.candidate, guessed=not telling)


def telling_of(text: str, move: Candidate, least: int = 1) -> str:
    """The part of the words that tells something, which "play the king" and "take the loss" don't."""

    def told(part: str) -> list[str]:
        said = parse(part)
        named = [cue.phrases if cue.is_name else (cue.value,) for cue in move.cues]
        places = {place for phrases in named for found in occurrences(phrases, said) for place in found}
        places |= _places("attempt", said) | _places("agree", said) | _places("refuse", said)
        return [word.stem for n, word in enumerate(said) if not (n in places or is_empty(word) or word.denied)]

    first, *rest = re.split(r"(?::|\s[-–—]|[,.;])\s+", text, maxsplit=1)
    names_only = all(cue.is_name for cue in move.cues if any(occurrences(cue.phrases, parse(first))))
    if rest and not told(first) and (text[len(first)] != "," or not names_only):
        text = rest[0].strip('"“”')
    points_at_label = set(told(text)) <= {word.stem for word in parse(move.label)}
    return text if len(told(text)) >= least and not points_at_label else ""


def _key(cue: Cue) -> Key:
    return cue.aspect, cue.value


def _distinct(cues: Iterable[Cue]) -> list[Cue]:
    return list({_key(cue): cue for cue in cues}.values())


def _places(name: str, said: Sequence[Word]) -> set[int]:
    return {place for found in occurrences(sense(name).phrases, said) for place in found}


def _wins(said: Sequence[Word]) -> bool:
    """Claiming the result is an attempt, however it is dressed up."""
    return any(not said[place].denied for place in _places("winning", said))


def _carried(earlier: str, cues: Sequence[Cue], hits: Sequence[Hit]) -> list[Hit]:
    settled, after = {hit.cue.aspect for hit in hits if hit.weight > 0}, max(hit.places[-1] for hit in hits) + 1
    old = [hit for hit in find_hits(parse(earlier), cues) if hit.cue.aspect not in settled]
    return [Hit(hit.cue, (after + hit.places[0],), hit.weight * 0.9, hit.firm) for hit in old]


def _fits(candidates: Sequence[Candidate], hits: Sequence[Hit]) -> list[_Fit]:
    """The moves that may be meant, best first. Each word counts once for a move, for the cue that it suits best."""
    by_cue: dict[Key, list[Hit]] = {}
    for hit in hits:
        by_cue.setdefault(_key(hit.cue), []).append(hit)
    actors = {hit.cue.value for hit in hits if hit.cue.aspect == "actor" and hit.firm and hit.weight > 0}
    spoken_of = {hit.cue.aspect for hit in hits if hit.firm and hit.weight > 0}
    denied = [hit for hit in hits if hit.weight < 0 and hit.cue.aspect != "actor"]
    fits = []
    for candidate in candidates:
        gains: dict[int, float] = {}
        losses: dict[int, float] = {}
        score, shown, asked = -ASIDE * candidate.aside, set(), not candidate.aside
        for cue in candidate.cues:
            own = by_cue.get(_key(cue), [])
            firm = any(hit.firm and hit.weight > 0 for hit in own)
            if cue.needed and not firm:
                break
            asked = asked or (firm and cue.aspect == "action")
            if cue.aspect == "actor" and actors:  # who acts chooses among moves that have an actor, and no more
                score += NAMED_ACTOR if firm else -WRONG_ACTOR
                shown |= {_key(cue)} if firm else set()
                continue
            for hit in own:
                tally = gains if hit.weight > 0 else losses
                tally[hit.places[0]] = max(tally.get(hit.places[0], 0), abs(hit.weight))
            if any(hit.weight > 0 for hit in own):
                shown.add(_key(cue))
            elif denied and not own and "no" in cue.phrases:
                score += REFUSAL
                shown.add(_key(cue))
            elif cue.aspect in spoken_of:
                score -= UNASKED_EXTRA
        else:
            if asked:
                fits.append(_Fit(candidate, score + sum(gains.values()) - sum(losses.values()), frozenset(shown)))
    return sorted(fits, key=lambda fit: -round(fit.score, 3))


def _named_but_missing(best: _Fit, said: Sequence[Word], hits: Sequence[Hit]) -> str:
    """The aspect for which the words ask for something that this move hasn't got, such as a card not in the hand."""
    taken = {place for hit in hits if _key(hit.cue) in best.shown and hit.firm for place in hit.places}
    for cue in best.candidate.cues:
        named = [found for found in occurrences(cue.rivals, said) if not said[found[0]].denied]
        if _key(cue) not in best.shown and any(taken.isdisjoint(found) for found in named):
            return cue.aspect
    return ""


def _disagree(best: _Fit, rival: _Fit) -> str:
    """The aspect on which to ask between two readings."""
    for aspect in ("action", *sorted(aspect for aspect, _ in rival.shown - best.shown)):
        if len(_by_value([best.candidate, rival.candidate], aspect)) > 1:
            return aspect
    return ""


def _by_value(candidates: Iterable[Candidate], aspect: str) -> list[tuple[Cue, Candidate]]:
    firsts: dict[str, tuple[Cue, Candidate]] = {}
    for candidate in candidates:
        if cue := candidate.cue(aspect):
            firsts.setdefault(cue.value, (cue, candidate))
    return list(firsts.values())


def _ask(among: Sequence[Candidate], aspect: str = "", readable: bool = False, lead_in: str = "") -> Reading:
    """One short question. A model gets the choices too, if there are words that it might make more of."""
    aspects = [aspect] if aspect else ["action", "skill", "pile", *(cue.aspect for cue in among[0].cues)]
    aspect = next((each for each in aspects if len(_by_value(among, each)) > 1), "")
    if not aspect:
        return Reading(None, f"{lead_in}Do you mean “{among[0].label}”?")
    choices = _by_value(among, aspect)
    values = [cue.value for cue, _ in choices[:MOST_CHOICES]] + ["another"] * (len(choices) > MOST_CHOICES)
    question = _QUESTIONS.get(aspect, "Which do you mean")
    if aspect == "skill" and len(actors := _by_value(among, "actor")) == 1:
        question = f"How does {actors[0][0].value} go about it"
    elif aspect == "skill":
        question = "How do you go about it"
    return Reading(None, f"{lead_in}{question}: {listed(values, 'or')}?", choices if readable else ())
