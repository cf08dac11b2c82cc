"""Tiny Epic Pirates. Only `moves` is public; reach the rest through `kraken_rules.game`."""
