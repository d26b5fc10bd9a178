"""The rules of Pleiades."""
