"""Asks the product and the baseline for the same beats and kinds of idea."""

import time
from threading import Event

from engine.fiction.model.narrator import ModelNarrator
from engine.fiction.narrator import Scene
from engine.games import GAMES
from engine.settings import home
from rules_index.library import Library
from tests.evaluations.narration.baseline import Baseline
from tests.evaluations.narration.cases import INVENTED_IN, calls_and_decisions, cases, drafts

BLOCK = 10  # the two sides take turns, so that both meet the same load on the machine
GAMES_COUNTED = 3


class Run:
    def __init__(self, settings, results, seed):
        self.results, self.seed = results, seed
        self.library = Library(home(), print)
        self.narrator = ModelNarrator(settings, self.library, home() / "prompts")
        self.narrator.batch = True
        self.narrator.load()
        self.baseline = Baseline(settings)

    def beats(self, total):
        chosen = list(cases(total, self.seed).items())
        for start in range(0, len(chosen), BLOCK):
            for side, tell in (("product", self._told_by_product), ("baseline", self._told_by_baseline)):
                for name, case in chosen[start : start + BLOCK]:
                    if (key := f"beat/{side}/{name}") not in self.results:
                        self.results.add(key, outcome=case.beat.outcome, account=case.beat.account, **tell(case))

    def ideas(self, total):
        for kind, game in INVENTED_IN.items():
            cards, schema = drafts(kind, total, self.seed)
            for number, card in enumerate(cards):
                if (key := f"idea/product/{kind}/{number}") not in self.results:
                    self.results.add(key, **self._invented(card, schema, game))
                if (key := f"idea/baseline/{kind}/{number}") not in self.results:
                    idea = self.baseline.invent(kind)
                    self.results.add(key, name=idea.get("name", ""), text=idea.get("text", ""))

    def calls(self):
        for name in GAMES:
            if (key := f"calls/{name}") not in self.results:
                counts = [calls_and_decisions(name, self.seed + game) for game in range(GAMES_COUNTED)]
                calls, decisions = map(sum, zip(*counts, strict=True))
                self.results.add(key, calls=calls, decisions=decisions)

    def _told_by_product(self, case):
        warming, started = None, time.monotonic()
        if case.warmed:
            self.narrator.prepare(case.warmed, Event())
            warming = time.monotonic() - started
        pieces, wait, started = [], None, time.monotonic()
        for piece in self.narrator.tell(case.beat, case.scene, Event()):
            pieces.append(piece)
            if wait is None and piece.by == "model":
                wait = time.monotonic() - started
        self._pass_on_notices()
        prompt = self.narrator.last_request[-1][1].splitlines()
        return {
            "text": " ".join(piece.text for piece in pieces),
            "own": " ".join(piece.text for piece in pieces if piece.by == "model"),
            "wait": wait,
            "warming": warming,
            "setting": " ".join(line for line in prompt if line.startswith("Setting:")),
            "given": " ".join(line for line in prompt if not line.startswith("Setting:")),
        }

    def _told_by_baseline(self, case):
        passages = [passage.text for passage in self.library.setting(case.beat.account, case.scene.game)]
        told = self.baseline.tell(case, passages)
        return told | {"own": told["text"], "setting": " ".join(passages), "given": f"{case.beat.account} {case.roll}"}

    def _invented(self, card, schema, game):
        calls, started = self.narrator.usage.calls, time.monotonic()
        written, by_tables = self.narrator.invent(card, schema, Scene(game), Event()), card.from_tables()
        self._pass_on_notices()
        details = {label: written.details.get(label) for label in schema.model_fields if label != "text"}
        own = [phrase != by_tables.details.get(label) for label, phrase in details.items()]
        return {
            "name": written.name,
            "text": written.text,
            "details": details,
            "valid": written.text != by_tables.text and all(own),
            "calls": self.narrator.usage.calls - calls,
            "seconds": time.monotonic() - started,
        }

    def _pass_on_notices(self):
        for notice in self.narrator.take_notices():
            print(notice)
        self.narrator.try_again()
