"""The terminal loop's input from a person, through prompt-toolkit."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

from prompt_toolkit import ANSI, PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.keys import Keys
from prompt_toolkit.patch_stdout import patch_stdout
from prompt_toolkit.shortcuts import CompleteStyle
from rich.console import Console, RenderableType

from engine.frontends.drawing import show
from engine.frontends.pipe import Pipe
from engine.frontends.streams import showable

SKIP_KEYS = (Keys.ControlC, Keys.ControlM, Keys.ControlJ, Keys.ControlD, Keys.Escape)


class Completions(Completer):
    """Commands after a slash, and names anywhere else."""

    def __init__(self, commands: Iterable[str], names: Callable[[], Iterable[str]]) -> None:
        self._commands = [f"/{command}" for command in commands]
        self._names = names

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        word = document.get_word_before_cursor(WORD=True)
        for whole in self._commands if word.startswith("/") else sorted(set(self._names())):
            if whole.lower().startswith(word.lower()):
                yield Completion(whole, -len(word))


class Keyboard(Pipe):
    """The menu is part of the prompt, so late descriptions appear above it and it leaves no clutter behind."""

    live = True

    def __init__(self, console: Console, completions: Completions) -> None:
        super().__init__(console)
        os.environ["PROMPT_TOOLKIT_NO_CPR"] = "1"  # nothing here needs the cursor's row, and asking for it can stall
        self._typed_ahead = ""
        self._session: PromptSession[str] = PromptSession(
            completer=completions,
            complete_style=CompleteStyle.READLINE_LIKE,
            complete_while_typing=False,
            erase_when_done=True,
        )

    def read(self, above: RenderableType, started: Callable[[], None] = lambda: None) -> str | None:
        with self.console.capture() as menu:
            show(self.console, above)
        message = ANSI(f"{showable(menu.get())}> ")
        typed, self._typed_ahead = self._typed_ahead, ""
        while True:
            try:
                with patch_stdout(raw=True):
                    return self._session.prompt(message, default=typed, pre_run=started)
            except EOFError:
                return None
            except KeyboardInterrupt:
                if not self._session.default_buffer.text:  # the first Ctrl-C only clears the line
                    raise
                typed, started = "", lambda: None

    @contextmanager
    def skippable(self, stop: Event) -> Iterator[None]:
        """Ctrl-C, Enter or Escape sets `stop`. An Enter meant to skip must not also take the next default."""
        keyboard, done = self._session.input, Event()

        def watch() -> None:
            while not done.wait(0.02):
                for press in keyboard.read_keys() or keyboard.flush_keys():
                    if press.key in SKIP_KEYS:
                        stop.set()
                    elif press.key == Keys.ControlH:
                        self._typed_ahead = self._typed_ahead[:-1]
                    elif not isinstance(press.key, Keys):
                        self._typed_ahead += press.data

        watcher = Thread(target=watch, daemon=True)
        with keyboard.raw_mode():
            watcher.start()
            try:
                yield
            finally:
                done.set()
                watcher.join()
