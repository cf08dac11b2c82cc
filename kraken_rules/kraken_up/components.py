"""What is in the box. The published values are not known to us: `data/` holds invented ones."""

from collections import Counter
from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from kraken_rules.engine.cards import flaws
from kraken_rules.engine.cards.cells import choice, copies, ends, keyword, or_zero, whole, words
from kraken_rules.engine.cards.components import ComponentSet
from kraken_rules.engine.cards.sheets import CHECKED, Layout, Sheet
from kraken_rules.engine.data import packaged
from kraken_rules.engine.faults import problem
from kraken_rules.kraken_up import terms

LAIR, TOP = 0, 4  # heights
ROUNDS = 2
HAND = {2: 14, 3: 9, 4: 7}
FIXED, BABY, MERMAID = KINDS = ("fixed", "baby", "mermaid")
BABY_PRIZES = ("most babies", "second most babies")
MERMAID_PRIZES = ("one mermaid", "two mermaids", "three mermaids")
PRIZES = BABY_PRIZES + MERMAID_PRIZES

_OUR_NAMES = {name.casefold(): name for name in terms.CARDS}


class Card(NamedTuple):
    name: str
    kind: str
    food: int
    points: int
    height: int
    checked: bool


class Value(NamedTuple):
    """A ship card's or a prize's points, or a tentacle's number."""

    number: int
    checked: bool


def _name(cell: str) -> str:
    return _OUR_NAMES.get(cell.casefold(), words(cell))


def _height(cell: str) -> int | str:
    if keyword(cell) in ("l", "lair"):
        return "L"
    try:
        height: int = whole(0)(cell)
    except ValueError as error:
        raise ValueError(f"{error}; a height is L, 1, 2 or 3") from None
    return height or "L"


def _tentacles(cell: str) -> int | range:
    run = ends(cell)
    return range(run[0], run[1] + 1) if run else int(whole()(cell))


_points = whole(unit=r"points?|pts?\.?|v?p")
_kind = choice(KINDS, {"baby kraken": BABY, "babies": BABY, "mermaids": MERMAID})
_prize = choice(
    PRIZES,
    {"2nd most babies": BABY_PRIZES[1]}
    | dict(zip(("1 mermaid", "2 mermaids", "3 mermaids"), MERMAID_PRIZES, strict=True)),
)


class Box(ComponentSet):
    """A card is known by its name. Where faces share a name, each also gets a number."""

    sheets = MappingProxyType(
        {
            "cards": Layout(
                {
                    "name": _name,
                    "kind": _kind,
                    "copies": copies,
                    "food": or_zero(whole(0, "food")),
                    "points": lambda cell: or_zero(_points)(cell) if cell else None,
                    "height": _height,
                }
            ),
            "ships": Layout({"points": _points}),
            "prizes": Layout({"prize": _prize, "points": or_zero(_points)}),
            "tentacles": Layout({"number": _tentacles}),
        }
    )

    def __init__(self, tables: Mapping[str, list[dict[str, Any]]]) -> None:
        super().__init__(tables)
        faces: Counter[Card] = Counter()
        for row in tables["cards"]:
            height = LAIR if row["height"] == "L" else row["height"]
            face = (row["name"], row["kind"], row["food"], row["points"] or 0, height)
            faces[Card(*face, row[CHECKED])] += row["copies"]
        self.cards = _by_id(sorted(+faces))
        self.deck = {id_: faces[card] for id_, card in self.cards.items()}
        ships = (Value(row["points"], row[CHECKED]) for row in tables["ships"])
        self.ships = tuple(sorted(ships, reverse=True))
        self.prizes = dict.fromkeys(PRIZES, Value(0, True))
        self.prizes |= {
            row["prize"]: Value(row["points"], row[CHECKED]) for row in tables["prizes"]
        }
        self.tentacles = tuple(row["number"] for row in tables["tentacles"])
        self.invented_tentacles = {r["number"] for r in tables["tentacles"] if not r[CHECKED]}

    @classmethod
    def problems(cls, sheets: Mapping[str, Sheet]) -> Iterator[str]:
        cards, prizes, tentacles = sheets["cards"], sheets["prizes"], sheets["tentacles"]
        deck = sum(row.values["copies"] for row in cards.rows)
        yield from cards.too_many_copies()
        for row in (*cards.rows, *cards.bad_rows):
            if row.values.get("kind") == FIXED and row.values.get("points", 0) is None:
                cause = "it is empty; write 0 if the card scores nothing"
                yield row.problem("points", cause, flaws.EMPTY)
        given: dict[str, int] = {}
        for row in prizes.rows:
            prize, points = row.values["prize"], row.values["points"]
            if given.setdefault(prize, points) != points:
                cause = f"{prize!r} is given twice, with different points"
                yield row.problem("prize", cause, flaws.TWICE)
        # Where a row could not be read, anything missing may be in that row.
        kinds = {row.values["kind"] for row in cards.rows if row.values["copies"]}
        for prize in BABY_PRIZES * (BABY in kinds) + MERMAID_PRIZES * (MERMAID in kinds):
            if prize not in given and not prizes.problems:
                account = f"{prizes.place}, column prize: no row for {prize!r}"
                yield problem(account, flaws.NO_ROW.fill(name=repr(prize)))
        if not cards.problems and not tentacles.problems:
            lacks = {n: _shortage(n, deck, len(tentacles.rows)) for n in HAND}
            if all(lacks.values()):
                few_cards = deck < ROUNDS * min(HAND) * HAND[min(HAND)]
                place = (
                    f"{cards.place}, column copies"
                    if few_cards
                    else f"{tentacles.place}, column number"
                )
                yield f"{place}: no number of players can play; {lacks[min(HAND)]}"

    def shortage(self, players: int) -> str | None:
        return _shortage(players, sum(self.deck.values()), len(self.tentacles))

    def contents(self) -> str:
        return (
            f"{sum(self.deck.values())} fishing cards, {len(self.ships)} ship cards "
            f"and {len(self.tentacles)} tentacles"
        )

    def in_order(self, cards: tuple[str, ...]) -> list[str]:
        """As a player would sort a hand: low cards first."""
        return sorted(cards, key=lambda c: (self.cards[c].height, self.cards[c].points, c))


def _shortage(players: int, deck: int, tentacles: int) -> str | None:
    if deck < (needed := ROUNDS * players * HAND[players]):
        return f"{players} players need {needed} fishing cards, and the set has {deck}"
    if tentacles < TOP * players:
        return f"{players} players need {TOP * players} tentacles, and the set has {tentacles}"
    return None


def _by_id(faces: list[Card]) -> dict[str, Card]:
    names = Counter(card.name for card in faces)
    cards: dict[str, Card] = {}
    for card in faces:
        id_, number = card.name, 0
        while id_ in cards or names[id_] > (id_ == card.name):
            number += 1
            id_ = f"{card.name} ({number})"
        cards[id_] = card
    return cards


STAND_INS = Box.read(packaged(__package__, "components.json"))
