"""The whole table: the ship on top, a column for each kraken, and the hands below."""

from collections.abc import Iterator
from functools import cache

from kraken_rules.kraken_up.show import story
from kraken_rules.kraken_up.show.picture import cards, hands, key, sea, sheet
from kraken_rules.kraken_up.text import _
from kraken_rules.kraken_up.view import View
from kraken_rules.show.drawing import (
    DARK_WOOD,
    PAPER,
    Picture,
    Spot,
    at,
    box,
    icon_sheet,
    label,
    use,
)
from kraken_rules.show.scene import FOOT, HEIGHT, WIDTH, foot

SEA = sea.Sea(sky=46, row=52, bed=52)
PICKS, BOTTOM = 60, 480


@cache
def _sprite() -> dict[str, str]:
    return icon_sheet("kraken_rules.kraken_up")


def draw(view: View, lang: str) -> Picture:
    parts = [box(0, 0, WIDTH, BOTTOM + FOOT, DARK_WOOD, rx=10)]
    parts += _counting(view, lang) if view.scored else _playing(view, lang)
    parts += foot(view, lang, BOTTOM)
    summary = story.summary(view, lang)
    symbols = key.entries(lang, tuple(view.box.cards.values()))
    return Picture(WIDTH, BOTTOM + FOOT, tuple(parts), summary, _sprite(), symbols)


def _playing(view: View, lang: str) -> Iterator[str]:
    yield from sea.draw(view, lang, SEA)
    yield _piles(view, lang)
    top = SEA.bottom + 2
    if any(view.has_pick):
        yield from sea.picks(view, lang, top, PICKS)
        top += PICKS + 4
    if isinstance(view.seat, int):
        yield _own_hand(view, view.seat, lang, top)
        return
    for seat in range(view.players):
        hand = hands.hand(view, seat, lang, BOTTOM - top)
        yield at(sea.middle(view.players, seat), (top + BOTTOM) // 2, hand)


def _piles(view: View, lang: str) -> str:
    round_ = _("Round {round}", round=view.round).to(lang) if view.round else ""
    piles = (
        (34, 33, cards.back(14, 20), view.stock),
        (WIDTH - 40, 12, use("ku-supply", 0, 0), view.supply),
        (WIDTH - 40, 34, use("ku-discards", 0, 0), len(view.discards)),
    )
    return label(round_, 6, 15, 12, anchor="start", bold=True) + "".join(
        at(x, y, top, label(str(count), 12, 4, 12, anchor="start")) for x, y, top, count in piles
    )


def _own_hand(view: View, seat: int, lang: str, top: int) -> str:
    faces = cards.faces(view, view.hands[seat] or ())
    if not faces:
        return ""
    area = Spot(4, top + 16, WIDTH - 8, BOTTOM - top - 16)
    if len(set(faces)) <= 4 * max(2, area.height // cards.NAMED_HEIGHT):
        slots = cards.grid(faces, area, 4, (85, 100))
    else:
        slots = cards.grid(faces, area, 7, (47, 60))
    title = label(hands.title(view, seat, lang), WIDTH / 2, top + 12, 12, PAPER, bold=True)
    return title + cards.laid(slots, lang)


def _counting(view: View, lang: str) -> Iterator[str]:
    """Under each player's scores lie the cards that made them."""
    scores = sheet.Sheet(view.players)
    yield from sheet.draw(view, lang, scores)
    y = (HEIGHT + BOTTOM) // 2
    yield label(_("Lair").to(lang), sheet.TITLES // 2, y + 5, 15, PAPER, bold=True)
    for seat, lair in enumerate(view.lairs):
        left, _top, width, _height = scores.cell("total", seat)
        heap = hands.spread(
            seat, cards.faces(view, lair), int(width) - 3, BOTTOM - HEIGHT - 2, lang
        )
        yield at(left + width // 2, y, heap)
