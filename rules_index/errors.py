"""What can go wrong with lore and the index."""


class LoreError(Exception):
    """The message names the cause and the next step."""


class NoText(LoreError):
    """A file was read, and is empty."""


class Unavailable(Exception):
    """Search by meaning can't be had, for the reason given. Keywords stand in."""
