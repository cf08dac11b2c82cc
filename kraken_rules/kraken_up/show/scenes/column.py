"""One kraken close up: what it acts with and its lair at the left, and its column at the right."""

from collections.abc import Iterator

from kraken_rules.engine.memo import recurring
from kraken_rules.engine.moves import Seat
from kraken_rules.engine.text import Text
from kraken_rules.kraken_up.components import TOP, Card
from kraken_rules.kraken_up.show.picture import cards, pieces, sea, ship
from kraken_rules.kraken_up.text import _, pgettext
from kraken_rules.kraken_up.view import View
from kraken_rules.show import marks
from kraken_rules.show.drawing import (
    BRASS,
    PAPER,
    Spot,
    at,
    box,
    label,
    tag,
    use,
    wrapped,
)
from kraken_rules.show.scene import HEIGHT, WIDTH, Moment

SEA = sea.Sea(sky=44, row=63, bed=67)
SHORE = 114  # where the water starts
ARM, SHELF = 158, 184  # the middle of the tentacle, and the left of the hanging cards
HERO, HERO_SIZE = (57, 132), (104, 128)
KRAKEN, SHIP, SUPPLY, DISCARDS = (ARM, 268), (262, 30), (226, 256), (312, 256)
SHIP_SCALE, GAUGE = 0.85, 139  # the gauge is the arrow beside the tentacle
PANELS = ("#54234b", "#1b3d66", "#1f4a2d", "#5e231d")  # each kraken's colour, darkened
MOST_IN_FULL = 4  # of more hanging cards, only the points show
CATCH = Spot(8, 96, 98, 120)  # in the lair, when it is opened up


def place(moment: Moment[View], lang: str) -> Iterator[str]:
    view, seat = moment.view, moment.facts["player"]
    face = view.box.cards[moment.facts["card"]]
    slot = next(slot for slot in _slots(view, seat, face) if slot.face == face)
    yield from _stage(moment, lang, pgettext("what a player does", "places"), lifted=slot)
    if moment.shows("reach"):
        yield _remark(_("within reach") if moment.kind == "placed_low" else _("out of reach"), lang)
    yield marks.ghost(cards.card(face, *HERO_SIZE, lang), *HERO)
    yield marks.glided(slot.piece(lang), HERO, (slot.x, slot.y))
    yield marks.ring(*slot.spot(), 5)
    yield marks.arrow(HERO, (SHELF, slot.y), (20, 2), 0.1)


def place_in_lair(moment: Moment[View], lang: str) -> Iterator[str]:
    face = moment.view.box.cards[moment.facts["card"]]
    yield from _stage(moment, lang, pgettext("what a player does", "places"), opened=True)
    x, y = HERO[0], 158
    yield marks.glided(cards.card(face, 88, 110, lang), (x, 80), (x, y))
    yield marks.ring(x - 44, y - 55, 88, 110) + marks.arrow((x, 58), (x, 100), (0, 0), 0)


def eat(moment: Moment[View], lang: str) -> Iterator[str]:
    face = moment.view.box.cards[moment.facts["card"]]
    yield from _stage(moment, lang, pgettext("what a player does", "eats"))
    teeth = "M54 2a9 9 0 0 0-12 12 10 10 0 0 0 0 18 9 9 0 0 0 12 12z"
    bite = tag("path", d=teeth, fill=PANELS[moment.facts["player"]])
    yield at(*HERO, cards.card(face, *HERO_SIZE, lang), bite)
    mouth = KRAKEN[0] - 27, KRAKEN[1] + 13
    yield use("ku-gape", *KRAKEN, 2.5)
    morsel = at(0, 0, cards.card(face, 20, 26, lang), turn=-15)
    yield marks.glided(morsel, HERO, mouth) + marks.arrow((96, 180), mouth, (0, 20), -0.1)
    if moment.kind == "ate_nothing":
        yield marks.ring(8, 71, 34, 34, 17)
        yield _remark(_("No growth"), lang)
    if moment.kind == "ate_too_much":
        yield _remark(_("4 is the top"), lang)


def raid(moment: Moment[View], lang: str) -> Iterator[str]:
    yield from _stage(moment, lang, pgettext("what a player does", "raids the ship"), opened=True)
    place = ship.next_place(moment.before)
    piece = ship.part(moment.facts["piece"], place)
    origin = SHIP[0] + round(ship.offset(place) * SHIP_SCALE), SHIP[1]
    yield marks.ghost(at(0, 0, piece, scale=SHIP_SCALE), *origin)
    yield marks.arrow(origin, (59, 160), (22, 42), -0.35)  # over the hanging cards
    yield marks.glided(at(0, 0, piece, scale=1.35, turn=-10), origin, (59, 160))
    yield marks.ring(10, 120, 94, 78)


def miss(moment: Moment[View], lang: str) -> Iterator[str]:
    yield from _stage(moment, lang, pgettext("what a player does", "gets no ship card"))
    yield marks.ghost(use("ku-deck", 0, 0, 1.7), *HERO) + marks.struck(*HERO, 26)
    yield marks.struck(*SHIP, 11)


def retract(moment: Moment[View], lang: str) -> Iterator[str]:
    view, seat, caught = moment.view, moment.facts["player"], moment.facts["cards"]
    yield from _stage(moment, lang, pgettext("what a player does", "retracts"), opened=bool(caught))
    faces = cards.faces(view, caught)
    were = [slot for slot in _slots(moment.before, seat) if slot.face in faces]
    gaps = "".join(box(*slot.spot(), PAPER, rx=5) for slot in were)
    yield marks.ghost(gaps, 0, 0) if were else ""
    origins = {slot.face: (slot.x, slot.y) for slot in were}
    # High cards land above low ones, so that no two paths cross.
    for beat, slot in enumerate(_heap(faces[::-1])):
        place = slot.x, slot.y
        yield marks.glided(slot.piece(lang), origins.get(slot.face, place), place, beat)
    for y in sorted({slot.y for slot in were}):
        yield marks.arrow((SHELF + 14, y), (104, min(y + 24, 206)), (0, 0), 0)
    if not caught:
        yield _words(_("Nothing caught"), lang, HERO[1], PAPER)


def start_again(moment: Moment[View], lang: str) -> Iterator[str]:
    yield from _stage(moment, lang, pgettext("what a player does", "starts again"))
    yield label(_("Height").to(lang), HERO[0], HERO[1] - 36, 13, PAPER)
    yield marks.arrived(cards.value("height", "0", 0, 0, 66), HERO[0], HERO[1] + 8)
    yield marks.ring(KRAKEN[0] - 36, KRAKEN[1] - 33, 72, 63, 20)


def lose(moment: Moment[View], lang: str) -> Iterator[str]:
    seat = moment.facts["player"]
    yield from _stage(moment, lang, pgettext("what a player does", "loses"))
    yield _remark(_("out of reach"), lang)
    faces = cards.faces(moment.view, moment.facts["cards"])
    yield marks.ghost(cards.card(faces[-1], *HERO_SIZE, lang), *HERO) + marks.struck(*HERO, 30)
    were = _slots(moment.before, seat)
    for slot in were:
        yield at(slot.x, slot.y, slot.piece(lang)) + marks.struck(slot.x + 6, slot.y - 6, 13)
    for slot in were[:1]:
        lost = use("ku-discards", 0, 0, 1.6)
        yield marks.moved(lost, (slot.x + 20, slot.y), DISCARDS, (30, 22))


def _stage(
    moment: Moment[View],
    lang: str,
    deed: Text,
    opened: bool = False,
    lifted: cards.Slot | None = None,
) -> Iterator[str]:
    """All but the piece that moves, with every number's change. `lifted` is left out."""
    view, before, seat = moment.view, moment.before, moment.facts["player"]
    yield sea.water(SEA, SHORE) + _pile("ku-supply", SUPPLY, _("Tentacles").to(lang))
    yield _colours(seat)
    yield at(*SHIP, ship.draw(view), scale=SHIP_SCALE)
    heights = len(before.tentacles[seat]), len(view.tentacles[seat])
    yield from _tentacle(seat, *heights, lit=moment.shows("reach"))
    slots = _slots(view, seat, lifted.face if lifted else None)
    yield cards.laid(tuple(slot for slot in slots if slot != lifted), lang)
    yield at(HERO[0], 16, pieces.plate(view, seat, lang, 88), scale=1.2)
    yield _words(deed, lang, 46, BRASS)
    yield _lair(pieces.hoard(before, seat), pieces.hoard(view, seat), opened, lang, moment.untaught)
    yield _count(SUPPLY, before.supply, view.supply)
    if moment.shows("discarding"):
        yield _pile("ku-discards", DISCARDS, _("Discards").to(lang))
        yield _count(DISCARDS, len(before.discards), len(view.discards))


@recurring
def _colours(seat: Seat) -> str:
    """Each player has a sea of their own, so the whole stage changes colour with the player."""
    edge = box(
        1, 1, WIDTH - 2, HEIGHT - 1, "none", rx=9, stroke=pieces.KRAKENS[seat], stroke_width=3
    )
    return box(0, 0, SHORE, HEIGHT, PANELS[seat], rx=9) + edge


@recurring
def _pile(shape: str, place: tuple[int, int], name: str) -> str:
    x, y = place
    return use(shape, x, y, 1.6) + label(name, x + 4, y + 35, 11)


def _count(pile: tuple[int, int], was: int, now: int) -> str:
    x, y = pile
    count = label(str(now), x - 15 - 3 * (pile == DISCARDS), y + 6, 14, anchor="end", bold=True)
    return count + marks.change(now - was, x + 27, y + 8, 0.85)


def _level(height: int) -> int:
    """Where a height ends. The last one is out of the water."""
    return 5 if height == TOP else SEA.top(height)


def _tentacle_card(row: int) -> str:
    top, bottom = _level(row), _level(row - 1)
    return box(ARM - 16, top + 2, 38, bottom - top - 4, PAPER, rx=4, stroke=sea.DEEP)


def _tentacle(seat: Seat, was: int, height: int, lit: bool) -> Iterator[str]:
    def length(height: int) -> int:
        return KRAKEN[1] - _level(height) - 6

    def arm(height: int) -> str:
        return at(0, 0, pieces.tentacle(seat, round(length(height) / 1.5)), scale=1.5)

    reach = max(was, height) if lit else 0
    water = sea.lit(SEA, SHORE + sea.RULER, WIDTH - SHORE - sea.RULER - 3, reach)
    water += "".join(_tentacle_card(row) for row in range(1, max(was, height) + 1))
    if height < was:
        yield marks.ghost(water + at(*KRAKEN, arm(was)), 0, 0)
    elif height > was:
        yield water + marks.grown(arm(height), *KRAKEN, length(was) / length(height))
    elif height:
        yield water + at(*KRAKEN, arm(height))
    yield pieces.kraken(seat, *KRAKEN, 2.5)
    if height:
        y = SEA.sky - 12 if height == TOP else SEA.middle(height)
        yield cards.value("height", str(height), SHORE + 8, y, 24)
    if height != was:
        yield marks.arrow((GAUGE, _level(was)), (GAUGE, _level(height)), (0, 0), 0)
        yield marks.change(height - was, ARM + 5, _level(max(was, height)) + 48, 1.1)


def _slots(view: View, seat: Seat, newest: Card | None = None) -> list[cards.Slot]:
    """The `newest` card hangs nearest the tentacle, so that its arrow crosses no other."""
    faces = cards.faces(view, view.hanging[seat])
    hanging = tuple(sorted(faces, key=lambda face: face != newest))
    room = WIDTH - SHELF - 3
    return [
        slot._replace(brief=len(hanging) > MOST_IN_FULL)
        for height in range(1, TOP)
        for slot in cards.shelf(
            sea.row_of(hanging, height), SHELF, SEA.middle(height), room, 84, 58
        )
    ]


def _heap(faces: cards.Faces) -> tuple[cards.Slot, ...]:
    kinds = len(set(faces))
    slots = cards.grid(faces, CATCH, 1 if kinds <= 2 else 2 if kinds <= 8 else 3, (88, 110))
    return tuple(slot._replace(brief=kinds > 2) for slot in slots)


@recurring
def _lair(
    was: pieces.Hoard, held: pieces.Hoard, opened: bool, lang: str, untaught: frozenset[str]
) -> str:
    height, first = 228 if opened else 94, 241
    title = label(_("Lair").to(lang), 0, -72, 13, PAPER, bold=True)
    return (
        at(HERO[0], HEIGHT - 1, pieces.cave(106, height), title)
        + at(19, first, pieces.tallies(held, 21, untaught))
        + marks.change(held.points - was.points, 89, first, 0.9, held.star)
        + marks.change(held.babies - was.babies, 89, first + 21, 0.9)
        + marks.change(held.mermaids - was.mermaids, 89, first + 42, 0.9)
    )


def _words(words: Text, lang: str, y: int, ink: str) -> str:
    lines = wrapped(words.to(lang), 84, 13)
    return "".join(
        label(line, HERO[0], y + 15 * index, 13, ink, bold=True) for index, line in enumerate(lines)
    )


def _remark(words: Text, lang: str) -> str:
    return label(words.to(lang), HERO[0], 61, 11, PAPER)
