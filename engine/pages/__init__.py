"""Journals, prep sheets and seeds, as Markdown and HTML."""
