"""The coins in a row."""

from kraken_rules.last_coin.text import _
from kraken_rules.last_coin.view import View
from kraken_rules.show.drawing import BRASS, WOOD, Picture, box, disc

WIDTH, HEIGHT = 360, 80


def draw(view: View, lang: str) -> Picture:
    coins = [disc(27 + 34 * place, HEIGHT / 2, 15, BRASS) for place in range(view.pile)]
    parts = (box(0, 0, WIDTH, HEIGHT, WOOD, rx=10), *coins)
    return Picture(WIDTH, HEIGHT, parts, _("Coins left: {n}.", n=view.pile).to(lang), {}, ())
