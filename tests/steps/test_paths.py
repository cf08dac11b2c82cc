"""What holds for every game's path and questions, in every language."""

import re
from xml.etree import ElementTree

import pytest

import kraken_rules
from kraken_book.authoring import lessons
from kraken_book.authoring.project import Project
from kraken_rules.facade import GAMES
from kraken_rules.show.scene import SMALLEST_TEXT
from kraken_rules.steps.path import minutes
from kraken_rules.steps.setting_up import unboxing
from kraken_rules.teach import glossary_of
from kraken_rules.teach.glossary import terms_in
from tests.engine.cases import shown_by
from tests.steps.scenes import texts
from tests.support import LANGUAGES, ROOT

every_game = pytest.mark.parametrize("game", GAMES)
every_language = pytest.mark.parametrize("lang", LANGUAGES)


def screens(game, lang="en"):
    (shown,) = shown_by(game, "learn", lang)
    assert shown._flaws == []
    return shown._steps.frames(())


def words_of(frame):
    return " ".join(line for tone, line in frame.caption.lines if tone != "praise")


def all_that_is_read(frame):
    nodes = ElementTree.fromstring(frame.picture.svg()).iterfind(".//{*}text")
    read = [words_of(frame), *("".join(node.itertext()) for node in nodes)]
    for choice in frame.choices:
        read += [choice.label, *(line for each in choice.frames for line in all_that_is_read(each))]
    return read


@every_game
@every_language
def test_no_term_comes_before_the_screen_that_teaches_it(game, lang):
    glossary, early = glossary_of(kraken_rules.game(game)), {}
    for number, frame in enumerate(screens(game, lang), 1):
        for line in all_that_is_read(frame):
            for term, match in terms_in(line, glossary, lang):
                if term.id in frame.untaught:
                    early.setdefault(term.id, f"screen {number}: {match[0]} in {line!r}")
    assert early == {}


@every_game
@every_language
def test_a_screen_names_the_terms_that_it_teaches(game, lang):
    untaught, unnamed = {term.id for term in glossary_of(kraken_rules.game(game))}, []
    for number, frame in enumerate(screens(game, lang), 1):
        new, untaught = untaught - frame.untaught, frame.untaught
        if len(frame.caption.stressed) != len(new) or len(new) > 3:
            unnamed.append((number, new, frame.caption.stressed))
    assert unnamed == []


@every_game
def test_a_screen_has_about_forty_words_and_the_reader_often_moves(game):
    run = screens(game)
    told = [*run, *(each for frame in run for choice in frame.choices for each in choice.frames)]
    assert [words_of(frame) for frame in told if len(words_of(frame).split()) > 42] == []
    # A move takes two screens: the choice, and what comes of it.
    moves = [frame for frame in run if frame.choices]
    assert 2 * len(moves) > len(run) / 2
    assert len({frame.question for frame in moves}) == len(moves)
    assert sum("kraken-spot" in frame.picture.svg() for frame in moves) > len(moves) / 2


@every_game
@every_language
def test_the_title_says_how_long_the_path_takes(game, lang):
    title = lessons.read(ROOT / f"notebooks/{lang}/{game}/learn.ipynb").cells[0].source
    assert int(re.search(r"\d+", title)[0]) == pytest.approx(minutes(screens(game, lang)), rel=0.15)


@every_game
def test_every_answer_opens_on_a_reason(game):
    bare = []
    for page in (page for page in Project(ROOT).pages() if page.game == game):
        if page.name in ("faq", "odds", "table"):  # they ask nothing, and are slow to run
            continue
        for steps in (getattr(each, "_steps", None) for each in shown_by(game, page.name)):
            for choice in steps.frames(steps.default)[-1].choices if steps and steps.asking else ():
                if not choice.frames[choice.proof].retold:
                    bare.append(steps.asking.id)
    assert bare == []


@every_game
@every_language
def test_the_box_is_drawn_legibly_for_every_number_of_players(game, lang):
    found = kraken_rules.game(game)
    steps = unboxing(found, lang, found.usual_players)
    tables = set()
    for setting in steps.settings:
        run = steps.frames(setting)
        tables.add(run[-1].picture.parts)
        for frame in run:
            for words, size, share in texts(frame.picture.svg()):
                assert size >= SMALLEST_TEXT - 0.01 and share >= 0.75, words
    assert len(tables) >= len(found.players)
