"""A view as a picture: the sea above, the crew round their table below."""

from functools import cache

from kraken_rules.engine.view import ALL
from kraken_rules.feed_the_kraken.components import BOARDS
from kraken_rules.feed_the_kraken.show import story
from kraken_rules.feed_the_kraken.show.picture import crew, key, middle, pieces, sea
from kraken_rules.feed_the_kraken.view import View
from kraken_rules.show.drawing import (
    DARK_WOOD,
    WOOD,
    Picture,
    all_seeing_tag,
    at,
    box,
    icon_sheet,
    use,
)

FAR_SIDE = sea.HEIGHT + 13
NEAR_SIDE = FAR_SIDE + crew.TILE + 76
HEIGHT = NEAR_SIDE + crew.TILE + 6
MIDDLE = (FAR_SIDE + crew.TILE + NEAR_SIDE) / 2


@cache
def _sprite() -> dict[str, str]:
    deck = box(0, sea.HEIGHT, sea.WIDTH, HEIGHT - sea.HEIGHT, DARK_WOOD, rx=10)
    deck += box(0, sea.HEIGHT, sea.WIDTH, 12, DARK_WOOD)
    deck += box(4, FAR_SIDE + 30, sea.WIDTH - 8, NEAR_SIDE - FAR_SIDE - 4, WOOD, rx=18)
    deck += use("ftk-clockwise", sea.WIDTH / 2, MIDDLE)
    charts = {f"ftk-chart-{name}": sea.chart(name) for name in BOARDS}
    charts |= {f"ftk-arrows-{name}": sea.printed_arrows(name) for name in BOARDS}
    icons = icon_sheet("kraken_rules.feed_the_kraken")
    return icons | pieces.portraits() | charts | {"ftk-deck": deck}


def space_ids(view: View) -> str:
    return sea.space_ids(view.journey)


def draw(view: View, lang: str) -> Picture:
    parts = [
        *sea.draw(view, lang),
        use("ftk-deck", 0, 0),
        at(sea.WIDTH / 2, MIDDLE, middle.draw(view, lang)),
        *crew.draw(view, lang, FAR_SIDE, NEAR_SIDE),
    ]
    if view.seat == ALL:
        parts.append(all_seeing_tag(lang, 46, 215))
    summary = story.summary(view, lang)
    symbols = key.entries(lang, bool(view.characters))
    return Picture(sea.WIDTH, HEIGHT, tuple(parts), summary, _sprite(), symbols)
