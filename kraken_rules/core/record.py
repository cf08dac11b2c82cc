"""Reads a record back. Every complaint names the place in the record and the cause."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from kraken_rules.core.checks import a_list, a_mapping, one_of, shown, whole_number
from kraken_rules.core.game import SEEDS, Game
from kraken_rules.core.rules import IllegalMove
from kraken_rules.core.state import FORMAT, State, misfit_luck

KEYS = (
    "format",
    "game",
    "rules_revision",
    "components",
    "players",
    "names",
    "seed",
    "options",
    "position",
    "moves",
    "luck",
)


@dataclass(frozen=True)
class Playback:
    state: State  # as far as the record could be played
    opening: tuple[State, list[State]]  # the first state, and stills of the set-up
    problem: str | None
    corrected: bool  # the problem is a move that was legal under older rules


def play_back(data: object, find_game: Callable[[str], Game]) -> Playback:
    """Raises ValueError unless the record can at least be started."""
    record = _checked(data)
    game = find_game(record["game"])
    components = record["components"]
    if isinstance(game.components, str):
        one_of("components", components, [game.components])
    else:
        a_mapping("components", components)  # never a path: a record opens no files
    revision = whole_number("rules_revision", record["rules_revision"], range(1, 10**6))
    moves = a_list("moves", record["moves"])
    opening = game._start(
        whole_number("players", record["players"], game.players),
        whole_number("seed", record["seed"], SEEDS),
        record["names"],
        record["position"],
        a_mapping("luck", record["luck"]),
        a_mapping("options", record["options"]),
        components,
    )
    state, problem, corrected = opening[0], None, False
    for number, move in enumerate(moves, 1):
        try:
            after = state.play(game.move(move))
            if misfit := misfit_luck(after):
                raise ValueError(misfit)
        except ValueError as error:
            problem = f"move {number} of {len(moves)}: {error}"
            corrected = isinstance(error, IllegalMove) and revision < game.revision
            if revision != game.revision:
                problem += f"; it was played under rules revision {revision}, not {game.revision}"
            break
        state = after
    return Playback(state, opening, problem, corrected)


def _checked(data: object) -> dict[str, Any]:
    record = a_mapping("a record", data)
    version = record.get("format")
    if version is None:
        raise ValueError("format is missing, so this is not a game record")
    if type(version) is int and version > FORMAT:
        raise ValueError(
            f"format {version} is newer than this Kraken Rules, which reads format {FORMAT}; "
            "upgrade to open the record"
        )
    if type(version) is not int or version != FORMAT:
        raise ValueError(f"format must be {FORMAT}, not {shown(version)}")
    a_mapping("a record", record, KEYS)
    if missing := [key for key in KEYS if key not in record]:
        raise ValueError(f"{missing[0]} is missing")
    return record
