"""What a game gives the host's phone."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, NamedTuple

from kraken_rules.engine.prose import Facts, Reader, rulebook
from kraken_rules.engine.rules import RuleId
from kraken_rules.engine.text import Messages, Text
from kraken_rules.teach.glossary import Term, glossary, printed


class Stop(NamedTuple):
    """A moment of a real game. The group taps what happened, and so reaches the next."""

    who: Text
    what: Text
    taps: tuple[tuple[Text, Annotated[str, "stop"]], ...]  # each with the stop that it leads to
    rules: tuple[RuleId, ...] = ()  # shown in full at the first visit
    # Whom it names, where the host has entered names: the "next" player, whose turn starts here,
    # the "active" one, their "right" neighbour, or "all", after which seat 1 is next.
    seats: Literal["next", "active", "right", "all"] | None = None
    # On the site, "scoring" offers the score pad, and when it is "over" a tap starts a new game.
    stage: Literal["scoring", "over"] | None = None


class Icon(NamedTuple):
    term: Annotated[str, "term"]  # an id in the glossary


Cell = Text | str | int | Icon


class Chart(NamedTuple):
    title: Text
    rows: tuple[tuple[Cell, ...], ...]  # a row of one cell is a sentence
    head: tuple[Cell, ...] = ()
    numbered: bool = False


class Lookup(NamedTuple):
    """Charts behind a choice. Each chart's title is the label of its button."""

    title: Text
    question: Text
    charts: tuple[Chart, ...]


class Line(NamedTuple):
    words: Text
    seconds: int  # of silence after it


class Routine(NamedTuple):
    """What a narrator says. It is the same every time, so its length gives no secret away."""

    title: Text
    lines: tuple[Line, ...]


class Character(NamedTuple):
    """A secret card that a guest can look up."""

    term: Term
    moment: Text  # at which it can be played

    @property
    def name(self) -> Text:
        return printed(self.term.name)


@dataclass(frozen=True)
class Companion:
    """Each function gets the view of a new game, which has the player count and the options."""

    # By the kind of a set-up event whose caption tells one game's luck: what to do instead.
    chores: Callable[[Any], Mapping[str, tuple[Text, ...]]]
    guide: Callable[[Any], Mapping[str, Stop]]  # it starts at the first
    aid: Callable[[Any], tuple[Chart, ...]]
    tools: tuple[Chart | Lookup, ...] = ()
    routines: Mapping[str, Routine] = field(default_factory=dict)
    characters: tuple[Character, ...] = ()


# What each file in a game's `text` folder holds.
SCRIPTS: dict[str, Any] = {
    "chores": Mapping[Annotated[str, "set-up event"], tuple[Text, ...]],
    "guide": Mapping[str, Stop],
    "aid": Mapping[str, Chart],
    "tools": Mapping[str, Chart | Lookup],
    "narrator": Mapping[str, Routine],
}


def scripted(text: Messages, constants: Facts, facts: Callable[[Any], Facts]) -> Companion:
    """The tools and the narrator know the `constants`, and the rest also the `facts` of a view.

    A fact is a placeholder's value, a bool for `when`, or a tuple of further facts for `each`.
    """
    ids = {
        "rule": rulebook(text).rules,
        "term": [term.id for term in glossary(text)],
        "stop": Reader(text, "guide").raw(),
    }

    def fixed(name: str) -> Any:
        return Reader(text, name, constants, ids).read(SCRIPTS[name])

    def varied(name: str, view: Any) -> Any:
        events = {event.kind: event for event in view.events}
        captions = {f"{kind}_caption": view.caption(event) for kind, event in events.items()}
        known = {**constants, **captions, **facts(view)}
        return Reader(text, name, known, {**ids, "set-up event": events}).read(SCRIPTS[name])

    return Companion(
        chores=lambda view: varied("chores", view),
        guide=lambda view: varied("guide", view),
        aid=lambda view: tuple(varied("aid", view).values()),
        tools=tuple(fixed("tools").values()),
        routines=fixed("narrator"),
    )
