"""The picture of a step shows what that step did."""

import re
from functools import cache
from xml.etree import ElementTree

import pytest

from kraken_rules.steps.frame import frames
from kraken_rules.steps.script import Step, steps_of
from kraken_rules.tiny_epic_pirates import moves
from kraken_rules.tiny_epic_pirates.sea import SQUARES
from kraken_rules.tiny_epic_pirates.show.picture import chart, pieces
from kraken_rules.tiny_epic_pirates.show.scenes import helm
from tests.engine.cases import shown_by
from tests.steps.scenes import bots_game, marks, texts

from .helpers import GAME, placed, turn


def kind_of(step):
    return step.state.view().last_step()[0].kind


def scene(state, move, kind):
    step = next(step for step in steps_of(state.film(move), state) if kind_of(step) == kind)
    return frames([step], "en", None)[0].picture


def words(picture):
    return [text for text, _size, _share in texts(picture.svg())]


def inside(picture, motion, tag):
    nodes = ElementTree.fromstring(picture.svg()).iter()
    found = [node for node in nodes if f"kraken-{motion}" in node.get("class", "").split()]
    return [part for node in found for part in node.iter() if part.tag.endswith("}" + tag)]


def gliding(picture):
    return sorted(use.get("href").removeprefix("#tep-") for use in inside(picture, "glide", "use"))


def crowned(picture):
    """The words that lie within the winner's frame, from side to side or from top to bottom."""
    (frame,) = (r for r in inside(picture, "glow", "rect") if r.get("stroke-width") == "5")
    x, y, width, height = (float(frame.get(key)) for key in ("x", "y", "width", "height"))

    def within(node, left, top):
        if (transform := node.get("transform", "")).startswith("translate("):
            across, down = map(float, transform[len("translate(") : transform.index(")")].split())
            left, top = left + across, top + down
        if node.tag.endswith("}text"):
            left, top = left + float(node.get("x", 0)), top + float(node.get("y"))
            return {node.text} if x < left < x + width and y < top < y + height else set()
        return {text for child in node for text in within(child, left, top)}

    return within(ElementTree.fromstring(picture.svg()), 0, 0)


@cache
def whole_game():
    return bots_game(GAME.name, 4, 3)


@pytest.mark.parametrize("number", ["gold", "level", "sure_fire"])
def test_each_changed_number_shows_its_plus_or_minus(number):
    changed = 0
    for step in whole_game()[1:]:
        for was, now in zip(step.before.view().pirates, step.state.view().pirates, strict=True):
            if amount := getattr(now, number) - getattr(was, number):
                (frame,) = frames([step], "en", None)
                assert f"{amount:+}".replace("-", "−") in marks(frame.picture, "pop"), kind_of(step)
                changed += 1
    assert changed > 2


def test_plundered_cubes_fly_into_the_hold_and_old_ones_stay():
    state = turn("order", "plunder", square="B3", hold=["rum"], bag=["sugarcane", "coffee"])
    picture = scene(state, moves.Plunder(0), "plundered")
    assert gliding(picture) == ["coffee", "sugarcane"]
    assert "+2" in marks(picture, "pop")


def test_only_the_ship_that_sails_glides():
    picture = scene(turn("sail"), moves.Sail(0, "B3"), "sailed")
    assert (gliding(picture), marks(picture, "glide")) == (["galleon"], ["1"])


def test_a_sail_shows_only_its_two_cards_and_names_what_is_on_them():
    shown = words(scene(turn("sail", square="B2"), moves.Sail(0, "B3"), "sailed"))
    assert [text for text in shown if text in SQUARES] == ["B2", "B3"]
    assert "settlement" in shown


def test_the_captain_moves_and_then_the_deckhand():
    state, turning = turn("wheel"), moves.TurnWheel(0, "plunder")
    assert gliding(scene(state, turning, "turned")) == ["captain"]
    skip = scene(state.play(turning), moves.LeaveDeckhand(0, "cannons"), "skipped")
    assert gliding(skip) == ["deckhand"]


def test_what_is_sold_drops_to_2_and_the_cheaper_kinds_rise():
    state = turn("order", "trade", square="A3", hold=["rum"])
    picture = scene(state, moves.Trade(0, 1), "prices_moved")
    assert gliding(picture) == ["coffee", "gunpowder", "rum"]
    assert marks(picture, "pop") == ["+1", "+1", "−2"]


@pytest.mark.parametrize(("dice", "winner"), [((3, 3, 6, 6), 1), ((6, 6, 3, 3), 2)])
def test_the_winner_of_a_fight_is_crowned_and_the_loser_is_not(dice, winner):
    state = turn("order", "attack", rival={"square": "B2"}, dice=dice)
    framed = crowned(scene(state, moves.AttackRival(0, 1), "rival_beaten"))
    assert framed & {"Player 1", "Player 2"} == {f"Player {winner}"}


def test_a_merchant_that_wins_is_crowned_and_a_tie_crowns_nobody():
    def result(dice, kind):
        state = turn("order", "attack", orange={"square": "B2"}, dice=dice)
        return scene(state, moves.AttackShip(0, "orange"), kind)

    assert "orange merchant" in crowned(result((6, 6), "merchant_won"))
    assert "orange merchant" not in crowned(result((3, 3), "sunk"))
    assert not marks(result((5, 6), "merchant_tied"), "crown")


def test_the_last_picture_crowns_whoever_has_three_treasures():
    last = {"square": "B2", "order": "search", "gold": 5, "treasures": ["A2", "A3"]}
    state = placed(step="bonus", active=1, pirates=[{"level": 2}, last])
    framed = crowned(scene(state, moves.Bury(1), "winner"))
    assert framed & {"Player 1", "Player 2"} == {"Player 2"}


def test_a_tie_break_crowns_a_player_only_when_it_decides():
    first = {"gold": 1, "treasures": ["B2", "C2", "D2"]}
    last = {"square": "A2", "order": "search", "gold": 13, "treasures": ["A3", "B3"]}
    state = placed(step="bonus", active=1, pirates=[first, last])
    assert not marks(scene(state, moves.Bury(1), "tie_level"), "crown")
    framed = crowned(scene(state, moves.Bury(1), "tie_gold"))
    assert framed & {"Player 1", "Player 2"} == {"Player 2"}


def test_a_question_about_the_purse_shows_the_price_and_not_the_limit():
    state = turn("order", "trade", square="A3", gold=7, hold=["rum", "rum"])
    (frame,) = frames([Step(state, pause=True, about="limits.gold")], "en", 0)
    assert {"7", "4"} <= set(words(frame.picture))
    assert not any("13" in text for text in words(frame.picture))


def test_turns_are_named_for_their_player():
    turns = list(dict.fromkeys(frame.turn for frame in frames(whole_game()[:90], "en", None)))
    assert turns[:3] == ["Set-up", "Round 1 · Ada’s turn", "Round 1 · Bruno’s turn"]
    assert frames(whole_game()[-1:], "en", None)[0].turn == "The end"


@pytest.mark.parametrize(
    ("term", "piece"),
    [
        ("deckhand", 'href="#tep-deckhand"'),
        ("sure-fire", 'href="#tep-sure-fire"'),
        ("legend-level", 'href="#tep-star"'),
        ("merchant", pieces.NEUTRAL["green"]),
        ("storm", chart.STORMY),
        ("ship-line", helm.LINE),
    ],
)
def test_the_path_draws_a_piece_only_once_it_is_taught(term, piece):
    (path,) = shown_by("tiny-epic-pirates", "learn")
    drawn = [frame for frame in path._steps.frames(()) if piece in _painted(frame)]
    assert drawn
    assert not any(term in frame.untaught for frame in drawn)


def _painted(frame):
    return re.sub(r'<path d=""[^>]*>', "", frame.picture.svg())
