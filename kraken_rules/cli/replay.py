"""Tells a saved game as a story, or writes it as a step-through."""

import json
from argparse import Namespace
from pathlib import Path

from kraken_rules.core.checks import one_of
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

LARGEST = 10_000_000  # bytes


def replay(arguments: Namespace) -> int:
    file, lang, out = arguments.file, arguments.lang, arguments.html
    try:
        playback = open_record(_read(file))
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


def _read(file: Path) -> object:
    with file.open("rb") as stream:
        data = stream.read(LARGEST + 1)
    if len(data) > LARGEST:
        raise ValueError(f"larger than {LARGEST // 10**6} MB, which no game record is")
    if not data.strip():
        raise ValueError("the file is empty")
    try:
        # Given bytes, json copes with a byte-order mark and with UTF-16.
        return json.loads(data, object_pairs_hook=_unrepeated)
    except json.JSONDecodeError as error:
        ended = error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated")
        cause = "the record is cut short" if ended else f"not valid JSON ({error.msg})"
        raise ValueError(f"line {error.lineno}, column {error.colno}: {cause}") from None
    except UnicodeDecodeError as error:
        raise ValueError(f"byte {error.start}: cut short, or not saved as UTF-8") from None
    except RecursionError:
        raise ValueError("nested far too deeply to be a game record") from None


def _unrepeated(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """json would keep the last of two values without a word."""
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"{key[:40]!r} is given twice in the same place")
        found[key] = value
    return found
