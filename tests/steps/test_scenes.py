"""What holds for the picture of every step, in whole games of every size."""

from functools import cache
from itertools import cycle, groupby, pairwise

import pytest

from kraken_rules.show.scene import FOOT, HEIGHT, SMALLEST_TEXT, WIDTH
from kraken_rules.steps.frame import frames
from kraken_rules.steps.script import Step
from tests.steps.scenes import bots_game, marks, texts
from tests.support import LANGUAGES

EVERY_OPTION = {"journey": "long", "characters": True, "table_talk": True}
TABLES = {
    "feed-the-kraken-5": ("feed-the-kraken", 5, {}),
    "feed-the-kraken-8": ("feed-the-kraken", 8, EVERY_OPTION),
    "feed-the-kraken-11": ("feed-the-kraken", 11, EVERY_OPTION),
    "kraken-up-2": ("kraken-up", 2, {}),
    "kraken-up-4": ("kraken-up", 4, {}),
    "tiny-epic-pirates-2": ("tiny-epic-pirates", 2, {}),
    "tiny-epic-pirates-4": ("tiny-epic-pirates", 4, {}),
}
# What a view says of whose move it is. It is no piece on the table.
NO_PIECE = {"phase", "waiting_for", "chosen", "round", "active", "window", "secrets"}
every_table = pytest.mark.parametrize("table", TABLES)


@cache
def played(table):
    name, players, options = TABLES[table]
    return bots_game(name, players, 3, **options)


def seen(steps, languages=LANGUAGES):
    """Each step with one frame: the viewers and the languages take turns."""
    for step, viewer, lang in zip(steps, cycle([None, "all", 0]), cycle(languages)):
        yield step, viewer, frames([step], lang, viewer)[0]


def pieces(state, viewer):
    return {k: v for k, v in state.view(viewer).as_dict().items() if k not in NO_PIECE}


@every_table
def test_a_step_that_changes_the_table_marks_the_change(table):
    steps = played(table)
    earlier = {id(step): before.state for before, step in pairwise(steps)}
    unmarked = {
        step.state.view().last_step()[0].kind
        for step, viewer, frame in seen(steps[1:])
        if pieces(earlier[id(step)], viewer) != pieces(step.state, viewer)
        if not marks(frame.picture)
    }
    assert unmarked == set()


@every_table
def test_no_text_is_small_or_squeezed_and_scenes_keep_their_size(table):
    steps = played(table)
    pauses = [Step(step.resume, pause=True) for step in steps if step.resume]
    faults = set()
    for _step, _viewer, frame in seen([*steps, *pauses]):
        assert (frame.picture.width, frame.picture.height) == (WIDTH, HEIGHT + FOOT)
        assert frame.table.width == WIDTH
        assert frame.table.height <= 500
        for picture in (frame.picture, frame.table):
            faults |= {
                (words, round(size, 1), round(share, 2))
                for words, size, share in texts(picture.svg())
                if size < SMALLEST_TEXT - 0.01 or share < 0.75
            }
    assert faults == set()


@every_table
def test_any_rule_can_be_pictured_at_rest(table):
    steps = played(table)
    for step in (steps[0], steps[len(steps) // 2], steps[-1]):
        stills = [Step(step.state, pause=True, about=rule) for rule in step.state.game.rules]
        for _step, _viewer, frame in seen(stills):
            assert len(frame.picture.parts) > 1
            assert not marks(frame.picture, "glide")


@every_table
def test_the_last_picture_crowns_the_winners(table):
    (frame,) = frames(played(table)[-1:], "en", None)
    assert marks(frame.picture, "crown")


@every_table
def test_every_step_names_its_turn_alike_for_all_viewers(table):
    steps = played(table)
    turns = [frame.turn for _step, _viewer, frame in seen(steps, ["en"])]
    assert turns == [frame.turn for frame in frames(steps, "en", 1)]
    assert turns[0] == "Set-up"
    assert any(turn.startswith("Round 2 · ") for turn in turns)
    contents = [turn for turn, _steps in groupby(turns)]
    assert "" not in contents
    assert len(contents) == len(set(contents)), "a turn comes once"
