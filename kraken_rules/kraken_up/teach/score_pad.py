"""The score pad in a notebook: its fields, and what the rules make of them."""

import re
from collections.abc import Mapping, Sequence
from types import SimpleNamespace
from typing import cast

from kraken_rules.engine.text import Text, name_of, say
from kraken_rules.kraken_up import score
from kraken_rules.kraken_up.components import PRIZES, Box, Value
from kraken_rules.kraken_up.text import _
from kraken_rules.teach.companion import Chart

OF_A_PLAYER = {
    "name": _("Name"),
    "cards": _("Points on fishing cards"),
    "ships": _("Points on ship cards"),
    "babies": _("Number of baby krakens"),
    "mermaids": _("Number of mermaids"),
}
SHARED_TITLE = _("Prizes, as printed on your cards")
_PRIZE_NAMES = (
    _("Most baby krakens"),
    _("Second most baby krakens"),
    _("One mermaid"),
    _("Two mermaids"),
    _("Three mermaids"),
)
SHARED = dict(zip(PRIZES, _PRIZE_NAMES, strict=True))

_ROWS = (_("Cards"), _("Ship cards"), _("Baby krakens"), _("Mermaids"), _("Total"))
_NOT_A_SUM = _("Write whole numbers, with a plus sign or a space between them.")
_NOT_A_COUNT = _("Write a whole number from 0 to 999.")
_NEEDED = _("This prize is needed for the score. It is printed on the cards.")
_WAITING = _("The winner is named once every player has a score. Type 0 for no points.")


class _Unreadable(Exception):
    """With the field's label, and what is wrong with it."""


class _Prizes(dict[str, Value]):
    def __missing__(self, prize: str) -> Value:
        raise _Unreadable(SHARED[prize], _NEEDED)


def tally(
    lairs: Sequence[Mapping[str, str]], prizes: Mapping[str, str], lang: str
) -> tuple[Chart | None, Text]:
    """The scores, if all that was typed can be read, and who has won or what is missing."""
    names = [lair["name"] or say(name_of(seat, None), lang) for seat, lair in enumerate(lairs)]
    try:
        scores = _scores(lairs, names, prizes)
    except _Unreadable as unreadable:
        field, fault = unreadable.args
        return None, _("{field}: {fault}", field=field, fault=fault)
    rows = tuple(zip(_ROWS, *scores, strict=True))
    chart = Chart(_("Scores"), rows, head=("", *names))
    if not all(any(lair[key] for key in lair if key != "name") for lair in lairs):
        return chart, _WAITING
    winners = [names[seat] for seat in score.winners(scores)]
    if len(winners) > 1:
        return chart, _("A shared win, by our house ruling: {names}", names=winners)
    return chart, _("The winner: {names}", names=winners)


def _scores(
    lairs: Sequence[Mapping[str, str]], names: Sequence[str], prizes: Mapping[str, str]
) -> list[score.Score]:
    def field(seat: int, key: str) -> tuple[str, Text]:
        return lairs[seat][key], _("{field} ({player})", field=OF_A_PLAYER[key], player=names[seat])

    typed = {key: Value(_count(text, SHARED[key]), True) for key, text in prizes.items() if text}
    box = cast(Box, SimpleNamespace(prizes=_Prizes(typed)))  # so that no stand-in can count
    babies = score.baby_points(box, [_count(*field(seat, "babies")) for seat in range(len(lairs))])
    scores = []
    for seat, prize in enumerate(babies):
        mermaids = _count(*field(seat, "mermaids"))
        points = _sum(*field(seat, "cards")), _sum(*field(seat, "ships"))
        parts = (*points, prize, mermaids and score.mermaid_points(box, mermaids))
        scores.append(score.Score(*parts, sum(parts)))
    return scores


def _count(typed: str, label: Text) -> int:
    if not re.fullmatch(r"\d{0,3}", typed):
        raise _Unreadable(label, _NOT_A_COUNT)
    return int(typed or 0)


def _sum(typed: str, label: Text) -> int:
    items = re.findall(r"[^\s+,;]+", typed)
    if not all(re.fullmatch(r"-?\d{1,6}", item) for item in items):
        raise _Unreadable(label, _NOT_A_SUM)
    return sum(map(int, items))
