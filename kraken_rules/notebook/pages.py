"""Pages that the engine writes by itself: the set-up and the rule reference."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from kraken_rules.core.checks import one_of
from kraken_rules.core.game import Game
from kraken_rules.core.text import language
from kraken_rules.facade import game as find_game
from kraken_rules.frames.reference import reference_html, reference_text
from kraken_rules.frames.steps import laying_out
from kraken_rules.notebook.example import CAST
from kraken_rules.notebook.widgets import StepThrough


def set_up(
    game: str, *, lang: str, players: int, luck: Mapping[str, Any] | None = None
) -> StepThrough:
    """What to lay out, with menus for the number of players and the options."""
    return StepThrough(laying_out(find_game(game), language(lang), players, CAST, luck))


@dataclass(frozen=True, repr=False)
class Reference:
    _game: Game
    _lang: str
    _about: str | None

    def _repr_html_(self) -> str:
        return reference_html(self._game, self._lang, self._about)

    def __repr__(self) -> str:
        return reference_text(self._game, self._lang, self._about)


def reference(game: str, *, lang: str, about: str | None = None) -> Reference:
    """Every rule of the game with its source, or those `about` one topic, such as "mutiny"."""
    found = find_game(game)
    topic = None if about is None else one_of("about", about, found.topics)
    return Reference(found, language(lang), topic)
