"""Runs a lesson's Try it cell for a reader who has only a browser."""
