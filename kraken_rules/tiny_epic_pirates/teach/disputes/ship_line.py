"""Where the merchants and the Navy go."""

from typing import Any

from kraken_rules.engine.moves import Seat
from kraken_rules.engine.text import Text
from kraken_rules.show.drawing import Picture
from kraken_rules.teach.referee.dispute import Dispute
from kraken_rules.teach.referee.facts import YES_OR_NO, numbers
from kraken_rules.teach.referee.hearing import Hearing
from kraken_rules.tiny_epic_pirates import terms
from kraken_rules.tiny_epic_pirates.components import MERCHANTS, TREASURES
from kraken_rules.tiny_epic_pirates.moves import SteerShip
from kraken_rules.tiny_epic_pirates.sea import CORNERS, DIAGONALS, SQUARES
from kraken_rules.tiny_epic_pirates.show.picture import pieces
from kraken_rules.tiny_epic_pirates.teach.disputes import blanks
from kraken_rules.tiny_epic_pirates.teach.disputes.blanks import FORM, OPTIONS, SEA
from kraken_rules.tiny_epic_pirates.text import _
from kraken_rules.tiny_epic_pirates.view import View

FARTHEST = 6  # that a crew card may steer


def _merchants(hearing: Hearing) -> dict[str, Any]:
    given = [ship for ship in MERCHANTS if ship in hearing["ships"]]
    ports = [hearing.word(f"{ship}-port") for ship in given] or [CORNERS[0]]
    hearing.require(any(set(ports) <= set(pair) for pair in DIAGONALS), "ports", squares=ports)
    position: dict[str, Any] = {"port": ports[0]}
    for ship, port in zip(given, ports, strict=False):
        hearing.require(hearing.word(ship) != port, "in_port", ship=terms.SHIPS[ship], square=port)
        position[ship] = {"square": hearing.word(ship), "bound_for": port}
    return position


def _move(hearing: Hearing, seat: Seat, hidden: bool) -> None:
    ships, position = hearing["ships"], _merchants(hearing)
    pirate: dict[str, Any] = {"hidden": hidden}
    captain = {}
    if "navy" in ships:
        position["navy"] = hearing.word("navy")
    if steps := hearing.number("steered"):
        hearing.require("navy" not in ships or len(ships) == 1, "one_card")
        action = f"{'navy' if 'navy' in ships else 'merchant'} {steps}"
        captain, position["step"] = {"trigger": blanks.IDLE, "actions": action}, "bonus"
    else:
        position |= {"step": "ship_line", "crossed": True}
        if "navy" in ships:
            pirate["square"] = hearing.word("square")
            pirate["treasures"] = list(SQUARES[: hearing.number("treasures")])
    blanks.start(hearing, seat, {seat: pirate}, blanks.box(None, {seat: captain}), **position)
    while hearing.view.phase in ("ship_line", "steer"):
        if not set(hearing.view.steering) & set(ships):
            hearing.play(hearing.options[0])
            continue
        hearing.cite(hearing.view.rule)
        hearing.say("route", ships=[terms.SHIPS[s] for s in hearing.view.steering if s in ships])
        hearing.play(hearing.pick(lambda move: _label(move, ships)))


def _label(move: object, ships: list[str]) -> Text | str:
    if not isinstance(move, SteerShip):
        return OPTIONS["stop"]
    course = _("{player} ({what})", player=move.square, what=terms.SHIPS[move.ship])
    return course if move.ship in ships else ""


def _end(hearing: Hearing, ship: str) -> Text:
    ends, square = blanks.WORDS["ends"], pieces.squares(hearing.view)[ship]
    if ship != "navy":
        return ends["merchant"].fill(ship=terms.SHIPS[ship], square=square)
    if hunt := hearing.last("navy_moved"):
        return ends["hunt"].fill(square=square, speed=hunt.facts["count"])
    return ends["navy"].fill(square=square)


def hear(hearing: Hearing) -> None:
    seat, ships = blanks.active(hearing), hearing["ships"]
    hearing.untold = lambda e: e.kind != "ship_line" and e.facts.get("ship", "navy") not in ships
    _move(hearing, seat, hidden=False)
    if "navy" in ships and hearing.last("caught") and hearing.word("hidden") == "yes":
        _move(hearing, seat, hidden=True)
    places = [_end(hearing, ship) for ship in ships]
    met = hearing.last("caught", "navy_fooled") if "navy" in ships else None
    hearing.say(met.kind if met else "ships", ships=places, player=hearing.names[seat])
    if met and met.kind == "caught":
        hearing.mention("line.fourth")


def draw(hearing: Hearing, view: View) -> Picture:
    known: list[Any] = list(hearing["ships"])
    known += [max(hearing.seat("player"), 0)] * ("square" in hearing.asked)
    where = pieces.squares(view)
    return blanks.draw_sea(hearing, view, {ship: where[ship] for ship in known})


_NAVY = ("ships", "navy")
SHIP_LINE = Dispute(
    "ships",
    "line.navy line hide.safe bonus.move_ship bonus.steer",
    (
        FORM.some("ships", terms.SHIPS, least=1),
        *(
            fact
            for ship in MERCHANTS
            for fact in (
                FORM.one(ship, SEA, shape="grid", when=("ships", ship)),
                FORM.one(f"{ship}-port", {c: c for c in CORNERS}, when=("ships", ship)),
            )
        ),
        FORM.one("navy", SEA, shape="grid", when=_NAVY),
        FORM.one("square", SEA, shape="grid", later=True),
        FORM.one("treasures", numbers(range(TREASURES + 1)), later=True),
        FORM.one("hidden", YES_OR_NO, later=True),
        FORM.one("steered", numbers(range(1, FARTHEST + 1)), optional=True),
        *blanks.WHO,
    ),
    hear,
    "ship_line merchant_moved docked navy_moved navy_stays navy_fooled caught ship_steered",
    draw,
)
