from collections import Counter

import pytest

from tests.engine.helpers import seen, shows, told

from .helpers import DECKS, GAME, RITUALS, every_table, known, pile


def dealt(state):
    return seen(state, "all")["chips"]


@pytest.mark.parametrize(
    ("players", "sailors", "pirates", "cultists"),
    [(6, 3, 2, 0), (7, 4, 2, 0), (8, 4, 3, 0), (9, 5, 3, 0), (10, 5, 4, 0), (11, 5, 4, 1)],
)
def test_the_factions_follow_the_number_of_players(players, sailors, pirates, cultists):
    expected = Counter(sailor=sailors, pirate=pirates, cultist=cultists, cult_leader=1)
    for seed in range(5):
        state = GAME.start(players, seed)
        assert Counter(seen(state, seat)["faction"] for seat in range(players)) == expected


def test_five_players_always_have_the_leader_and_two_pirates_three_times_in_five():
    crews = Counter(tuple(sorted(dealt(GAME.start(5, seed)))) for seed in range(1500))
    two_pirates = ("cult_leader", "pirate", "pirate", "sailor", "sailor")
    one_pirate = ("cult_leader", "pirate", "sailor", "sailor", "sailor")
    assert set(crews) == {two_pirates, one_pirate}
    assert crews[two_pirates] / 1500 == pytest.approx(3 / 5, abs=0.04)


@every_table
def test_the_table_is_laid_out(players, journey):
    state = GAME.start(players, 1, journey=journey)
    shows(
        state,
        phase="appoint",
        ship="C-0",
        aboard=list(range(players)),
        guns=[3] * players,
        supply={5: 25, 6: 22, 7: 19, 8: 16, 9: 13, 10: 10, 11: 7}[players],
        threshold={5: 3, 6: 3, 7: 3, 8: 4, 9: 4, 10: 5, 11: 5}[players],
        draw_pile={"quick": 19, "long": 23}[journey],
        discards=0,
        resumes=[[]] * players,
        off_duty=[],
        tongueless=[],
        lieutenant=None,
        navigator=None,
    )
    assert Counter(pile(state, "draw_pile")) == DECKS[journey]
    assert Counter(seen(state, "all")["secrets"]["rituals"]) == RITUALS


@pytest.mark.parametrize("players", range(5, 12))
def test_the_usual_journey_is_quick_up_to_seven_players_and_long_from_eight(players):
    shows(GAME.start(players, 1), journey="quick" if players <= 7 else "long")


@pytest.mark.parametrize("players", [5, 6])
def test_the_long_journey_needs_seven_players(players):
    with pytest.raises(ValueError, match=r"journey.*7.*quick"):
        GAME.start(players, 1, journey="long")


def test_chance_picks_the_first_captain_whatever_their_seat_or_faction():
    seats, factions = Counter(), Counter()
    for seed in range(700):
        state = GAME.start(7, seed)
        view = seen(state, "all")
        assert state.to_move == (view["captain"],)
        seats[view["captain"]] += 1
        factions[view["chips"][view["captain"]]] += 1
    assert seats == pytest.approx(dict.fromkeys(range(7), 100), abs=35)
    assert factions == pytest.approx({"sailor": 400, "pirate": 200, "cult_leader": 100}, abs=45)


def test_chips_cards_and_rituals_are_shuffled():
    states = [GAME.start(7, seed) for seed in range(100)]
    assert {dealt(state).index("cult_leader") for state in states} == set(range(7))
    assert {pile(state, "draw_pile")[0] for state in states} == set(DECKS["quick"])
    assert {seen(state, "all")["secrets"]["rituals"][0] for state in states} == set(RITUALS)


@pytest.mark.parametrize("players", range(5, 12))
def test_only_the_pirates_meet(players):
    state = GAME.start(players, 2)
    pirates = {seat for seat, chip in enumerate(dealt(state)) if chip == "pirate"}
    for seat in range(players):
        mates = pirates - {seat} if seat in pirates else ()
        assert known(state, seat) == dict.fromkeys(mates, ("pirate", "pirate"))


@pytest.mark.parametrize(
    ("journey", "markers"),
    [
        ("quick", {"cabin_search": 3, "feed_the_kraken": 2}),
        (
            "long",
            {"cabin_search": 4, "flogging": 2, "off_with_the_tongue": 1, "feed_the_kraken": 3},
        ),
    ],
)
def test_the_set_up_lists_the_markers_and_flogging_cards_of_its_journey(journey, markers):
    facts = {event.kind: event.facts for event in GAME.start(7, 1, journey=journey).view().events}
    assert dict(facts["markers"]["pieces"]) == markers
    assert facts.get("flogging_cards") == ({"n": 4} if journey == "long" else None)


@pytest.mark.parametrize("players", [5, 6])
def test_a_chip_is_dropped_only_with_five_players(players):
    assert ("five_chips" in told(GAME.start(players, 1))) == (players == 5)


@pytest.mark.parametrize(
    ("dropped", "kind"), [("pirate", "lone_pirate"), ("sailor", "pirates_meet")]
)
def test_a_pirate_is_told_whether_there_is_a_partner(dropped, kind):
    assert kind in told(GAME.start(5, 1, luck={"dropped_chip": [dropped]}))


def test_the_captain_card_is_dealt_with_one_other_card_fewer_than_there_are_players():
    assert [e.facts["n"] for e in GAME.start(7, 1).view().events if e.kind == "characters"] == [6]
