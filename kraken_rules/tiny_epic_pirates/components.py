"""What is in the box. Most faces are not known to us: `data/` holds invented ones."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from kraken_rules.core.checks import listed, shown
from kraken_rules.core.components import (
    CHECKED,
    ComponentSet,
    Sheet,
    choice,
    optional,
    whole,
    words,
    yes_or_no,
)
from kraken_rules.core.data import packaged
from kraken_rules.core.spreadsheet import keyword
from kraken_rules.tiny_epic_pirates.sea import SQUARES

BOOTY = ("sugarcane", "rum", "coffee", "gunpowder")
ORDERS = ("hide out", "search", "plunder", "trade", "crew up", "attack")
WORKING = ("rigging", "cannons", "extort")
POSTS = (*WORKING, "repair")
MERCHANTS = ("orange", "green")
FACES = range(1, 7)
PRICES = (5, 4, 3, 2)
NAVY_SPEED = (2, 3, 4, 5)  # by treasures buried
CUBES_OF_EACH, PURSE, HOLD, MOST_SURE_FIRE, MOST_CREW, ROW, TREASURES = 10, 13, 3, 3, 4, 3, 3
TOKEN_MOVEMENT = 2

_BOOTY = "|".join(BOOTY)
# How each action is written on a sheet, and an example of it.
_ACTIONS = {
    **{kind: (kind, kind) for kind in ("bury", *ORDERS[1:], "swap", "sail", "reassign")},
    **{kind: (rf"{kind} \d{{1,2}}", f"{kind} 2") for kind in ("gold", "navy", "merchant")},
    "special trade": (rf"special trade( ({_BOOTY}))+ \d{{1,2}}", "special trade rum coffee 7"),
    "reroll": (r"reroll( [1-6])+", "reroll 1 2"),
}


class Level(NamedTuple):
    movement: int
    dice: int
    gold: int
    deckhands: int
    sure_fire: int


class MapCard(NamedTuple):
    settlement: int
    market: str | None
    cove: bool
    burying: int | None
    storm: bool
    checked: bool


class MerchantCard(NamedTuple):
    strength: int
    gold: int
    legend: int  # the most players with whom sinking it gives a level
    checked: bool


class Action(NamedTuple):
    kind: str
    numbers: tuple[int, ...]
    booty: tuple[str, ...]


Bonus = tuple[str, Action]  # with the name of its card


class Card(NamedTuple):
    """A crew card, or one side of a captain card."""

    name: str
    symbols: tuple[int, ...]
    hits: int
    trigger: str
    actions: tuple[Action, ...]
    checked: bool


def _plain(cell: str) -> str:
    return keyword(re.sub("[,;/]", " ", cell))


def _symbols(cell: str) -> str:
    # Spreadsheets turn "3" into "3.0", and leave "335" alone.
    digits = re.sub(r"[\s,;/.+-]", "", re.sub(r"[.,]0+$", "", cell))
    if not re.fullmatch("[1-6]{0,12}", digits):
        raise ValueError(f"{shown(cell)} is not a list of die faces, such as 3 3 5")
    return " ".join(sorted(digits))


def _actions(cell: str) -> str:
    actions = [_plain(part) for part in cell.split("+") if part.strip()]
    for action in actions:
        if not any(re.fullmatch(pattern, action) for pattern, _example in _ACTIONS.values()):
            examples = listed(example for _pattern, example in _ACTIONS.values())
            raise ValueError(f"{shown(action)} is no action; join any of these with +: {examples}")
    return " + ".join(actions)


def _token(cell: str) -> str:
    token = re.sub(r"^(\d+) gold$", r"gold \1", _plain(cell)).replace("sure fire", "sure-fire")
    if not re.fullmatch(r"gold \d{1,2}|sure-fire|cube|movement|storm", token):
        allowed = "gold 2, gold 3, sure-fire, cube, movement, storm"
        raise ValueError(f"it cannot be {shown(cell)}; choose from: {allowed}")
    return token


def _card(row: Mapping[str, Any]) -> Card:
    actions = []
    for written in filter(None, row["actions"].split(" + ")):
        parts = written.split()
        kind = next(kind for kind in _ACTIONS if written.startswith(kind))
        numbers = tuple(int(part) for part in parts if part.isdigit())
        actions.append(Action(kind, numbers, tuple(part for part in parts if part in BOOTY)))
    symbols = tuple(map(int, row["symbols"].split()))
    return Card(row["name"], symbols, row["hits"], row["trigger"], tuple(actions), row[CHECKED])


_CARD_COLUMNS = {
    "name": words,
    "symbols": _symbols,
    "hits": optional(whole(0), 0),
    "trigger": choice({order: order for order in ORDERS}),
    "actions": _actions,
}


class Box(ComponentSet):
    sheets = MappingProxyType(
        {
            "maps": {
                "settlement": optional(whole(0), 0),
                "market": optional(choice({booty: booty for booty in BOOTY})),
                "cove": yes_or_no,
                "burying": optional(whole(0)),
                "storm": yes_or_no,
            },
            "search": {"token": _token, "copies": whole(0)},
            "merchants": {
                "strength": whole(0),
                "gold": whole(0),
                "legend": optional(whole(0), 0),
                "copies": whole(0),
            },
            "captains": {"card": whole(), **_CARD_COLUMNS},
            "crew": _CARD_COLUMNS,
        }
    )

    def __init__(self, tables: Mapping[str, list[dict[str, Any]]]) -> None:
        super().__init__(tables)
        self.maps = tuple(MapCard(*(row[key] for key in MapCard._fields)) for row in tables["maps"])
        self.tokens: Counter[str] = Counter()
        for row in tables["search"]:
            self.tokens[row["token"]] += row["copies"]
        self.merchants = tuple(
            sorted(
                MerchantCard(*(row[key] for key in MerchantCard._fields))
                for row in tables["merchants"]
                for _copy in range(row["copies"])
            )
        )
        self.cards = {row["name"]: _card(row) for row in (*tables["captains"], *tables["crew"])}
        # By order and card. A reroll is left out, because it happens inside the fight.
        self.bonuses: dict[str, dict[str, tuple[Bonus, ...]]] = {order: {} for order in ORDERS}
        for name, card in self.cards.items():
            if bonuses := tuple((name, each) for each in card.actions if each.kind != "reroll"):
                self.bonuses[card.trigger][name] = bonuses
        self.crew = tuple(row["name"] for row in tables["crew"])
        sides: dict[int, list[str]] = {}
        for row in tables["captains"]:
            sides.setdefault(row["card"], []).append(row["name"])
        self.captains = tuple(front for front, _back in sides.values())
        self.other_side = {a: b for pair in sides.values() for a, b in (pair, pair[::-1])}

    @classmethod
    def problems(cls, sheets: Mapping[str, Sheet]) -> Iterator[str]:
        maps, merchants, captains = sheets["maps"], sheets["merchants"], sheets["captains"]
        yield from sheets["search"].too_many_copies()
        yield from merchants.too_many_copies()
        names: set[str] = set()
        for row in (*captains.rows, *sheets["crew"].rows):
            if row.values["name"] in names:
                yield row.problem("name", "another card has this name; a move must tell them apart")
            names.add(row.values["name"])
        # Where a row could not be read, anything missing may be in that row.
        if not merchants.problems and sum(r.values["copies"] for r in merchants.rows) < 2:
            yield f"{merchants.place}, column copies: the two merchant ships need a card each"
        if not maps.problems and len(maps.rows) != len(SQUARES):
            yield f"{maps.place}: the sea needs {len(SQUARES)} rows, not {len(maps.rows)}"
        elif not maps.problems and (lack := _sea_lacks(2, [r.values for r in maps.rows])):
            yield f"{maps.place}, column {lack[0]}: {lack[1]}"
        if not captains.problems:
            sides = Counter(row.values["card"] for row in captains.rows)
            for row in captains.rows:
                if (count := sides[row.values["card"]]) != 2:
                    yield row.problem("card", f"a captain card has 2 sides, and this one {count}")
            if len(sides) < 2:
                yield f"{captains.place}, column card: 2 players need 2 captain cards"
            cards = [*captains.rows, *sheets["crew"].rows]
            if not sheets["crew"].problems and all(
                "bury" not in r.values["actions"] for r in cards
            ):
                yield f"{captains.place}, column actions: no card can bury, so nobody can win"

    def shortage(self, players: int) -> str | None:
        if len(self.captains) < players:
            return f"{players} players need {players} captain cards"
        lack = _sea_lacks(players, [card._asdict() for card in self.maps])
        return lack[1] if lack else None

    def contents(self) -> str:
        return (
            f"{len(self.maps)} map cards, {self.tokens.total()} search tokens, "
            f"{len(self.merchants)} merchant cards, {len(self.captains)} captains "
            f"and {len(self.crew)} crew cards"
        )


def _sea_lacks(players: int, maps: list[dict[str, Any]]) -> tuple[str, str] | None:
    if sum(card["cove"] for card in maps) < players:
        return "cove", f"{players} players need {players} coves to start in"
    # With fewer, everybody could bury two and the game would never end.
    needed = (TREASURES - 1) * players + 1
    if sum(card["burying"] is not None and card["burying"] <= PURSE for card in maps) < needed:
        return "burying", f"{players} players need {needed} spots that cost {PURSE} or less"
    return None


LEVELS = {
    number: Level(**level) for number, level in enumerate(packaged(__package__, "legend.json"), 1)
}
STAND_INS = Box.read(packaged(__package__, "components.json"))
