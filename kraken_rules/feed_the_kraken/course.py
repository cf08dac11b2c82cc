"""Which colour each side wants, and so which card a player of that side is likely to keep."""

from collections import Counter
from functools import cache
from itertools import product
from math import prod

from kraken_rules.feed_the_kraken.components import BOARDS, COLOUR, COLOURS, DECKS

Colours = tuple[str, ...]  # sorted

OWN_COLOUR = {"sailors": "blue", "pirates": "red", "cult": "yellow"}
LOYALTY = 0.02  # enough to decide between arrows that lead the same way
RITUAL = 0.04  # what a Cult Uprising is worth to the cult, and costs the others
WHIM = 0.1  # how often a player is taken to keep any card, for reasons of their own


@cache
def chance(journey: str, space: str, side: str) -> float:
    """How likely random cards are to bring the ship from `space` to this side's goal."""
    board, deck = BOARDS[journey], DECKS[journey]
    if space in board.goals:
        return float(board.goals[space] == side)
    arrows = board.arrows[space]
    weighted = sum(n * chance(journey, arrows[COLOUR[card]], side) for card, n in deck.items())
    return weighted / sum(deck.values())


@cache
def liking(journey: str, space: str, side: str, colour: str) -> float:
    target = BOARDS[journey].arrows[space][colour]
    worth = chance(journey, target, side)
    if target in BOARDS[journey].goals:
        return worth * 2 - 0.5  # a game that is over is surer than any estimate
    ritual = RITUAL * (colour == "yellow") * (1 if side == "cult" else -1)
    return worth + ritual + LOYALTY * (colour == OWN_COLOUR[side])


@cache
def hands(journey: str, size: int) -> dict[Colours, float]:
    """How likely each hand is, roughly: as if every card came from a full deck."""
    deck = DECKS[journey]
    share = {c: sum(n for card, n in deck.items() if COLOUR[card] == c) for c in COLOURS}
    ways: Counter[Colours] = Counter()
    for draw in product(COLOURS, repeat=size):
        ways[tuple(sorted(draw))] += prod(share[colour] for colour in draw)
    return {hand: n / ways.total() for hand, n in ways.items()}


@cache
def keeps(journey: str, space: str, side: str, hand: Colours, kept: str) -> float:
    """How likely a player of this side is to keep that colour."""
    worth = {colour: liking(journey, space, side, colour) for colour in hand}
    best = [colour for colour in hand if worth[colour] == max(worth.values())]
    return (1 - WHIM) * best.count(kept) / len(best) + WHIM * hand.count(kept) / len(hand)


def looks_honest(journey: str, space: str, hand: Colours, kept: str) -> bool:
    """Whether a sailor might have kept that colour from this hand."""
    return keeps(journey, space, "sailors", hand, kept) > WHIM
