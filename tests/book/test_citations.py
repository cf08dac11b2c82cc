"""The reference, the lessons and the questions agree on which rules there are."""

import re

import pytest

import kraken_rules
from kraken_book.authoring import lessons
from kraken_book.authoring.project import Project
from kraken_rules.cli.book import PACKAGE
from kraken_rules.facade import GAMES
from kraken_rules.teach import glossary_of
from kraken_rules.teach.glossary import terms_in
from tests.engine.cases import questions
from tests.support import LANGUAGES, ROOT

PROJECT = Project(ROOT)
FAQ_TOPICS = ("oops", "scope")  # looked up when needed, and so in no lesson
every_game = pytest.mark.parametrize("game", [kraken_rules.game(name) for name in GAMES], ids=GAMES)


def notebooks(game):
    pages = [page for page in PROJECT.pages() if page.game == game.name and page.name != "rules"]
    return [lessons.read(PROJECT.path(page)) for page in pages]


def cited(notebook):
    """By links in the prose, and by steps and answers in the stored narration."""
    texts = [cell.source for cell in notebook.cells if cell.cell_type == "markdown"]
    texts += [out.data["text/plain"] for cell in notebook.cells for out in cell.get("outputs", [])]
    return set(re.findall(r"(?:\[|#rule-)([\w]+\.[\w.]+)[\])]", "\n".join(texts)))


@every_game
def test_the_pages_use_every_rule_and_cite_no_other(game):
    assert set().union(*map(cited, notebooks(game))) == set(game.rules)


@every_game
def test_the_code_cites_only_rules_that_exist(game):
    folder = PACKAGE / game.name.replace("-", "_")
    source = "".join(path.read_text("utf-8") for path in folder.rglob("*.py"))
    named = set(re.findall(rf'"((?:{"|".join(game.rulebook.topics)})\.(?!json|csv)\w+)"', source))
    assert len(named) > 30
    assert named - set(game.rules) == set()


@every_game
def test_every_topic_has_one_lesson_or_is_taught_by_the_faq(game):
    taught = [subject for nb in notebooks(game) for subject in nb.metadata.get("teaches", [])]
    assert len(taught) == len(set(taught))
    assert set(taught) <= {*game.rulebook.topics, *game.rules}
    untaught = {r.id for r in game.rules.values() if not {r.id, r.topic} & set(taught)}
    deciding = [question.rules[0] for question in questions(game.name)]
    assert untaught == {rule.id for rule in deciding if rule.topic in FAQ_TOPICS}


@every_game
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_term_has_a_rule_and_a_name_of_its_own(game, lang):
    names = [term.name.to(lang).lower() for term in glossary_of(game)]
    assert len(set(names)) == len(names) == len({term.id for term in glossary_of(game)})
    assert {term.rule for term in glossary_of(game)} <= set(game.rules)
    assert not any(term.pattern(lang).search(" , ") for term in glossary_of(game))


def test_the_longest_term_wins():
    glossary = glossary_of(kraken_rules.game("feed-the-kraken"))
    found = terms_in("The emergency navigator and the navigator", glossary, "en")
    assert [match[0] for _term, match in found] == ["emergency navigator", "navigator"]
