"""The companion's figures and branches, against the rulebook."""

import re

import pytest

from kraken_rules.engine.text import say
from kraken_rules.feed_the_kraken.teach.companion import COMPANION
from kraken_rules.teach import glossary_of
from kraken_rules.teach.companion import Icon
from tests.engine.feed_the_kraken.helpers import GAME, every_table

THRESHOLD = {5: 3, 6: 3, 7: 3, 8: 4, 9: 4, 10: 5, 11: 5}
SIGNS = {5: 1, 6: 1, 7: 2, 8: 2, 9: 3, 10: 3, 11: 3}
# Sailors, pirates, the leader and any cultist. At five, one sailor or pirate is then dropped.
CHIPS = {
    5: [3, 2, 1],
    6: [3, 2, 1],
    7: [4, 2, 1],
    8: [4, 3, 1],
    9: [5, 3, 1],
    10: [5, 4, 1],
    11: [5, 4, 1, 1],
}
LONG_ONLY = {"flogging", "off_with_the_tongue", "armed", "supply_line"}
RITUALS = {"conversion", "guns_stash", "cult_cabin_search"}


def new_game(players=7, journey="quick"):
    return GAME.start(players, 1, journey=journey).view()


def numbers(words):
    return [int(figure) for figure in re.findall(r"\d+", say(words, "en"))]


def rows(view):
    return [
        " ".join(say(cell, "en") for cell in row if not isinstance(cell, Icon))
        for chart in COMPANION.aid(view)
        for row in chart.rows
    ]


def row(view, words):
    (found,) = [each for each in rows(view) if words in each]
    return found


def chore(view, kind):
    return " ".join(say(words, "en") for words in COMPANION.chores(view).get(kind, ()))


def leads_to(stop):
    return {target for _label, target in stop.taps}


def reached(guide, start):
    found, waiting = set(), {start}
    while waiting:
        found |= waiting
        waiting = {target for stop in waiting for target in leads_to(guide[stop])} - found
    return found


@every_table
def test_the_checklist_replaces_real_events_and_names_no_player(players, journey):
    view = new_game(players, journey)
    chores = COMPANION.chores(view)
    assert set(chores) <= {event.kind for event in view.events}
    steps = [words for e in view.events for words in chores.get(e.kind, [view.caption(e)])]
    assert not re.search(r"Player \d", " ".join(say(words, "en") for words in steps))
    assert numbers(chore(view, "meeting")) == [20]


def test_the_quick_journey_leaves_four_cards_in_the_box():
    spare = "1 × yellow Cult Uprising, 1 × blue Drunk and 2 × red Armed."
    assert spare in chore(new_game(), "deck").replace("\u00a0", " ")
    assert chore(new_game(journey="long"), "deck") == ""


def test_only_a_small_crew_leaves_characters_out():
    assert "Debt Collector, Minstrel and Mentor" in chore(new_game(6), "characters")
    assert chore(new_game(7), "characters") == ""


@every_table
def test_the_guide_reaches_what_the_journey_has_and_can_always_end(players, journey):
    guide = COMPANION.guide(new_game(players, journey))
    assert list(guide) == list(COMPANION.guide(new_game()))
    unreached = set(guide) - reached(guide, next(iter(guide)))
    assert unreached == (LONG_ONLY if journey == "quick" else set())
    assert all("goal" in reached(guide, stop) for stop in guide)
    assert {rule for stop in guide.values() for rule in stop.rules} <= set(GAME.rules)


def test_the_guide_keeps_the_order_of_play():
    guide = COMPANION.guide(new_game(journey="long"))
    assert leads_to(guide["mutiny"]) == {"bid", "too_few"}
    assert leads_to(guide["jump"]) == {"navigate", "empty_post"}
    assert leads_to(guide["feed_the_kraken"]) == {"card", "leader_fed"}
    assert leads_to(guide["cabin_search"]) == leads_to(guide["card"])
    assert leads_to(guide["cult_uprising"]) == RITUALS


@pytest.mark.parametrize("journey", ["quick", "long"])
def test_whatever_names_a_new_captain_has_the_exceptions(journey):
    view = new_game(journey=journey)
    said = {name: say(stop.what, "en") for name, stop in COMPANION.guide(view).items()}
    for words in (*map(said.get, ("bid", "tie", "mutiny", "drunk")), row(view, "highest bidder")):
        assert ("tongue" in words) == (journey == "long")
    assert "character" in said["bid"] and "character" in said["mutiny"]


@every_table
def test_the_figures_for_each_crew(players, journey):
    view = new_game(players, journey)
    guide = COMPANION.guide(view)
    assert numbers(guide["bid"].what) == numbers(row(view, "at least")) == [THRESHOLD[players]]
    assert numbers(row(view, "Chips")) == CHIPS[players]
    assert ("unseen" in row(view, "Chips")) == (players == 5)
    posts = re.findall("navigator|lieutenant|captain", say(guide["next_round"].what, "en"))
    assert posts == ["navigator", "lieutenant", "captain"][: SIGNS[players]]
    last = {1: "to the navigator.", 2: "navigator and the lieutenant.", 3: "all three who sailed."}
    assert row(view, "off-duty sign").endswith(last[SIGNS[players]])


@pytest.mark.parametrize(
    ("stop", "words", "figure"),
    [
        ("navigate", "each draw", 2),
        ("mermaid", "Mermaid", 3),
        ("guns_stash", "Guns Stash", 3),
        ("supply_line", "Supply line", 3),
    ],
)
def test_the_figures_for_every_crew(stop, words, figure):
    view = new_game(journey="long")
    assert set(numbers(COMPANION.guide(view)[stop].what)) == {figure}
    assert numbers(row(view, words)) == [figure]


def test_fewer_than_four_cards_are_reshuffled():
    labels = {target: label for label, target in COMPANION.guide(new_game())["navigate"].taps}
    assert numbers(labels["reshuffle"]) == numbers(row(new_game(), "shuffle")) == [4]


@every_table
def test_the_aid_fits_a_page_and_shows_only_this_journey(players, journey):
    view = new_game(players, journey)
    assert len(rows(view)) <= 36
    assert len(" ".join(rows(view)).split()) <= 380
    cells = [cell for chart in COMPANION.aid(view) for each in chart.rows for cell in each]
    icons = {cell.term for cell in cells if isinstance(cell, Icon)}
    assert icons <= {term.id for term in glossary_of(GAME)}
    extra = {"flogging", "off-with-the-tongue", "armed"}
    assert icons & extra == (extra if journey == "long" else set())


@pytest.mark.parametrize(
    ("routine", "seconds"),
    [
        ("meeting", [20]),
        ("conversion", [15, 15]),
        ("guns_stash", [20]),
        ("cult_cabin_search", [30]),
    ],
)
def test_the_narrator_gives_time_to_look_and_shuts_those_eyes_again(routine, seconds):
    lines = COMPANION.routines[routine].lines
    said = [say(line.words, "en") for line in lines]
    looks = [line for line in lines[:-1] if "open your eyes" in say(line.words, "en")]
    assert [line.seconds for line in looks] == seconds
    assert 0 < said.index("Everybody, shut your eyes.") < lines.index(looks[0])
    assert said[-2].endswith("shut your eyes.")
    assert said[-1] == "Everybody, open your eyes."
