"""The pieces, shown one kind at a time as they are laid out."""

from collections.abc import Iterator

from kraken_rules.engine.text import Text
from kraken_rules.kraken_up.show.picture import cards, pieces, sea, ship
from kraken_rules.kraken_up.text import _
from kraken_rules.kraken_up.view import View
from kraken_rules.show import marks
from kraken_rules.show.drawing import BRASS, INK, PAPER, SAND, at, box, label, line, use, wrapped
from kraken_rules.show.scene import HEIGHT, WIDTH, Moment

CENTRE = WIDTH // 2


def krakens(moment: Moment[View], lang: str) -> Iterator[str]:
    view = moment.view
    columns = 1 if view.players == 2 else 2
    lair = pieces.cave(70, 62) + label(_("Lair").to(lang), 0, -24, 13, PAPER, bold=True)
    yield box(0, 0, WIDTH, HEIGHT, sea.DEEP, rx=10)
    yield "".join(box(0, y, WIDTH, 46, SAND) + _weeds(y) for y in (104, 254))
    for seat in range(view.players):
        row, place = divmod(seat, columns)
        alone = columns == 1 or (seat == view.players - 1 and not place)
        x, y = CENTRE if alone else 92 + 176 * place, 80 + 150 * row
        plate = at(0, 50, pieces.plate(view, seat, lang, 120))
        home = pieces.kraken(seat, -40, 0, 2.8) + at(40, 32, lair) + plate
        yield marks.arrived(home, x, y, seat) + marks.ring(x - 83, y - 44, 166, 110)


def _weeds(y: int) -> str:
    return "".join(use("ku-weed", x, y + 4, 2) for x in (22, 338))


def _title(words: Text, count: int, lang: str) -> str:
    title = label(words.to(lang), CENTRE, 32, 18, BRASS, bold=True)
    return title + at(CENTRE, HEIGHT - 24, cards.times(count), scale=2)


def cruise_ship(moment: Moment[View], lang: str) -> Iterator[str]:
    view = moment.view
    yield _title(_("Cruise ship"), len(view.ship), lang)
    yield box(0, 48, WIDTH, 112, sea.SKY) + box(0, 160, WIDTH, 90, sea.DEEP)
    yield use("ku-shoal", 90, 212, 2.4) + use("ku-shoal", 270, 206, 1.8)
    yield marks.arrived(at(0, 0, ship.draw(view), scale=1.45), CENTRE + 4, 138)
    yield marks.ring(4, 94, WIDTH - 8, 84)


def tentacles(moment: Moment[View], lang: str) -> Iterator[str]:
    yield _title(_("Tentacle pile"), moment.view.supply, lang)
    yield from _pile(use("ku-supply", 0, 0, 7), moment, lang)


def deck(moment: Moment[View], lang: str) -> Iterator[str]:
    yield _title(_("Fishing cards"), moment.view.stock, lang)
    yield from _pile(cards.back(98, 140), moment, lang)


def _pile(top: str, moment: Moment[View], lang: str) -> Iterator[str]:
    y = 150
    if not moment.kind.endswith("shuffled"):
        fan = "".join(at(place * 40, place**2 * 3, top, turn=place * 8) for place in range(-2, 3))
        yield marks.arrived(fan, CENTRE, y) if moment.events else at(CENTRE, y, fan)
        if moment.events:
            yield marks.ring(22, y - 84, WIDTH - 44, 184)
        return
    half = "".join(at(4 * place, -4 * place, top) for place in range(-1, 2))
    left, right = (72, y), (WIDTH - 72, y)
    yield marks.glided(half, right, left) + marks.glided(half, left, right)
    yield marks.arrow((130, y - 30), (230, y - 30), (0, 0), 0.35)
    yield marks.arrow((230, y + 30), (130, y + 30), (0, 0), 0.35)
    yield label(_("Shuffle").to(lang), CENTRE, y + 5, 15, PAPER, bold=True)


def anatomy(moment: Moment[View], lang: str) -> Iterator[str]:
    face = max(moment.view.box.cards.values(), key=lambda card: (card.food, card.points))
    notes = (
        (_("Food"), _("how much you grow if you eat it")),
        (_("Points"), _("what it scores in your lair")),
        (_("Height"), _("where it hangs if you place it")),
    )
    yield at(264, HEIGHT // 2, at(0, 0, cards.card(face, 120, 170, lang), scale=1.5))
    for index, (title, meaning) in enumerate(notes):
        y = 62 + 74 * index
        parts = [label(title.to(lang), 148, y - 2, 18, BRASS, anchor="end", bold=True)]
        for row, words in enumerate(wrapped(meaning.to(lang), 128, 12)):
            parts.append(label(words, 148, y + 15 + 14 * row, 12, PAPER, anchor="end"))
        yield "".join(parts) + line(f"M154 {y}h26", INK, 5) + line(f"M154 {y}h26", BRASS, 3)
