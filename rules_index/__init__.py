"""The rules and setting text, in Starteller's own words, and the index over it and the user's lore."""
