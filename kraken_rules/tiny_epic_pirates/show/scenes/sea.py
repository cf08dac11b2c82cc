"""The sea, with all but the cards of the step in shadow."""

from collections.abc import Iterator
from itertools import pairwise

from kraken_rules.engine.text import Text
from kraken_rules.show import marks
from kraken_rules.show.drawing import PAPER, WHITE, Spot, at, box, label, line, tag, width_of
from kraken_rules.show.marks import Point
from kraken_rules.tiny_epic_pirates import terms
from kraken_rules.tiny_epic_pirates.sea import SQUARES, place_of, towards
from kraken_rules.tiny_epic_pirates.show.picture import chart, pieces, stock
from kraken_rules.tiny_epic_pirates.show.picture.pieces import Ship
from kraken_rules.tiny_epic_pirates.show.scenes.shot import STOCK_Y, Shot, around, circled
from kraken_rules.tiny_epic_pirates.text import _
from kraken_rules.tiny_epic_pirates.view import View

DEEP = "#0c3450"
HERO = 1.2  # the scale of the ship that the step is about
TOKENS = around((stock.TOKENS_X, STOCK_Y), 64, 24)
# The rules that need a feature of the card: its field, and its name.
PLACES = {
    "plunder.draw": ("settlement", _("Settlements")),
    "trade.sell": ("market", _("Markets")),
    "hide.cove": ("cove", _("Coves")),
    "bury.conditions": ("burying", _("Burying spots")),
}


def ship_spot(view: View, ship: str) -> Spot:
    """Its card, or its half where both merchants share one."""
    where = pieces.squares(view)
    spot = chart.square_spot(where[ship])
    if ship == "navy" or where["orange"] != where["green"]:
        return spot
    half = spot.width / 2
    return spot._replace(x=spot.x + half * (ship == "green"), width=half)


def draw(shot: Shot) -> Iterator[str]:
    view, actor = shot.view, _actor(shot)
    yield shot.banner(_subject(shot, actor), actor)
    cards, tokens = chart.ground(view, shot.lang)
    yield cards
    yield marks.arrived(tokens, 0, 0) if shot.kind == "search_tokens" else tokens
    hero = "navy" if shot.kind == "navy_placed" else shot.facts.get("ship", actor)
    berths, earlier = chart.berths(view), chart.berths(shot.before)
    yield _shadow(shot, hero)
    yield foot(shot, actor)
    slim = chart.crowded(view)
    for ship in sorted(berths, key=lambda ship: ship == hero):
        piece = chart.afloat(view, ship, shot.lang, ship in slim)
        if ship == hero or ship not in earlier:
            piece = pieces.larger(piece, 1 if ship in slim else HERO)
            yield _hero(shot, ship, piece, earlier.get(ship), berths[ship])
        else:
            yield at(*berths[ship], piece)
    yield _extras(shot, berths)
    if shot.spaces:
        yield chart.square_ids()


def foot(shot: Shot, actor: Ship | None) -> str:
    """The player's stock, or the port of the merchant that the step moves."""
    merchant = shot.view.merchants.get(str(actor))
    if merchant is None:
        return shot.stock() if shot.me.square else ""
    if not shot.kind:
        return ""
    words = shot.say(_("Bound for {square}", square=merchant.bound_for))
    strip = box(3, -12, 354, 24, PAPER, rx=5) + at(110, 0, chart.stamped("port"), scale=0.8)
    return at(0, STOCK_Y, strip, label(words, 124, 5, 13, anchor="start", bold=True))


def _actor(shot: Shot) -> Ship | None:
    view, rule = shot.view, shot.rule
    if "ship" in shot.facts:
        return str(shot.facts["ship"])
    if not shot.kind and len(view.steering) == 1 and rule == view.rule:
        return view.steering[0]
    if rule.startswith("line.navy"):
        return "navy"
    everybodys = rule.startswith(("setup.", "line.", "turn.open")) and rule != "setup.choices"
    return None if everybodys else shot.seat


def _subject(shot: Shot, actor: Ship | None) -> Text:
    view, rule = shot.view, shot.rule
    if rule in PLACES:
        return PLACES[rule][1]
    if actor == "navy" and rule.startswith("line."):
        return _("Hunts {player}", player=pieces.clipped(shot.name(view.active), 92))
    if rule in ("setup.merchants", "merchant.restart", "line.merchants", "line.port"):
        return _("Ports and merchants")
    if isinstance(actor, str) and actor in view.merchants:
        return _("Bound for {square}", square=view.merchants[actor].bound_for)
    if view.phase == "sail" and actor is not None and shot.shows("order"):
        return _("Sailing · order: {order}", order=terms.word(shot.me.order))
    return _("The sea")


def _shadow(shot: Shot, hero: Ship | None) -> str:
    view, facts = shot.view, shot.facts
    if not shot.kind and shot.rule in PLACES:
        field = PLACES[shot.rule][0]
        lit = {shot.me.square, *(s for s, card in view.sea.items() if getattr(card, field))}
    elif shot.kind in ("ports", "docked"):
        lit = set(view.ports)
    elif shot.kind and hero is not None and (square := pieces.squares(view)[hero]):
        lit = {square, facts.get("wake", ""), pieces.squares(shot.before)[hero]}
        if shot.kind == "navy_moved":
            lit |= {shot.me.square, *_route(facts["wake"], square)}
    else:
        return ""
    shaded = chart.outline(square for square in SQUARES if square not in lit)
    return tag("path", d=shaded, fill=DEEP, opacity=0.5)


def _hero(shot: Shot, ship: Ship, piece: str, origin: Point | None, berth: Point) -> str:
    square = pieces.squares(shot.view)[ship]
    card = marks.ring(*chart.square_spot(square), 3)
    if origin is None:
        return card + marks.arrived(piece, *berth)
    if square == pieces.squares(shot.before)[ship]:
        return card * (shot.kind in ("docked", "navy_stays", "port_chosen")) + at(*berth, piece)
    ghost = marks.ghost(piece, *origin)
    way = marks.arrow(origin, berth, (6, 17), 0.12 if berth[0] > origin[0] else -0.12)
    if shot.kind == "navy_moved":
        between = map(chart.square_spot, _route(shot.facts["wake"], square)[:-1])
        stops = [origin, *((x + 35, y + 41) for x, y, *_size in between), berth]
        way = "".join(marks.arrow(*hop, (12, 14), 0) for hop in pairwise(stops))
    return card + ghost + way + marks.glided(piece, origin, berth)


def _route(start: str, end: str) -> list[str]:
    """The cards entered on one of the shortest ways: across first, then up or down."""
    if start == end:
        return []
    step = min(towards(start, end, 1), key=lambda s: place_of(s)[0] == place_of(start)[0])
    return [step, *_route(step, end)]


def _extras(shot: Shot, berths: dict[Ship, Point]) -> str:
    view, facts = shot.view, shot.facts
    if shot.kind == "docked":
        berth, merchant = berths[facts["ship"]], view.merchants[facts["ship"]]
        x, y, width, height = chart.square_spot(merchant.bound_for)
        course = "M{} {}L{} {}".format(*berth, x + width // 2, y + height // 2 + 12)
        way = line(course, WHITE, 3, stroke_dasharray="1 8")
        cube = berth[0] + 34, berth[1]
        return (
            way + marks.arrived(pieces.icon(facts["booty"], scale=1.6), *cube) + circled(cube, 16)
        )
    if shot.kind.startswith("spent_"):
        token = pieces.larger(pieces.token(shot.kind.removeprefix("spent_")), 1.7)
        x, y = berths[shot.seat]
        return marks.moved(token, (stock.TOKENS_X, STOCK_Y), (x + 32, y - 2), (28, 16))
    if not shot.kind and view.phase == "sail" and "navy" in berths and view.navy != shot.me.square:
        # A player who is choosing where to sail must not overlook it.
        name, (x, y) = shot.say(terms.word("navy")).capitalize(), berths["navy"]
        width = round(width_of(name, 11 * pieces.BOLD)) + 6
        plate = box(-width // 2, -10, width, 13, WHITE, rx=4) + label(name, 0, 0, 11, bold=True)
        return at(x, y + 13, plate)
    return ""
