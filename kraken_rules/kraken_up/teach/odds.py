"""When to take the ship and how high to aim, with the stand-in cards.

Each hand is taken to be a fresh draw from the whole deck, with a card for each turn that is left.
"""

from collections import Counter
from collections.abc import Callable
from functools import cache
from math import comb

from kraken_rules.engine.prose import wording
from kraken_rules.kraken_up.components import HAND, STAND_INS, TOP, Card
from kraken_rules.kraken_up.text import TEXT, _
from kraken_rules.teach.odds import Answer, Bar, Control, Odds

_WORDS = wording(TEXT, "odds")
SUMMARIES, METHODS = _WORDS["summaries"], _WORDS["methods"]

DECK = {STAND_INS.cards[name]: copies for name, copies in STAND_INS.deck.items()}
SHIPS = tuple(piece.number for piece in STAND_INS.ships)
PERCH = TOP - 1  # every card is within reach, and the ship is one meal away


def _best_of(hand: int, worth: Callable[[Card], float]) -> float:
    """What the best card in a random hand is worth, on average."""
    copies: Counter[float] = Counter()
    for card, n in DECK.items():
        copies[worth(card)] += n
    below, total = 0, 0.0
    for value in sorted(copies):
        total += value * (comb(below + copies[value], hand) - comb(below, hand))
        below += copies[value]
    return total / comb(below, hand)


@cache
def _outlook(height: int, turns: int, ships: tuple[int, ...]) -> float:
    """The points still to come, for one who plays for the most but places only within reach."""
    if height >= TOP:
        return sum(ships[:1]) + _outlook(0, turns, ships[1:])
    if not turns:
        return 0

    def worth(card: Card) -> float:
        placed = card.points * (card.height <= height) + _outlook(height, turns - 1, ships)
        return max(placed, _outlook(height + card.food, turns - 1, ships))

    return _best_of(turns, worth)


def _ship(turns: str, ship: str, rivals: str) -> Answer:
    left, taken, (best, *rest) = int(turns), int(rivals), SHIPS[SHIPS.index(int(ship)) :]
    placing = [_best_of(hand, lambda card: card.points) for hand in range(1, left + 1)]
    now = best + _outlook(0, left - 1, tuple(rest[taken:]))
    later = placing[-1] + _outlook(PERCH, left - 1, (best, *rest)[taken:])
    bars = (
        Bar(_("Raid the ship now"), now, now > later),
        Bar(_("Place now, and go up when it pays"), later, now <= later),
        Bar(_("Only fill the column"), sum(placing)),
    )
    summary = SUMMARIES["ship_now"] if now > later else SUMMARIES["place_now"]
    return Answer(bars, summary, chances=False)


@cache
def _growing(food: int, turns: int, choice: bool) -> float:
    """The chance to eat at least this much."""
    if food <= 0 or not turns:
        return float(food <= 0)
    return _best_of(turns if choice else 1, lambda c: _growing(food - c.food, turns - 1, choice))


def _reach(height: str, turns: str, meal: str) -> Answer:
    start = int(height)
    chances = {h: _growing(h - start, int(turns), meal == "best") for h in range(1, TOP + 1)}
    likely = max((h for h in chances if chances[h] >= 0.5), default=start)
    names = {h: _("Height {height}", height=h) for h in chances} | {TOP: _("The cruise ship")}
    summary = SUMMARIES["reach"].fill(height=likely)
    return Answer(tuple(Bar(names[h], chances[h], h == likely) for h in chances), summary)


TURNS, HANDS = _("Cards in your hand"), range(1, max(HAND.values()) + 1)
ODDS: dict[str, Odds] = {
    "ship": Odds(
        {
            "turns": Control.of_numbers(TURNS, HANDS, 3),
            "ship": Control(
                _("Best ship card left"),
                {str(n): _("{value}*", value=n) for n in SHIPS},
                str(SHIPS[0]),
            ),
            "rivals": Control.of_numbers(_("Rivals about to reach it"), range(max(HAND)), 0),
        },
        _ship,
        METHODS["ship"],
        "setup.stand_ins",
    ),
    "reach": Odds(
        {
            "height": Control.of_numbers(_("Your height"), range(TOP), 0),
            "turns": Control.of_numbers(TURNS, HANDS, 2),
            "meal": Control(
                _("You eat"),
                {"best": _("the most food in each hand"), "any": _("a random card")},
                "best",
            ),
        },
        _reach,
        METHODS["reach"],
        "setup.stand_ins",
    ),
}
