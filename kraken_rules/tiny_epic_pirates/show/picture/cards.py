"""Captain and crew cards."""

from kraken_rules.engine.cards.components import star
from kraken_rules.engine.memo import recurring
from kraken_rules.show.drawing import (
    BRASS,
    INK,
    PAPER,
    TIGHTEST,
    WHITE,
    at,
    box,
    label,
    line,
    shortened,
    tag,
    width_of,
    wrapped,
)
from kraken_rules.show.rows import row
from kraken_rules.tiny_epic_pirates import terms
from kraken_rules.tiny_epic_pirates.components import Action, Card
from kraken_rules.tiny_epic_pirates.show.picture import pieces
from kraken_rules.tiny_epic_pirates.show.picture.pieces import RED, icon
from kraken_rules.tiny_epic_pirates.view import View

WIDTH, HEIGHT = 68, 100


def card(view: View, name: str, lang: str) -> str:
    return drawn(view.box.cards[name], name in view.box.other_side, lang)


def blank(fill: str, **more: str | float) -> str:
    return box(-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT, fill, rx=6, **more)


def name_of(face: Card, room: float) -> str:
    mark = star(face.checked)
    return shortened(face.name, (room - width_of(mark, 11)) * TIGHTEST, 11) + mark


@recurring
def drawn(face: Card, captain: bool, lang: str) -> str:
    lines = [
        each
        for index, action in enumerate(face.actions)
        for each in _action(action, "+\N{NO-BREAK SPACE}" * bool(index), lang)
    ]
    if len(lines) > 2:
        lines[1:] = [label("…", 0, 0, 11)]
    name = name_of(face, 62)
    top = 39 - 6 * (len(lines) - 1)
    return (
        (blank(PAPER, stroke=RED, stroke_width=2.5) if captain else blank(PAPER))
        + label(name, 0, -37, 11, bold=width_of(name, 11 * pieces.BOLD) <= 64)
        + at(0, -25, symbols(face))
        # The trigger's bar points at what it sets off.
        + tag("path", d="M-33-14h66v31H5l-5 5-5-5h-28z", fill=INK)
        + icon(face.trigger, 0, -5, 0.7, PAPER)
        + label(terms.ORDERS[face.trigger].to(lang), 0, 13, 11, PAPER, room=60)
        + "".join(at(0, top + 12 * index, each) for index, each in enumerate(lines))
    )


def _action(action: Action, joiner: str, lang: str) -> list[str]:
    numbers = " ".join(map(str, action.numbers))
    if action.booty:
        goods = [*(icon(booty) for booty in action.booty), pieces.coin(numbers, 8)]
        return [row(goods, min(18, 60 // len(goods)), 0, -4)]
    if action.kind in ("navy", "merchant"):
        ship = pieces.neutral_ship("navy" if action.kind == "navy" else "orange")
        way = line("M-2-4h13l-4-4m4 4-4 4", INK, 1.5)
        return [at(-17, -3, ship) + way + label(numbers, 21, 0, 12, bold=True)]
    name = joiner + terms.ACTIONS[action.kind].to(lang)
    lines = (
        [name, numbers] if action.kind == "reroll" else wrapped(f"{name} {numbers}".strip(), 66, 11)
    )
    return [label(each.strip(), 0, 0, 11, room=60) for each in lines if each]


def symbols(face: Card, dice: tuple[int, ...] = ()) -> str:
    """Those that `dice` match are filled in."""
    marks = [pieces.die(number, 16, BRASS if number in dice else WHITE) for number in face.symbols]
    if face.hits:
        automatic = box(-11, -8, 22, 16, BRASS if dice else WHITE, rx=8, stroke=INK)
        marks.append(automatic + label(f"+{face.hits}", 0, 4, 11, bold=True))
    return row(marks, min(20, 60 // max(len(marks), 1)))
