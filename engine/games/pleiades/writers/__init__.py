"""Each writer adds one whole card to a story, from its id and its dealt mechanics. None needs a game in play."""
