"""Campaign files: one SQLite file each, holding a tree of turns."""
