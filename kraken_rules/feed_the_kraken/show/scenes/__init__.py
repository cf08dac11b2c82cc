"""The picture of a step. Each module draws the events of one stage."""

from kraken_rules.feed_the_kraken.show.scenes import (
    at_rest,
    close_up,
    factions,
    mutiny,
    navigation,
    posts,
    sea,
    set_up,
)
from kraken_rules.feed_the_kraken.show.scenes.props import Parts
from kraken_rules.feed_the_kraken.show.scenes.sea import card_spot
from kraken_rules.feed_the_kraken.show.scenes.table import seat_spot
from kraken_rules.feed_the_kraken.view import View
from kraken_rules.show.scene import Moment

__all__ = ["card_spot", "draw", "seat_spot"]

STAGES = (close_up, factions, mutiny, navigation, posts, sea, set_up)
EVENTS = {kind: scene for stage in STAGES for kind, scene in stage.EVENTS.items()}


def draw(moment: Moment[View], lang: str) -> Parts:
    scene = EVENTS[moment.kind] if moment.events else at_rest.draw
    return filter(None, scene(moment, lang))
