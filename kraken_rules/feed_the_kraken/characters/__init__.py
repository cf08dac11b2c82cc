"""The character cards, which are in play with `characters=True`."""
