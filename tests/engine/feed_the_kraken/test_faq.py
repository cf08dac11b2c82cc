"""The answers of the FAQ. Each position is in the notebook, under the id that names its test."""

from collections import Counter

import pytest

from kraken_rules.feed_the_kraken.moves import Appoint, Convert
from tests.engine.answers import answer_says, remedy_says
from tests.engine.cases import Case, questions
from tests.engine.helpers import refusal, seen, shows

from .helpers import (
    BLUE_DRUNK,
    DECKS,
    DISARMED,
    GAME,
    MERMAID,
    RED_DRUNK,
    TELESCOPE,
    YELLOW,
    glimpses,
    hand,
    known,
    pile,
    resume,
)

ADA, BRUNO, CLEO, DIEGO, EVA, FELIX, GRETA, HUGO, IRIS, JONAS, KIRA = range(11)


@pytest.fixture
def case(request):
    return Case(GAME.name, request.node.name.removeprefix("test_").replace("_", "-"))


def test_every_question_has_its_test():
    names = [f"test_{question.id.replace('-', '_')}" for question in questions(GAME.name)]
    assert len(set(names)) == len(names) > 0
    assert [name for name in names if name not in globals()] == []


# Setting up


def test_which_journey(case):
    assert "ruling" in case.sources
    shows(case.end, journey="quick", aboard=list(range(9)), draw_pile=19)


def test_quick_deck(case):
    left_out = DECKS["long"] - Counter(pile(case.end, "draw_pile"))
    assert left_out == {"red armed": 2, BLUE_DRUNK: 1, YELLOW: 1}
    shows(case.end, draw_pile=19)


def test_board_differs(case):
    assert case.sources[0] == "secondary"
    shows(case.end, ship="E1-1")


def test_five_players(case):
    assert Counter(seen(case.end, "all")["chips"]) == {"sailor": 2, "pirate": 2, "cult_leader": 1}


def test_lone_pirate(case):
    assert Counter(seen(case.end, "all")["chips"]) == {"sailor": 3, "pirate": 1, "cult_leader": 1}
    shows(case.end, BRUNO, faction="pirate", known=[])
    told = [seat for seat in range(5) if "only pirate" in case.end.view(seat).describe("en")]
    assert told == [BRUNO]


def test_cult_strangers(case):
    shows(case.end, KIRA, faction="cultist", known=[])
    shows(case.end, EVA, faction="cult_leader", known=[])


def test_first_captain(case):
    shows(case.end, phase="appoint", captain=DIEGO)


# Secrets and lies


def test_lying(case):
    assert known(case.end, ADA) == {FELIX: ("pirate", "pirate")}
    assert known(case.end, DIEGO) == {}


def test_hiding_guns(case):
    shows(case.end, guns=[3, 3, 3, 4, 3, 3, 3])


def test_counting_piles(case):
    assert "ruling" in case.sources
    shows(case.end, draw_pile=15, discards=0)
    assert "secrets" not in seen(case.end)


# Appointing a team


def test_captain_stays(case):
    assert resume(case.end, ADA) == [DISARMED]
    shows(case.end, phase="bid", captain=ADA)
    assert case.what_ifs == ["appoint.team"]


def test_captain_as_officer(case):
    assert [case.refused_by, *case.what_ifs] == ["appoint.team", "appoint.team"]


def test_too_few_rested(case):
    assert "ruling" in case.sources
    shows(case.end, phase="bid", lieutenant=BRUNO, navigator=CLEO, off_duty=[BRUNO, CLEO])


# Mutiny


def test_captain_bids(case):
    assert case.refused_by == "mutiny.captain"


def test_officers_bid(case):
    shows(case.end, captain=CLEO, guns=[3, 2, 1, 3, 3, 3, 3])


def test_bid_limit(case):
    shows(case.end, captain=DIEGO, guns=[3, 3, 3, 0, 3, 3, 3])
    assert case.what_ifs == ["mutiny.bid"]


def test_exact_threshold(case):
    shows(case.end, phase="appoint", captain=DIEGO, threshold=3)
    shows(case.what_ifs[0], phase="offer", captain=ADA)


def test_threshold_stays(case):
    assert "ruling" in case.sources
    shows(case.end, phase="offer", captain=ADA, threshold=4, aboard=list(range(6)))
    shows(case.what_ifs[0], phase="appoint", captain=DIEGO)


def test_failed_mutiny(case):
    shows(case.end, phase="offer", guns=[3] * 8, captain=ADA, lieutenant=BRUNO, navigator=CLEO)


def test_guns_spent(case):
    shows(case.end, captain=DIEGO, guns=[3, 3, 3, 1, 2, 3], supply=25)
    shows(case.end, lieutenant=None, navigator=None)


def test_mutiny_tie(case):
    shows(case.end, captain=FELIX, guns=[3, 3, 3, 2, 2, 2, 3])
    assert case.what_ifs == ["mutiny.tie"]


def test_second_mutiny(case):
    shows(case.end, phase="appoint", captain=ADA, guns=[0, 3, 3, 0, 3, 3, 3], ship="C-0")


def test_off_duty_captain(case):
    shows(case.end, captain=DIEGO, off_duty=[DIEGO, EVA])


def test_tongueless_bids(case):
    shows(case.end, phase="appoint", captain=EVA, guns=[3, 3, 3, 1, 2, 3, 3])


def test_only_tongueless(case):
    assert "ruling" in case.sources
    shows(case.end, phase="appoint", captain=CLEO, guns=[3, 3, 3, 0, 0, 0, 0])


# Navigation


def test_four_cards_left(case):
    shows(case.end, draw_pile=0, discards=15)
    assert hand(case.end, ADA) == [DISARMED, RED_DRUNK]


def test_reshuffle(case):
    shows(case.end, draw_pile=3 + 15 - 4, discards=0)
    assert resume(case.end, ADA) == [DISARMED]


def test_talking(case):
    assert case.sources == ["official"]
    shows(case.end, phase="steer", resumes=[[]] * 7)


def test_picking_blind(case):
    assert case.sources == ["official"]
    assert resume(case.end, ADA) == [DISARMED]


def test_action_order(case):
    assert case.what_ifs == ["map.cabin_search"]
    shows(case.end, phase="mermaid", unconvertible=[FELIX], off_duty=[])


def test_supply_line(case):
    shows(case.end, guns=[3, 3, 3, 3, 3, 4, 3])


def test_supply_short(case):
    assert "ruling" in case.sources
    shows(case.end, guns=[3, 3, 2, 6, 6, 5, 3, 3, 3, 3, 3], supply=0)


# Jumping overboard


def test_who_jumps(case):
    shows(case.end, phase="emergency", ship="C-0", aboard=[0, 1, 3, 4, 5, 6], discards=4)
    assert case.what_ifs == ["denial.jump"]


def test_leader_jumps(case):
    shows(case.end, EVA, faction="cult_leader", aboard=[0, 1, 2, 3, 5, 6])
    shows(case.end, phase="offer", ship="W1-7", winners=None)


def test_emergency_bid(case):
    assert case.what_ifs == ["denial.emergency"]
    shows(case.end, phase="offer", captain=ADA, lieutenant=BRUNO, navigator=FELIX, draw_pile=11)


def test_emergency_off_duty(case):
    shows(case.end, navigator=DIEGO, off_duty=[DIEGO, EVA])
    assert case.what_ifs == ["denial.emergency"]


def test_second_jump(case):
    shows(case.end, phase="offer", aboard=[0, 1, 4, 5, 6], lieutenant=BRUNO, navigator=GRETA)


# Map actions


def test_captain_picks(case):
    assert [case.refused_by, *case.what_ifs] == ["map.feed", "map.feed"]


def test_drunk_map_action(case):
    assert case.what_ifs == ["map.cabin_search"]
    assert FELIX in known(case.end, ADA)
    assert (resume(case.end, ADA), resume(case.end, BRUNO)) == ([BLUE_DRUNK], [])
    shows(case.end, captain=BRUNO)


def test_searching_a_convert(case):
    assert known(case.end, ADA) == {GRETA: ("sailor", "cultist")}
    assert "tentacle" in case.end.view(ADA).describe("en")
    shows(case.end, GRETA, chip="sailor", faction="cultist")


def test_picked_twice(case):
    assert "ruling" in case.sources
    assert known(case.end, ADA) == {FELIX: ("pirate", "pirate")}


def test_flogging_the_leader(case):
    shows(case.end, EVA, faction="cult_leader")
    assert seen(case.end)["flogged"][EVA] == ["pirates"]


def test_flogging_a_convert(case):
    shows(case.end, FELIX, chip="pirate", faction="cultist")
    assert seen(case.end)["flogged"][FELIX] == ["pirates"]


def test_tongueless_officer(case):
    shows(case.end, phase="bid", navigator=DIEGO, tongueless=[DIEGO])


def test_tongueless_explains(case):
    assert "ruling" in case.sources
    shows(case.end, tongueless=[DIEGO])


def test_cultist_fed(case):
    shows(case.end, GRETA, faction="cultist")
    shows(case.end, ADA, phase="appoint", aboard=list(range(6)), winners=None, known=[])
    shows(case.what_ifs[0], winners=[EVA, GRETA])


# Card actions


def test_drunk_successor(case):
    shows(case.end, captain=CLEO)


def test_drunk_tongueless(case):
    shows(case.end, captain=DIEGO)


def test_drunk_smallest(case):
    assert "ruling" in case.sources
    assert [len(resume(case.end, seat)) for seat in (ADA, BRUNO, CLEO)] == [1, 3, 2]
    shows(case.end, captain=CLEO)


def test_who_looks(case):
    assert case.what_ifs == ["card.mermaid"]
    assert [seat for seat in range(7) if glimpses(case.end, seat)] == [GRETA]


def test_mermaid_cards(case):
    assert "ruling" in case.sources
    assert glimpses(case.end, GRETA) == [[DISARMED, RED_DRUNK, YELLOW]]
    assert pile(case.end, "discards") == [TELESCOPE, RED_DRUNK, YELLOW, DISARMED]


def test_mermaid_short(case):
    assert "ruling" in case.sources
    assert glimpses(case.end, GRETA) == [[DISARMED, YELLOW]]


def test_telescope_public(case):
    assert "ruling" in case.sources
    shows(case.end, ADA, draw_pile=17, discards=1, glimpses=[])
    shows(case.what_ifs[0], ADA, draw_pile=18, discards=0, glimpses=[])


def test_telescope_empty(case):
    assert "ruling" in case.sources
    shows(case.end, draw_pile=18, discards=0)
    assert glimpses(case.end, GRETA) == [pile(case.end, "draw_pile")[:1]]


def test_disarmed_no_gun(case):
    shows(case.end, phase="appoint", guns=[3, 3, 0, 3, 3, 3, 3], supply=22)


def test_navigator_fed(case):
    assert "ruling" in case.sources
    shows(case.end, phase="appoint", guns=[3, 3, 0, 3, 3, 3, 3])


# Cult rituals


def test_unconvertible(case):
    assert [case.refused_by, *case.what_ifs] == ["ritual.conversion", "ritual.conversion"]
    assert set(case.end.legal_moves(EVA)) == {Convert(EVA, s) for s in (ADA, BRUNO, CLEO, GRETA)}


def test_cultists_meet(case):
    assert list(known(case.end, GRETA)) == list(known(case.end, DIEGO)) == [EVA]
    assert set(known(case.end, EVA)) == {DIEGO, GRETA}


def test_pirate_converted(case):
    assert known(case.end, BRUNO) == {FELIX: ("pirate", "pirate")}
    assert known(case.end, EVA) == {FELIX: (None, "cultist")}
    assert known(case.end, FELIX)[BRUNO] == ("pirate", "pirate")


def test_converting_a_cultist(case):
    assert "ruling" in case.sources
    view = seen(case.end, "all")
    assert (view["phase"], view["factions"]) == ("appoint", view["chips"])
    assert known(case.end, EVA) == {KIRA: (None, "cultist")}
    assert known(case.end, KIRA)[EVA][1] == "cult_leader"


def test_must_convert(case):
    assert "ruling" in case.sources
    assert case.refused_by == "ritual.already_cult"


def test_keeping_the_stash(case):
    shows(case.end, guns=[3, 3, 3, 3, 6, 3, 3])


def test_stash_eyes(case):
    assert "ruling" in case.sources
    shows(case.end, guns=[3, 4, 3, 5, 3, 3, 3])
    assert EVA not in known(case.end, DIEGO)


def test_cult_search_protects(case):
    assert "ruling" in case.sources
    shows(case.end, CLEO, faction="cultist", rituals_done=["cult_cabin_search", "conversion"])


def test_cult_search_fed(case):
    assert "ruling" in case.sources
    assert set(known(case.end, EVA)) == {ADA, CLEO}


def test_ritual_without_leader(case):
    assert "ruling" in case.sources
    shows(case.end, phase="appoint", rituals_done=["conversion"])
    assert "cultist" not in seen(case.end, "all")["factions"]


def test_stash_without_leader(case):
    assert "ruling" in case.sources
    guns = seen(case.end)["guns"]
    assert (sum(guns), guns[EVA]) == (6 * 3 + 3, 0)


# Off duty


def test_who_goes_off_duty(case):
    shows(case.end, off_duty=[BRUNO, CLEO])
    assert Appoint(ADA, DIEGO, EVA) in case.end.legal_moves(ADA)
    assert refusal(case.end, Appoint(ADA, BRUNO, DIEGO)) == "appoint.off_duty"


def test_signs_stay(case):
    shows(case.end, aboard=list(range(5)), off_duty=[BRUNO, CLEO])


def test_signs_after_mutiny(case):
    shows(case.end, captain=DIEGO, lieutenant=BRUNO, navigator=CLEO, off_duty=[FELIX, GRETA])
    assert case.what_ifs == ["appoint.off_duty"]


def test_drunk_sign(case):
    shows(case.end, captain=DIEGO, off_duty=[ADA, BRUNO, CLEO])


def test_emergency_sign(case):
    assert "ruling" in case.sources
    shows(case.end, off_duty=[BRUNO, DIEGO])


# Characters


def test_character_once(case):
    assert case.refused_by == "captain.characters"
    shows(case.end, guns=[3, 3, 5, 3, 3, 3, 3], revealed=[CLEO])


def test_character_order(case):
    assert "ruling" in case.sources
    shows(case.end, guns=[3, 3, 3, 2, 3, 3, 3], revealed=[BRUNO, DIEGO])


def test_character_picks_self(case):
    assert "ruling" in case.sources
    assert case.what_ifs == ["character.targets"]
    shows(case.end, lieutenant=DIEGO)


def test_debt_one_gun(case):
    assert "ruling" in case.sources
    shows(case.end, guns=[3, 0, 4, 3, 3, 3, 3])


def test_steal_from_bid(case):
    assert "ruling" in case.sources
    shows(case.end, guns=[3] * 7, bids=[None, 0, 0, 3, 0, 0, 0], revealed=[BRUNO])


def test_agitator_captain(case):
    shows(case.end, bids=[None, 0, 0, None, 0, None, 1], revealed=[BRUNO, EVA])


def test_instigator_minstrel(case):
    assert case.what_ifs == ["character.outside_the_bid"]
    shows(case.end, captain=DIEGO, guns=[3, 3, 3, 0, 2, 3, 3])


def test_instigator_declined(case):
    shows(case.end, captain=ADA, guns=[3] * 7, revealed=[], window="before_draw")


def test_troublemaker_captain(case):
    assert "ruling" in case.sources
    shows(case.end, captain=DIEGO, guns=[3, 3, 3, 1, 3, 3, 0])


def test_several_characters(case):
    assert "ruling" in case.sources
    shows(case.end, captain=DIEGO, guns=[3, 3, 3, 0, 3, 3, 3])


def test_mentor_self(case):
    assert "ruling" in case.sources
    assert case.refused_by == "character.turned_back"
    shows(case.what_ifs[0], revealed=[BRUNO])


def test_gunsmith_no_bid(case):
    assert "ruling" in case.sources
    shows(case.end, captain=DIEGO, guns=[3, 3, 3, 0, 3, 3, 3])
    shows(case.what_ifs[0], captain=DIEGO, guns=[3, 3, 3, 0, 3, 3, 2])


def test_chief_cook(case):
    assert "ruling" in case.sources
    shows(case.end, captain=BRUNO, lieutenant=DIEGO, bids=[1, None, 0, 0, 0, None, None])


def test_bosun_no_bid(case):
    assert "ruling" in case.sources
    shows(case.end, phase="offer", lieutenant=CLEO, navigator=BRUNO)


def test_smuggler_third_card(case):
    assert "ruling" in case.sources
    shows(case.end, draw_pile=19 - 5, discards=3)
    assert sorted(pile(case.end, "logbook")) == [BLUE_DRUNK, YELLOW]


def test_character_empties_pile(case):
    shows(case.end, phase="offer", draw_pile=19 - 4, discards=0)
    assert len(hand(case.end, ADA)) == len(hand(case.end, BRUNO)) == 2


def test_look_out_empty(case):
    assert "ruling" in case.sources
    shows(case.end, phase="top_card", draw_pile=19, discards=0)
    assert glimpses(case.end, DIEGO) == [pile(case.end, "draw_pile")[:1]]


def test_character_empty_post(case):
    assert "ruling" in case.sources
    shows(case.end, guns=[4, 2, 0, 0, 0, 0, 0])


# Out of the game


def test_out_and_silent(case):
    assert case.refused_by == "crew.eliminated"
    assert CLEO not in known(case.end, ADA)


def test_left_behind(case):
    assert "ruling" in case.sources
    # Three guns from Bruno, and one from Cleo for the Disarmed card.
    shows(case.end, guns=[3, 0, 2, 3, 3, 3, 3], supply=19 + 3 + 1, off_duty=[CLEO])


def test_two_aboard(case):
    assert "ruling" in case.sources
    shows(case.end, phase="steer", lieutenant=None, navigator=BRUNO)
    assert hand(case.end, BRUNO) in ([DISARMED, YELLOW], [DISARMED, MERMAID])
    shows(case.what_ifs[0], phase="bid", lieutenant=BRUNO, navigator=None)


def test_no_navigator(case):
    assert resume(case.end, ADA) == [YELLOW]
    shows(case.end, draw_pile=15, discards=3)


def test_captain_alone(case):
    assert "ruling" in case.sources
    shows(case.end, phase="offer", aboard=[ADA], ship="E1-3", unconvertible=[], winners=None)


# Winning


def test_last_card(case):
    assert "ruling" in case.sources
    shows(case.end, winners=[EVA], rituals_done=[])


def test_winning_overboard(case):
    shows(case.end, winners=[EVA, GRETA], aboard=[0, 1, 2, 3, 5, 6])


def test_convert_wins(case):
    shows(case.end, winners=[BRUNO])
    shows(case.end, FELIX, chip="pirate")


# Oops


def test_leave_early():
    remedy_says(
        GAME,
        "leave-early",
        "the chip stays secret",
        "guns go to the supply",
        "crew card stays the same",
    )


def test_captain_leaves():
    remedy_says(
        GAME,
        "captain-leaves",
        "as with a Drunk card",
        "does not count as being fed",
        "act out every ritual",
    )


def test_come_late():
    remedy_says(GAME, "come-late", "set up again", "up to 11")


def test_eyes_at_night():
    remedy_says(GAME, "eyes-at-night", "all the chips unseen", "a new meeting")


def test_eyes_in_ritual():
    remedy_says(GAME, "eyes-in-ritual", "The ritual stands", "without saying why")


def test_chip_shown():
    remedy_says(GAME, "chip-shown", "a new pirates’ meeting", "wins nothing")


def test_card_shown():
    remedy_says(GAME, "card-shown", "the same cards", "turned down again, unused")


def test_team_talked():
    remedy_says(GAME, "team-talked", "between the draw and the reveal", "if they have one")


def test_bid_changed():
    remedy_says(GAME, "bid-changed", "first fist opened", "only a character")


def test_wrong_deal():
    remedy_says(GAME, "wrong-deal", "Start a new game", "the result stands")


def test_forgotten_step():
    remedy_says(GAME, "forgotten-step", "replay nothing", "hold a missed ritual")


def test_lost_piece():
    remedy_says(GAME, "lost-piece", "whole set", "look alike")


# Solo play, expansions and editions


def test_solo():
    answer_says(GAME, "solo", "at least 5 players")


def test_player_count():
    answer_says(GAME, "player-count", "5 to 11")


def test_expansions():
    answer_says(GAME, "expansions", "only the base game")


def test_editions():
    answer_says(GAME, "editions", "version 1.0", "faction cards")
