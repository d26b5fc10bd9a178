"""Turns dealt cards and events into words, from tables or a model. Nothing here changes a number."""
