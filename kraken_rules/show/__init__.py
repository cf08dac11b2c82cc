"""What every game's pictures are drawn with."""

from dataclasses import replace
from typing import Any

from kraken_rules.engine.folders import has_module, module_beside
from kraken_rules.engine.table import Event
from kraken_rules.engine.text import Text
from kraken_rules.engine.view import BaseView
from kraken_rules.show.drawing import Picture
from kraken_rules.show.scene import Moment, staged


def picture_of(view: BaseView, lang: str) -> Picture:
    """Of the whole table."""
    picture: Picture = module_beside(view, "show.picture").draw(view, lang)
    return picture


def spaces_on(table: Picture, view: BaseView) -> Picture:
    """With the id of each space, if the game has spaces."""
    ids = getattr(module_beside(view, "show.picture"), "space_ids", None)
    return replace(table, parts=(*table.parts, ids(view))) if ids else table


def scene_of(moment: Moment[Any], lang: str, table: Picture) -> Picture:
    """A game that draws no scenes shows its whole `table` at every step."""
    if not has_module(moment.view, "show.scenes"):
        return table
    parts = module_beside(moment.view, "show.scenes").draw(moment, lang)
    return staged(parts, table, moment.view, lang)


def turn_of(moment: Moment[Any]) -> Text | None:
    """The round and turn, if the game names them."""
    turn = getattr(module_beside(moment.view, "show.story"), "turn", None)
    return turn(moment) if turn else None


def spoken(view: BaseView, step: tuple[Event, ...]) -> list[Event]:
    """Without the secrets that the picture shows better than a caption could."""
    unspoken = getattr(module_beside(view, "show.story"), "UNSPOKEN", ())
    return [event for event in step if event.kind not in unspoken]
