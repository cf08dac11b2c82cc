"""Charts that answer a keen player's questions."""

from importlib import import_module

from kraken_rules.core.checks import one_of
from kraken_rules.core.text import language
from kraken_rules.facade import game as find_game
from kraken_rules.frames.odds import charted
from kraken_rules.notebook.widgets import StepThrough


def odds(game: str, question: str, *, lang: str) -> StepThrough:
    """A bar chart with menus, for one of the game's questions, such as "two-reds"."""
    found = find_game(game)
    questions = import_module(f"kraken_rules.{found.name.replace('-', '_')}.odds").ODDS
    chosen = questions[one_of("question", question, questions)]
    return StepThrough(charted(chosen, found, language(lang)))
