"""What one seat knows. Words, pictures and bots start here and never see the table."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Final, Literal

from kraken_rules.engine.events import Events
from kraken_rules.engine.folders import module_beside
from kraken_rules.engine.moves import Move, Seat
from kraken_rules.engine.table import BaseTable, Event, Outcome
from kraken_rules.engine.text import SOURCE_LANGUAGE, Text, _, language, name_of

ALL: Final = "all"
Viewer = Seat | Literal["all"] | None

ALL_SEEING = _("All-seeing view: no player knows all this.")
OLDER_RULES = _(
    "This game was played under a house ruling that has since been corrected, and opens as it was "
    "played. The story says where that mattered."
)


def may_see(viewer: Viewer, seats: tuple[Seat, ...] | None) -> bool:
    return seats is None or viewer == ALL or viewer in seats


def basics(table: BaseTable, viewer: Viewer, legal_moves: tuple[Move, ...]) -> dict[str, Any]:
    """The fields that every game's view has."""
    return {
        "seat": viewer,
        "players": table.players,
        "names": table.names,
        "legal_moves": legal_moves,
        "events": Events(table.log, partial(may_see, viewer)),
        "phase": table.phase,
        "outcome": table.outcome,
        "older_rules": table.older_revision is not None,
    }


@dataclass(frozen=True, kw_only=True)
class BaseView(ABC):
    seat: Viewer
    players: int
    names: tuple[str, ...] | None
    legal_moves: tuple[Move, ...]
    events: Sequence[Event]
    phase: str | None  # None between decisions
    outcome: Outcome | None
    older_rules: bool

    @abstractmethod
    def as_dict(self) -> dict[str, Any]: ...

    @property
    def side(self) -> str | None:
        """The viewer's own, in a game with sides."""
        return None

    def caption(self, event: Event) -> Text:
        caption: Text = module_beside(self, "show.story").caption(event, self)
        return caption

    def prompt(self) -> Text:
        """What the game is waiting for, in words that anybody may hear."""
        prompt: Text = module_beside(self, "show.story").prompt(self)
        return prompt

    def notices(self) -> list[Text]:
        """What must stand above any telling of this view."""
        return [OLDER_RULES] * self.older_rules + [ALL_SEEING] * (self.seat == ALL)

    def name(self, seat: Seat) -> Text | str:
        return name_of(seat, self.names)

    def last_step(self) -> tuple[Event, ...]:
        """The newest public event and the secrets that came with it."""
        step: tuple[Event, ...] = ()
        for event in reversed(self.events):
            step = (event, *step)
            if event.seen_by is None:
                return step
        return ()

    def svg(self, lang: str = SOURCE_LANGUAGE) -> str:
        picture = module_beside(self, "show.picture").draw(self, language(lang))
        return str(picture.standalone())

    def describe(self, lang: str = SOURCE_LANGUAGE) -> str:
        """The story so far, as this seat knows it: a line an event."""
        lines = self.notices()
        for event in self.events:
            caption = self.caption(event)
            lines.append(caption if event.seen_by is None else in_secret(caption))
        return "\n".join(line.to(lang) for line in [*lines, self.prompt()])

    def _repr_svg_(self) -> str:
        return self.svg()


def in_secret(caption: object) -> Text:
    return _("In secret: {caption}", caption=caption)
