"""Who has won. Each tie-break is asked for only when the engine comes to it."""

from typing import Any

from kraken_rules.show.drawing import Picture
from kraken_rules.teach.referee import facts
from kraken_rules.teach.referee.dispute import Dispute
from kraken_rules.teach.referee.hearing import Hearing
from kraken_rules.teach.referee.tiles import Tile, tiled
from kraken_rules.tiny_epic_pirates.components import BOOTY, HOLD, TREASURES
from kraken_rules.tiny_epic_pirates.game import GAME
from kraken_rules.tiny_epic_pirates.sea import SQUARES
from kraken_rules.tiny_epic_pirates.show.picture import pieces
from kraken_rules.tiny_epic_pirates.teach.disputes import blanks
from kraken_rules.tiny_epic_pirates.teach.disputes.blanks import FORM, TILES
from kraken_rules.tiny_epic_pirates.view import View

MEASURES = {"level": blanks.LEGEND, "gold": blanks.GOLD, "cubes": facts.numbers(range(HOLD + 1))}


def hear(hearing: Hearing) -> None:
    turn, finished = hearing.seat("turn"), hearing.seats("finished")
    for seat in finished:
        hearing.require(seat <= turn, "finished_early", player=hearing.names[seat])
    pirates: dict[int, dict[str, Any]] = {
        seat: {"treasures": list(SQUARES[seat * TREASURES :][:TREASURES])} for seat in finished
    }
    blanks.start(hearing, turn, pirates, blanks.box(), step="ship_line")
    for measure in MEASURES:
        if tie := hearing.last(f"tie_{measure}"):
            for seat in tie.facts["players"]:
                value = hearing.number(f"{measure}-{seat + 1}")
                pirates[seat] |= (
                    {"hold": [BOOTY[seat]] * value} if measure == "cubes" else {measure: value}
                )
            blanks.start(hearing, turn, pirates, blanks.box(), step="ship_line")
    if hearing.state.outcome:
        _say_winner(hearing)
        return
    if finished:
        waiting = hearing.named(range(hearing.view.active, hearing.players))
        hearing.say("last_turns" if waiting[1:] else "last_turn", players=waiting)
    else:
        hearing.say("no_winner", n=TREASURES)
    hearing.cite("end.trigger")
    hearing.mention("end.finish_turn" if finished else "end.no_limit")


def _say_winner(hearing: Hearing) -> None:
    if not (won := hearing.last("winner")):
        return
    winner = hearing.named(won.facts["players"])
    if not (tie := hearing.last(*(f"tie_{measure}" for measure in MEASURES))):
        hearing.say("winner", player=winner, n=TREASURES)
        return
    measure = tie.kind.removeprefix("tie_")
    *_rest, second, best = sorted(
        hearing.number(f"{measure}-{s + 1}") for s in tie.facts["players"]
    )
    hearing.say(f"winner_{measure}", player=winner, best=best, second=second)


def draw(hearing: Hearing, view: View) -> Picture:
    tiles = []
    for seat in range(view.players):
        asked = {m: fact for m in MEASURES if (fact := f"{m}-{seat + 1}") in hearing.asked}
        lines = [TILES[measure].fill(n=hearing.number(fact)) for measure, fact in asked.items()]
        chests = [pieces.icon("chest")] * len(view.pirates[seat].treasures)
        won = view.outcome is not None and seat in view.outcome.winners
        tiles.append(Tile(view.name(seat), lines, chests, lit=won))
    return tiled(hearing, tiles, 2, len(MEASURES))


WINNER = Dispute(
    "winner",
    "end.winner end",
    (
        facts.players(GAME.players),
        FORM.some("finished"),
        FORM.one("turn"),
        *(
            fact
            for measure, options in MEASURES.items()
            for fact in FORM.per_seat(measure, options, GAME.players[-1], f"tie_{measure}")
        ),
    ),
    hear,
    "tie_level tie_gold tie_cubes winner shared_win",
    draw,
)
