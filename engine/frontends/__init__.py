"""The terminal loop and the JSON loop, and how the other commands print."""
