"""How far bad luck can explain a red card."""

from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import product

from kraken_rules.engine.prose import wording
from kraken_rules.engine.text import Text
from kraken_rules.feed_the_kraken import terms
from kraken_rules.feed_the_kraken.components import (
    COLOUR,
    CULT_LEADER,
    CULTIST,
    DECKS,
    PIRATE,
    SAILOR,
)
from kraken_rules.feed_the_kraken.show.picture.pieces import PAINT
from kraken_rules.feed_the_kraken.text import TEXT, _
from kraken_rules.teach.odds import Answer, Bar, Control, Odds

_WORDS = wording(TEXT, "odds")
SUMMARIES, METHODS = _WORDS["summaries"], _WORDS["methods"]

COLOURS = RED, YELLOW, BLUE = ("red", "yellow", "blue")
HANDS = {
    (RED, RED): _("Two red cards"),
    (RED, YELLOW): _("Red and yellow"),
    (YELLOW, YELLOW): _("Two yellow cards"),
    (RED, BLUE): _("Red and blue"),
    (YELLOW, BLUE): _("Yellow and blue"),
    (BLUE, BLUE): _("Two blue cards"),
}
COURSES = {RED: _("A red card"), YELLOW: _("A yellow card"), BLUE: _("A blue card")}
LIKING = {
    SAILOR: {BLUE: 2, YELLOW: 1, RED: 0},
    PIRATE: {RED: 2, YELLOW: 1, BLUE: 0},
    CULT_LEADER: {YELLOW: 1, RED: 0, BLUE: 0},
    CULTIST: {YELLOW: 1, RED: 0, BLUE: 0},
}
MOST_PLAYED = 5  # of one colour: by the sixth, the ship has reached a goal


def _deck(journey: str) -> Counter[str]:
    return Counter(COLOUR[card] for card in Counter(DECKS[journey]).elements())


def _draws(pile: Mapping[str, int], cards: int) -> Iterator[tuple[tuple[str, ...], Fraction]]:
    """Every order in which colours can come off a shuffled pile, with its chance."""
    size = sum(pile.values())
    for drawn in product(COLOURS, repeat=cards):
        ways = orders = 1
        for index, colour in enumerate(drawn):
            ways *= max(0, pile[colour] - drawn[:index].count(colour))
            orders *= size - index
        yield drawn, Fraction(ways, orders)


def _hand(journey: str, **played: str) -> Answer:
    pile = _deck(journey) - Counter({colour: int(n) for colour, n in played.items()})
    chances = dict.fromkeys(HANDS, Fraction())
    for drawn, chance in _draws(pile, 2):
        first, second = sorted(drawn, key=COLOURS.index)
        chances[first, second] += chance
    summary = SUMMARIES["two_reds"].fill(
        red=pile[RED], cards=pile.total(), n=round(1 / chances[RED, RED])
    )
    bars = (
        Bar(HANDS[hand], float(chances[hand]), hand == (RED, RED), tuple(PAINT[c] for c in hand))
        for hand in HANDS
    )
    return Answer(tuple(bars), summary)


def _kept(faction: str, one: str, other: str) -> tuple[str, str]:
    """Two results that are equally likely. They differ if the player does not care."""
    liking = LIKING[faction].__getitem__
    return max(one, other, key=liking), max(other, one, key=liking)


def _course(journey: str, captain: str, lieutenant: str, navigator: str) -> Answer:
    chances = dict.fromkeys(COLOURS, Fraction())
    for (a, b, c, d), chance in _draws(_deck(journey), 4):
        logbooks = product(_kept(captain, a, b), _kept(lieutenant, c, d))
        ends = Counter(end for offers in logbooks for end in _kept(navigator, *offers))
        for colour, ways in ends.items():
            chances[colour] += chance * ways / ends.total()
    summary = SUMMARIES["honest_team"].fill(n=round(100 * chances[RED]))
    bars = (Bar(COURSES[c], float(chances[c]), c == RED, (PAINT[c],)) for c in COLOURS)
    return Answer(tuple(bars), summary)


def _played(label: Text) -> Control:
    return Control.of_numbers(label, range(MOST_PLAYED + 1), 0)


def _post(label: Text) -> Control:
    return Control(label, {faction: terms.FACTIONS[faction] for faction in LIKING}, SAILOR)


JOURNEY = Control(_("Journey"), terms.JOURNEYS, "quick")
ODDS: dict[str, Odds] = {
    "two-reds": Odds(
        {
            "journey": JOURNEY,
            RED: _played(_("Red cards in résumés")),
            YELLOW: _played(_("Yellow cards in résumés")),
            BLUE: _played(_("Blue cards in résumés")),
        },
        _hand,
        METHODS["two_reds"],
        "navigation.draw",
    ),
    "honest-team": Odds(
        {
            "journey": JOURNEY,
            "captain": _post(_("Captain")),
            "lieutenant": _post(_("Lieutenant")),
            "navigator": _post(_("Navigator")),
        },
        _course,
        METHODS["honest_team"],
        "navigation.steer",
    ),
}
