"""The large pieces and the words that every stage uses."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from kraken_rules.engine.memo import recurring
from kraken_rules.engine.moves import Seat
from kraken_rules.engine.text import Text, say
from kraken_rules.feed_the_kraken import terms
from kraken_rules.feed_the_kraken.components import ACTION, COLOUR
from kraken_rules.feed_the_kraken.show.picture import crew, pieces
from kraken_rules.feed_the_kraken.show.picture.middle import capital
from kraken_rules.feed_the_kraken.show.picture.pieces import icon
from kraken_rules.feed_the_kraken.text import _
from kraken_rules.feed_the_kraken.view import View
from kraken_rules.show import marks
from kraken_rules.show.drawing import (
    BRASS,
    CARD_BACK,
    DARK_WOOD,
    DIM,
    INK,
    LEATHER,
    PAPER,
    at,
    box,
    disc,
    label,
    name_plate,
    shortened,
    use,
    width_of,
    wrapped,
)
from kraken_rules.show.scene import Moment

Parts = Iterator[str]
Scene = Callable[[Moment[View], str], Parts]

CARD_WIDTH, CARD_HEIGHT = 78, 92
GUN = disc(0, 0, 12, LEATHER, stroke=BRASS) + icon("gun", 0, -1, 0.85, BRASS)
SIGN = icon("sign", 0, 0, 1.15)
FACES = {action: card for card, action in ACTION.items()}  # a card that has this action


class Topic(NamedTuple):
    """What a scene is about: a piece within 44 by 44 round 0,0, and its name."""

    piece: str
    name: Text


SUPPLY = Topic(at(0, 0, GUN, scale=1.7), _("Supply"))
OFF_DUTY = Topic(icon("sign", 0, 0, 2), _("Off duty"))
CAPTAIN = Topic(pieces.badge("captain", 0, 0, 2), terms.POSTS["captain"])
FACTIONS = Topic(icon("bag", 0, 0, 1.9), _("Secret factions"))


def map_action(action: str) -> Topic:
    return Topic(pieces.marker(action, 0, 0, 1.9), terms.MAP_ACTIONS[action])


def card_action(action: str, view: View) -> Topic:
    face = view.card if view.card and ACTION[view.card] == action else FACES[action]
    return Topic(pieces.card(face, 0, 0), terms.CARD_ACTIONS[action])


def ritual(name: str) -> Topic:
    return Topic(pieces.ritual(name, 0, 0), terms.RITUALS[name])


def character(name: str | None) -> Topic:
    piece = pieces.character(name, 0, 0, used=name is not None)
    return Topic(piece, terms.CHARACTERS[name] if name else _("Characters"))


def cause(moment: Moment[View]) -> Topic:
    """The card or the character that is at work."""
    view, (topic, name) = moment.view, moment.rule.split(".")
    if name in terms.CHARACTERS:
        return character(name)
    if topic == "character" or moment.kind == "guns_taken":
        reveals = (event for event in reversed(view.events) if event.kind == "character_revealed")
        return character(next((event.facts["character"] for event in reveals), None))
    action = ACTION[view.card] if view.card else "armed"
    return card_action(name if name in FACES else action, view)


def name_of(view: View, seat: Seat, lang: str, room: float = 90) -> str:
    return shortened(say(view.name(seat), lang), room)


@recurring
def words(
    text: str,
    x: float,
    y: float,
    room: float,
    size: float = 12,
    fill: str = PAPER,
    bold: bool = False,
) -> str:
    """Wrapped to `room`. Its lines are centred on `y`."""
    lines = wrapped(capital(text), room, size * (1.08 if bold else 1))
    top = y + size * 0.35 - (size + 1) * (len(lines) - 1) / 2
    return "".join(
        label(each, x, round(top + (size + 1) * index), size, fill, bold=bold, room=room)
        for index, each in enumerate(lines)
    )


@recurring
def plaque(piece: str, title: str, note: str = "", wide: bool = False) -> str:
    """Round 0,0: a piece, its name, and under that a word on what becomes of it."""
    size = 17 if width_of(title, 17, bold=True) < 240 else 14
    text = max(width_of(title, size, bold=True), width_of(note, 13))
    half = round(text * 1.08 + 72) // 2
    brim = 174 if wide else half
    parts = [box(-brim, -26, 2 * brim, 52, DARK_WOOD, rx=12, stroke=DIM), at(30 - half, 0, piece)]
    parts.append(label(capital(title), 25, -3 if note else 6, size, PAPER, bold=True))
    if note:
        parts.append(label(capital(note), 25, 16, 13, BRASS))
    return "".join(parts)


def heading(topic: Topic, lang: str, note: Text | None = None) -> str:
    return plaque(topic.piece, topic.name.to(lang), note.to(lang) if note else "")


def _card(fill: str, width: int) -> str:
    left, top = -width // 2, -CARD_HEIGHT // 2
    return box(left, top, width, CARD_HEIGHT, fill, rx=7, stroke=PAPER, stroke_width=2)


def untaught(moment: Moment[View]) -> frozenset[str]:
    """The glossary's terms that a newcomer has not met, spelt as actions are."""
    return frozenset(term.replace("-", "_") for term in moment.untaught)


def taught(moment: Moment[View], face: str | None) -> str | None:
    """A card is a colour and a question mark until its action is taught."""
    return COLOUR[face] if face and ACTION[face] in untaught(moment) else face


@recurring
def card(face: str | None, lang: str, width: int = CARD_WIDTH) -> str:
    """A navigation card with its name. Face down, if `face` is None."""
    if face is None:
        return _card(CARD_BACK, width) + icon("compass", 0, 2, 2.3, "#8fbdb8")
    colour, action = COLOUR.get(face, face), ACTION.get(face)
    ink = pieces.ON_PAINT[colour]
    name = terms.CARD_ACTIONS[action] if action else terms.COLOURS[colour]
    return (
        _card(pieces.PAINT[colour], width)
        + words(name.to(lang), 0, -31, width - 4, 11 if action else 13, ink)
        + (icon(action, 0, 1, 1.7, ink) if action else label("?", 0, 11, 28, ink, bold=True))
        + box(-21, 23, 42, 19, PAPER, rx=9)
        + use(f"ftk-{colour}", 0, 33, 1.15 if colour == "yellow" else 1.6, pieces.HEADING[colour])
    )


def pile(piece: str, name: Text, counts: tuple[int, int], x: float, y: float, lang: str) -> str:
    """A pile, with how much it held before and holds now."""
    before, now = counts
    top = piece if now else box(-21, -29, 42, 58, "none", rx=5, stroke=DIM, stroke_width=2)
    tally = disc(0, 24, 13, PAPER, stroke=INK) + label(str(now), 0, 29, 14, bold=True)
    title = label(name.to(lang), 0, 52, 12, PAPER)
    return at(x, y, top, tally, title) + marks.change(now - before, x + 20, y - 28)


def deck(moment: Moment[View], x: float, y: float, lang: str) -> str:
    counts = moment.before.draw_pile, moment.view.draw_pile
    return pile(pieces.card(None, 0, 0, 1.4), _("Deck"), counts, x, y, lang)


def discards(moment: Moment[View], x: float, y: float, lang: str) -> str:
    counts = moment.before.discards, moment.view.discards
    return pile(pieces.card(None, 0, 0, 1.4), _("Discards"), counts, x, y, lang)


def officer(view: View, seat: Seat, post: str, lang: str, lit: bool = True) -> str:
    """Round 0,0, 116 by 50: a member of the team."""
    name = name_plate(say(view.name(seat), lang), 78, own=seat == view.seat)
    return (
        box(-58, -25, 116, 50, PAPER if lit else crew.SHADED, rx=8)
        + pieces.portrait(seat, -39, 7)
        + pieces.badge(post, -47, -18, 0.9)
        + at(18, -23, name)
        + label(terms.POSTS[post].to(lang), 18, 14, 11)
    )
