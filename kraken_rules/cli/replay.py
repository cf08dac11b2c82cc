"""Tells a saved game as a story, or writes it as a step-through."""

from argparse import Namespace

from kraken_rules.core.checks import one_of
from kraken_rules.core.record import LARGEST, read_json
from kraken_rules.core.state import game_of
from kraken_rules.core.view import ALL
from kraken_rules.facade import open_record
from kraken_rules.frames.markup import standalone_html
from kraken_rules.frames.steps import (
    seen_from_every_seat,
    seen_from_one_seat,
    value_of,
    viewer_of,
    whole_game,
)


def replay(arguments: Namespace) -> int:
    file, lang, out = arguments.file, arguments.lang, arguments.html
    try:
        with file.open("rb") as stream:
            playback = open_record(read_json(stream.read(LARGEST + 1)))
    except ValueError as error:
        raise ValueError(f"{file}: {error}") from None
    state, viewer = playback.state, None
    if arguments.seat is not None:
        seats = [*map(value_of, range(state.view().players)), ALL]
        viewer = viewer_of(one_of("--seat", arguments.seat, seats))

    if out is None:
        print(state.view(viewer).describe(lang), flush=True)
    elif out.exists() and out.samefile(file):
        raise ValueError(f"--html {out} is the record itself; choose another name")
    else:
        seen = seen_from_one_seat if isinstance(viewer, int) else seen_from_every_seat
        steps = seen(whole_game(playback.opening, state), lang, viewer)
        out.write_text(standalone_html(steps, game_of(state)), encoding="utf-8")
        print(f"The step-through is in {out}", flush=True)
    if playback.problem:
        raise ValueError(f"{file}: {playback.problem}. The game is shown up to that move.")
    return 0
