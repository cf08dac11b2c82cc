"""The sea: every card's features, and the ships on it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from kraken_rules.engine.cards.components import star
from kraken_rules.engine.memo import recurring
from kraken_rules.show.drawing import (
    CARD_BACK,
    INK,
    LEATHER,
    PAPER,
    SAND,
    Spot,
    at,
    label,
    line,
    tag,
)
from kraken_rules.show.marks import Point
from kraken_rules.show.plates import id_plate
from kraken_rules.show.rows import Row
from kraken_rules.tiny_epic_pirates.components import MapCard
from kraken_rules.tiny_epic_pirates.sea import SQUARES, place_of
from kraken_rules.tiny_epic_pirates.show.picture import pieces
from kraken_rules.tiny_epic_pirates.show.picture.pieces import GOLD, RED, SEATS, Ship, icon
from kraken_rules.tiny_epic_pirates.text import _
from kraken_rules.tiny_epic_pirates.view import View

ACROSS, DOWN, LEFT, TOP = 86, 58, 14, 41
BOTTOM = TOP + 4 * DOWN
CALM, STORMY = "#a9d8d8", "#8fa0b3"

NAMES = {
    "settlement": _("settlement"),
    "market": _("market"),
    "cove": _("cove"),
    "spot": _("burying spot"),
    "storm": _("storm"),
    "port": _("port"),
}

# One path draws a layer of all the features of a kind, since a sea of separate icons is slow to
# paint. A layer is its outline from the feature's middle, its ink, and its width if it is a line.
_LAYERS = {
    "cove": (
        ("h0", SAND, 25),
        ("m0-5v13m-4-10h8m-11 4q1 6 7 6t7-6m-7-7a2 2 0 1 1 .1 0", INK, 1.8),
    ),
    "spot": (("m0 1h0", SAND, 27), ("m-4-9 8 8m0-8-8 8", RED, 2.5)),
    "storm": (
        ("m-7 3q-5-1-4-5 1-3 5-3 1-5 7-5 5 0 6 5 5 1 4 5-1 3-5 3z", "#3b4654", 0),
        ("m1-2-5 8h4l-2 7 8-9h-5l3-6z", GOLD, 0),
    ),
    "settlement": (("m-12 0 12-11 12 11h-3v12h-18v-12z", LEATHER, 0),),
    "market": (
        ("m-10 13v-17h-2l2-7h20l2 7h-2v17z", PAPER, 0),
        ("m-12-4 2-7h4l-1 7zm10 0v-7h4v7zm9 0-1-7h4l2 7z", RED, 0),
    ),
    "port": (("m-8 12v-3h3l2-13h-2l5-7 5 7h-2l2 13h3v3z", INK, 0),),
    "token": (("h0", CARD_BACK, 15), ("m-2-2c0-3 5-3 4 0l-2 3m0 3h0", PAPER, 1.5)),
}


def stamped(feature: str, points: Iterable[Point] = ((0, 0),)) -> str:
    starts = [f"M{x:.0f} {y:.0f}" for x, y in points]
    paths = [
        ("".join(s + shape for s in starts), ink, width) for shape, ink, width in _LAYERS[feature]
    ]
    return "".join(
        line(path, ink, width) if width else tag("path", d=path, fill=ink)
        for path, ink, width in paths
    )


@recurring
def square_spot(square: str) -> Spot:
    across, down = place_of(square)
    return Spot(LEFT + ACROSS * across + 1, TOP + DOWN * down + 1, ACROSS - 2, DOWN - 2)


def outline(squares: Iterable[str]) -> str:
    """The path round these cards."""
    return "".join("M{} {}h{}v{}h-{}z".format(*s, s.width) for s in map(square_spot, squares))


def square_ids() -> str:
    """In the corner that ships and tokens leave free."""
    spots = zip(SQUARES, map(square_spot, SQUARES), strict=True)
    return "".join(id_plate(square, x + 10, y + height - 7) for square, (x, y, _w, height) in spots)


def token_place(square: str) -> Point:
    x, y, width, height = square_spot(square)
    return x + width - 10, y + height - 10


def berths(view: View) -> dict[Ship, Point]:
    """Of the ships that are on the sea."""
    sharing = defaultdict(list)
    for ship, square in pieces.squares(view).items():
        if square:
            sharing[square].append(ship)
    places: dict[Ship, Point] = {}
    for square, ships in sharing.items():
        x, y, *_size = square_spot(square)
        pitch = {2: 30, 3: 23, 4: 16, 5: 13}.get(len(ships), 12)
        moorings = Row(len(ships), pitch, x + max(35, pitch * len(ships) // 2))
        places |= {ship: (round(moorings.middle(i)), y + 41) for i, ship in enumerate(ships)}
    return places


def afloat(view: View, ship: Ship, lang: str, slim: bool = False) -> str:
    hidden = isinstance(ship, int) and view.pirates[ship].hidden
    hull, radius = ("skiff", 9) if slim else ("ship", 14)
    return pieces.shelter(radius) * hidden + pieces.ship(view, ship, lang, hull)


def crowded(view: View) -> set[Ship]:
    """The ships that must be drawn slim to fit on their card."""
    where = pieces.squares(view)
    counts = Counter(where.values())
    return {ship for ship, square in where.items() if counts[square] > 3}


def ground(view: View, lang: str) -> Iterator[str]:
    """All but the ships."""
    dug = tuple(
        (square, seat, pieces.initial(view, seat, lang))
        for seat, pirate in enumerate(view.pirates)
        for square in pirate.treasures
    )
    yield _cards(tuple(view.sea.values()), view.ports, dug)
    yield tokens(tuple(view.search_tokens.items()))


@recurring
def tokens(lying: tuple[tuple[str, str | None], ...]) -> str:
    if lying and lying[0][1] is None:
        return stamped("token", (token_place(square) for square, _face in lying))
    return "".join(at(*token_place(square), pieces.token(face)) for square, face in lying)


def _features(card: MapCard, port: bool) -> list[str]:
    present = {
        "storm": card.storm,
        "cove": card.cove,
        "settlement": card.settlement,
        "market": card.market,
        "spot": card.burying is not None,
        "port": port,
    }
    return [feature for feature, there in present.items() if there]


def features_of(card: MapCard) -> list[str]:
    """What is printed on it, each drawn round 0,0."""
    return [stamped(feature) + _detail(feature, card, 0, 0) for feature in _features(card, False)]


def named_features(view: View, square: str, lang: str) -> list[tuple[str, str]]:
    """All that lies on a card but the ships, each drawn round 0,0."""
    card, named = view.sea[square], []
    owner = next((s for s, pirate in enumerate(view.pirates) if square in pirate.treasures), None)
    for feature in _features(card, square in view.ports):
        if feature == "spot" and owner is not None:
            named.append((chest(owner, pieces.initial(view, owner, lang)), _("buried treasure")))
        else:
            named.append((stamped(feature) + _detail(feature, card, 0, 0), NAMES[feature]))
    if square in view.search_tokens:
        named.append((pieces.token(view.search_tokens[square]), _("search token")))
    return [(symbol, name.to(lang)) for symbol, name in named]


@recurring
def _cards(
    cards: tuple[MapCard, ...], ports: tuple[str, ...], dug: tuple[tuple[str, int, str], ...]
) -> str:
    sea = dict(zip(SQUARES, cards, strict=True))
    chests = {s: chest(seat, letter) for s, seat, letter in dug}
    places, details = defaultdict(list), []
    for square, card in sea.items():
        left, top, width, _height = square_spot(square)
        features = _features(card, square in ports)
        shore = Row(len(features), min(28, 84 // max(len(features), 1)), left + width / 2)
        for index, feature in enumerate(features):
            x, y = round(shore.middle(index)), top + 14
            if feature == "spot" and square in chests:
                details.append(at(x, y, chests[square]))
            else:
                places[feature].append((x, y))
                details.append(_detail(feature, card, x, y))
    letters = (
        label(c, LEFT + ACROSS * (i + 0.5), TOP - 2, 11, PAPER) for i, c in enumerate("ABCD")
    )
    numbers = (label(str(i + 1), 7, TOP + DOWN * i + 33, 11, PAPER) for i in range(4))
    layers = (
        tag("g", "".join([*letters, *numbers]))
        + tag("path", d=outline(s for s in sea if not sea[s].storm), fill=CALM)
        + tag("path", d=outline(s for s in sea if sea[s].storm), fill=STORMY)
        + "".join(stamped(feature, points) for feature, points in places.items())
        + "".join(details)
    )
    return tag("g", layers)


def _detail(feature: str, card: MapCard, x: float, y: float) -> str:
    if feature == "settlement":
        return label(str(card.settlement), x, y + 9, 12, PAPER, bold=True)
    if feature == "spot":
        return label(f"{card.burying}{star(card.checked)}", x, y + 11, 11, bold=True)
    return icon(card.market, x, y + 5) if feature == "market" and card.market else ""


def chest(seat: int, letter: str) -> str:
    return icon("chest", 0, 0, 1.45, SEATS[seat]) + label(letter, 0, 9, 11, bold=True)
