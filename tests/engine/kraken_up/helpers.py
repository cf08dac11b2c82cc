"""The tests' own cards, set positions and random games."""

from collections import Counter
from functools import cache

import pytest

import kraken_rules
from kraken_rules.kraken_up.moves import Eat, Pick, Place
from tests.engine.helpers import play, play_at_random, seen

GAME = kraken_rules.game("kraken-up")
HAND = {2: 14, 3: 9, 4: 7}
every_table = pytest.mark.parametrize("players", HAND)

PEBBLE, SNACK, FEAST = "Pebble", "Snack", "Feast"  # L cards with 0, 1 and 2 food
LOW, MIDDLE, HIGH = "Low", "Middle", "High"  # they hang at 1, 2 and 3
BABY, MERMAID = "Tiddler", "Siren"

COLUMNS = ("name", "kind", "copies", "food", "points", "height")
CARDS = [
    (PEBBLE, "fixed", 8, 0, 2, "L"),
    (SNACK, "fixed", 10, 1, 1, "L"),
    (FEAST, "fixed", 12, 2, 3, "L"),
    (LOW, "fixed", 5, 1, 10, 1),
    (MIDDLE, "fixed", 5, 1, 20, 2),
    (HIGH, "fixed", 4, 2, 40, 3),
    (BABY, "baby", 10, 1, 0, 1),
    (MERMAID, "mermaid", 8, 1, 0, 2),
]
DECK = Counter({name: copies for name, _kind, copies, *_values in CARDS})
SHIPS = [400, 300, 200, 100]
PRIZES = {
    "most babies": 7,
    "second most babies": 3,
    "one mermaid": 1,
    "two mermaids": 5,
    "three mermaids": 12,
}
TENTACLES = list(range(1, 17))


def components(cards=CARDS, ships=(200, 400, 100, 300), prizes=PRIZES, tentacles=TENTACLES):
    """A set in which every row is marked as checked."""
    sheets = {
        "cards": [dict(zip(COLUMNS, card, strict=True)) for card in cards],
        "ships": [{"points": points} for points in ships],
        "prizes": [{"prize": prize, "points": points} for prize, points in prizes.items()],
        "tentacles": [{"number": number} for number in tentacles],
    }
    return {name: [row | {"checked": True} for row in rows] for name, rows in sheets.items()}


def dealt(players=2, seed=1, **luck):
    return GAME.start(players, seed, components=components(), luck=luck)


def picking(players=2, seed=1, **position):
    return GAME.start(players, seed, components=components(), position=position)


def using(*picks, **position):
    """A player for each pick. The picks are revealed, and nobody has chosen yet."""
    return picking(len(picks), picks=picks, **position)


def round_end(players=2, **position):
    """What follows the last turn of a round."""
    return picking(players, turns=0, **position)


def scored(*lairs, **position):
    return round_end(len(lairs), round=2, lairs=lairs, **position)


def use(state, *eaters):
    """These seats eat, and the others place."""
    return play(state, *((Eat if seat in eaters else Place)(seat) for seat in state.to_move))


def pick(state, *cards):
    """These cards by seat, or else everybody's first."""
    if cards:
        return play(state, *(Pick(seat, card) for seat, card in enumerate(cards)))
    return play(state, *(state.legal_moves(seat)[0] for seat in state.to_move))


def names(faces):
    return sorted(face["card"] for face in faces)


def hand(state, seat):
    return names(seen(state, seat)["hand"])


def hands(state):
    return [hand(state, seat) for seat in range(state.view().players)]


def lair(state, seat=0):
    return names(seen(state)["lairs"][seat])


def hanging(state, seat=0):
    return names(seen(state)["hanging"][seat])


def discards(state):
    return names(seen(state)["discards"])


def stock(state):
    return [face["card"] for face in seen(state, "all")["secrets"]["stock"]]


def supply(state):
    return seen(state, "all")["secrets"]["supply"]


def ships(state):
    return [[piece["points"] for piece in won] for won in seen(state)["ships"]]


def ships_left(state):
    return [piece["points"] for piece in seen(state)["ships_left"]]


def points(state, part="total"):
    assert state.outcome
    return [score[part] for score in seen(state)["scores"]]


def every_move(_players, seat):
    """Moves of every kind for `seat`, possible or not."""
    cards = [*DECK, "Herring", "low", ""]
    return (*(Pick(seat, card) for card in cards), Place(seat), Eat(seat))


def hungry_choice(rng, legal):
    """Mostly eats, so that the ship runs out."""
    meals = [move for move in legal if isinstance(move, Eat)]
    return rng.choice(meals if meals and rng.random() < 0.7 else legal)


@cache
def random_games(players):
    """Four blind games and two hungry ones."""
    seeds = range(players * 100, players * 100 + 6)
    return (
        *(play_at_random(dealt(players, seed), seed) for seed in seeds[:4]),
        *(play_at_random(dealt(players, seed), seed, hungry_choice) for seed in seeds[4:]),
    )
