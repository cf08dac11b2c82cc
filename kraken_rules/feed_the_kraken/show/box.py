"""What is in the box, and the table when it is laid out."""

from collections.abc import Iterator, Sequence

from kraken_rules.engine.text import SOURCE_LANGUAGE, Text
from kraken_rules.feed_the_kraken import terms
from kraken_rules.feed_the_kraken.components import (
    ACTION,
    BOARDS,
    CHARACTERS,
    CREW_CARDS,
    DECKS,
    GUNS,
    RITUALS,
)
from kraken_rules.feed_the_kraken.phases.setup import FLOGGING_CARDS
from kraken_rules.feed_the_kraken.show.picture import crew, pieces, sea
from kraken_rules.feed_the_kraken.show.picture.pieces import icon
from kraken_rules.feed_the_kraken.show.scenes import props
from kraken_rules.feed_the_kraken.show.scenes.props import Parts
from kraken_rules.feed_the_kraken.text import _
from kraken_rules.feed_the_kraken.view import View
from kraken_rules.show.drawing import BRASS, INK, PAPER, SAND, WOOD, at, box, label, use
from kraken_rules.show.rows import Row, row
from kraken_rules.show.scene import WIDTH

Thing = tuple[str, int, Text]  # a drawing round 0,0, how many there are, and their name

CREW_CARD = (
    box(-15, -21, 30, 42, PAPER, rx=3.5, stroke=INK)
    + icon("gun", 0, -9, 0.8)
    + icon("sign", 0, 10, 0.8)
)
BADGES = pieces.badge("lieutenant", -11, 0) + pieces.badge("navigator", 11, 0)
FLOGGING_CARD = box(-15, -21, 30, 42, SAND, rx=3.5) + pieces.not_on_side("pirates", 0, 0)
CHIPS = row([pieces.chip(faction, 0, 0) for faction in terms.FACTIONS], 20)
MARKERS = row([pieces.marker(action, 0, 0, 0.95) for action in terms.MAP_ACTIONS], 20)

SIGNS = _("Off-duty signs")
HARDWARE: tuple[Thing, ...] = (
    (at(-45, -38, use("ftk-chart-quick", 0, 0), scale=0.25), 1, _("Board")),
    (use("ftk-ship", 0, 6, 2.2), 1, _("Ship")),
    (icon("logbook", 0, 0, 2.8), 1, _("Logbook")),
    (at(0, 0, BADGES, scale=2), 2, _("Officer badges")),
    (at(0, 0, props.GUN, scale=2.4), GUNS, _("Guns")),
    (icon("sign", 0, 0, 2.8), 3, SIGNS),
)
SECRETS_AND_CHARTS: tuple[Thing, ...] = (
    (at(0, 0, CHIPS, scale=1.25), max(CREW_CARDS), _("Faction chips")),
    (pieces.character("captain", 0, 0, 1.6), len(CHARACTERS) + 1, _("Character cards")),
    (at(0, 0, CREW_CARD, scale=1.6), 4, _("Crew cards")),
    (pieces.ritual(None, 0, 0, 1.6), sum(RITUALS.values()), _("Cult rituals")),
    (at(0, 0, FLOGGING_CARD, scale=1.6), FLOGGING_CARDS, _("Flogging cards")),
    (at(0, 0, MARKERS, scale=1.25), len(BOARDS["long"].actions), _("Map markers")),
)


def pages(view: View, lang: str) -> Iterator[tuple[Text, Parts]]:
    yield (
        _(
            "Our drawings are schematic: the real pieces look different. The board has two "
            "sides, and the logbook is a small box for cards."
        ),
        _shelves(HARDWARE, lang),
    )
    yield (
        _(
            "Each faction chip has a bag; the basic edition has faction cards instead. Only the "
            "long journey uses the flogging cards."
        ),
        _shelves(SECRETS_AND_CHARTS, lang),
    )
    yield (
        _(
            "The box has {total} navigation cards, each with a colour and an action. This "
            "journey uses {count} of them.",
            total=sum(DECKS["long"].values()),
            count=view.draw_pile,
        ),
        _navigation_cards(lang),
    )
    yield (
        _(
            "The table from above. Each player has a bag, a face-down character card and 3 guns. "
            "The first captain takes the logbook and both badges."
        ),
        _laid_out(view, lang),
    )


def _english(name: Text, y: int, room: int, lang: str) -> str:
    """As it is printed, for those who read another language."""
    printed = name.to(SOURCE_LANGUAGE)
    return "" if name.to(lang) == printed else props.words(printed, 0, y, room, 11, SAND)


def _count(n: int, y: int) -> str:
    return label(f"{n} ×", 0, y, 15, BRASS, bold=True)


def _shelves(things: Sequence[Thing], lang: str) -> Parts:
    for index, (piece, n, name) in enumerate(things):
        title = props.words(name.to(lang), 0, 72, 114, 11) + _english(name, 91, 114, lang)
        yield at(60 + 120 * (index % 3), 46 + 150 * (index // 3), piece, _count(n, 56), title)


def _navigation_cards(lang: str) -> Parts:
    cards = list(DECKS["long"].items())
    for y, line_up in ((54, cards[:3]), (202, cards[3:])):
        places = Row(len(line_up), 88, WIDTH / 2)
        for index, (face, n) in enumerate(line_up):
            printed = _english(terms.CARD_ACTIONS[ACTION[face]], 78, 86, lang)
            yield at(places.middle(index), y, props.card(face, lang), _count(n, 65), printed)


def _laid_out(view: View, lang: str) -> Parts:
    yield box(2, 46, WIDTH - 4, 208, WOOD, rx=14)
    yield from (_seat(view, seat) for seat in range(view.players))
    chart = use(f"ftk-chart-{view.journey}", 0, 0)
    yield at(104, 68, chart, sea.markers(view), sea.ship(view.journey, view.wake), scale=0.42)
    yield props.words(terms.JOURNEYS[view.journey].to(lang), 180, 57, 150, 12, bold=True)
    yield icon("logbook", 154, 215, 1.2) + at(196, 215, BADGES)
    yield props.words(_("Logbook").to(lang), 180, 241, 130, 11)
    left: list[Thing] = [
        (pieces.card(None, 0, 0, 0.75), view.draw_pile, _("Deck")),
        (pieces.ritual(None, 0, 0, 0.75), view.rituals, _("Rituals")),
    ]
    if view.journey == "long":
        left.append((at(0, 0, FLOGGING_CARD, scale=0.75), FLOGGING_CARDS, _("Flogging cards")))
    right: list[Thing] = [
        (props.GUN, view.supply, props.SUPPLY.name),
        (props.SIGN, CREW_CARDS[view.players].signs, SIGNS),
        (at(0, 0, CREW_CARD, scale=0.75), 1, _("Crew card")),
    ]
    for x, things in ((53, left), (307, right)):
        for index, (piece, n, name) in enumerate(things):
            title = props.words(name.to(lang), 0, 30, 98, 11)
            yield at(x, 72 + 66 * index, at(17, 0, piece), at(-19, 0, _count(n, 5)), title)


def _seat(view: View, seat: int) -> str:
    x, _width, far = crew.place(view.players, seat)
    tile = box(-27, -20, 54, 40, PAPER, rx=6) + pieces.portrait(seat, -13, -8, 0.55)
    secrets = icon("bag", 3, -8, 0.62) + pieces.character(None, 18, -8, 0.4, used=False)
    guns = row([icon("gun", 0, 11, 0.6)] * view.guns[seat], 16)
    return at(x, 23 if far else 277, tile, secrets, guns)
