"""Step 2: the ship sails a card at a time, through storms if it dares."""

from collections.abc import Iterator

from kraken_rules.core.moves import Move, Seat, one
from kraken_rules.core.piles import without
from kraken_rules.core.rules import IllegalMove
from kraken_rules.core.text import _
from kraken_rules.tiny_epic_pirates.components import TOKEN_MOVEMENT
from kraken_rules.tiny_epic_pirates.moves import Bury, Jostle, Pass, Sail, UseToken
from kraken_rules.tiny_epic_pirates.phases import deckhands
from kraken_rules.tiny_epic_pirates.phases.choice import Choice
from kraken_rules.tiny_epic_pirates.sea import neighbours
from kraken_rules.tiny_epic_pirates.table import Table

_NO_TOKEN = _("That token is not aboard, or cannot be used now.")


def begin(table: Table) -> None:
    table.steps = 0
    SAILING.offer(table, table.active)


def _steps_left(table: Table) -> int:
    # Counted afresh at each step, since a storm can take a deckhand off the Rigging.
    return table.me.movement - table.steps


def _courses(table: Table, seat: Seat) -> Iterator[Move]:
    me = table.me
    if _steps_left(table) > 0:
        seaworthy = "storm" in me.tokens or me.deckhands.count("repair") < len(me.deckhands)
        for square in neighbours(me.square):
            if seaworthy or not table.sea[square].storm:
                yield one(Sail, seat, square)
    if "movement" in me.tokens:
        yield one(UseToken, seat, "movement")


def _sail(table: Table, move: Sail | UseToken) -> None:
    table.first(SAILING.offer, move.seat)
    if isinstance(move, UseToken):
        table.steps -= TOKEN_MOVEMENT
        _spend(table, move)
        return
    origin, was_hidden = table.me.square, table.me.hidden
    table.steps += 1
    table.change(move.seat, square=move.square, hidden=False)
    storm = table.here.storm
    kind, rule = ("sailed_into_storm", "sail.storm") if storm else ("sailed", "sail.move")
    table.tell(kind, rule, player=move.seat, square=move.square, wake=origin, n=_steps_left(table))
    if was_hidden:
        table.tell("unhidden", "hide.ends", player=move.seat)
    if storm:
        WEATHERING.offer(table, move.seat)


def _spend(table: Table, move: UseToken) -> None:
    table.change(move.seat, tokens=without(table.me.tokens, move.token))
    table.tell(f"spent_{move.token}", "search.kept", player=move.seat)


def _why_not(table: Table, move: Sail | UseToken | Bury) -> IllegalMove:
    if isinstance(move, Bury):
        reason = _("Burying is a bonus action. It comes after the order that triggers the captain.")
        return IllegalMove("bonus.captain", reason)
    if isinstance(move, UseToken):
        return IllegalMove("search.kept", _NO_TOKEN)
    if _steps_left(table) <= 0:
        return IllegalMove("sail.move", _("The ship has no movement left."))
    if move.square not in neighbours(table.me.square):
        return IllegalMove("sail.move", _("A ship sails one card at a time, and never diagonally."))
    return IllegalMove("sail.wrecked", _("With every deckhand in Repair, storms are closed."))


def _weather(table: Table, move: Jostle | UseToken) -> None:
    if isinstance(move, UseToken):
        _spend(table, move)
    else:
        deckhands.send_to_repair(table, move)


SAILING = Choice(
    "sail", "sail.move", (Sail, UseToken, Pass, Bury), _courses, _sail, _why_not, too_soon=(Bury,)
)
WEATHERING = Choice(
    "storm",
    "deckhand.jostled",
    (Jostle, UseToken),
    lambda table, seat: (
        *deckhands.victims(table, seat),
        *[one(UseToken, seat, "storm")] * ("storm" in table.me.tokens),
    ),
    _weather,
    lambda table, move: (
        deckhands.why_not_jostle(table, move)
        if isinstance(move, Jostle)
        else IllegalMove("search.kept", _NO_TOKEN)
    ),
)
