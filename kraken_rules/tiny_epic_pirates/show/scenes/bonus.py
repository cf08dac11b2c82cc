"""A player's own cards, large: those that the order triggers, and the captain's two sides."""

from collections.abc import Iterator

from kraken_rules.show import marks
from kraken_rules.show.drawing import PAPER, Spot, at, label
from kraken_rules.show.rows import Row
from kraken_rules.show.scene import WIDTH
from kraken_rules.tiny_epic_pirates import terms
from kraken_rules.tiny_epic_pirates.show.picture import cards, pieces
from kraken_rules.tiny_epic_pirates.show.picture.pieces import SEATS, icon
from kraken_rules.tiny_epic_pirates.show.scenes import helm
from kraken_rules.tiny_epic_pirates.show.scenes.shot import Shot
from kraken_rules.tiny_epic_pirates.table import Pirate
from kraken_rules.tiny_epic_pirates.text import _
from kraken_rules.tiny_epic_pirates.view import View

ORDER = (WIDTH // 2, 70)
SIDES, SIDE = Row(2, 190, WIDTH / 2, 164), 2.1


def _hand(pirate: Pirate) -> tuple[Row, float]:
    """Where the cards lie, and their scale."""
    count = len(pirate.cards)
    scale = 1.35 if count < 4 else 1.2 if count == 4 else 1
    return Row(count, min(round(76 * scale), 284 // max(count - 1, 1)), WIDTH / 2, 202), scale


def card_spot(pirate: Pirate, name: str) -> Spot:
    hand, scale = _hand(pirate)
    return hand.spot(pirate.cards.index(name), cards.WIDTH * scale, cards.HEIGHT * scale)


def side_spot(view: View, seat: int, name: str) -> Spot:
    flipped = name != view.pirates[seat].captain
    return SIDES.spot(flipped, cards.WIDTH * SIDE, cards.HEIGHT * SIDE)


def draw(shot: Shot) -> Iterator[str]:
    me, facts = shot.me, shot.facts
    yield shot.banner(_("Bonus actions"), shot.seat)
    yield pieces.words(shot.say(_("This turn’s order")), 70, ORDER[1], 110, 13, PAPER)
    yield at(
        *ORDER, helm.space(me.order, shot.lang), icon("captain", *helm.PAWN, 1.4, SEATS[shot.seat])
    )
    hand, scale = _hand(me)
    acting = facts.get("cards", [facts["card"]] if "card" in facts else [])
    for index, name in enumerate(me.cards):
        card = at(hand.middle(index), hand.y, cards.card(shot.view, name, shot.lang), scale=scale)
        yield marks.dimmed(card) if acting and name not in acting else card
    for name in acting:
        edge = card_spot(me, name)
        top = edge.x + edge.width / 2, edge.y
        yield marks.ring(*edge)
        if shot.kind == "fired":
            yield marks.arrow(ORDER, top, (38, 1), 0)
        else:
            yield marks.arrow(top, (290, 88), (2, 6), 0)
            action = pieces.words(shot.say(terms.ACTIONS[facts["action"]]), 0, 0, 130, 16, PAPER)
            yield marks.arrived(action, 290, 66) + marks.ring(223, 44, 133, 44)
    yield shot.stock()


def captain(shot: Shot) -> Iterator[str]:
    view, front = shot.view, shot.was.captain
    yield shot.banner(_("The captain’s two sides"), shot.seat)
    for index, name in enumerate((front, view.box.other_side[front])):
        card = pieces.larger(cards.card(view, name, shot.lang), SIDE)
        place = SIDES.middle(index), SIDES.y
        if not shot.kind:
            yield at(*place, card)
        elif name == shot.me.captain:
            yield marks.turned_up(card, *place) + marks.ring(
                *side_spot(shot.before, shot.seat, name)
            )
            yield label(shot.say(_("captain")), place[0], 290, 14, PAPER, bold=True)
        else:
            yield marks.ghost(card, *place)
    if shot.kind == "mutiny":
        yield marks.arrow((SIDES.middle(0), SIDES.y), (SIDES.middle(1), SIDES.y), (56, 74), 0)
