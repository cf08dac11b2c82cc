"""What the scenes of Feed the Kraken show of each step."""

import re
from functools import cache
from itertools import groupby
from xml.etree import ElementTree

import pytest

from kraken_rules.feed_the_kraken.moves import Appoint, Bid, FeedKraken, Offer, StrikeOut
from kraken_rules.feed_the_kraken.show import scenes, story
from kraken_rules.steps.frame import frames
from kraken_rules.steps.script import Step, perform
from kraken_rules.teach import coach_of
from tests.engine.helpers import labels
from tests.steps.scenes import bots_game, marks

from .helpers import (
    DISARMED,
    GAME,
    LEADER,
    MERMAID,
    TELESCOPE,
    YELLOW,
    appointing,
    bidding,
    drawing,
    entering,
    offer,
)


@cache
def whole_game():
    return bots_game("feed-the-kraken", 8, 3, journey="long", characters=True, table_talk=True)


def kind_of(step):
    return step.state.view().last_step()[0].kind


def scene(kind, state, *moves, seat=None):
    (step,) = (step for step in perform(state, moves).steps if kind_of(step) == kind)
    return frames([step], "en", seat)[0].picture


def gliding(picture):
    """The shapes in the pieces that move."""
    nodes = ElementTree.fromstring(picture.svg()).iter()
    moving = [node for node in nodes if "kraken-glide" in node.get("class", "")]
    return sorted(use.get("href")[5:] for node in moving for use in node.findall(".//{*}use"))


def crowned(picture, view):
    """The seats under a crown."""
    crown = r'translate\((\d+) (\d+)\)"><g class="kraken-mark kraken-crown'
    crowns = [(int(x), int(y)) for x, y in re.findall(crown, picture.svg())]
    spots = {seat: scenes.seat_spot(view, seat) for seat in range(view.players)}
    return [
        seat
        for seat, (left, top, width, _height) in spots.items()
        if any(left < x < left + width and abs(y - top) < 5 for x, y in crowns)
    ]


def test_every_public_event_has_a_scene():
    secrets = {"pirates_meet", "lone_pirate", "lied", "converted", "chance_shared"}
    secret = re.compile(r"own_.*|.*_seen|.*_shows|nobody_(wakes|converted)")
    assert {kind for kind in story.CAPTIONS if not secret.fullmatch(kind)} - secrets == set(
        scenes.EVENTS
    )


def test_each_changed_number_shows_its_plus_or_minus():
    def numbers(state):
        view = state.view()
        return [*view.guns, view.supply, view.draw_pile, view.discards, view.rituals]

    checked = set()
    for step in whole_game():
        if not step.before or kind_of(step) in ("deck", "rituals"):  # these count their cards
            continue
        pairs = zip(numbers(step.before), numbers(step.state), strict=True)
        changes = [f"{now - was:+}".replace("-", "−") for was, now in pairs if now != was]
        if changes:
            picture = frames([step], "en", None)[0].picture
            assert sorted(filter(None, marks(picture, "pop"))) == sorted(changes), kind_of(step)
            checked.add(kind_of(step))
    assert checked >= {"guns", "drew", "offered", "steered", "guns_spent", "uprising"}


def test_the_badges_glide_to_the_officers():
    picture = scene("appointed", appointing(), Appoint(0, 1, 2))
    assert gliding(picture) == ["lieutenant", "navigator"]


def test_the_offered_card_glides_and_only_its_holder_sees_which():
    state = drawing(draw_pile=[DISARMED, MERMAID, YELLOW, TELESCOPE])
    offers = Offer(0, MERMAID), Offer(1, YELLOW)
    holder, other = (scene("offered", state, *offers, seat=seat) for seat in (0, 3))
    assert marks(holder, "glide") == ["Mermaid", ""]
    assert marks(other, "glide") == ["", ""]
    assert labels(other.svg()).count("Discarded") == 2


def test_the_ship_glides_and_the_signposts_count_from_where_it_lands():
    state = offer(drawing(ship="C-6", draw_pile=[YELLOW] * 4))
    picture = scene("sailed_yellow", state, state.legal_moves(2)[0])
    assert gliding(picture) == ["ship"]
    assert labels(picture.svg()).count("1 move away") == 3


@pytest.mark.parametrize(
    ("kind", "moves", "winners"),
    [
        ("mutiny", [Bid(3, 1), Bid(5, 2)], [5]),
        ("tie", [Bid(3, 2), Bid(5, 2)], []),
        ("last_standing", [Bid(3, 2), Bid(5, 2), StrikeOut(0, 5)], [3]),
        ("no_mutiny", [Bid(3, 2)], []),
    ],
)
def test_only_the_winner_of_a_bid_is_crowned(kind, moves, winners):
    assert crowned(scene(kind, bidding(), *moves), bidding().view()) == winners


def test_the_winning_side_is_crowned_with_its_converts():
    state = entering("feed_the_kraken", converts=[2])
    picture = scene("winners", state, FeedKraken(0, LEADER))
    assert crowned(picture, state.view()) == [2, LEADER]


def test_a_mutiny_ends_the_round():
    steps = perform(appointing(), [Appoint(0, 1, 2), Bid(3, 3), Appoint(3, 1, 2), Bid(0, 0)]).steps
    assert [turn for turn, _run in groupby(frame.turn for frame in frames(steps, "en", None))] == [
        "Round 1 · Appointment",
        "Round 1 · Mutiny",
        "Round 2 · Appointment",
        "Round 2 · Mutiny",
        "Round 2 · Navigation",
    ]


def test_no_turn_comes_back_when_the_decisions_are_shown_too():
    steps = []
    for step in whole_game():
        steps += [step, Step(step.resume, pause=True)] if step.resume else [step]
    turns = [turn for turn, _run in groupby(frame.turn for frame in frames(steps, "en", None))]
    assert len(turns) == len(set(turns))


def test_a_cards_spot_lies_on_that_card():
    state = drawing(draw_pile=[DISARMED, MERMAID])
    svg = frames([Step(state, pause=True)], "en", 0)[0].picture.svg()
    groups = ElementTree.fromstring(svg).findall("{*}g[@transform]")
    places = {"".join(group.itertext()): group.get("transform") for group in groups}
    for card, name in ((DISARMED, "Disarmed"), (MERMAID, "Mermaid")):
        (tap,) = coach_of(GAME).taps(state.view(0), Offer(0, card))
        left, top, width, height = tap.spot
        assert places[name] == f"translate({left + width / 2:g} {top + height / 2:g})"
