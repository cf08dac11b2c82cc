"""An author may write a player's name wherever the engine wants a seat."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, replace
from typing import Any

from kraken_rules.engine.moves import Move
from kraken_rules.steps.script import Aside, Cue, WhatIf
from kraken_rules.teach.witness import a_player


def seated(what: str, players: Any, names: Sequence[str]) -> Any:
    """One player or several. All but a name is left for the engine to check."""
    if isinstance(players, list | tuple):
        return tuple(seated(what, each, names) for each in players)
    return a_player(names)(what, players) if isinstance(players, str) else players


def seated_cue(cue: Cue, names: Sequence[str]) -> Cue:
    if not isinstance(cue, Move | Aside | WhatIf):
        return cue
    changes = {
        field.name: seated("a player", getattr(cue, field.name), names)
        for field in fields(cue)
        if "Seat" in str(field.type)
    }
    if isinstance(cue, WhatIf):
        changes["script"] = tuple(seated_cue(each, names) for each in cue.script)
    return replace(cue, **changes)


def seated_position(position: Any, names: Sequence[str]) -> Any:
    """A value may be a name or a list of names, or have names for its keys."""

    def seat(word: object) -> object:
        return names.index(word) if isinstance(word, str) and word in names else word

    def value(given: object) -> object:
        if isinstance(given, Mapping):
            return {seat(key): each for key, each in given.items()}
        if isinstance(given, list | tuple) and given and all(each in names for each in given):
            return list(map(seat, given))
        return seat(given)

    if not isinstance(position, Mapping):
        return position
    return {key: value(given) for key, given in position.items()}
