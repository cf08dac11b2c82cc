"""The charts of the odds lessons."""

import gzip

import pytest

import kraken_rules
from kraken_rules.engine.text import LANGUAGES
from kraken_rules.facade import GAMES
from kraken_rules.feed_the_kraken.show.picture.pieces import PAINT
from kraken_rules.notebook.charts import odds
from kraken_rules.steps.markup import steps_html
from kraken_rules.steps.odds import charted, written
from kraken_rules.teach import odds_of
from tests.engine.helpers import labels

QUESTIONS = [
    pytest.param(game, question, id=f"{game}/{name}")
    for game in GAMES
    for name, question in odds_of(kraken_rules.game(game)).items()
]


@pytest.mark.parametrize(("game", "question"), QUESTIONS)
def test_every_setting_has_one_chart_of_one_size(game, question):
    steps = charted(question, kraken_rules.game(game), "en")
    assert steps.default in steps.settings
    # A page has two charts, and must stay far below the 150 kB that any page may weigh.
    assert len(gzip.compress(steps_html(steps).encode())) <= 45_000
    pictures = [frame.picture for setting in steps.settings for frame in steps.frames(setting)]
    assert len(pictures) == len(steps.settings)
    assert len({(p.width, p.height, len(p.parts), p.parts[0]) for p in pictures}) == 1
    words = labels(pictures[0].svg())
    assert any("Invented" in word for word in words) == (game == "kraken-up")


def test_the_figures_are_in_the_picture_its_description_and_the_narration():
    data, _meta = odds("feed-the-kraken", "two-reds", lang="en")._repr_mimebundle_()
    assert ">21.1%25</text>" in data["text/html"]
    assert 'alt="A bar chart. Two red cards: 21.1%.' in data["text/html"]
    assert data["text/plain"].startswith("Two red cards: 21.1%.")


def test_a_bar_of_cards_has_their_colours():
    game = kraken_rules.game("feed-the-kraken")
    steps = charted(odds_of(game)["two-reds"], game, "en")
    (frame,) = steps.frames(steps.default)
    (bar,) = (part for part in frame.picture.parts if "Red and blue" in part)
    assert [colour for colour, paint in PAINT.items() if paint in bar] == ["red", "blue"]


def test_each_language_writes_numbers_its_own_way():
    assert {lang: written(5 / 16, True, lang) for lang in LANGUAGES} == {
        "en": "31.3%",
        "fi": "31,3\u00a0%",
        "nl": "31,3%",
        "fr": "31,3\u00a0%",
    }
    assert written(12.34, False, "fi") == "12,3"


def test_rounding_never_makes_a_chance_impossible_or_certain():
    found = [written(chance, True, "en") for chance in (0, 0.0001, 0.9999, 1)]
    assert found == ["0%", "<0.1%", ">99.9%", "100%"]


def test_an_unknown_question_lists_the_known_ones():
    with pytest.raises(ValueError, match="two-reds"):
        odds("feed-the-kraken", "three-reds", lang="en")
