from collections import defaultdict
from functools import cache
from itertools import combinations

import pytest

from kraken_rules.engine.text import say
from kraken_rules.feed_the_kraken import moves
from kraken_rules.feed_the_kraken.moves import Appoint, AppointEmergency, Bid, Convert, Jump
from kraken_rules.show.scene import HEIGHT, SMALLEST_SPOT, WIDTH
from kraken_rules.teach import coach_of
from tests.engine.coaching import ending, overlap
from tests.engine.helpers import refusal

from .characters.helpers import holding, settle, story, use
from .helpers import (
    DISARMED,
    GAME,
    LEADER,
    MERMAID,
    PIRATE,
    YELLOW,
    appointing,
    bid,
    bidding,
    drawing,
    entering,
    random_games,
    revealing,
    steering,
    talking,
    uprising,
)

COACH = coach_of(GAME)


@cache
def views():
    """A few of each kind of decision, by the kinds of move that it offers."""
    found = defaultdict(list)
    tables = [(5, "quick", False, True), (5, "quick", True, True), (8, "long", True, True)]
    states = [state for table in tables for game in random_games(*table) for state in game]
    states += [entering(action, 11) for action in ("flogging", "off_with_the_tongue")]
    states.append(holding("herbalist", appointing, off_duty=[1, 2]))
    states.append(holding("spiritualist", lambda **more: revealing(YELLOW, **more)))
    for state in states:
        for seat in state.to_move[:1]:
            legal = state.legal_moves(seat)
            kinds = frozenset((type(move), getattr(move, "character", None)) for move in legal)
            found[kinds, len(legal)].append((state, seat))
    return [state.view(seat) for alike in found.values() for state, seat in (alike[0], alike[-1])]


def test_the_sample_has_every_kind_of_move():
    kinds = {type(move).__name__ for view in views() for move in view.legal_moves}
    assert kinds == set(moves.__all__)


def test_taps_tell_all_moves_apart_and_share_a_question_and_the_picture():
    for view in views():
        levels, ends = defaultdict(dict), []
        for move in {*view.legal_moves, *COACH.temptations(view)}:
            path = ()
            for question, label, spot, _any_order in COACH.taps(view, move):
                key = (say(label, "en"), spot)
                assert levels[path].setdefault(key, question) == question
                path += (key,)
            ends.append(path)
        assert len(set(ends)) == len(ends)
        assert not set(ends) & set(levels)
        for level in levels.values():
            assert len({question.to("en") for question in level.values()}) == 1
            assert len({label for label, _spot in level}) == len(level)
            spots = [spot for _label, spot in level if spot]
            assert not any(overlap(*pair) for pair in combinations(spots, 2))
            for x, y, width, height in spots:
                assert 0 <= x < x + width <= WIDTH
                assert 0 <= y < y + height <= HEIGHT
                assert min(width, height) >= SMALLEST_SPOT


def test_every_hint_has_a_finished_reason():
    for view in views():
        reason = COACH.reason(view, GAME.bot(1).choose(view)).to("en")
        assert reason.endswith(".")
        assert "{" not in reason


def test_the_true_claim_is_marked_and_a_lie_is_explained():
    view = talking([MERMAID, DISARMED], [YELLOW] * 2, MERMAID, captain=PIRATE).view(PIRATE)
    labels = [say(COACH.taps(view, move)[0].label, "en") for move in view.legal_moves]
    assert [label for label in labels if "truth" in label] == ["blue and red (the truth)"]
    assert "threw away" in COACH.reason(view, GAME.bot(1).choose(view)).to("en")


def test_a_cards_label_says_what_awaits_the_ship():
    view = drawing(ship="C-8", draw_pile=[DISARMED, YELLOW]).view(0)
    assert [say(COACH.taps(view, move)[0].label, "en") for move in view.legal_moves] == [
        "blue Disarmed (winners: Sailors)",
        "yellow Cult Uprising (winners: Cult)",
    ]


@pytest.mark.parametrize(
    ("state", "move", "rule"),
    [
        (lambda: appointing(off_duty=[3]), Appoint(0, 3, 2), "appoint.off_duty"),
        (lambda: appointing(off_duty=[3]), Appoint(0, 4, 3), "appoint.off_duty"),
        (appointing, Appoint(0, 0, 2), "appoint.team"),
        (appointing, Appoint(0, 4, 4), "appoint.team"),
        (bidding, Bid(3, 4), "mutiny.bid"),
        (lambda: settle(story(bidding, use(1, "agitator", 3, 4))), Bid(3, 0), "character.agitator"),
        (lambda: settle(story(bidding, use(1, "equalizer"))), Bid(3, 2), "character.equalizer"),
        (lambda: bid(bidding(), {1: 2, 2: 2, 3: 1}), moves.StrikeOut(0, 3), "mutiny.tie"),
        (lambda: steering().play(Jump(2)), AppointEmergency(0, 1), "denial.emergency"),
        (lambda: entering("cabin_search"), moves.SearchCabin(0, 0), "map.cabin_search"),
        (lambda: revealing(MERMAID), moves.SendToMermaid(0, 0), "card.mermaid"),
        (lambda: uprising("conversion", searched=[3]), Convert(LEADER, 3), "ritual.conversion"),
        (
            lambda: holding("instigator", bidding),
            use(3, "instigator", 0),
            "character.outside_the_bid",
        ),
    ],
)
def test_a_beginners_mistake_is_offered_and_refused_by_its_rule(state, move, rule):
    assert move in COACH.temptations(state().view(move.seat))
    assert refusal(state(), move) == rule


def test_a_seat_that_can_only_shut_its_eyes_is_tempted_by_nothing():
    assert not list(COACH.temptations(uprising("conversion").view(3)))


def test_practice_has_talk_but_no_characters_unless_the_reader_says_otherwise():
    assert {name: on for name, (_label, on) in COACH.switches.items()} == {
        "table_talk": True,
        "characters": False,
    }
    assert list(COACH.roles.names) == ["sailor", "pirate", "cult_leader"]


def test_the_end_names_the_goal_who_was_who_and_the_lie():
    state = talking([DISARMED, YELLOW], [MERMAID] * 2, DISARMED, ship="C-8")
    state = state.play(moves.Claim(0, ("blue", "yellow"))).play(moves.Claim(1, ("blue", "red")))
    assert ending(state.play(moves.Pass(2))) == [
        "The sailors win, because the ship reached Bluewater Bay.",
        "The cards that steered the ship: blue.",
        "Sailors: Player 1, Player 2, Player 3 and Player 4.",
        "Pirates: Player 5 and Player 6.",
        "Cult: Player 7 (leader).",
        "Player 2 lied in navigation 1: said blue and red, but held red and red.",
    ]


def test_the_end_names_a_leader_who_was_fed_and_a_convert():
    state = entering("feed_the_kraken", converts=[PIRATE]).play(moves.FeedKraken(0, LEADER))
    lines = ending(state)
    assert lines[0] == "The cult wins, because its leader, Player 7, was fed to the Kraken."
    assert lines[-1] == "Cult: Player 5 (a pirate until converted) and Player 7 (leader)."


def test_the_stash_and_the_top_card_are_chosen_in_the_picture():
    tapped = (moves.ShareGuns, moves.LeaveTopCard, moves.DiscardTopCard)
    found = [(v, move) for v in views() for move in v.legal_moves if isinstance(move, tapped)]
    assert {type(move) for _view, move in found} == set(tapped)
    assert all(tap.spot for view, move in found for tap in COACH.taps(view, move))
