"""The questions of an FAQ page."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import ipywidgets as ui

from kraken_rules.engine.checks import shown
from kraken_rules.engine.mechanics import Mechanics
from kraken_rules.engine.rules import Rule
from kraken_rules.engine.text import SOURCE_LANGUAGE, _
from kraken_rules.engine.view import Viewer
from kraken_rules.notebook.editions import edition, for_the_site
from kraken_rules.notebook.example import Example
from kraken_rules.notebook.templating import render
from kraken_rules.notebook.widgets import StepThrough
from kraken_rules.steps.assets import asset
from kraken_rules.steps.markup import steps_element
from kraken_rules.steps.positions import positions
from kraken_rules.steps.reference import source_html
from kraken_rules.steps.script import Chapter
from kraken_rules.steps.steps import Steps
from kraken_rules.teach import referee_of
from kraken_rules.teach.referee.dispute import Dispute


@dataclass(frozen=True)
class Question:
    id: str
    words: str
    answer: str
    search_words: str
    rules: tuple[Rule, ...]
    case: Chapter
    steps: Steps

    @property
    def dispute(self) -> Dispute | None:
        return referee_of(self.case.end.game).dispute_about(rule.id for rule in self.rules)

    def flaws(self) -> list[str]:
        """A case may end on a refusal, if it is by one of the rules that the answer cites."""
        refusal = self.case.refusal
        meant = refusal and refusal.rule in (rule.id for rule in self.rules)
        return [f"{self.id}: {f}" for f in self.case.flaws() if not (meant and f == str(refusal))]

    def narration(self) -> str:
        cited = " ".join(f"[{rule.id}]" for rule in self.rules)
        return f"{self.words} {self.answer} {cited}\n{self.steps.narration()}"

    def entry(self) -> dict[str, object]:
        """What the search and the reference need to know."""
        return {
            "id": self.id,
            "question": self.words,
            "answer": self.answer,
            "search_words": self.search_words,
            "rules": [rule.id for rule in self.rules],
        }


def question(
    words: str,
    answer: str,
    search_words: str = "",
    /,
    *,
    id: str,
    rules: Sequence[str],
    case: Example,
    seen_by: Viewer = None,
    about: str | None = None,
) -> Question:
    """A question as a player would ask it. The latest chapter of `case` demonstrates it."""
    game = case.state.game
    check_entry(game, id, rules)
    cited = tuple(game.rules[rule] for rule in rules)
    steps = case._steps(seen_by, about)
    return Question(id, words, answer, search_words, cited, case._chapter, steps)


def check_entry(game: Mechanics, id: str, rules: Sequence[str]) -> None:
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", id):
        raise ValueError(f"id cannot be {shown(id)}; write lower-case words joined by hyphens")
    if isinstance(rules, str) or not rules:
        raise ValueError(f"{id}: rules must be a list of at least one rule id")
    for rule in rules:
        if rule not in game.rules:
            raise ValueError(f"{id}: {game.name} has no rule {shown(rule)}")


class Faq:
    def __init__(self, questions: Sequence[Question]) -> None:
        self._questions = questions

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        questions = self._questions
        lang = questions[0].steps.lang if questions else SOURCE_LANGUAGE
        editions = {
            "text/html": render("faq.html", lang, questions=questions, source_html=source_html),
            "text/plain": "\n\n".join(q.narration() for q in questions),
        }
        facts = {"kraken_flaws": [flaw for q in questions for flaw in q.flaws()]}
        if edition() == "site":
            return editions, facts | self._for_the_site()
        style = ui.HTML(f"<style>{asset('steps.css')}</style>")
        live = ui.VBox([style, *map(_widget, questions)]).add_class("kraken-live")
        return live._repr_mimebundle_(**kwargs) | editions, facts

    def _for_the_site(self) -> dict[str, Any]:
        elements = {
            q.id: steps_element(q.steps, "../rules.html", q.id, "shapes.svg")
            for q in self._questions
        }
        cases = {
            id_: {"html": each.content, "attributes": each.attributes, "pool": each.pool}
            for id_, each in elements.items()
        }
        return for_the_site(
            questions=[q.entry() for q in self._questions],
            cases=cases,
            shapes=sorted({shape for each in elements.values() for shape in each.shapes}),
            rules=sorted({rule for each in elements.values() for rule in each.rules}),
            positions=[[q.id, positions(q.steps)] for q in self._questions],
        )


def _widget(question: Question) -> Any:
    lang = question.steps.lang
    words = render("live-question.html", lang, question=question, source_html=source_html)
    button = ui.Button(description=_("Show me").to(lang), layout={"width": "10em"})
    box = ui.VBox([ui.HTML(words), button]).add_class("kraken-entry")

    def show(_button: object) -> None:
        box.children = [box.children[0], StepThrough(question.steps)]

    button.on_click(show)
    return box


def faq(*questions: Question) -> Faq:
    """Shows questions, each with its answer, its rules and a demonstration on request."""
    return Faq(questions)
