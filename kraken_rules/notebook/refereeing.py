"""The referee as a cell's output."""

from typing import Any

from kraken_rules.engine.text import language, say
from kraken_rules.facade import game as find_game
from kraken_rules.notebook.editions import Live
from kraken_rules.notebook.templating import render
from kraken_rules.show import picture_of
from kraken_rules.steps.referee.words import WORDS
from kraken_rules.steps.still import image, paragraphs
from kraken_rules.teach import referee_of
from kraken_rules.teach.referee.facts import Fact


def _described(fact: Fact, lang: str) -> dict[str, Any]:
    """For `referee-form.js`, without what is empty."""
    described: dict[str, Any] = {
        **vars(fact),
        "label": fact.label.fill(player="{player}").to(lang),
        "options": [[key, say(words, lang)] for key, words in fact.options.items()],
    }
    if own := fact.own:
        places = {id_: f"{{{id_}}}" for id_ in own.fills}
        described["own"] = own._asdict() | {
            "label": own.label and own.label.fill(**places).to(lang)
        }
    if fact.board:
        picture, spots = fact.board(lang)
        size = (picture.width, picture.height) * 2
        shares = {
            key: [round(100 * part / whole, 1) for part, whole in zip(spot, size, strict=True)]
            for key, spot in spots.items()
        }
        described["board"] = {"picture": picture.standalone(), "spots": shares}
    return {key: value for key, value in described.items() if value not in (None, ())}


class RefereeDesk(Live):
    """Live widgets in JupyterLab. On the site it is a form, and a worker gives the verdicts."""

    def __init__(self, name: str, lang: str) -> None:
        self._game, self.lang = find_game(name), language(lang)
        self._referee = referee_of(self._game)

    def narration(self) -> str:
        titles, about = self._referee.words["titles"], self._referee.words["about"]
        return "\n".join(
            f"{titles[id_].to(self.lang)} {about[id_].to(self.lang)}"
            for id_ in self._referee.disputes
        )

    def still(self) -> str:
        view = self._game.start(self._game.players[0], seed=1).view()
        return image(picture_of(view, self.lang)) + paragraphs(self.narration())

    def make_widget(self) -> Any:
        from kraken_rules.notebook.widgets.referee import RefereeWidget

        return RefereeWidget(self._game, self.lang)

    def for_the_site(self) -> dict[str, Any]:
        disputes, says, lang = self._referee.disputes, self._referee.words, self.lang
        forms = {id_: [_described(fact, lang) for fact in d.facts] for id_, d in disputes.items()}
        html = render("referee.html", lang, game=self._game, forms=forms, says=says, words=WORDS)
        return {"html": html}


def referee(game: str, *, lang: str) -> RefereeDesk:
    """Settles a dispute at a real table, from the few public facts that it needs."""
    if not referee_of(find_game(game)).disputes:
        raise ValueError(f"{game} has no disputes; describe them in its teach/disputes.py")
    return RefereeDesk(game, lang)
