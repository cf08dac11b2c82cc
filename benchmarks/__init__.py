"""Measures the targets in docs/figures.md. Run with `make bench`."""
