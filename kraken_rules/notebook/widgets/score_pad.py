"""A score pad as ipywidgets. The game's `teach/score_pad.py` has its fields, and asks the rules."""

from collections.abc import Callable, Iterable, Mapping
from html import escape
from types import ModuleType
from typing import Any

import ipywidgets as ui

from kraken_rules.engine.text import Text, name_of, say
from kraken_rules.notebook.widgets.parts import WRAPPING
from kraken_rules.teach.companion import Chart


class ScorePad(ui.VBox):
    def __init__(
        self, pad: ModuleType, seats: int, lang: str, charts: Callable[[Iterable[Chart]], str]
    ) -> None:
        self._pad, self._lang, self._charts, self._players = pad, lang, charts, seats
        self._result = ui.HTML()
        self._seats = [self._fields(pad.OF_A_PLAYER) for _seat in range(seats)]
        self._shared = self._fields(pad.SHARED)
        titles = [say(name_of(seat, None), lang) for seat in range(seats)]
        self._titles = [*titles, pad.SHARED_TITLE.to(lang)]
        self._boxes = [
            ui.VBox([ui.HTML(f"<b>{escape(title)}</b>"), *fields.values()])
            for title, fields in zip(self._titles, [*self._seats, self._shared], strict=True)
        ]
        super().__init__([ui.HBox(self._boxes, layout=WRAPPING), self._result])

    def _fields(self, labels: Mapping[str, Text]) -> dict[str, Any]:
        fields = {
            key: ui.Text(description=label.to(self._lang), style={"description_width": "15em"})
            for key, label in labels.items()
        }
        for field in fields.values():
            field.observe(lambda _change: self._add_up(), "value")
        return fields

    def seat(self, players: int) -> None:
        """What was entered for the other seats is kept."""
        self._players = players
        for seat, box in enumerate(self._boxes[:-1]):
            box.layout.display = None if seat < players else "none"
        self._add_up()

    def _add_up(self) -> None:
        *seats, shared = (
            {key: field.value.strip() for key, field in fields.items()}
            for fields in (*self._seats[: self._players], self._shared)
        )
        chart, verdict = self._pad.tally(seats, shared, self._lang)
        table = self._charts([chart]) if chart else ""
        self._result.value = f'{table}<p role="status"><b>{escape(verdict.to(self._lang))}</b></p>'
