"""A scene is the picture of one step: what is acted on, large, with its changes marked."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, Generic, NamedTuple, TypeVar

from kraken_rules.engine.cards.components import INVENTED
from kraken_rules.engine.table import Event
from kraken_rules.engine.view import ALL, BaseView
from kraken_rules.show.drawing import BRASS, DARK_WOOD, Picture, all_seeing_tag, box, label

# Every scene has this size, so that nothing round it moves. On a phone a unit is a pixel.
WIDTH, HEIGHT = 360, 300
FOOT = 20  # under the scene, for what must be said of any picture
SMALLEST_TEXT, SMALLEST_SPOT = 11, 24

V = TypeVar("V", bound=BaseView)


class Moment(NamedTuple, Generic[V]):
    """All that a scene is drawn from. Both views are one viewer's, so it cannot leak a secret."""

    view: V
    before: V  # the same as `view` where nothing has just happened
    events: tuple[Event, ...]  # the public one and then its secrets; none at a pause
    rule: str  # what the scene is about: the event, the open decision, or a question's subject
    untaught: frozenset[str] = frozenset()  # ids in the glossary
    spaces: bool = False  # the author has asked for their ids

    def shows(self, term: str) -> bool:
        """On a newcomer's path, a part of the table appears when it is taught."""
        return term not in self.untaught

    @property
    def kind(self) -> str:
        return self.events[0].kind if self.events else ""

    @property
    def facts(self) -> Mapping[str, Any]:
        """Of the public event."""
        return self.events[0].facts if self.events else {}


def staged(parts: Iterable[str], table: Picture, view: BaseView, lang: str) -> Picture:
    """The scene shares its description, shapes and key with the picture of the whole table."""
    ground = box(0, 0, WIDTH, HEIGHT + FOOT, DARK_WOOD, rx=10)
    drawn = (ground, *parts, *foot(view, lang, HEIGHT))
    return replace(table, width=WIDTH, height=HEIGHT + FOOT, parts=drawn)


def foot(view: BaseView, lang: str, top: int) -> Iterator[str]:
    room = WIDTH - 10 - 92 * (view.seat == ALL)
    if INVENTED in view.notices():
        yield label(INVENTED.to(lang), 5 + room / 2, top + 14, 11, BRASS, room=room)
    if view.seat == ALL:
        yield all_seeing_tag(lang, WIDTH - 48, top + 10)
