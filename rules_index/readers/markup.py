"""Plain text, Markdown (Obsidian's too) and HTML."""

import re
from collections.abc import Iterator
from pathlib import Path

import yaml
from bs4.dammit import UnicodeDammit
from lxml import etree
from markdown_it import MarkdownIt

from rules_index.errors import LoreError
from rules_index.plain import without_controls
from rules_index.readers.blocks import MEGABYTE, Block, check_length, closed

_FRONT_MATTER = re.compile(
    r"\A\s*---[ \t]*\n((?:[\w\"'#][^\n]*:.*?\n)??)(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE
)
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
    if front_matter := _FRONT_MATTER.match(source):
        source = source[front_matter.end() :]
        if aliases := _aliases(front_matter[1]):
            yield Block(f"Also called {', '.join(aliases)}.")
    for pattern, replacement in _OBSIDIAN:
        source = pattern.sub(replacement, source)
    yield from _html_blocks(MarkdownIt().enable(["table", "strikethrough"]).render(source))


def html(path: Path) -> Iterator[Block]:
    yield from _html_blocks(_decoded(path, is_html=True))


def _whole_text(path: Path) -> str:
    check_length(path.stat().st_size // 4)  # too long in any encoding
    source = _decoded(path)
    check_length(len(source.encode(errors="replace")))
    return without_controls(source.replace("\r\n", "\n").replace("\r", "\n"))


def _decoded(path: Path, is_html: bool = False) -> str:
    likely = ["utf-8"] if is_html else ["utf-8", "windows-1252"]  # a page declares its own
    source = UnicodeDammit(path.read_bytes(), user_encodings=likely, is_html=is_html).unicode_markup or ""
    if source.count("\0") * 1000 > len(source) + 1000:
        raise LoreError("It isn't text, or is in an unusual encoding. Save it as UTF-8.")
    return source


def _aliases(front_matter: str) -> list[str]:
    try:
        properties = yaml.load(front_matter, yaml.BaseLoader)
    except yaml.YAMLError:
        return []
    aliases = properties.get("aliases", []) if isinstance(properties, dict) else []
    return [
        alias for alias in (aliases if isinstance(aliases, list) else [aliases]) if isinstance(alias, str) and alias
    ]


def _html_blocks(source: str) -> Iterator[Block]:
    """Parsed a piece at a time and without a tree, so that an overlong page is refused early."""
    collector = _Collector()
    parser = etree.HTMLParser(target=collector, huge_tree=True)
    for start in range(0, len(source) + 1, MEGABYTE):
        parser.feed(without_controls(source[start : start + MEGABYTE]) or " ")
    yield from parser.close()


class _Collector:
    """Receives lxml's parsing events."""

    def __init__(self) -> None:
        self._blocks: list[Block] = []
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
            self._pieces.append("; ")

    def data(self, text: str) -> None:
        if not self._unseen:
            self._pieces.append(text)
            self._length += len(text.strip().encode())
            check_length(self._length)

    def close(self) -> list[Block]:
        self._end_block("")
        return self._blocks

    def _end_block(self, tag: str) -> None:
        text, self._pieces = "".join(self._pieces).replace("\n;", ";").replace(";\x20\n", "; ").strip("; \t\n"), []
        if text:
            self._blocks.append(Block(closed(text) if tag in _ITEMS else text, _HEADINGS.get(tag, 0)))
