"""The questions of an FAQ page."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from typing import Any

from kraken_rules.engine.checks import shown
from kraken_rules.engine.mechanics import Mechanics
from kraken_rules.engine.rules import Rule
from kraken_rules.engine.text import SOURCE_LANGUAGE, language
from kraken_rules.engine.view import Viewer
from kraken_rules.facade import game as find_game
from kraken_rules.notebook.editions import Live
from kraken_rules.notebook.example import Example
from kraken_rules.notebook.templating import render
from kraken_rules.steps.markup import steps_element
from kraken_rules.steps.positions import positions
from kraken_rules.steps.reference import source_html, steps_by_rule
from kraken_rules.steps.script import Chapter
from kraken_rules.steps.steps import Steps
from kraken_rules.steps.still import flags, paragraph
from kraken_rules.teach import referee_of
from kraken_rules.teach.referee.dispute import Dispute


@dataclass(frozen=True)
class Question:
    id: str
    words: str
    answer: str
    search_words: str
    rules: tuple[Rule, ...]
    lang: str
    case: Chapter | None = None
    steps: Steps | None = None

    @property
    def dispute(self) -> Dispute | None:
        if self.case is None:
            return None
        return referee_of(self.case.end.game).dispute_about(rule.id for rule in self.rules)

    def flaws(self) -> list[str]:
        """A case may end on a refusal, if it is by one of the rules that the answer cites."""
        if self.case is None:
            return []
        refusal = self.case.refusal
        meant = refusal and refusal.rule in (rule.id for rule in self.rules)
        return [f"{self.id}: {f}" for f in self.case.flaws() if not (meant and f == str(refusal))]

    def narration(self) -> str:
        cited = " ".join(f"[{rule.id}]" for rule in self.rules)
        shown = f"\n{self.steps.narration()}" if self.steps else ""
        return f"{self.words} {self.answer} {cited}{shown}"

    def entry(self) -> dict[str, object]:
        """What the search and the reference need to know."""
        return {
            "id": self.id,
            "question": self.words,
            "answer": self.answer,
            "search_words": self.search_words,
            "rules": [rule.id for rule in self.rules],
            "has_case": self.case is not None,
            "shows": steps_by_rule(self.steps) if self.steps else {},
        }


def question(
    words: str,
    answer: str,
    search_words: str = "",
    /,
    *,
    id: str,
    rules: Sequence[str],
    case: Example | None = None,
    game: str | None = None,
    lang: str | None = None,
    seen_by: Viewer = None,
    about: str | None = None,
) -> Question:
    """A question as a player would ask it. The latest chapter of `case` demonstrates it.

    For what the engine cannot play, such as a mishap, give `game` and `lang` instead of a case.
    """
    if case is None and game and lang:
        cited = _cited(find_game(game), id, rules)
        return Question(id, words, answer, search_words, cited, language(lang))
    if case is None or game or lang:
        raise ValueError(f"{id}: give either a case, or both game and lang")
    cited = _cited(case.state.game, id, rules)
    steps = case._steps(seen_by, about)
    return Question(id, words, answer, search_words, cited, steps.lang, case._chapter, steps)


def _cited(game: Mechanics, id: str, rules: Sequence[str]) -> tuple[Rule, ...]:
    check_entry(game, id, rules)
    return tuple(game.rules[rule] for rule in rules)


def check_entry(game: Mechanics, id: str, rules: Sequence[str]) -> None:
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", id):
        raise ValueError(f"id cannot be {shown(id)}; write lower-case words joined by hyphens")
    if isinstance(rules, str) or not rules:
        raise ValueError(f"{id}: rules must be a list of at least one rule id")
    for rule in rules:
        if rule not in game.rules:
            raise ValueError(f"{id}: {game.name} has no rule {shown(rule)}")


class Faq(Live):
    def __init__(self, questions: Sequence[Question]) -> None:
        self._questions = questions
        self._flaws = [flaw for q in questions for flaw in q.flaws()]
        self.lang = questions[0].lang if questions else SOURCE_LANGUAGE

    def narration(self) -> str:
        return "\n\n".join(q.narration() for q in self._questions)

    def still(self) -> str:
        return "\n".join(
            f"{paragraph(q.words, 'b')}<p>{escape(q.answer)}{flags(q.rules, self.lang)}</p>"
            for q in self._questions
        )

    def make_widget(self) -> Any:
        from kraken_rules.notebook.widgets.faq import faq_widget

        return faq_widget(
            (render("live-question.html", self.lang, question=q, source_html=source_html), q.steps)
            for q in self._questions
        )

    def for_the_site(self) -> dict[str, Any]:
        elements = {
            q.id: steps_element(q.steps, "../rules.html", q.id, "shapes.svg")
            for q in self._questions
            if q.steps
        }
        cases = {
            id_: {"html": each.content, "attributes": each.attributes, "pool": each.pool}
            for id_, each in elements.items()
        }
        questions = self._questions
        return {
            "html": render("faq.html", self.lang, questions=questions, source_html=source_html),
            "questions": [q.entry() for q in questions],
            "cases": cases,
            "shapes": sorted({shape for each in elements.values() for shape in each.shapes}),
            "rules": sorted({rule for each in elements.values() for rule in each.rules}),
            "positions": [[q.id, positions(q.steps)] for q in questions if q.steps],
        }


def faq(*questions: Question) -> Faq:
    """Shows questions, each with its answer, its rules and a demonstration on request."""
    return Faq(questions)
