"""Starteller's engine: the dice decide and the narrator tells."""
