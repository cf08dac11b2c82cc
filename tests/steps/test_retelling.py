import random

import pytest

import kraken_rules
from kraken_rules.feed_the_kraken.moves import Appoint, Bid, FeedKraken, Jump, Offer
from kraken_rules.kraken_up.moves import Eat, Pick, Place
from kraken_rules.notebook import Example, saw, says, what_if
from kraken_rules.steps.script import Saw
from kraken_rules.tiny_epic_pirates.moves import AttackShip, Plunder, Recruit, Trade
from tests.engine.cases import right_answers
from tests.steps.retold import real_game

Ada, Bruno, Cleo, Diego, Eva = range(5)
TEAM = Appoint(Ada, lieutenant=Bruno, navigator=Cleo)
GAMES = [
    *(("feed-the-kraken", 5 + n % 7, 999, {"captain": 0}, {}) for n in range(21)),
    *(
        ("feed-the-kraken", 5 + n, 999, {"captain": 0}, {"characters": True, "table_talk": True})
        for n in range(3)
    ),
    *(("kraken-up", 2 + n, 999, None, {}) for n in range(3)),
    *(("tiny-epic-pirates", 2 + n % 3, 160, {}, {}) for n in range(6)),
]


def ship(players=5, **position):
    position = {"captain": Ada, **position}
    return Example("feed-the-kraken", lang="en", players=players, position=position, retold=True)


def story(example, seen_by="table"):
    run = example.show()._steps.frames((seen_by,))
    return " ".join(line for frame in run for _tone, line in frame.caption.lines)


@pytest.mark.parametrize("seed", range(len(GAMES)))
def test_a_real_game_is_retold_from_its_public_facts(seed):
    name, players, moves, position, options = GAMES[seed]
    real, notes = real_game(name, players, seed + 100, moves, position, **options)
    example = Example(name, lang="en", players=players, position=position, retold=True, **options)
    told = example.play(*notes)
    assert told._chapter.flaws() == []
    assert told.state.view().describe() == real.view().describe()
    assert {each.to("en") for each in told._retelling.in_sight} <= {"part of the set-up"}
    assert kraken_rules.replay(told.state.record()) == told.state


@pytest.mark.parametrize("seed", range(4))
def test_tentacle_numbers_may_be_told_only_now_and_then(seed):
    real, notes = real_game("kraken-up", 3, seed, 70)
    chance = random.Random(seed)
    notes = [
        cue
        for cue in notes
        if not (isinstance(cue, Saw) and "tentacles" in cue.facts and chance.random() < 0.5)
    ]
    told = Example("kraken-up", lang="en", players=3).play(*notes)
    assert told._chapter.flaws() == []
    assert told.state.view().lairs == real.view().lairs


def test_a_later_chapter_takes_back_what_an_earlier_one_assumed():
    first = ship().play(TEAM, saw(card="blue disarmed"))
    before = first.state.record()
    second = first.play(Appoint(Ada, Bruno, Diego), saw(card="blue disarmed"))
    assert second._chapter.flaws() == []
    assert second.state.view().resumes[Ada] == ("blue disarmed",) * 2
    assert first.state.record() == before


@pytest.mark.parametrize("seat", range(5))
def test_whoever_appoints_first_is_the_captain(seat):
    team = Appoint(seat, (seat + 1) % 5, (seat + 2) % 5)
    told = Example("feed-the-kraken", lang="en", names=list("VWXYZ")).play(
        team, saw(card="red drunk")
    )
    assert told.state.view().resumes[seat] == ("red drunk",)


@pytest.mark.parametrize("seed", range(1, 9))
def test_a_fed_player_was_the_leader_only_if_the_game_ended(seed):
    real, notes = real_game("feed-the-kraken", 5, 14, 999, {"captain": Ada})
    assert any(isinstance(cue, FeedKraken) for cue in notes)
    told = Example("feed-the-kraken", lang="en", players=5, seed=seed, position={"captain": Ada})
    assert told.play(*notes).state.view().describe() == real.view().describe()


@pytest.mark.parametrize(
    ("name", "space"), [("feed-the-kraken", "W1-1"), ("tiny-epic-pirates", "C3")]
)
def test_spaces_are_named_on_request(name, space):
    example = Example(name, lang="en", players=5 if space == "W1-1" else 2)
    for asked in (False, True):
        run = example.show(spaces=asked)._steps.frames(("table",))
        assert (f">{space}<" in run[0].picture.svg()) == asked
        assert (f">{space}<" in run[-1].table.svg()) == asked


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("feed-the-kraken", {"unseen-discards": ["3"]}),
        ("tiny-epic-pirates", {"cubes-to-note": ["2"]}),
        ("kraken-up", {"numbers-to-note": ["2"]}),
    ],
)
def test_the_templates_question(name, answer):
    assert right_answers(name, "your-round") == answer


def test_a_third_mermaid_cannot_be():
    told = ship(resumes={Bruno: ["red mermaid"] * 2}).play(TEAM, saw(card="red mermaid"))
    assert "That cannot be. No such card is left to draw" in story(told)
    assert story(told).endswith("The whole deck has 2.")
    assert told.state.view().card is None


def test_a_position_gets_chips_that_fit_its_floggings():
    board = {"flogged": {Bruno: ["sailors", "pirates"]}}
    eight = ship(8, **board)
    assert eight.state.view("all").factions[Bruno] == "cult_leader"


def test_a_secret_is_marked_as_assumed_and_a_bid_is_not():
    told = ship().play(TEAM, Bid(Diego, 1), saw(card="blue disarmed"))
    assert "Assumed" not in story(told)
    assert "Assumed" not in story(told, "4")
    assert "Assumed: " in story(told, "1")
    for frame in told.show()._steps.frames(("1",)):
        assert "are assumed" in frame.picture.svg() and "are assumed" in frame.table.svg()


def test_a_public_thing_that_was_not_told_is_marked_for_everybody():
    told = ship().play(TEAM, saw(card="yellow uprising"))
    assert "Assumed, as it was not told: the ritual card." in story(told)
    assert "Assumed: the ritual card" in told.show()._steps.frames(("table",))[-1].picture.svg()


def test_a_what_if_has_cards_of_its_own():
    told = ship().play(
        TEAM,
        says(Cleo, "Trust me."),
        what_if("it is red", saw(card="red drunk")),
        what_if("Cleo jumps", Jump(Cleo)),
        saw(card="blue disarmed"),
    )
    red, jump = next(step.branches for step in told._chapter.steps if step.branches)
    assert red.end.view().resumes[Ada] == ("red drunk",)
    assert Cleo not in jump.end.view().aboard
    assert told.state.view().resumes[Ada] == ("blue disarmed",)


def test_an_author_may_tell_their_own_secret_moves():
    told = ship().play(TEAM, Offer(Ada, "red mermaid"), saw(card="blue disarmed"))
    assert Offer(Bruno, "blue disarmed") in told.state.moves
    krakens = Example("kraken-up", lang="en", players=2, retold=True)
    picked = krakens.play(Pick(Ada, "Pearl"), Pick(Bruno, "Pearl"), Place(Ada), Place(Bruno))
    assert picked.state.view().hanging == (("Pearl",), ("Pearl",))


def test_two_tentacle_cards_cannot_have_one_number():
    told = Example("kraken-up", lang="en", players=2).play(
        saw(picks=["Shrimp", "Shrimp"]), Eat(Ada), Eat(Bruno), saw(tentacles={"Ada": 7, Bruno: 7})
    )
    assert "That cannot be. The tentacle card with this number is not there" in story(told)


def pirates(step="order", **ada):
    position = {"pirates": {Ada: ada}, "step": step}
    return Example("tiny-epic-pirates", lang="en", players=2, position=position, retold=True)


def test_a_recruit_was_in_the_row():
    for card in kraken_rules.game("tiny-epic-pirates").components.crew[:5]:
        told = pirates(square="B2", order="crew up").play(Recruit(Ada, card))
        assert told.state.view().pirates[Ada].crew == (card,)


@pytest.mark.parametrize(
    ("cues", "words"),
    [
        ([AttackShip(Ada, "orange"), saw(dice=[1, 2, 3, 4, 5])], "one number for each die"),
        ([saw(token="cube")], "does not come into sight here: a search token"),
    ],
)
def test_a_fact_that_does_not_fit_the_moment_is_named(cues, words):
    assert words in story(pirates(square="A1", order="attack").play(*cues))


def test_a_refusal_owns_up_to_what_was_assumed():
    told = pirates(square="B2", order="plunder").play(Plunder(Ada), Trade(Ada, 9))
    assert "assumed, and could be told: part of the set-up and cubes" in story(told)


@pytest.mark.parametrize(
    ("facts", "words"),
    [
        ({"card": "red mermiad"}, "Did you mean 'red mermaid'"),
        ({"crad": "red mermaid"}, "Did you mean 'card'"),
        ({"guns": ["Brunno"]}, "Did you mean 'Bruno'"),
        ({"guns": [9]}, "cannot be 9"),
        ({"card": ["red drunk"]}, "choose from"),
    ],
)
def test_a_slip_is_named(facts, words):
    with pytest.raises(ValueError, match=words):
        ship().play(TEAM, saw(**facts))
