"""The first game that a newcomer plays: a screen at a time, with terms as they are taught."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kraken_rules.engine.checks import one_of
from kraken_rules.engine.folders import has_module
from kraken_rules.engine.game import Game
from kraken_rules.engine.moves import Move, Seat
from kraken_rules.engine.state import State
from kraken_rules.show.drawing import Spot, box
from kraken_rules.steps.frame import Frame, Tone, frames
from kraken_rules.steps.script import Step
from kraken_rules.steps.steps import WORDS
from kraken_rules.steps.telling import Decide, Screen
from kraken_rules.teach import coach_of, glossary_of

# Beyond the reading: to look at a new picture, and to choose a move.
LOOKING, CHOOSING = 2, 8  # seconds


def minutes(run: Sequence[Frame]) -> float:
    times = (frame.caption.seconds + LOOKING + CHOOSING * bool(frame.choices) for frame in run)
    return sum(times) / 60


def path_frames(game: Game, screens: Sequence[Screen], lang: str, seat: Seat) -> Iterator[Frame]:
    terms = {term.id: term for term in glossary_of(game)}
    praise: tuple[Tone, str] = ("praise", WORDS["right"].to(lang))
    untaught, answered = frozenset(terms), False
    for step, teaches, decide in screens:
        new = [terms[one_of("teaches", id_, terms)] for id_ in teaches]
        untaught -= set(teaches)
        (frame,) = frames([_hiding(step, untaught)], lang, seat)
        found = (term.pattern(lang).search(step.retold or "") for term in new)
        lines = (praise,) * answered + frame.caption.lines
        stressed = tuple(match[0] for match in found if match)
        caption = replace(frame.caption, lines=lines, stressed=stressed)
        spots = _spots(game, step.state, seat, decide) if decide else []
        picture = replace(frame.picture, parts=(*frame.picture.parts, "".join(spots)))
        # The whole table would show what has not been taught.
        choices = tuple(
            replace(choice, frames=tuple(replace(each, table=None) for each in choice.frames))
            for choice in frame.choices
        )
        yield replace(
            frame,
            picture=picture,
            caption=caption,
            choices=choices,
            table=None,
            resume=None,
            question=decide.id if decide else "",
        )
        answered = decide is not None


def _hiding(step: Step, untaught: frozenset[str]) -> Step:
    def alike(each: Step) -> Step:
        return replace(each, untaught=untaught, heading=step.heading)

    branches = (replace(each, steps=tuple(map(alike, each.steps))) for each in step.branches)
    return replace(alike(step), branches=tuple(branches))


def _spots(game: Game, state: State, seat: Seat, decide: Decide) -> list[str]:
    """An option is tapped in the picture where the same move would be in a practice game."""
    if decide.line.about or seat not in state.to_move or not has_module(game, "teach.coach"):
        return []
    view, coach, ways = state.view(seat), coach_of(game), {}
    offered = {*view.legal_moves, *coach.temptations(view)}
    for index, script in enumerate(decide.options.values()):
        own = next((cue for cue in script if isinstance(cue, Move) and cue.seat == seat), None)
        if own and own in offered:
            ways[index] = [tap.spot for tap in coach.taps(view, own)]
    # A move may take several taps. The one that tells the options apart is the one to offer.
    for level in zip(*ways.values(), strict=False):
        if len(set(level)) == len(level) and any(level):
            return [_spot(index, spot) for index, spot in zip(ways, level, strict=True) if spot]
    return []


def _spot(index: int, spot: Spot) -> str:
    return box(*spot, "transparent", rx=8, class_="kraken-spot", data_choice=index)
