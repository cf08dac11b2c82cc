"""What every stage starts from: whose step it is, a banner that says so, and their stock."""

from collections.abc import Mapping
from typing import Any

from kraken_rules.engine.memo import recurring
from kraken_rules.engine.text import Text, say
from kraken_rules.show import marks
from kraken_rules.show.drawing import BRASS, PAPER, Spot, at, box, label, width_of
from kraken_rules.show.marks import Point
from kraken_rules.show.scene import WIDTH, Moment
from kraken_rules.tiny_epic_pirates import terms
from kraken_rules.tiny_epic_pirates.show import story
from kraken_rules.tiny_epic_pirates.show.picture import pieces, stock
from kraken_rules.tiny_epic_pirates.show.picture.pieces import Ship
from kraken_rules.tiny_epic_pirates.view import View

STOCK_Y = 287


class Shot:
    """A moment, with the player that it is about."""

    def __init__(self, moment: Moment[View], lang: str, seat: int | None = None) -> None:
        self.view, self.before, self.events, self.rule, _untaught, self.spaces = moment
        self.kind, self.shows, self.lang = moment.kind, moment.shows, lang
        self.facts: Mapping[str, Any] = moment.facts
        self.seat = self._whose() if seat is None else seat
        self.me, self.was = self.view.pirates[self.seat], self.before.pirates[self.seat]

    def _whose(self) -> int:
        view = self.view
        if self.rule.startswith(("line.", "end.")) or view.phase == "ship_line":
            return view.active  # the neighbour only moves the ships
        return int(self.facts.get("player", (*view.waiting_for, view.active)[0]))

    def say(self, words: object) -> str:
        return say(words, self.lang)

    def name(self, ship: Ship) -> str:
        return self.say(self.view.name(ship) if isinstance(ship, int) else terms.SHIPS[ship])

    def banner(self, subject: Text | str, actor: Ship | None) -> str:
        """Who acts, and the event's own title or else `subject`."""
        title = self.say((self.events and story.title(self.events[0], self.view)) or subject)
        if actor is None:
            return _title(title, 4)
        name = pieces.clipped(self.name(actor), 92 if isinstance(actor, int) else 180, 13)
        width = round(width_of(name, 13 * pieces.BOLD)) + 42
        plate = box(3, 3, width, 25, PAPER, rx=7) + label(
            name, 35, 20, 13, anchor="start", bold=True
        )
        ship = at(19, 16, pieces.ship(self.view, actor, self.lang))
        return plate + ship + _title(title, width + 8)

    def stock(self) -> str:
        """The player's line at the foot, with what the step has changed in it."""
        me, was = self.me, self.was
        changes = {
            stock.GOLD_X: me.gold - was.gold,
            stock.LEVEL_X + 6: me.level - was.level,
            stock.TOKENS_X: len(stock.kept(me)) - len(stock.kept(was)),
        }
        pills = "".join(marks.change(amount, x, STOCK_Y - 19) for x, amount in changes.items())
        strip = stock.draw(self.view, self.seat, self.lang, level=self.shows("legend-level"))
        return at(0, STOCK_Y, strip) + pills


@recurring
def _title(title: str, left: int) -> str:
    room = WIDTH - 4 - left
    size = 15 if width_of(title, 15 * pieces.BOLD) < room else 12
    return pieces.words(title, left + room // 2, 15, room, size, BRASS)


def around(point: Point, width: float, height: float) -> Spot:
    return Spot(point[0] - width / 2, point[1] - height / 2, width, height)


def circled(point: Point, radius: float) -> str:
    return marks.ring(*around(point, 2 * radius, 2 * radius), radius)


def missing(piece: str, point: Point, radius: float = 20) -> str:
    """What the step needed, and is not there."""
    return marks.ghost(piece, *point) + marks.struck(*point, radius)
