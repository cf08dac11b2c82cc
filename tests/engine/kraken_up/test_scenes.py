"""What the picture of each step shows. The cases are the fact sheet's."""

from collections import Counter
from itertools import groupby, pairwise
from xml.etree import ElementTree

import pytest

from kraken_rules.kraken_up.moves import Eat, Pick, Place
from kraken_rules.kraken_up.show.picture import cards
from kraken_rules.kraken_up.show.picture.sheet import Sheet
from kraken_rules.show.marks import winner
from kraken_rules.steps.frame import frames
from kraken_rules.steps.script import Step, steps_of
from kraken_rules.teach import coach_of
from tests.engine.cases import shown_by
from tests.engine.helpers import labels, play, seen
from tests.steps.scenes import bots_game, marks, texts

from .helpers import (
    BABY,
    FEAST,
    GAME,
    HAND,
    HIGH,
    LOW,
    MIDDLE,
    PEBBLE,
    SNACK,
    components,
    every_table,
    using,
)


def kind(step):
    return step.state.view().last_step()[0].kind


def scene(step, viewer=None):
    return frames([step], "en", viewer)[0].picture


def turn(state, *eaters):
    """The first step of each kind, when these seats eat and the others place."""
    *first, last = ((Eat if seat in eaters else Place)(seat) for seat in state.to_move)
    state = play(state, *first)
    return {kind(step): step for step in reversed(steps_of(state.film(last), state))}


def ending(*lairs):
    position = {"round": 2, "turns": 0, "lairs": lairs}
    film = GAME.opening(len(lairs), 1, components=components(), position=position)
    return {kind(step): step for step in steps_of(film)}


def changes(picture):
    signed = (words.replace("−", "-").rstrip("*") for words in marks(picture, "pop"))
    return Counter(int(words) for words in signed if words.startswith(("+", "-")))


def numbers(state):
    table = seen(state)
    kinds = [Counter(card["kind"] for card in lair) for lair in table["lairs"]]
    return [
        table["stock"],
        table["supply"],
        len(table["discards"]),
        *table["heights"],
        *(score["cards"] + score["ships"] for score in table["scores"]),
        *(each[name] for each in kinds for name in ("baby", "mermaid")),
        # Each hand has its own mark.
        *[table["hand_size"]] * len(kinds),
    ]


@every_table
def test_each_number_that_changes_shows_its_plus_or_minus(players):
    steps = bots_game("kraken-up", players, 3)
    played = [pair for pair in pairwise(steps) if pair[1].state.view().round]
    for before, step in played:
        if not step.state.view().scored:
            pairs = zip(numbers(before.state), numbers(step.state), strict=True)
            assert changes(scene(step)) == Counter(now - was for was, now in pairs if now != was)
    assert {"ate", "ship_taken", "retracted", "dealt_again"} <= {kind(step) for _, step in played}


def test_a_placed_card_glides_and_those_already_hanging_do_not():
    step = turn(using(HIGH, SNACK, hanging={0: [LOW]}))["placed_high"]
    (card,) = marks(scene(step), "glide")
    assert card.startswith(HIGH)
    assert {LOW, "out of reach"} <= set(labels(scene(step).svg()))


def test_only_the_cards_in_reach_glide_into_the_lair_and_the_rest_are_lost():
    steps = turn(using(PEBBLE, PEBBLE, turns=1, heights=[2, 0], hanging={0: [LOW, MIDDLE, HIGH]}))
    caught = marks(scene(steps["retracted"]), "glide")
    assert [card.rstrip("0123456789") for card in caught] == [MIDDLE, LOW]
    assert changes(scene(steps["retracted"])) == Counter([-2, 2, 10 + 20])
    assert HIGH in marks(scene(steps["lost"]), "fade")[0]


def test_the_lower_tentacle_number_is_crowned_and_tears_off_the_best_card():
    def race(supply):
        return turn(using(SNACK, SNACK, heights=[3, 3], supply=supply), 0, 1)

    def crown(step):
        (part,) = (part for part in scene(step).parts if "kraken-crown" in part)
        return float(ElementTree.fromstring(f"<g>{part}</g>").find(".//rect").get("x"))

    assert not marks(scene(race([3, 9])["ship_tie"]), "crown")
    assert crown(race([3, 9])["tips_count"]) < crown(race([9, 3])["tips_count"])
    assert marks(scene(race([9, 3])["ship_taken"]), "glide") == ["400"]


def test_tied_players_show_their_share_of_the_baby_prize():
    steps = ending([BABY] * 3, [BABY] * 3, [BABY])
    assert changes(scene(steps["tied_most_babies"])) == Counter([3, 3])


def test_a_shared_prize_shows_its_division():
    steps = ending([BABY] * 4, [BABY] * 2, [BABY] * 2)
    assert "÷2" in labels(scene(steps["tied_second_babies"]).svg())
    assert "÷2" not in labels(scene(steps["most_babies"]).svg())


def test_a_question_about_the_second_prize_does_not_show_it():
    steps = ending([BABY] * 4, [BABY] * 2, [BABY] * 2)
    asked = Step(steps["most_babies"].state, pause=True, about="score.baby_ties")
    assert "1" not in labels(scene(asked).svg())
    assert changes(scene(steps["tied_second_babies"])) == Counter([1, 1])


@pytest.mark.parametrize(
    ("lairs", "winners"), [([[LOW], [HIGH], []], [1]), ([[HIGH], [LOW], [HIGH]], [0, 2])]
)
def test_the_winners_are_crowned_and_nobody_else(lairs, winners):
    *_, last = ending(*lairs).values()
    crowns = [part for part in scene(last).parts if "kraken-crown" in part]
    cells = [Sheet(3, "total").cell("total", seat) for seat in winners]
    assert crowns == [winner(x, 26, width, y + height - 28) for x, y, width, height in cells]


@pytest.mark.parametrize("kinds", [3, 8, 12])
def test_a_hand_names_every_card_and_each_is_tapped_where_it_lies(kinds):
    held = list(GAME.components.deck)[:kinds]
    state = GAME.start(2, 1, position={"hands": {0: held}})
    picture = scene(Step(state, pause=True), 0)
    assert min(size for _words, size, _share in texts(picture.svg())) >= 11
    placed = {
        "".join(node.itertext()): node.get("transform")
        for node in ElementTree.fromstring(f"<g>{picture.parts[-2]}</g>")
    }
    for card in held:
        x, y, width, height = coach_of(GAME).taps(state.view(0), Pick(0, card))[-1].spot
        (where,) = (place for words, place in placed.items() if words.startswith(card))
        assert where == f"translate({x + width / 2:g} {y + height / 2:g})"


@every_table
def test_a_round_has_a_turn_for_each_card_of_a_hand(players):
    names = (frame.turn for frame in frames(bots_game("kraken-up", players, 3), "en", None))
    parts = [*(f"Turn {number + 1}" for number in range(HAND[players])), "End of the round"]
    rounds = [f"Round {number} · {part}" for number in (1, 2) for part in parts]
    assert [name for name, _steps in groupby(names)] == ["Set-up", *rounds, "Scoring"]


def test_a_decision_belongs_to_the_turn_that_it_opens():
    state = turn(using(FEAST, FEAST, turns=14))["passed"].resume
    assert frames([Step(state, pause=True)], "en", 0)[0].turn == "Round 1 · Turn 2"


@pytest.mark.parametrize(
    ("term", "drawn"),
    [
        ("baby-kraken", "#ku-baby"),
        ("mermaid", "#ku-mermaid"),
        ("discarding", "#ku-discards"),
        ("food", cards.FOOD),
        ("placing", cards.DEPTH),
        ("l-card", ">L<"),
    ],
)
def test_on_the_path_a_part_appears_with_the_screen_that_teaches_it(term, drawn):
    (path,) = shown_by("kraken-up", "learn")
    run = path._steps.frames(())
    taught = next(frame for frame in run if term not in frame.untaught)
    assert next(frame for frame in run if drawn in frame.picture.svg()) is taught


def test_on_the_path_the_discards_never_shrink():
    (path,) = shown_by("kraken-up", "learn")
    drawn = (texts(frame.picture.svg()) for frame in path._steps.frames(()))
    labels = ([words for words, _size, _share in each] for each in drawn)
    counts = [int(each[each.index("Discards") + 1]) for each in labels if "Discards" in each]
    assert len(counts) > 1 and counts == sorted(counts)
