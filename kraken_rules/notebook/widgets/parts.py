"""Small pieces that the widgets share."""

from collections.abc import Callable
from typing import Any

import ipywidgets as ui

from kraken_rules.steps.assets import asset

WRAPPING = {"flex_flow": "row wrap"}
WIDE = {"style": {"description_width": "initial"}, "layout": {"width": "auto"}}


def styles() -> Any:
    return ui.HTML(f"<style>{asset('steps.css')}{asset('live.css')}</style>")


def button(words: str, act: Callable[[], object], style: str = "") -> Any:
    made = ui.Button(description=words, button_style=style, layout={"width": "auto"})
    made.on_click(lambda _button: act())
    return made


def refill(box: Any, children: list[Any]) -> None:
    """A widget that is not closed stays in the kernel and the browser."""
    old, box.children = box.children, children
    for child in old:
        child.close()
