"""The referee as ipywidgets."""

from collections.abc import Callable
from functools import partial
from html import escape
from typing import Any

import ipywidgets as ui

from kraken_rules.engine.game import Game
from kraken_rules.engine.text import say
from kraken_rules.notebook.widgets.parts import WRAPPING, button, styles
from kraken_rules.notebook.widgets.steps import StepWidget
from kraken_rules.steps.referee.ruling import Ruling, rule_on, seat_names
from kraken_rules.steps.referee.words import WORDS
from kraken_rules.teach import referee_of
from kraken_rules.teach.referee.facts import PLAYERS, PLAYS, Fact


class RefereeWidget(ui.VBox):
    def __init__(self, game: Game, lang: str) -> None:
        self._game, self._lang = game, lang
        self._referee = referee_of(self._game)
        self._answers: dict[str, dict[str, list[str]]] = {id_: {} for id_ in self._referee.disputes}
        disputes = self._referee.disputes.values()
        self._lasting = {fact.id for dispute in disputes for fact in dispute.facts if fact.lasts}
        super().__init__()
        self._lay_out()

    def _lay_out(self) -> None:
        titles, lang = self._referee.words["titles"], self._lang
        self._dispute = ui.Dropdown(
            options=[(titles[id_].to(lang), id_) for id_ in self._answers], layout={"width": "auto"}
        )
        self._names = [
            ui.Text(placeholder=name, continuous_update=False, layout={"width": "9em"})
            for name in seat_names([], self._game.players[-1], lang)
        ]
        # A dispute that is picked is a new one, so the last one's facts must not decide it.
        self._dispute.observe(lambda _change: self._clear(), "value")
        for name in self._names:
            name.observe(lambda _change: self._draw(), "value")
        self._rows: dict[tuple[str, str], tuple[object, Any]] = {}
        self._form = ui.VBox(layout={"flex": "1 1 340px"})
        self._verdict = ui.VBox(layout={"flex": "1 1 340px"})
        clearing = [self._button(WORDS["afresh"], self._clear)]
        if self._lasting:
            clearing.append(self._button(WORDS["new"], self._new_game))
        self.children = [
            styles(),
            ui.HBox([self._dispute, *clearing], layout=WRAPPING),
            ui.Accordion([ui.HBox(self._names, layout=WRAPPING)], titles=[WORDS["names"].to(lang)]),
            ui.HBox([self._form, self._verdict], layout=WRAPPING | {"grid_gap": "12px"}),
        ]
        self._draw()

    @property
    def _facts(self) -> dict[str, list[str]]:
        return self._answers[self._dispute.value]

    def _button(self, label: object, act: Callable[[], object], on: bool = False) -> Any:
        return button(say(label, self._lang), act, "primary" if on else "")

    def _clear(self) -> None:
        for id_ in self._facts.keys() - self._lasting - {PLAYERS}:
            del self._facts[id_]
        self._draw()

    def _new_game(self) -> None:
        for facts in self._answers.values():
            for id_ in (*self._lasting, PLAYS):
                facts.pop(id_, None)
        self._clear()

    def _enter(self, fact: Fact, answer: list[str]) -> None:
        for facts in self._answers.values() if fact.id == PLAYERS or fact.lasts else [self._facts]:
            facts[fact.id] = answer
            if (
                not fact.later or facts is not self._facts
            ):  # the choices were made in another position
                facts.pop(PLAYS, None)
        self._draw()

    def _play(self, plays: list[str]) -> None:
        self._facts[PLAYS] = plays
        self._draw()

    def _draw(self) -> None:
        typed = [name.value for name in self._names]
        ruling = rule_on(self._game, self._dispute.value, self._facts, typed, self._lang)
        names = seat_names(typed, len(typed), self._lang)
        self._form.children = [
            self._row(fact, names[: ruling.hearing.players])
            for fact in ruling.dispute.facts
            if fact.applies(self._facts) and (not fact.later or fact.id in ruling.hearing.asked)
        ]
        self._verdict.children = self._said(ruling, names)

    def _label(self, fact: Fact, names: list[str]) -> str:
        return fact.label.fill(player=names[fact.seat or 0] if names else "").to(self._lang)

    def _row(self, fact: Fact, names: list[str]) -> Any:
        """One that has not changed is kept, and with it the focus."""
        place, answer = (self._dispute.value, fact.id), self._facts.get(fact.id)
        shown, row = self._rows.get(place, (None, None))
        if shown != (answer, names):
            row = self._question(fact, answer, names)
            self._rows[place] = ((answer, names), row)
        return row

    def _question(self, fact: Fact, answer: list[str] | None, names: list[str]) -> Any:
        keys, chosen = fact.keys(len(names)), answer or []
        labels = dict(zip(keys, [*names * fact.seats, *fact.options.values()], strict=True))
        buttons = []
        for key, label in labels.items():
            count = f": {chosen.count(key)}" if fact.shape == "steppers" else ""
            tap = partial(self._enter, fact, fact.tapped(chosen, key))
            buttons.append(self._button(say(label, self._lang) + count, tap, key in chosen))
        if not fact.least or fact.most > 1:
            none = WORDS["nobody" if fact.seats and fact.shape == "chips" else "none"]
            none = WORDS["zero"] if fact.shape == "steppers" else none
            buttons.append(self._button(none, partial(self._enter, fact, []), answer == []))
        heading = f"<b>{escape(self._label(fact, names))}</b>"
        if fact.shape == "sequence":
            heading += " " + escape(say([labels[k] for k in chosen if k in labels], self._lang))
        if fact.board:
            picture = fact.board(self._lang).picture.standalone()
            heading += f'<div class="kraken-aside">{picture}</div>'
        if fact.shape == "grid":
            columns = {"grid_template_columns": "repeat(4, 4em)"}
            return ui.VBox([ui.HTML(heading), ui.GridBox(buttons, layout=columns)])
        return ui.VBox([ui.HTML(heading), ui.HBox(buttons, layout=WRAPPING)])

    def _said(self, ruling: Ruling, names: list[str]) -> list[Any]:
        html, chosen = ruling.html(), ruling.hearing.chosen
        if ruling.status == "needs":
            fact = next(fact for fact in ruling.dispute.facts if fact.id == ruling.needs)
            html += escape(WORDS["needs"].fill(question=self._label(fact, names)).to(self._lang))
        plays = ruling.hearing.plays[: len(chosen)]
        buttons = [
            self._button(label, partial(self._play, [*plays, key]), on=True)
            for key, label in ruling.options.items()
        ]
        if chosen:
            back = WORDS["undo"].fill(choice=chosen[-1])
            buttons.append(self._button(back, partial(self._play, plays[:-1])))
        steps = ruling.steps()
        return [
            ui.HTML(f'<div class="kraken-caption" role="status">{html}</div>'),
            ui.HBox(buttons, layout=WRAPPING),
            *([StepWidget(steps), ui.HTML(ruling.related_html())] if steps else []),
        ]
