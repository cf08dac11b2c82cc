"""Charts that answer a keen player's questions."""

from kraken_rules.engine.checks import one_of
from kraken_rules.engine.text import language
from kraken_rules.facade import game as find_game
from kraken_rules.notebook.step_through import StepThrough
from kraken_rules.steps.odds import charted
from kraken_rules.teach import odds_of


def odds(game: str, question: str, *, lang: str) -> StepThrough:
    """A bar chart with menus, for one of the game's questions, such as "two-reds"."""
    found = find_game(game)
    questions = odds_of(found)
    chosen = questions[one_of("question", question, questions)]
    return StepThrough(charted(chosen, found, language(lang)))
