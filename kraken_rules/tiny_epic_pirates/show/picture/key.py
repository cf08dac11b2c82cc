"""What the symbols in the picture mean."""

from functools import cache

from kraken_rules.engine.text import Text
from kraken_rules.show.drawing import PAPER, at, box
from kraken_rules.tiny_epic_pirates import terms
from kraken_rules.tiny_epic_pirates.show.picture import chart, pieces
from kraken_rules.tiny_epic_pirates.show.picture.pieces import SEATS, icon
from kraken_rules.tiny_epic_pirates.text import _


@cache
def entries(lang: str) -> tuple[tuple[str, str], ...]:
    named = terms.ORDERS | terms.POSTS | terms.BOOTY
    features = chart.NAMES | {"spot": _("burying spot, with its price in gold")}
    key: list[tuple[str, Text]] = [
        (pieces.pirate_ship(0, "A"), _("a player’s ship")),
        *((pieces.neutral_ship(name), word) for name, word in terms.SHIPS.items()),
        (pieces.shelter(11), _("hidden")),
        *((chart.stamped(feature), word) for feature, word in features.items()),
        (icon("treasure", 0, 0, 1, SEATS[0]), _("buried treasure")),
        (pieces.token(None), _("search token")),
        *((pieces.token(name), word) for name, word in terms.TOKENS.items()),
        (icon("captain", 0, 0, 1, SEATS[0]), _("captain")),
        (icon("deckhand", 0, 0, 1, SEATS[0]), _("deckhand")),
        (pieces.coin("1"), _("gold")),
        (icon("attack"), _("a merchant’s strength")),
        (icon("star"), _("legend level")),
        (icon("sure-fire"), _("sure-fire token")),
        *((icon(name), word) for name, word in named.items()),
    ]
    ground = box(-15, -15, 30, 30, PAPER, rx=5)
    return tuple((ground + at(0, 0, symbol, scale=1.05), word.to(lang)) for symbol, word in key)
