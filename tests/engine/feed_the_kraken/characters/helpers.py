"""Scripts in which whoever is not mentioned passes. The table is that of `..helpers`."""

from kraken_rules.feed_the_kraken.moves import Pass, Reveal
from tests.engine.helpers import seen

from ..helpers import MOMENT, bid

WINDOWS = (
    "before_appointment",
    "after_appointment",
    "after_bids",
    "before_draw",
    "before_steering",
    "after_reveal",
    "yellow_card",
    "end_of_round",
)
LEFT_OUT_OF_SMALL_CREWS = {"debt_collector", "minstrel", "mentor"}


def use(seat, card, *players):
    return Reveal(seat, card, players)


def passing(state):
    (seat,) = state.to_move
    assert state.view().phase == "window"
    return state.play(Pass(seat))


def settle(state):
    """Everybody passes until something else has to be decided."""
    while state.view().phase == "window":
        state = passing(state)
    return state


def until(state, window):
    while state.view().window != window:
        state = passing(state)
    return state


def ask(state, seat):
    """The others pass until it is this seat's turn in the open window."""
    window = state.view().window
    while state.to_move != (seat,):
        state = passing(state)
        assert state.view().window == window
    return state


def run(state, *script):
    """Plays moves. A dict is everybody's bids, and a window's name goes on to that window.

    A card with a moment of its own waits for it; any other is revealed in the open window.
    """
    for step in script:
        if isinstance(step, str):
            state = until(state, step)
        elif isinstance(step, dict):
            state = bid(settle(state), step)
        elif isinstance(step, Reveal):
            state = until(state, MOMENT[step.character] or state.view().window)
            state = ask(state, step.seat).play(step)
        else:
            state = settle(state).play(step)
    return state


def story(start, *script, **position):
    """Runs a script at a table where everybody holds the card that they reveal in it."""
    held = {step.seat: step.character for step in script if isinstance(step, Reveal)}
    return run(start(characters=held | position.pop("characters", {}), **position), *script)


def holding(card, start, seat=3, **position):
    """A table at which `seat` holds `card` and is being asked in its moment."""
    state = start(characters={seat: card} | position.pop("characters", {}), **position)
    if MOMENT[card] == "after_bids":
        state = run(state, {})
    return ask(until(state, MOMENT[card] or state.view().window), seat)


def picks(state):
    """Every way in which the seat that is asked can reveal its card."""
    (seat,) = state.to_move
    return sorted(move.players for move in state.legal_moves(seat) if isinstance(move, Reveal))


def bids_open_to(state):
    state = settle(state)
    assert seen(state)["phase"] == "bid"
    return {seat: [move.guns for move in state.legal_moves(seat)] for seat in state.to_move}


def total(state):
    return sum(worth or 0 for worth in seen(state)["worth"])
