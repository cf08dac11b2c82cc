"""A step-through as a cell's output."""

from collections.abc import Sequence
from typing import Any

from kraken_rules.notebook.editions import Live
from kraken_rules.steps.markup import steps_element
from kraken_rules.steps.positions import positions
from kraken_rules.steps.reference import steps_by_rule
from kraken_rules.steps.steps import Steps
from kraken_rules.steps.still import still_html
from kraken_rules.steps.strip import on_paper


class StepThrough(Live):
    def __init__(self, steps: Steps, flaws: Sequence[str] = ()) -> None:
        self._steps, self._flaws, self.lang = steps, list(flaws), steps.lang

    def narration(self) -> str:
        return self._steps.narration()

    def still(self) -> str:
        return still_html(self._steps)

    def make_widget(self) -> Any:
        from kraken_rules.notebook.widgets.steps import StepWidget

        return StepWidget(self._steps)

    def for_the_site(self) -> dict[str, Any]:
        steps, element = self._steps, steps_element(self._steps)
        told = (
            [frame.caption for frame in steps.frames(steps.default)]
            if steps.story == "show"
            else []
        )
        return {
            "html": element.content,
            "attributes": element.attributes,
            "shapes": element.shapes,
            "rules": element.rules,
            "pool": element.pool,
            "paper": on_paper(steps),
            "shows": steps_by_rule(steps),
            "subtitles": [(caption.lines[0][1], round(caption.seconds, 1)) for caption in told],
            "positions": [[steps.asking and steps.asking.id, positions(steps)]],
        }
