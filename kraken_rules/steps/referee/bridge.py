"""What the browser's worker calls: a dispute's facts in, and the verdict as HTML out."""

import json

from kraken_rules import facade
from kraken_rules.steps.markup import steps_html
from kraken_rules.steps.referee.ruling import Ruling, rule_on
from kraken_rules.teach import referee_of
from kraken_rules.teach.referee.tiles import sprite_of


class Bridge:
    """The sentence comes first. Its steps are a request of their own, so it need not wait."""

    def __init__(self, game: str, lang: str) -> None:
        self._game, self._lang = facade.game(game), lang
        self._ruling: Ruling | None = None

    def __call__(self, request: str) -> str:
        act, *arguments = json.loads(request)
        return json.dumps(getattr(self, f"do_{act}")(*arguments))

    def do_prepare(self) -> None:
        """Reads what every verdict needs, while the host is still tapping."""
        referee_of(self._game)
        self._game.rulebook.pitch.to(self._lang)
        sprite_of(self._game)

    def do_rule(
        self, dispute: str, answers: dict[str, list[str]], names: list[str]
    ) -> dict[str, object]:
        ruling = self._ruling = rule_on(self._game, dispute, answers, names, self._lang)
        return {
            "status": ruling.status,
            "html": ruling.html(),
            "needs": ruling.needs,
            "asked": ruling.hearing.asked,
            "options": list(ruling.options.items()),
            "chosen": ruling.hearing.chosen,
        }

    def do_steps(self) -> str:
        if not self._ruling or not (steps := self._ruling.steps()):
            return ""
        # A step-through of this name offers no link of its own.
        return steps_html(steps, name="replay") + self._ruling.related_html()
