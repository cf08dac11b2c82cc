"""What the symbols in the picture mean."""

from functools import lru_cache

from kraken_rules.engine.cards.components import marked
from kraken_rules.engine.text import say
from kraken_rules.kraken_up import terms
from kraken_rules.kraken_up.components import Card
from kraken_rules.kraken_up.show.picture import pieces, sea
from kraken_rules.kraken_up.show.picture.cards import art, back, times, value
from kraken_rules.kraken_up.text import _
from kraken_rules.show.drawing import PAPER, box, disc, label, use


@lru_cache(maxsize=16)
def entries(lang: str, cards: tuple[Card, ...]) -> tuple[tuple[str, str], ...]:
    tentacle = disc(0, 0, 11, PAPER, stroke=pieces.KRAKENS[0], stroke_width=3)
    ground = box(-14, -14, 28, 28, PAPER, rx=4)
    key = [
        (value("food", "2", 0, 0, 26), _("Food")),
        (value("points", "3", 0, 0, 26), _("Points")),
        (value("height", "1", 0, 0, 26), _("Height")),
        (value("points", "?", 0, 0, 26), _("scores by majority or in sets")),
        (box(-14, -14, 28, 28, sea.LIT, rx=4), _("within reach")),
        (box(-14, -14, 28, 28, sea.DEEP, rx=4), _("out of reach")),
        (back(22, 30), _("the stock: cards not dealt yet")),
        (use("ku-supply", 0, 0, 1.4), _("Tentacle pile")),
        (use("ku-discards", 0, 0, 1.4), _("Discards")),
        (ground + times(2), _("several cards of one kind")),
        (tentacle + label("7", 0, 4.5, 13), _("a tentacle card’s number")),
        (
            box(-14, -14, 28, 28, pieces.ROCK, rx=9) + use("ku-points", 0, 0),
            _("what the lair holds"),
        ),
        *(
            (ground + art(card, 0, 0, 25), marked(terms.CARDS[name], card.checked))
            for name, card in {card.name: card for card in cards}.items()
            if name in terms.CARDS
        ),
    ]
    return tuple((symbol, say(word, lang)) for symbol, word in key)
