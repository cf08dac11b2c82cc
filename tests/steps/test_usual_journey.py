"""In a notebook too, we play quick with up to 7 and long with 8 or more, unless told otherwise."""

import pytest

import kraken_rules
from kraken_rules.notebook import practice, set_up
from kraken_rules.notebook.widgets.companion import Chooser
from kraken_rules.steps.practice.starting import new_game

GAME = "feed-the-kraken"


def within(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from within(child)


@pytest.mark.parametrize(
    "made",
    [
        lambda: Chooser(GAME, "en", 7),
        lambda: set_up(GAME, lang="en", players=7).widget,
        lambda: practice(GAME, lang="en").widget,
    ],
    ids=["table", "set-up", "practice"],
)
def test_the_journey_follows_the_players_until_it_is_picked(made):
    menus = {getattr(each, "description", ""): each for each in within(made())}
    players, journey = menus["Players"], menus["Journey"]
    for count, usual in (("9", "long"), ("7", "quick"), ("8", "long")):
        players.value = count
        assert journey.value == usual
    journey.value = "quick"
    players.value = "10"
    assert journey.value == "quick"


@pytest.mark.parametrize(("said", "journey"), [({}, "long"), ({"journey": "quick"}, "quick")])
def test_a_practice_game_of_nine(said, journey):
    session = new_game(kraken_rules.game(GAME), "en", {"players": "9", **said})
    assert session.state.record()["options"]["journey"] == journey
