"""What every reader produces, and the limits that they share."""

from typing import NamedTuple

from rules_index.errors import LoreError

MEGABYTE = 1024 * 1024
LARGEST_FILE = 200 * MEGABYTE
MOST_TEXT = 10 * MEGABYTE


class Block(NamedTuple):
    """A paragraph, a page or a heading."""

    text: str
    level: int = 0  # 1 to 9 for a heading
    page: int = 0


def check_length(text_bytes: int) -> None:
    if text_bytes > MOST_TEXT:
        raise LoreError(f"It holds more than {MOST_TEXT // MEGABYTE} MB of text. Split it into smaller files.")


def closed(item: str) -> str:
    """A list item or table row with a full stop, so that it doesn't run into the next."""
    item = item.rstrip(" \t\r\n;")
    return f"{item}." if item and not item.endswith((".", "!", "?", ":", ",", "…", '"', "”")) else item
