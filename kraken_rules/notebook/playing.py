"""A practice game as a cell's output."""

from os import PathLike
from typing import Any

from kraken_rules.engine.state import State
from kraken_rules.engine.text import language
from kraken_rules.facade import GAMES
from kraken_rules.facade import game as find_game
from kraken_rules.notebook.editions import Live
from kraken_rules.notebook.templating import render
from kraken_rules.show import picture_of
from kraken_rules.steps.markup import menu_html
from kraken_rules.steps.practice import starting
from kraken_rules.steps.practice.buttons import BUTTONS, REPLACING
from kraken_rules.steps.steps import CAST, WORDS
from kraken_rules.steps.still import image, paragraphs


class Practice(Live):
    """Live widgets in JupyterLab. On the site it is a form, and a worker runs the session."""

    def __init__(
        self, name: str, lang: str, components: str | PathLike[str] | None, seed: int | None
    ) -> None:
        self._game, self.lang = find_game(name), language(lang)
        self._components, self._seed = components, seed
        self._menus = starting.menus(self._game, self.lang)

    @property
    def state(self) -> State | None:
        """The game so far, to record or to play on from."""
        state: State | None = self.widget.state
        return state

    def narration(self) -> str:
        return "\n".join(f"{m.label}: {', '.join(m.options.values())}" for m, _usual in self._menus)

    def still(self) -> str:
        view = self._game.start(names=CAST[: self._game.usual_players], seed=1).view()
        return image(picture_of(view, self.lang)) + paragraphs(self.narration())

    def make_widget(self) -> Any:
        from kraken_rules.notebook.widgets.practice import PracticeWidget

        return PracticeWidget(self._game, self.lang, self._components, self._seed)

    def for_the_site(self) -> dict[str, Any]:
        form = render(
            "practice.html",
            self.lang,
            game=self._game,
            games=map(find_game, GAMES),
            menus=[menu_html(menu, usual) for menu, usual in self._menus],
            buttons=BUTTONS,
            whole_table=WORDS["table"],
            replacing=REPLACING,
        )
        return {"html": form}


def practice(
    game: str, *, lang: str, components: str | PathLike[str] | None = None, seed: int | None = None
) -> Practice:
    """A whole game against the bots. With a `seed`, every new game is dealt alike."""
    return Practice(game, lang, components, seed)
