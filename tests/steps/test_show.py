import json

import pytest

from kraken_rules.facade import GAMES
from kraken_rules.feed_the_kraken.moves import Bid
from kraken_rules.notebook import chapter, line, watch
from tests.steps.test_examples import Ada, Diego, editions, flaws, table
from tests.support import LANGUAGES, SITE

MUTINY = table().play(Bid(Diego, 3))


def test_a_chapter_keeps_only_the_steps_that_it_names_in_the_authors_words():
    told = chapter("Mutiny", MUTINY, "Before.", line("Taken!", at="mutiny.new_captain"), "Still.")
    run = watch(told)._steps.frames(())
    before, taken, still = run
    assert [frame.caption.lines[0][1] for frame in run] == ["Before.", "Taken!", "Still."]
    assert [frame.state.view().captain for frame in run] == [Ada, Diego, Diego]
    assert before.picture != taken.picture == still.picture
    assert {frame.turn for frame in run} == {"Mutiny"}
    assert "2. Taken! [mutiny.new_captain]" in editions(watch(told))["text/plain"]


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ([MUTINY, line("x", at="end.winners")], "no step is left.*mutiny.new_captain"),
        ([MUTINY, line("x", about="no.rule")], "about"),
        (["Words first", MUTINY], "must start with an example"),
        ([MUTINY], "at least one line"),
    ],
)
def test_a_slip_in_a_chapter_is_named(script, cause):
    with pytest.raises(ValueError, match=cause):
        watch(chapter("Mutiny", *script))


def test_a_forbidden_move_in_a_show_is_a_flaw():
    assert flaws(watch(chapter("Mutiny", table().play(Bid(Ada, 1)), "Words")))


@pytest.mark.parametrize("game", GAMES)
def test_a_show_takes_five_to_eight_minutes_with_any_subtitles(game):
    files = [SITE / f"notebooks/{lang}/{game}/watch.json" for lang in LANGUAGES]
    seconds = [[time for _words, time in json.loads(file.read_bytes())] for file in files]
    longest = [max(times) for times in zip(*seconds, strict=True)]
    for times in (*seconds, longest):
        assert 5 * 60 <= sum(times) <= 8 * 60
