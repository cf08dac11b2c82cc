"""All the krakens side by side, with the cards that they have to place or eat."""

from collections.abc import Iterator

from kraken_rules.kraken_up.show.picture import sea
from kraken_rules.kraken_up.text import _
from kraken_rules.kraken_up.view import View
from kraken_rules.show import marks
from kraken_rules.show.drawing import BRASS, label
from kraken_rules.show.scene import HEIGHT, WIDTH, Moment

WITH_PICKS = sea.Sea(sky=38, row=32, bed=52)
ALONE = sea.Sea(sky=44, row=60, bed=52)
ENDING = sea.Sea(sky=44, row=67, bed=0)


def draw(moment: Moment[View], lang: str) -> Iterator[str]:
    view = moment.view
    if not any(view.has_pick):
        yield from sea.draw(view, lang, ALONE, moment.untaught)
        return
    yield from sea.draw(view, lang, WITH_PICKS, moment.untaught)
    yield from sea.picks(view, lang, WITH_PICKS.bottom + 2, HEIGHT - WITH_PICKS.bottom - 3)


def round_over(moment: Moment[View], lang: str) -> Iterator[str]:
    view = moment.view
    yield from sea.draw(view, lang, ENDING)
    words = _("Round {round} ends", round=view.round).to(lang)
    yield marks.arrived(label(words, 0, 6, 18, BRASS, bold=True), WIDTH // 2, HEIGHT - 12)
