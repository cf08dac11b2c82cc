"""A game is a folder. Its parts are found by their names, and loaded only when asked for."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any


def _name_beside(thing: object, name: str) -> str:
    return f"{type(thing).__module__.rpartition('.')[0]}.{name}"


def module_beside(thing: object, name: str) -> Any:
    """A module such as "show.story", from the folder that `thing`, a game or a view, is from."""
    return import_module(_name_beside(thing, name))


def has_module(thing: object, name: str) -> bool:
    return _exists(_name_beside(thing, name))


@cache
def _exists(module: str) -> bool:
    try:
        return find_spec(module) is not None
    except ModuleNotFoundError:  # nor the folder that it would be in
        return False
