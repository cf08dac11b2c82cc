"""The path's pictures leave out a piece itself, and not just its name, until it is taught."""

import pytest

from tests.engine.cases import shown_by

SHAPES = {
    "gun": "gun",
    "cabin-search": "cabin_search",
    "feed-the-kraken": "feed_the_kraken",
    "flogging": "flogging",
    "drunk": "drunk",
    "mermaid": "mermaid",
    "telescope": "telescope",
    "disarmed": "disarmed",
    "cult-uprising": "cult_uprising",
}


@pytest.mark.parametrize("term", SHAPES)
def test_a_piece_is_drawn_only_once_it_is_taught(term):
    (shown,) = shown_by("feed-the-kraken", "learn")
    shape = f'href="#ftk-{SHAPES[term]}"'
    drawn = [frame for frame in shown._steps.frames(()) if shape in frame.picture.svg()]
    assert drawn
    assert not any(term in frame.untaught for frame in drawn)
