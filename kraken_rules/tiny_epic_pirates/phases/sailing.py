"""Step 2: the ship sails a card at a time, through storms if it dares."""

from kraken_rules.engine.chain import unchain
from kraken_rules.engine.choice import Choice
from kraken_rules.engine.moves import Move, Seat, each, one
from kraken_rules.engine.piles import without
from kraken_rules.engine.rules import IllegalMove
from kraken_rules.tiny_epic_pirates.components import TOKEN_MOVEMENT
from kraken_rules.tiny_epic_pirates.moves import Bury, Jostle, Pass, Sail, UseToken
from kraken_rules.tiny_epic_pirates.phases import deckhands
from kraken_rules.tiny_epic_pirates.sea import neighbours
from kraken_rules.tiny_epic_pirates.table import Table
from kraken_rules.tiny_epic_pirates.text import _

_NO_TOKEN = _("That token is not aboard, or cannot be used now.")
_NO_MOVEMENT = _("The ship has no movement left.")


def begin(table: Table) -> None:
    table.steps = 0
    SAILING.offer(table, table.active)


def _courses(table: Table, seat: Seat) -> tuple[Move, ...]:
    me = table.pirates[seat]
    # Counted afresh at each step, since a storm can take a deckhand off the Rigging.
    squares = neighbours(me.square) if me.movement > table.steps else ()
    if "storm" not in me.tokens and me.deckhands.count("repair") == len(me.deckhands):
        squares = tuple(square for square in squares if not table.sea[square].storm)
    sails = each(Sail, seat, squares)
    return (*sails, one(UseToken, seat, "movement")) if "movement" in me.tokens else sails


def _sail(table: Table, move: Sail | UseToken) -> None:
    if isinstance(move, UseToken):
        table.steps -= TOKEN_MOVEMENT
        _spend(table, move)
        SAILING.offer(table, move.seat)
        return
    before = table.pirates[move.seat]
    table.steps += 1
    table.change(move.seat, square=move.square, hidden=False)
    storm = table.sea[move.square].storm
    kind, rule = ("sailed_into_storm", "sail.storm") if storm else ("sailed", "sail.move")
    left = before.movement - table.steps
    table.tell(kind, rule, player=move.seat, square=move.square, wake=before.square, n=left)
    if before.hidden:
        table.tell("unhidden", "hide.ends", player=move.seat, wake=before.square)
    if storm:
        table.first(SAILING.offer, move.seat)
        WEATHERING.offer(table, move.seat)
    else:
        SAILING.offer(table, move.seat)


def _spend(table: Table, move: UseToken) -> None:
    table.change(move.seat, tokens=without(table.me.tokens, move.token))
    table.tell(f"spent_{move.token}", "search.kept", player=move.seat)


def _why_not(table: Table, move: Sail | UseToken | Bury) -> IllegalMove:
    if isinstance(move, Bury):
        reason = _("Burying is a bonus action. It comes after the order that triggers the captain.")
        return IllegalMove("bonus.captain", reason)
    if isinstance(move, UseToken):
        return IllegalMove("search.kept", _NO_TOKEN)
    if table.me.movement <= table.steps:
        return IllegalMove("sail.move", _NO_MOVEMENT)
    if move.square not in neighbours(table.me.square):
        return IllegalMove("sail.move", _("A ship sails one card at a time, and never diagonally."))
    return IllegalMove("sail.wrecked", _("With every deckhand in Repair, storms are closed."))


def too_far(table: Table, move: Move) -> IllegalMove | None:
    """Sailing ends by itself with the last step, so one more arrives at a later decision."""
    if isinstance(move, Sail) and table.pirates[move.seat].movement <= table.steps:
        turn = [e for e in unchain(table.log) if e.kind.startswith(("turned", "sailed"))]
        if turn and turn[-1].kind.startswith("sailed") and turn[-1].facts["player"] == move.seat:
            return IllegalMove("sail.move", _NO_MOVEMENT)
    return None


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
