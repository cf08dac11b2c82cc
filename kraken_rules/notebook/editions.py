"""A cell's output, and what it is made for: JupyterLab, a stored notebook, nbval or the site."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from kraken_rules.engine.text import _
from kraken_rules.steps.still import paragraph

# Unset where somebody is watching. "site" alone needs everything worked out ahead, "stored" is what
# `sync` keeps, and "narration" what nbval compares.
EDITION = "KRAKEN_RULES_EDITION"

TO_LIFE = _("To bring this to life in JupyterLab, choose Run ▸ Run All Cells.")

# A saved notebook keeps a widget's place but not the widget, and JupyterLab puts an error there.
# So a still comes before each widget, and only one of the two shows. Where JupyterLab does not
# trust a notebook it drops this style, but then it leaves the widget's place empty too.
_STILL = ".jp-OutputArea-child:has(.kraken-still)"
_ALIVE = ".kraken-live:not(.jupyter-widgets-disconnected)"
_SPARE = f"{_STILL}:has(+ * {_ALIVE}), {_STILL} + :not(:has({_ALIVE}))"
_ONE_OF_THE_TWO = f"<style>{_SPARE} {{ display: none }}</style>"


def edition() -> str:
    return os.environ.get(EDITION, "")


class Shown(ABC):
    """What a cell ends on."""

    _flaws: Sequence[str] = ()  # where it does not play as written, which fails a build

    @abstractmethod
    def narration(self) -> str:
        """All that it tells, secrets too. nbval compares this, and no reader sees it."""

    @abstractmethod
    def still(self) -> str:
        """HTML that reads well without styles, scripts or inline SVG, and gives nothing away."""

    @abstractmethod
    def for_the_site(self) -> dict[str, Any]:
        """The fields of `Output` in the book's `site/outputs.py`."""

    def _at_rest(self) -> str:
        return self.still()

    def _repr_mimebundle_(self, **_kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data = {"text/plain": self.narration()}
        facts: dict[str, Any] = {"kraken_flaws": list(self._flaws)}
        if edition() != "narration":
            data["text/html"] = self._at_rest()
        if edition() == "site":
            facts["kraken_site"] = self.for_the_site()
        return data, facts


class Live(Shown):
    """An output that is a widget while its kernel lives, and a still before and after."""

    lang: str

    @abstractmethod
    def make_widget(self) -> Any:
        """Imports its module here, so that describing an output needs no ipywidgets."""

    @cached_property
    def widget(self) -> Any:
        return self.make_widget().add_class("kraken-live")

    def _at_rest(self) -> str:
        hint = paragraph(TO_LIFE.to(self.lang), "small")
        return f'<div class="kraken-still">{self.still()}\n{hint}</div>'

    def _ipython_display_(self) -> None:
        from IPython.display import publish_display_data

        publish: Callable[..., None] = publish_display_data
        data, facts = self._repr_mimebundle_()
        if edition():
            publish(data, facts)
            return
        widget = self.widget._repr_mimebundle_()
        publish(data | {"text/html": data["text/html"] + _ONE_OF_THE_TWO}, facts)
        publish(widget | {"text/plain": ""})
