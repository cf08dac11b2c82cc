"""What the author of a round is told when something is left out, misspelt or forbidden."""

import pytest
from IPython.core.formatters import DisplayFormatter

import kraken_rules
from kraken_rules.engine.moves import read_move
from kraken_rules.feed_the_kraken.moves import Appoint, Bid, Jump, SendToMermaid, StrikeOut
from kraken_rules.kraken_up.moves import Eat, Pick, Place
from kraken_rules.notebook import Example, saw, says, thinks, what_if
from kraken_rules.steps.markup import steps_html
from kraken_rules.tiny_epic_pirates.moves import Sail, Search, TurnWheel

TEAM = Appoint("Bruno", "Diego", "Ada")
NEXT_TEAM = Appoint("Cleo", "Eva", "Felix")


def ship(seed=1):
    position = {"captain": "Bruno"}
    return Example(
        "feed-the-kraken", lang="en", players=6, seed=seed, position=position, retold=True
    )


def pirates():
    position = {"pirates": {"Ada": {"square": "B1", "order": "hide out"}}}
    return Example("tiny-epic-pirates", lang="en", players=2, position=position, retold=True)


def stop(example):
    return example.show()._steps.stop


@pytest.mark.parametrize("seed", range(1, 5))
def test_a_forgotten_bid_is_not_made_up_for_by_a_navigation(seed):
    told = ship(seed).play(TEAM, Bid("Cleo", 2), NEXT_TEAM, saw(card="blue disarmed"))
    assert "“Cleo appoints Eva as lieutenant and Felix as navigator”" in stop(told)
    assert "Bruno is still the captain. Guns bid: 2. Needed: 3." in stop(told)
    assert told.state.view().ship == "C-0"
    assert not any(move.secret and move.kind != "bid" for move in told.state.moves)
    whole = ship(seed).play(TEAM, Bid("Cleo", 2), Bid("Felix", 1), NEXT_TEAM)
    assert stop(whole) == ""


@pytest.mark.parametrize(
    ("cues", "missing"),
    [
        ([Appoint("Bruno", "Eva", "Felix")], "the card revealed"),
        ([SendToMermaid("Bruno", "Eva")], "the card revealed"),
        ([StrikeOut("Bruno", "Eva")], "the card revealed"),
        ([Bid("Cleo", 1), "Too late.", Bid("Eva", 2)], "the card revealed"),
        ([saw(ritual="conversion")], "the card revealed"),
        ([saw(card="yellow uprising", ritual="guns_stash"), TEAM], "who got the guns"),
    ],
)
def test_what_the_crew_chose_in_plain_sight_is_never_guessed(cues, missing):
    assert stop(ship().play(TEAM, *cues)).endswith(f": {missing}.")


def test_secret_moves_alone_are_still_assumed():
    assert stop(ship().play(TEAM, Jump("Ada"))) == ""


@pytest.mark.parametrize(
    "cues",
    [
        [Place("Ada")],
        [Pick("Ada", "Tuna"), Place("Ada")],
        [saw(picks={"Ada": "Tuna"}), Eat("Ada")],
        [saw(tentacles={"Ada": 3})],
        [saw(picks=["Tuna", "Crab"]), Place("Ada"), Place("Bruno"), Eat("Ada")],
    ],
)
def test_a_pick_is_never_guessed(cues):
    told = Example("kraken-up", lang="en", players=2, retold=True).play(*cues)
    assert stop(told).endswith("must be told before it: cards picked.")


def test_a_pirates_turn_is_never_guessed():
    told = pirates().play(TurnWheel("Ada", "search"), TurnWheel("Ada", "plunder"))
    assert "stops early" in stop(told)
    assert [move.kind for move in told.state.moves if move.kind != "pass"] == ["turn_wheel"]


def test_a_stop_comes_before_the_first_step_everywhere(tmp_path):
    told = pirates().play(TurnWheel("Ada", "search"), Sail("Ada", "D4"))
    words, shown = stop(told), told.show()
    assert words.startswith("The story stops early, at step 2: “Ada sails to D4”. Not allowed.")
    assert "crew row" not in shown.narration().splitlines()[-1]
    told.save(tmp_path / "a.html")
    for html in ((tmp_path / "a.html").read_text("utf-8"), steps_html(shown._steps)):
        assert "Ada sails to D4" in html.partition("<kraken-steps ")[0]
    assert shown.still().startswith("<p><b>The story stops early")
    assert "Ada sails to D4" in shown.widget.children[0].value


def test_a_stop_does_not_name_a_secret_move():
    told = Example("kraken-up", lang="en", players=2).play(Pick("Ada", "Tuna"), Place("Ada"))
    assert "Ada places" in stop(told)
    assert "picks this card" not in stop(ship().play(Pick("Ada", "Tuna"))).partition("Not")[0]


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (lambda: ship().play(TEAM, saw(card="blue disarm")), "Did you mean 'blue disarmed'?"),
        (lambda: ship().play(TEAM, Bid("Cloe", 2)), "Did you mean 'Cleo'?"),
        (lambda: Bid("Cleo", "2"), "guns must be a whole number"),
        (lambda: ship().show("Zed"), "seen_by cannot be 'Zed'"),
        (lambda: ship().save("friday"), "must end in .html"),
        (lambda: Example("feed-the-kraken", lang="en", players=2), "players"),
    ],
)
def test_a_slip_is_one_sentence_in_a_notebook(slip, words):
    with pytest.raises(ValueError) as caught:
        slip()
    assert caught.value._render_traceback_() == [f"ValueError: {caught.value}"]
    assert words in str(caught.value)


def test_a_name_is_as_good_as_a_seat_in_an_example():
    def told(ada, bruno, cleo, diego):
        position = {"captain": bruno, "guns": {cleo: 4}, "off_duty": [cleo]}
        example = Example("feed-the-kraken", lang="en", players=6, position=position).play(
            Appoint(bruno, diego, ada),
            thinks(cleo, "Now."),
            what_if("less", Bid(cleo, 1), seen_by=[cleo]),
            Bid(cleo, 4),
        )
        return example.state, example.show(cleo).narration()

    assert told("Ada", "Bruno", "Cleo", "Diego") == told(0, 1, 2, 3)


def test_the_engine_and_its_records_take_only_seats():
    with pytest.raises(ValueError, match="must be a seat number"):
        read_move({"move": "bid", "seat": "Ada", "guns": 1}, [Bid])
    with pytest.raises(ValueError, match="must be a seat number"):
        kraken_rules.game("feed-the-kraken").start(5, seed=1).play(TEAM)


def test_a_last_word_keeps_the_picture_of_what_was_told_last():
    for told, rule in (
        (ship().play(TEAM, saw(card="blue disarmed"), says("Diego", "Blue!")), "navigation."),
        (
            pirates().play(
                TurnWheel("Ada", "search"),
                *(Sail("Ada", "B2"), Search("Ada"), saw(token="gold 3"), says("Ada", "Mine!")),
            ),
            "search.",
        ),
    ):
        (event, *_secrets) = told._chapter.steps[-1].state.view().last_step()
        assert event.rule.startswith(rule) and event.kind.startswith(("revealed", "found_"))


def test_an_example_shows_without_being_asked_and_after_a_save(monkeypatch, tmp_path):
    shown = []
    monkeypatch.setattr("IPython.display.publish_display_data", lambda d, _f: shown.append(d))
    monkeypatch.setenv("KRAKEN_RULES_EDITION", "narration")
    told = ship().play(TEAM)
    for ending in (told, told.save(tmp_path / "a.html")):
        DisplayFormatter().format(ending)
    assert shown == [{"text/plain": told.show().narration()}] * 2
