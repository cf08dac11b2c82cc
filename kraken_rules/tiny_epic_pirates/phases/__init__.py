"""A module for each phase, to be read beside the rulebook. `round` puts them in order."""
