"""Measures the narrator on any endpoint, beside a plain baseline. See docs/narration.md."""
