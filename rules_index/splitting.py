"""Cuts a file into passages. Only headings and sentences decide where, so line breaks make no difference."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from rules_index.plain import plain
from rules_index.privacy import turn_off_telemetry
from rules_index.readers.blocks import Block

LONGEST_PASSAGE = 600
LONGEST_HEADING = 120
_ENDLESS_WORD = re.compile(rf"(?<!\S)\S{{{LONGEST_PASSAGE},}}")
_GAPS = [r"(?:(?<=[.!?…])|(?<=[.!?…][\"'”’)])) ", r"(?<=[;:,]) ", " "]


def split(blocks: Sequence[Block]) -> list[tuple[str, str]]:
    """Each passage's place in the file (its headings or its page), and its text."""
    turn_off_telemetry()
    from langchain_text_splitters import RecursiveCharacterTextSplitter

    splitter = RecursiveCharacterTextSplitter(
        _GAPS, keep_separator="end", is_separator_regex=True, chunk_size=LONGEST_PASSAGE, chunk_overlap=0
    )
    passages = []
    for heading, section in _sections(blocks):
        texts = [_ENDLESS_WORD.sub(_with_gaps, plain(block.text)) for block in section]
        starts = list(accumulate((len(text) + 1 for text in texts), initial=0))
        whole, position = " ".join(texts), 0
        for text in splitter.split_text(whole):
            position = whole.index(text, position)
            page = section[bisect_right(starts, position) - 1].page
            passages.append((f"page {page}" if page else heading, text))
            position += len(text)
    return passages


def _sections(blocks: Sequence[Block]) -> Iterator[tuple[str, list[Block]]]:
    """A heading with nothing under it is kept as text, as is one too long to be a heading."""
    trail: list[Block] = []
    section: list[Block] = []
    for block in [*blocks, Block("", level=1)]:
        if not block.level or len(block.text) > LONGEST_HEADING:
            section.append(block)
            continue
        if section or (trail and trail[-1].level >= block.level):
            yield " › ".join(plain(heading.text) for heading in trail[-2:]), section or trail[-1:]
        trail, section = [*(heading for heading in trail if heading.level < block.level), block], []


def _with_gaps(word: re.Match[str]) -> str:
    step = LONGEST_PASSAGE - 1
    return " ".join(word[0][start : start + step] for start in range(0, len(word[0]), step))
