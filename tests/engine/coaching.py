"""What must hold for any decision at the practice table."""

from collections import defaultdict
from itertools import combinations

from kraken_rules.engine.text import say
from kraken_rules.show.scene import HEIGHT, SMALLEST_SPOT, WIDTH
from kraken_rules.teach import coach_of
from tests.engine.helpers import refusal


def labels_of(state, move):
    view = state.view(move.seat)
    return [say(tap.label, "en") for tap in coach_of(state.game).taps(view, move)]


def forbidden(state, seat=0):
    """Each temptation that the engine refuses, with its rule."""
    tries = coach_of(state.game).temptations(state.view(seat))
    return {move: refusal(state, move) for move in tries if move not in state.legal_moves(seat)}


def hint(state, seat=0):
    game, view = state.game, state.view(seat)
    return coach_of(game).reason(view, game.bot(1).choose(view)).to("en")


def overlap(a, b):
    across = min(a.x + a.width, b.x + b.width) - max(a.x, b.x)
    down = min(a.y + a.height, b.y + b.height) - max(a.y, b.y)
    return min(across, down) > 0.01


def can_be_played_by_tapping(state, most_buttons):
    seat, coach = state.to_move[0], coach_of(state.game)
    view, refused = state.view(seat), forbidden(state, seat)
    assert len(refused) <= 4
    paths, levels = [], defaultdict(dict)
    for move in [*view.legal_moves, *refused]:
        path = ()
        for tap in coach.taps(view, move):
            button = (say(tap.label, "en"), tap.spot)
            levels[path][button] = tap.question.to("en")
            path += (button,)
        paths.append(path)
    assert len(set(paths)) == len(paths)
    assert not set(paths) & set(levels), "one move is the start of another"
    for buttons in levels.values():
        assert len(set(buttons.values())) == 1
        assert len({label for label, _spot in buttons}) == len(buttons) <= most_buttons
        spots = [spot for _label, spot in buttons if spot]
        assert not any(overlap(*pair) for pair in combinations(spots, 2))
        for x, y, width, height in spots:
            assert 0 <= x < x + width <= WIDTH + 0.01
            assert 0 <= y < y + height <= HEIGHT
            assert min(width, height) >= SMALLEST_SPOT
    for move in view.legal_moves[:3]:
        assert coach.reason(view, move).to("en").endswith(".")
    assert "{" not in hint(state, seat)


def ending(state):
    return [line.to("en") for line in coach_of(state.game).ending(state.view("all")).lines]
