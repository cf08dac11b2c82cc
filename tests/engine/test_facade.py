import subprocess
import sys

import pytest

import kraken_rules


@pytest.mark.parametrize("name", ["chess", "feed_the_kraken", "core", "", None, 1, []], ids=repr)
def test_an_unknown_game_is_refused_with_the_known_ones(name):
    with pytest.raises(ValueError, match=r"game.*feed-the-kraken"):
        kraken_rules.game(name)


def test_a_game_is_loaded_only_when_asked_for():
    program = """
import sys, kraken_rules
print("kraken_rules.feed_the_kraken" in sys.modules)
kraken_rules.game("feed-the-kraken")
print("kraken_rules.feed_the_kraken" in sys.modules)
"""
    output = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert output.split() == ["False", "True"]
