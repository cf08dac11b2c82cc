"""What holds for every game's companion, with every number of players."""

import pytest

import kraken_rules
from kraken_rules.facade import GAMES
from kraken_rules.steps.setting_up import layouts
from kraken_rules.teach import companion_of


@pytest.mark.parametrize("name", GAMES)
def test_the_guide_has_no_dead_end_and_no_stop_that_is_never_reached(name):
    game, ever = kraken_rules.game(name), set()
    for state, _stills in layouts(game).values():
        stops = companion_of(game).guide(state.view())
        reached = [next(iter(stops))]
        for stop in reached:
            assert set(stops[stop].rules) <= set(game.rules)
            reached += {to for _label, to in stops[stop].taps} - set(reached)
        ever |= set(reached)
    assert ever == set(stops)
