"""What the symbols in the picture mean."""

from functools import cache

from kraken_rules.engine.text import Text
from kraken_rules.feed_the_kraken import terms
from kraken_rules.feed_the_kraken.show.picture import pieces
from kraken_rules.feed_the_kraken.text import _
from kraken_rules.show.drawing import GLOW, PAPER, at, box, name_plate


@cache
def entries(lang: str, characters: bool) -> tuple[tuple[str, str], ...]:
    examples = {"drunk": "blue drunk", "disarmed": "blue disarmed"}
    examples["cult_uprising"] = "yellow uprising"
    own = box(-16, 0, 32, 24, PAPER, rx=4) + name_plate("A", 32, own=True)
    key: list[tuple[str, Text]] = [
        (at(0, -12, own), _("dark name: you see what this player sees")),
        *((pieces.chip(name, 0, 0, 1.2), word) for name, word in terms.FACTIONS.items()),
        (pieces.chip(None, 0, 0, 1.2), _("faction not known")),
        (pieces.badge("captain", 0, 0, 1.2), _("captain")),
        (pieces.badge("lieutenant", 0, 0, 1.2), _("lieutenant")),
        (pieces.badge("navigator", 0, 0, 1.2), _("navigator")),
        (pieces.icon("sign", 0, 0, 1.2), _("off duty")),
        (pieces.marker("gun", 0, 0, 1.15), _("guns")),
        (at(0, 0, pieces.resume_card("blue drunk"), scale=1.6), _("a card played as captain")),
        (box(-12, -9, 24, 18, PAPER, rx=4, stroke=GLOW, stroke_width=3), _("has just changed")),
        (pieces.icon("fist", 0, 0, 1.3), _("a secret bid")),
        *((pieces.marker(name, 0, 0, 1.15), word) for name, word in terms.MAP_ACTIONS.items()),
        (pieces.not_on_side("pirates", 0, 0, 1.2), _("flogged: not on this side")),
        *(
            (pieces.card(examples.get(name, f"red {name}"), 0, 0, 0.72), word)
            for name, word in terms.CARD_ACTIONS.items()
        ),
    ]
    if characters:
        key.append((pieces.character(None, 0, 0, 0.72, used=False), _("a face-down character")))
        key.append((pieces.character("minstrel", 0, 0, 0.72), _("a revealed character")))
    return tuple((symbol, word.to(lang)) for symbol, word in key)
