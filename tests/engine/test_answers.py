"""What holds for the questions of every game."""

import re

import pytest

from kraken_rules.facade import GAMES
from kraken_rules.notebook import Example, faq, question
from tests.engine.cases import questions

# A yes or no followed by nothing, by a fragment, or by a word that only the question explains.
LEANS_ON_ITS_QUESTION = re.compile(r"(Yes|No)(,|\.$|\. (It|Its|That|Those|They|And|Then)\b)")


@pytest.mark.parametrize("game", GAMES)
def test_a_yes_or_no_goes_on_to_state_the_fact(game):
    assert [q.id for q in questions(game) if LEANS_ON_ITS_QUESTION.match(q.answer)] == []


def solo(**where):
    return question("Solo?", "It takes two.", id="solo", rules=["scope.players"], **where)


def test_a_question_without_a_case_has_no_show_me(monkeypatch):
    monkeypatch.setenv("KRAKEN_RULES_EDITION", "site")
    shown, facts = faq(solo(game="kraken-up", lang="en"))._repr_mimebundle_()
    assert shown["text/plain"] == "Solo? It takes two. [scope.players]"
    assert "rules.html#rule-scope.players" in facts["kraken_site"]["html"]
    assert "Show me" not in facts["kraken_site"]["html"]
    assert facts["kraken_site"]["cases"] == {}


def test_a_question_without_a_case_has_no_button_in_jupyterlab():
    _styles, entry = faq(solo(game="kraken-up", lang="en")).widget.children
    (words,) = entry.children
    assert "It takes two." in words.value


def test_a_question_takes_its_game_and_language_from_one_place():
    case = Example("kraken-up", lang="en", players=2)
    for where in ({}, {"game": "kraken-up"}, {"lang": "en"}, {"case": case, "lang": "fi"}):
        with pytest.raises(ValueError, match="solo: give either a case, or both game and lang"):
            solo(**where)
