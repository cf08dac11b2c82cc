"""Checks on the words of an FAQ answer, for what the engine cannot play."""

from kraken_rules.engine.mechanics import Mechanics
from kraken_rules.notebook.questions import Question
from tests.engine.cases import questions


def asked(game: Mechanics, id: str) -> Question:
    found: list[Question] = [each for each in questions(game.name) if each.id == id]
    (question,) = found
    return question


def answer_says(game: Mechanics, id: str, *facts: str) -> None:
    answer = asked(game, id).answer
    assert [fact for fact in facts if fact not in answer] == []


def remedy_says(game: Mechanics, id: str, *facts: str) -> None:
    """The first rule is the remedy, since search takes its flag from that one."""
    question = asked(game, id)
    remedy = question.rules[0]
    assert (remedy.topic, remedy.source) == ("oops", "ruling")
    assert remedy.reason
    words = f"{question.answer} {remedy.text()}"
    assert [fact for fact in facts if fact not in words] == []
