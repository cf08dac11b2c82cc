"""Reads a record back. Every complaint names the place in the record and the cause."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from kraken_rules.engine.checks import a_list, a_mapping, one_of, shown, whole_number
from kraken_rules.engine.faults import Fault, problem
from kraken_rules.engine.game import SEEDS, Game
from kraken_rules.engine.rules import IllegalMove
from kraken_rules.engine.state import FORMAT, Film, State
from kraken_rules.engine.text import _
from kraken_rules.engine.view import ALL

LARGEST = 10_000_000  # bytes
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
NO_RECORD = _("This is not a saved game.")
NEWER = _("The game was saved by a newer version of Kraken Rules. Reload the page, and try again.")
CUT_SHORT = _("The saved game is cut short.")
BAD_MOVE = _("The saved game is damaged: move {number} of {total} cannot be played.")
CORRECTED = _("A rule has been corrected since, so the game opens just before move {number}.")


@dataclass(frozen=True)
class Playback:
    state: State  # as far as the record could be played
    opening: Film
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
    current = _played(record, game, revision, None)
    if revision not in game.older_revisions:
        return current
    older = _played(record, game, revision, revision)
    return older if _needs_older_rules(older.state, current.state) else current


def _needs_older_rules(older: State, current: State) -> bool:
    """Whether today's rules would cut the game short, or leave another table."""
    lost = len(older.moves) - len(current.moves)
    if lost:
        return lost > 0
    return older.view(ALL).as_dict() != current.view(ALL).as_dict()


def _played(record: dict[str, Any], game: Game, revision: int, older: int | None) -> Playback:
    moves = a_list("moves", record["moves"])
    opening = game.opening(
        whole_number("players", record["players"], game.players),
        whole_number("seed", record["seed"], SEEDS),
        names=record["names"],
        position=record["position"],
        luck=a_mapping("luck", record["luck"]),
        options=a_mapping("options", record["options"]),
        components=record["components"],
        older_revision=older,
    )
    state, found, corrected = opening.end, None, False
    for number, move in enumerate(moves, 1):
        try:
            after = state.play(game.move(move))
            if misfit := after.misfit_luck:
                raise ValueError(misfit)
        except ValueError as error:
            account, words = f"move {number} of {len(moves)}: {error}", BAD_MOVE
            # Under rules that we can still play, an illegal move is damage.
            if revision not in (game.revision, *game.older_revisions):
                corrected = isinstance(error, IllegalMove) and revision < game.revision
                account += f"; it was played under rules revision {revision}, not {game.revision}"
                words = NEWER if revision > game.revision else CORRECTED if corrected else words
            found = problem(account, words.fill(number=number, total=len(moves)))
            break
        state = after
    return Playback(state, opening, found, corrected)


def _checked(data: object) -> dict[str, Any]:
    record = a_mapping("a record", data)
    version = record.get("format")
    if version is None:
        raise Fault("format is missing, so this is not a game record", NO_RECORD)
    if type(version) is int and version > FORMAT:
        raise Fault(
            f"format {shown(version)} is newer than this Kraken Rules, which reads format "
            f"{FORMAT}; upgrade to open the record",
            NEWER,
        )
    if type(version) is not int or version != FORMAT:
        raise Fault(f"format must be {FORMAT}, not {shown(version)}", NO_RECORD)
    a_mapping("a record", record, (*KEYS, "seat"))  # a practice game's file says whose it is
    if missing := [key for key in KEYS if key not in record]:
        raise ValueError(f"{missing[0]} is missing")
    return record


def read_json(data: bytes) -> object:
    if len(data) > LARGEST:
        words = _("That file is too large to be a game record or a card file.")
        raise Fault(f"larger than {LARGEST // 10**6} MB, which no game record is", words)
    if not data.strip():
        raise Fault("the file is empty", _("The file is empty."))
    try:
        # Given bytes, json copes with a byte-order mark and with UTF-16.
        return json.loads(data, object_pairs_hook=_unrepeated)
    except json.JSONDecodeError as error:
        ended = error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated")
        cause = "the record is cut short" if ended else f"not valid JSON ({error.msg})"
        words = CUT_SHORT if ended else NO_RECORD
        raise Fault(f"line {error.lineno}, column {error.colno}: {cause}", words) from None
    except UnicodeDecodeError as error:
        words = CUT_SHORT if error.end == len(data) else NO_RECORD
        raise Fault(f"byte {error.start}: cut short, or not saved as UTF-8", words) from None
    except ValueError as error:  # a repeated key, or a number with thousands of digits
        raise Fault(str(error), NO_RECORD) from None
    except RecursionError:
        raise Fault("nested far too deeply to be a game record", NO_RECORD) from None


def _unrepeated(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """json would keep the last of two values without a word."""
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"{shown(key)} is given twice in the same place")
        found[key] = value
    return found
