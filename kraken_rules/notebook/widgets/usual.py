"""Menus whose value goes with the number of players, until the reader picks one."""

from collections.abc import Mapping, Sequence
from typing import Any

from kraken_rules.steps.steps import Menu


def follow_the_players(menus: Sequence[Menu], dropdowns: Sequence[Any]) -> None:
    """The first menu is the number of players."""
    for menu, dropdown in zip(menus, dropdowns, strict=True):
        if menu.usual:
            _follow(dropdowns[0], dropdown, menu.usual)


def _follow(players: Any, dropdown: Any, usual: Mapping[str, str]) -> None:
    picked = False

    def counted(_change: object) -> None:
        if not picked:
            dropdown.value = usual[players.value]

    def changed(_change: object) -> None:
        nonlocal picked
        picked = picked or dropdown.value != usual[players.value]

    players.observe(counted, "value")
    dropdown.observe(changed, "value")
