"""What is in the box, and where it lies on the table."""

from collections.abc import Iterable, Iterator, Sequence

from kraken_rules.engine.text import Text
from kraken_rules.show.drawing import (
    BRASS,
    CARD_BACK,
    INK,
    PAPER,
    SAND,
    WOOD,
    at,
    box,
    disc,
    label,
    tag,
    wrapped,
)
from kraken_rules.show.rows import Row, row
from kraken_rules.show.scene import WIDTH
from kraken_rules.tiny_epic_pirates.components import BOOTY, MERCHANTS, ORDERS, PRICES, ROW
from kraken_rules.tiny_epic_pirates.sea import CORNERS, SQUARES
from kraken_rules.tiny_epic_pirates.show.picture import cards, chart, pieces
from kraken_rules.tiny_epic_pirates.show.picture.pieces import RED, SEATS, icon, larger
from kraken_rules.tiny_epic_pirates.text import _
from kraken_rules.tiny_epic_pirates.view import View

Component = tuple[int, Text, str]  # how many, its name, and its drawing within 76 by 44
ACROSS, DOWN = 119, 99
HELM_MAT, LEGEND_MAT, MARKET_MAT = _("Helm Mat"), _("Legend Mat"), _("Market Mat")


def pages(view: View, lang: str) -> Iterator[tuple[Text, Iterable[str]]]:
    yield (
        _("The cards and mats. Our drawings are schematic: yours will look different."),
        _laid_out(_cards_and_mats(), lang),
    )
    yield _("Each player takes these pieces in one colour."), _laid_out(_of_a_colour(), lang)
    yield _("These pieces are shared by everybody."), _laid_out(_shared(), lang)
    yield (
        _("The table from above. The sea is shuffled, so yours will differ."),
        _table(view, lang),
    )


def _card(symbol: str, fill: str = PAPER, edge: str = INK) -> str:
    return larger(cards.blank(fill, stroke=edge, stroke_width=5), 0.42) + symbol


def _mat(*symbols: str, width: int = 56) -> str:
    return box(-width // 2, -19, width, 38, SAND, rx=4, stroke=INK) + "".join(symbols)


def _token(symbol: str, fill: str = SAND) -> str:
    return disc(0, 0, 18, fill, stroke=INK) + symbol


def _helm_mat(colour: str) -> str:
    return _mat(icon("wheel", 0, -5), row([icon("deckhand", 0, 0, 0.7, colour)] * 3, 13, 0, 11))


def _legend_mat() -> str:
    return _mat(icon("star", scale=1.3), width=36)


def _market_mat(market: Sequence[str]) -> str:
    prices = row([label(str(price), 0, 0, 12, bold=True) for price in PRICES], 17, 0, -3)
    return _mat(prices, row([*map(icon, market)], 17, 0, 8), width=76)


def _crew_card() -> str:
    return _card(icon("crew up"))


def _captain_card() -> str:
    return _card(icon("captain", scale=1.2), edge=RED)


def _merchant_card(colour: str) -> str:
    return _card(pieces.neutral_ship(colour))


def _cards_and_mats() -> list[Component]:
    features = row([chart.stamped("cove"), chart.stamped("settlement")], 28)
    return [
        (16, _("Map Card"), box(-32, -21, 64, 42, chart.CALM, rx=4, stroke=INK) + features),
        (11, _("Merchant Card"), _merchant_card("orange")),
        (24, _("Crew Card"), _crew_card()),
        (4, _("Captain Card"), _captain_card()),
        (4, HELM_MAT, _helm_mat(SEATS[0])),
        (4, LEGEND_MAT, _legend_mat()),
        (1, MARKET_MAT, _market_mat(BOOTY)),
    ]


def _of_a_colour() -> list[Component]:
    colour = SEATS[0]
    orders = [disc(0, 0, 11, colour, stroke=INK) + icon(o, scale=0.7) for o in ORDERS[1:]]
    return [
        (1, _("Pirate Ship"), icon("galleon", 0, 0, 0.44, colour)),
        (1, _("Captain"), icon("captain", 0, 0, 2.2, colour)),
        (4, _("Deckhand"), row([icon("deckhand", 0, 0, 1.3, colour)] * 4, 18)),
        (5, _("Order Token"), row(orders[:2], 24, 0, -11) + row(orders[2:], 24, 0, 11)),
        (3, _("Treasure"), row([icon("treasure", 0, 0, 1.1, colour)] * 3, 25)),
        (1, _("Legend Token"), _token(icon("star"), colour)),
        (1, _("Gold Marker"), _token(icon("coin"), colour)),
    ]


def _shared() -> list[Component]:
    return [
        (2, _("Merchant Ship"), larger(row([*map(pieces.neutral_ship, MERCHANTS)], 22), 1.6)),
        (1, _("Navy Ship"), larger(pieces.neutral_ship("navy"), 1.8)),
        (2, _("Port Token"), _token(chart.stamped("port"))),
        (20, _("Search Token"), larger(pieces.token(None), 2.2)),
        (12, _("Sure-fire Token"), icon("sure-fire", scale=2.2)),
        (3, _("Die"), row([pieces.die(face, 22) for face in (1, 3, 5)], 25)),
        (40, _("Booty Cube"), row([icon(booty, scale=1.2) for booty in BOOTY], 18)),
        (1, _("Bag"), icon("bag", scale=0.5)),
    ]


def _laid_out(components: Sequence[Component], lang: str) -> Iterator[str]:
    for index, (count, name, drawing) in enumerate(components):
        rank, place = divmod(index, 3)
        abreast = Row(min(3, len(components) - 3 * rank), ACROSS, WIDTH // 2)
        lines = wrapped(name.to(lang), 116, 11 * pieces.BOLD)
        names = [label(s, 0, 64 + 12 * i, 11, bold=True, room=110) for i, s in enumerate(lines)]
        if name.to(lang) != name.to("en"):
            names.append(label(name.to("en"), 0, 64 + 12 * len(lines), 11))
        yield at(
            round(abreast.middle(place)),
            3 + DOWN * rank,
            box(-57, 0, 114, DOWN - 4, PAPER, rx=6),
            label(f"{count}×", -53, 16, 13, anchor="start", bold=True),
            at(11, 27, drawing),
            *names,
        )


def _table(view: View, lang: str) -> Iterator[str]:
    def named(name: Text, x: int, y: int, room: int = 96) -> str:
        return pieces.words(name.to(lang), x, y, room, 11, PAPER, bold=False)

    yield _sea(view)
    yield named(_("The sea"), WIDTH // 2, 12)
    yield named(MARKET_MAT, 50, 18) + at(50, 52, _market_mat(view.market))
    yield row([*map(_merchant_card, MERCHANTS)], 36, 50, 100)
    yield named(_("Merchants"), 50, 134)
    yield named(_("Crew for hire"), 310, 18) + row([_crew_card()] * ROW, 31, 310, 52)
    yield at(310, 100, _card(icon("crew up", colour=BRASS), CARD_BACK, PAPER))
    yield named(_("Deck"), 310, 134)
    yield icon("bag", 50, 164, 0.4) + row([pieces.die(face) for face in (1, 3, 5)], 19, 298, 164)
    yield icon("sure-fire", 340, 164)
    seats = Row(view.players, 89 if view.players > 3 else 110, WIDTH // 2)
    for seat, colour in enumerate(SEATS[: view.players]):
        yield at(round(seats.middle(seat)), 188, _place(seat, colour))
    yield named(_("Each player: helm mat, legend mat and captain card"), WIDTH // 2, 290, 350)


def _place(seat: int, colour: str) -> str:
    return (
        box(-42, 0, 84, 90, WOOD, rx=6, stroke=colour, stroke_width=2)
        + label(str(seat + 1), -31, 28, 13, PAPER, bold=True)
        + at(9, 23, _helm_mat(colour))
        + row([_legend_mat(), _captain_card()], 38, 0, 66)
    )


def _sea(view: View) -> str:
    """Each card with its search token, the merchants in their ports, and the Navy in a corner."""
    parts, navy = [], next(corner for corner in CORNERS if corner not in view.ports)
    for index, square in enumerate(SQUARES):
        down, across = divmod(index, 4)
        card = box(-18, -18, 36, 36, chart.CALM, rx=3) + disc(11, 11, 5, CARD_BACK)
        card += at(-2, -3, pieces.neutral_ship("navy")) * (square == navy)
        for colour, merchant in view.merchants.items():
            if merchant.square == square:
                card += at(-9, -6, chart.stamped("port"), scale=0.8)
                card += at(6, -5, pieces.neutral_ship(colour), scale=0.9)
        parts.append(at(123 + 38 * across, 42 + 38 * down, card))
    return tag("g", "".join(parts))
