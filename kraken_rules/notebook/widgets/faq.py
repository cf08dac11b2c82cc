"""An FAQ as ipywidgets."""

from collections.abc import Iterable
from typing import Any

import ipywidgets as ui

from kraken_rules.engine.text import _
from kraken_rules.notebook.widgets.parts import button, styles
from kraken_rules.notebook.widgets.steps import StepWidget
from kraken_rules.steps.steps import Steps


def faq_widget(entries: Iterable[tuple[str, Steps | None]]) -> Any:
    """Each entry is a question with its answer as HTML, and any demonstration."""
    return ui.VBox([styles(), *(_entry(html, steps) for html, steps in entries)])


def _entry(html: str, steps: Steps | None) -> Any:
    box = ui.VBox([ui.HTML(html)]).add_class("kraken-entry")
    if steps is None:
        return box

    def show() -> None:
        box.children = [box.children[0], StepWidget(steps)]

    show_me = button(_("Show me").to(steps.lang), show)
    show_me.layout.width = "10em"
    box.children += (show_me,)
    return box
