"""What is in the box. Most faces are not known to us: `data/` holds invented ones."""

from collections import Counter
from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from kraken_rules.engine.cards import flaws
from kraken_rules.engine.cards.cells import choice, copies, optional, or_zero, tick, whole, words
from kraken_rules.engine.cards.components import ComponentSet
from kraken_rules.engine.cards.sheets import CHECKED, Layout, Sheet
from kraken_rules.engine.data import packaged
from kraken_rules.engine.faults import problem
from kraken_rules.tiny_epic_pirates import notation
from kraken_rules.tiny_epic_pirates.notation import BOOTY as BOOTY
from kraken_rules.tiny_epic_pirates.notation import ORDERS as ORDERS
from kraken_rules.tiny_epic_pirates.sea import SQUARES

WORKING = ("rigging", "cannons", "extort")
POSTS = (*WORKING, "repair")
MERCHANTS = ("orange", "green")
FACES = range(1, 7)
PRICES = (5, 4, 3, 2)
NAVY_SPEED = (2, 3, 4, 5)  # by treasures buried
CUBES_OF_EACH, PURSE, HOLD, MOST_SURE_FIRE, MOST_CREW, ROW, TREASURES = 10, 13, 3, 3, 4, 3, 3
TOKEN_MOVEMENT = 2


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


def card_of(row: Mapping[str, Any]) -> Card:
    actions = []
    for written in filter(None, row["actions"].split(" + ")):
        parts = written.split()
        kind = next(kind for kind in notation.ACTIONS if written.startswith(kind))
        numbers = tuple(int(part) for part in parts if part.isdigit())
        actions.append(Action(kind, numbers, tuple(part for part in parts if part in BOOTY)))
    symbols = tuple(map(int, row["symbols"].split()))
    return Card(row["name"], symbols, row["hits"], row["trigger"], tuple(actions), row[CHECKED])


_CARD_COLUMNS = {
    "name": words,
    "symbols": optional(notation.symbols, ""),
    "hits": optional(whole(0, "hits?"), 0),
    "trigger": choice(ORDERS),
    "actions": optional(notation.actions, ""),
}


class Box(ComponentSet):
    sheets = MappingProxyType(
        {
            "maps": Layout(
                {
                    "settlement": optional(whole(0, "cubes?"), 0),
                    "market": optional(choice(BOOTY, {"sugar": "sugarcane"})),
                    "cove": tick("cove"),
                    "burying": optional(notation.cost),
                    "storm": tick("storm"),
                },
                size=len(SQUARES),
                zeros={"burying": notation.FREE},
            ),
            "search": Layout({"token": notation.token, "copies": copies}),
            "merchants": Layout(
                {
                    "strength": whole(0),
                    "gold": or_zero(notation.gold),
                    "legend": optional(notation.legend, 0),
                    "copies": copies,
                }
            ),
            "captains": Layout({"card": whole(), **_CARD_COLUMNS}),
            "crew": Layout(_CARD_COLUMNS),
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
        self.cards = {row["name"]: card_of(row) for row in (*tables["captains"], *tables["crew"])}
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
        places: dict[str, str] = {}
        for row in (*captains.rows, *sheets["crew"].rows):
            name = row.values["name"]
            if places.get(name) == row.place:
                yield row.problem(
                    "copies", "give each card a row and a name of its own", flaws.TWICE
                )
            elif name in places:
                cause = "another card has this name; a move must tell them apart"
                yield row.problem("name", cause, flaws.TWICE)
            places[name] = row.place
        # Where a row could not be read, anything missing may be in that row.
        if not merchants.problems and sum(r.values["copies"] for r in merchants.rows) < 2:
            yield f"{merchants.place}, column copies: the two merchant ships need a card each"
        if not maps.problems and len(maps.rows) != len(SQUARES):
            size = flaws.COUNT.fill(needed=len(SQUARES), found=len(maps.rows))
            yield from (problem(account, size) for account in _wrong_size(maps))
        elif not maps.problems and (lack := _sea_lacks(2, [r.values for r in maps.rows])):
            yield f"{maps.place}, column {lack[0]}: {lack[1]}"
        if not captains.problems:
            sides = Counter(row.values["card"] for row in captains.rows)
            for row in captains.rows:
                if (count := sides[row.values["card"]]) != 2:
                    cause = f"a captain card has 2 sides, and this one {count}"
                    yield row.problem("card", cause, flaws.COUNT.fill(needed=2, found=count))
            if len(sides) < 2:
                yield f"{captains.place}, column card: 2 players need 2 captain cards"
            cards = [*captains.rows, *sheets["crew"].rows]
            if not sheets["crew"].problems and all(
                "bury" not in r.values["actions"] for r in cards
            ):
                account = f"{captains.place}, column actions: no card can bury, so nobody can win"
                yield problem(account, flaws.NO_ROW.fill(name="'bury'"))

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


def _wrong_size(maps: Sheet) -> Iterator[str]:
    account = f"{maps.place}: the sea needs {len(SQUARES)} rows, not {len(maps.rows)}"
    if len(maps.rows) < len(SQUARES):
        yield f"{account}; for a card with nothing on it, write 0 under settlement"
    else:
        yield account
        yield f"{maps.rows[len(SQUARES)].place}: this is the first row too many"


def _sea_lacks(players: int, maps: list[dict[str, Any]]) -> tuple[str, str] | None:
    if sum(card["cove"] for card in maps) < players:
        return "cove", f"{players} players need {players} coves to start in"
    # With fewer, everybody could bury two and the game would never end.
    needed = (TREASURES - 1) * players + 1
    if sum(card["burying"] is not None and card["burying"] <= PURSE for card in maps) < needed:
        return "burying", (
            f"{players} players need {needed} spots that cost {PURSE} or less "
            f"(in a card file, 0 is no spot and {notation.FREE} costs nothing)"
        )
    return None


LEVELS = {
    number: Level(**level) for number, level in enumerate(packaged(__package__, "legend.json"), 1)
}
STAND_INS = Box.read(packaged(__package__, "components.json"))
