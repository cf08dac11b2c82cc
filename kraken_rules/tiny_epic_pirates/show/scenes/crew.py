"""The row of crew for hire, over one player's own cards."""

from collections.abc import Iterator

from kraken_rules.show import marks
from kraken_rules.show.drawing import BRASS, CARD_BACK, DIM, GLOW, PAPER, WOOD, Spot, at, box, label
from kraken_rules.show.marks import Point
from kraken_rules.show.scene import WIDTH
from kraken_rules.tiny_epic_pirates import terms
from kraken_rules.tiny_epic_pirates.components import MOST_CREW
from kraken_rules.tiny_epic_pirates.show.picture import cards, pieces
from kraken_rules.tiny_epic_pirates.show.scenes.shot import Shot, around
from kraken_rules.tiny_epic_pirates.text import _
from kraken_rules.tiny_epic_pirates.view import View

COLUMNS = (38, 109, 180, 251, 322)
ROW_Y, OWN_Y = 98, 220
DECK = COLUMNS[0], ROW_Y
DECK_SPOT = around(DECK, cards.WIDTH, cards.HEIGHT)
# A fifth crew card has no room, and waits above the fourth.
ABOARD = (*((x, OWN_Y) for x in COLUMNS), (COLUMNS[-1], ROW_Y))


def _places(view: View, seat: int) -> dict[str, Point]:
    offered = {name: (x, ROW_Y) for name, x in zip(view.crew_row, COLUMNS[1:], strict=False)}
    return offered | dict(zip(view.pirates[seat].cards, ABOARD, strict=False))


def _edge(place: Point) -> Spot:
    return around(place, cards.WIDTH, cards.HEIGHT)


def card_spot(view: View, seat: int, name: str) -> Spot:
    return _edge(_places(view, seat)[name])


def draw(shot: Shot) -> Iterator[str]:
    dealing = shot.rule == "setup.crew"
    subject = _("Crew and captains") if dealing else terms.ORDERS["crew up"]
    yield shot.banner(subject, None if dealing else shot.seat)
    yield label(shot.say(_("Crew for hire")), 180, 43, 12, PAPER)
    back = cards.blank(CARD_BACK, stroke=PAPER) + pieces.icon("crew up", 0, -10, 2, BRASS)
    yield at(*DECK, back, label(shot.say(_("Deck")), 0, 32, 12, PAPER))
    if dealing:
        yield from _dealt(shot)
        return
    fifth = max(len(shot.me.crew), len(shot.was.crew)) > MOST_CREW
    yield box(0, 151, WIDTH, 122, WOOD) + box(286, 32, 74, 120, WOOD) * fifth
    yield label(shot.say(_("fifth card")), ABOARD[-1][0], 43, 11, PAPER, room=72) * fifth
    own = _("{player}’s captain and crew", player=pieces.clipped(shot.name(shot.seat), 92))
    yield label(shot.say(own), 4, 164, 12, PAPER, anchor="start")
    free = cards.blank("none", stroke=DIM, stroke_dasharray="4")
    yield "".join(at(*place, free) for place in ABOARD[len(shot.me.cards) : MOST_CREW + 1])
    yield from _cards(shot)
    yield shot.stock()


def _cards(shot: Shot) -> Iterator[str]:
    now, before = _places(shot.view, shot.seat), _places(shot.before, shot.seat)
    chosen = shot.facts.get("card")
    if chosen:
        # The others keep their places for this step, so that the gap shows which card has gone.
        spare = DECK if ABOARD[-1] in now.values() else ABOARD[-1]
        now |= {name: before.get(name, spare) for name in now if name != chosen}
        yield marks.ghost(cards.card(shot.view, chosen, shot.lang), *before[chosen])
    for name, place in now.items():
        card = cards.card(shot.view, name, shot.lang)
        if name not in before:
            yield marks.glided(card, DECK, place, 2)
            yield marks.ring(*_edge(place)) * (shot.kind == "refreshed")
            yield label(shot.say(_("new")), place[0], 43, 12, GLOW, bold=True) * bool(chosen)
        elif name != chosen:
            yield at(*place, card)
    if shot.kind == "refreshed":
        yield marks.arrow((DECK[0], 44), (COLUMNS[1] + 8, 46), (0, 0), 0.15)
    if shot.kind == "cannot_crew_up":
        yield marks.struck(COLUMNS[2], ROW_Y, 24)
    if chosen:
        card, origin = cards.card(shot.view, chosen, shot.lang), before[chosen]
        target = now.get(chosen, DECK)
        yield marks.glided(card, origin, target) + marks.ring(*_edge(target))
        yield marks.arrow(origin, target, (20, 50), 0)
        yield marks.struck(target[0], target[1] + 34, 11) * (shot.kind == "dismissed")


def _dealt(shot: Shot) -> Iterator[str]:
    view = shot.view
    dealt = {name: (x, ROW_Y) for name, x in zip(view.crew_row, COLUMNS[1:], strict=False)}
    for seat, pirate in enumerate(view.pirates):
        x = 180 + 44 * (2 * seat + 1 - view.players)
        dealt[pirate.captain] = x, 238
        yield label(pieces.clipped(shot.name(seat), 84), x, 180, 12, PAPER, bold=True)
    for beat, (name, place) in enumerate(dealt.items()):
        card = cards.card(view, name, shot.lang)
        yield marks.turned_up(card, *place, beat) if shot.kind else at(*place, card)
