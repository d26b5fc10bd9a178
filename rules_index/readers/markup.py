"""Plain text, Markdown (Obsidian's too) and HTML."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import yaml
from bs4.dammit import UnicodeDammit
from lxml import etree
from markdown_it import MarkdownIt

from rules_index.errors import LoreError
from rules_index.plain import without_controls
from rules_index.readers.blocks import MEGABYTE, Block, check_length, closed

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
_PROPERTY = re.compile(r"^[\w \"'-]{1,40}:", re.MULTILINE)
_OBSIDIAN = [
    (re.compile(r"%%.*?%%", re.DOTALL), ""),  # comments
    (re.compile(r"^```(?:dataview|dataviewjs|query|mermaid|base)\n.*?^```", re.DOTALL | re.MULTILINE), ""),
    (re.compile(r"!\[\[[^\[\]\n]*\]\]"), ""),  # embedded files
    (re.compile(r"\[\[[^\[\]|\n]*\|([^\[\]\n]*)\]\]"), r"\1"),  # [[note|shown]]
    (re.compile(r"\[\[#?(?:[^\[\]#/\n]*/)*([^\[\]#/\n]*)(?:#[^\[\]\n]*)?\]\]"), r"\1"),  # [[folder/note#heading]]
    (re.compile(r"(?<=>) ?\[![\w-]+\][+-]?"), ""),  # callouts
    (re.compile(r" \^[\w-]+$", re.MULTILINE), ""),  # block ids
    (re.compile(r"==([^=\s][^=\n]*)=="), r"\1"),  # highlights
]
_UNSEEN = {"script", "style", "template", "noscript", "nav", "svg", "title", "s", "del"}
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_ITEMS = {"li", "tr", "dd"}
_BREAKS = {"p", "div", "section", "article", "blockquote", "pre", "dt", "caption", "figcaption", "ul", "ol", "table"}
_BREAKS |= {"header", "footer", "main", "aside", "summary", "hr", "body", *_ITEMS, *_HEADINGS}


def text(path: Path) -> Iterator[Block]:
    yield Block(_whole_text(path))


def markdown(path: Path) -> Iterator[Block]:
    source = _whole_text(path)
    front_matter = _FRONT_MATTER.match(source)
    if front_matter and _PROPERTY.search(front_matter[1]):  # else it is prose between two rules
        source = source[front_matter.end() :]
        if aliases := _aliases(front_matter[1]):
            yield Block(f"Also called {', '.join(aliases)}.")
    for pattern, replacement in _OBSIDIAN:
        source = pattern.sub(replacement, source)
    yield from _html_blocks([MarkdownIt().enable(["table", "strikethrough"]).render(source)])


def html(path: Path) -> Iterator[Block]:
    """Read a piece at a time and without a tree, so that an overlong page is refused early."""
    with path.open("rb") as file:
        opening = file.read(MEGABYTE).rstrip(bytes(range(128, 256)))  # without a character cut in half
    encoding = UnicodeDammit(opening, user_encodings=["utf-8"], is_html=True).original_encoding
    with path.open(encoding=encoding or "utf-8", errors="replace") as page:
        yield from _html_blocks(iter(lambda: page.read(MEGABYTE), ""))


def _whole_text(path: Path) -> str:
    check_length(path.stat().st_size // 4)  # too long in any encoding
    source = UnicodeDammit(path.read_bytes(), user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    if source.count("\0") > 1 + len(source) // 1000:
        raise LoreError("It isn't text, or is in an unusual encoding. Save it as UTF-8.")
    check_length(len(source.encode(errors="replace")))
    return without_controls(source.replace("\r\n", "\n").replace("\r", "\n"))


def _aliases(front_matter: str) -> list[str]:
    try:
        properties = yaml.load(front_matter, yaml.BaseLoader)
    except yaml.YAMLError:
        return []
    aliases = properties.get("aliases", []) if isinstance(properties, dict) else []
    return [
        alias for alias in (aliases if isinstance(aliases, list) else [aliases]) if isinstance(alias, str) and alias
    ]


def _html_blocks(pieces: Iterable[str]) -> list[Block]:
    collector = _Collector()
    parser = etree.HTMLParser(target=collector, huge_tree=True)
    parser.feed(" ")  # lxml refuses a page with nothing in it
    for piece in pieces:
        parser.feed(without_controls(piece))
    parser.close()
    return collector.blocks


class _Collector:
    """Receives lxml's parsing events."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self._pieces: list[str] = []
        self._unseen = 0
        self._length = 0

    def start(self, tag: str, attributes: object) -> None:
        self._unseen += tag in _UNSEEN
        if tag in _BREAKS:
            self._end_block("")
        elif tag == "br":
            self._pieces.append("\n")

    def end(self, tag: str) -> None:
        self._unseen -= tag in _UNSEEN
        if tag in _BREAKS:
            self._end_block(tag)
        elif tag in ("td", "th"):
            self._pieces = ["".join(self._pieces).rstrip("; \t\n"), "; "]

    def data(self, text: str) -> None:
        if not self._unseen:
            self._pieces.append(text)
            self._length += len(text.strip().encode())
            check_length(self._length)

    def close(self) -> None:
        self._end_block("")

    def _end_block(self, tag: str) -> None:
        text, self._pieces = "".join(self._pieces).strip("; \t\n"), []
        if text:
            self.blocks.append(Block(closed(text) if tag in _ITEMS else text, _HEADINGS.get(tag, 0)))
