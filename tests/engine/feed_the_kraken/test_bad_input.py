from xml.etree import ElementTree

import pytest

import kraken_rules
from kraken_rules.feed_the_kraken.moves import Appoint, Bid, Offer, Reveal, ShareGuns
from tests.engine.helpers import refusal, shows

from .helpers import (
    ARMED,
    GAME,
    MERMAID,
    YELLOW,
    all_but,
    appointing,
    bidding,
    chips,
    drawing,
    play_out,
)

JUNK = [None, True, -1, 1.5, 99, "", "x", [], [[]], [None], [99], {}, {"x": 1}, {0: None}]
ODD_NAME = '<b>&"Åsa'


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        *(({"players": n}, "players.*5 to 11") for n in (4, 12, -7, "7", 7.0, True, None, [7])),
        *(({"seed": seed}, "seed.*whole number") for seed in ("1", 1.5, True, 2**53, [])),
        *(({"journey": j}, "journey.*quick, long") for j in ("scenic", "Long", None, 1, [])),
        *(({"characters": c}, "characters.*False, True") for c in ("no", 1, 0, None, ["bosun"])),
        ({"voyage": "long"}, "'voyage'.*journey, characters"),
        ({"names": "ABCDEFG"}, "names must be a list"),
        ({"names": list("ABC")}, "names.*7"),
        ({"names": list("ABCDEFA")}, "names.*'A'.*twice"),
        *(({"names": [name, *"BCDEFG"]}, "names.*text") for name in ("", " ", 1, None, "x" * 41)),
        *(({"names": [name, *"BCDEFG"]}, "names.*control") for name in ("a\nb", "\0", "\ud800")),
        ({"luck": []}, "luck must be a mapping"),
        ({"luck": {"dice": [1]}}, "luck.*'dice'.*deck"),
        ({"luck": {"captain": 3}}, r"luck\.captain must be a list"),
        ({"luck": {"captain": [True]}}, r"luck\.captain.*True"),
        ({"luck": {"captain": [7]}}, r"luck\.captain\[0\].*7"),
        ({"luck": {"deck": [YELLOW]}}, r"luck\.deck\[0\]"),
        ({"luck": {"deck": [[ARMED]]}}, r"luck\.deck\[0\].*armed"),
        ({"luck": {"deck": [[MERMAID] * 3]}}, r"luck\.deck\[0\]"),
        ({"luck": {"factions": [["cultist"]]}}, r"luck\.factions\[0\]"),
        ({"position": []}, "position must be a mapping"),
        ({"position": {"boat": "C-0"}}, "position.*'boat'.*ship"),
    ],
    ids=ascii,
)
def test_start_names_what_is_wrong_and_what_is_allowed(arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        GAME.start(**{"players": 7, "seed": 1} | arguments)


def test_names_alone_give_the_number_of_players():
    shows(GAME.start(names=list("ABCDEF"), seed=1), aboard=[0, 1, 2, 3, 4, 5])


TEAM = {"lieutenant": 1, "navigator": 2}


@pytest.mark.parametrize(
    ("position", "complaint"),
    [
        ({"ship": "Z-9"}, "ship.*C-0"),
        ({"ship": "C-10"}, "ship"),
        ({"captain": 7}, "captain.*0, 1"),
        ({"eliminated": [0]}, "captain must be aboard"),
        ({"tongueless": [0]}, "captain.*tongue"),
        ({"eliminated": list(range(7))}, "nobody"),
        ({"guns": [3, 3]}, "guns.*7 values"),
        ({"guns": {1: -1}}, "guns.*0 to 40"),
        ({"guns": {7: 1}}, "guns.*7"),
        ({"guns": {0: 23}}, "40 guns"),
        ({"factions": ["sailor"] * 7}, "factions.*cult leader"),
        ({"factions": ["pirate", *chips()[1:]]}, "factions"),
        ({"converts": [6]}, "leader.*converts"),
        ({"flogged": {3: ["sailors"]}}, "flogged.*own side"),
        ({"off_duty": [1, 2, 3]}, "off_duty.*2 sign"),
        ({"off_duty": [1], "eliminated": [1]}, "off_duty.*eliminated"),
        (TEAM, "officers"),
        ({"step": "bid"}, "lieutenant and navigator"),
        ({"step": "bid", "lieutenant": 1, "navigator": 1}, "two different"),
        ({"step": "bid", "lieutenant": 0, "navigator": 1}, "not the captain"),
        ({"step": "bid", "eliminated": [1], **TEAM}, "aboard"),
        ({"step": "bid", "eliminated": [1, 2, 3, 4, 5, 6]}, "alone"),
        ({"step": "reveal", **TEAM}, "card"),
        ({"step": "draw", "card": YELLOW, **TEAM}, "card"),
        ({"draw_pile": [ARMED]}, "draw_pile.*'red armed'"),
        ({"draw_pile": [MERMAID] * 2, "discards": [MERMAID]}, "2 × 'red mermaid'"),
        ({"resumes": {1: all_but(YELLOW)}}, "too few"),
        ({"rituals": ["guns_stash"], "rituals_done": ["guns_stash"]}, "1 × 'guns_stash'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "+".join(value),
)
def test_an_impossible_position_is_refused(position, complaint):
    with pytest.raises(ValueError, match=f"position.*{complaint}"):
        appointing(**position)


@pytest.mark.parametrize(
    "field",
    [
        *("factions", "converts", "captain", "lieutenant", "navigator", "step", "card", "ship"),
        *("guns", "resumes", "off_duty", "tongueless", "searched", "flogged", "eliminated"),
        *("draw_pile", "discards", "rituals", "rituals_done"),
    ],
)
def test_junk_in_a_position_is_refused_by_name(field):
    for junk in JUNK:
        if junk not in ([], {}):
            with pytest.raises(ValueError, match=rf"position\.{field}"):
                GAME.start(7, 1, position={field: junk})


@pytest.mark.parametrize("seat", [-1, 7, "0", "ALL", 1.0, True, []], ids=repr)
def test_a_view_needs_a_seat_at_the_table(seat):
    with pytest.raises(ValueError, match=r"seat.*0, 1, 2, 3, 4, 5, 6, None, all"):
        bidding().view(seat)


@pytest.mark.parametrize("seat", [-1, 7, "0", None, []], ids=repr)
def test_legal_moves_need_a_seat_at_the_table(seat):
    with pytest.raises(ValueError, match=r"seat.*0, 1, 2, 3, 4, 5, 6"):
        bidding().legal_moves(seat)


@pytest.mark.parametrize("seat", [1.0, True], ids=repr)
def test_legal_moves_refuse_what_merely_equals_a_seat(seat):
    state = bidding()
    assert state.legal_moves(1)
    with pytest.raises(ValueError, match=r"seat.*0, 1, 2, 3, 4, 5, 6"):
        state.legal_moves(seat)


@pytest.mark.parametrize("lang", ["sv", "EN", "", None, []], ids=repr)
def test_an_unknown_language_is_refused_with_the_known_ones(lang):
    state = bidding()
    with pytest.raises(kraken_rules.IllegalMove) as caught:
        state.play(Bid(0, 1))
    view, rule = state.view(0), GAME.rules["mutiny.threshold"]
    for speak in (view.describe, view.svg, Bid(1, 1).describe, rule.text, caught.value.explain):
        with pytest.raises(ValueError, match=r"language.*en, fi, nl, fr"):
            speak(lang)


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        *((junk, "move must be a mapping") for junk in (None, "bid", [], Bid(1, 1))),
        ({}, "move.*appoint.*bid"),
        ({"move": "dance", "seat": 1}, "'dance'.*appoint"),
        ({"move": ["bid"], "seat": 1}, "move.*appoint"),
        ({"move": "bid", "seat": 1}, "bid: guns is missing"),
        ({"move": "bid", "guns": 1}, "bid: seat is missing"),
        ({"move": "bid", "seat": 1, "guns": 1, "knives": 1}, "'knives'.*seat, guns"),
        *(({"move": "bid", "seat": 1, "guns": n}, "guns.*whole number") for n in ("1", 1.0, True)),
        ({"move": "jump", "seat": None}, "seat must be a seat"),
        ({"move": "flog", "seat": 0, "player": "Åsa"}, "player must be a seat"),
        ({"move": "offer", "seat": 0, "card": {"colour": "red"}}, "card must be text"),
        ({"move": "share_guns", "seat": 0, "players": [1, None]}, "players must be a list"),
        ({"move": "share_guns", "seat": 0, "players": 3}, "players must be a list"),
        ({"move": "reveal", "seat": 0, "players": []}, "reveal: character is missing"),
        ({"move": "reveal", "seat": 0, "character": 1, "players": []}, "character must be text"),
        *(
            ({"move": "reveal", "seat": 0, "character": "mentor", "players": junk}, "players must")
            for junk in (1, None, "12", [1, None], [True])
        ),
        ({"move": "pass", "seat": 0, "character": "mentor"}, "'character'.*seat"),
        ({"move": "pay_gun", "seat": 0, "player": None}, "player must be a seat"),
    ],
    ids=str,
)
def test_a_malformed_move_is_refused_with_the_field_at_fault(data, complaint):
    with pytest.raises(ValueError, match=complaint):
        GAME.move(data)


@pytest.mark.parametrize("junk", [None, "bid", 1, (1, 1), Bid, Bid(1, 1).as_dict()], ids=str)
def test_play_refuses_what_is_no_move(junk):
    assert refusal(bidding(), junk) == "mutiny.bid"


def test_play_refuses_a_card_that_looks_like_a_template():
    assert refusal(drawing(), Offer(0, "{player} {0} %s")) == "navigation.offer"


def test_the_order_of_a_share_does_not_matter():
    assert ShareGuns(0, (3, 1, 1)) == ShareGuns(0, [1, 3, 1]) != ShareGuns(0, (1, 3, 3))


def test_the_order_of_picks_matters_only_where_they_are_picked_for_different_things():
    assert Reveal(0, "minstrel", (3, 1)) == Reveal(0, "minstrel", [1, 3])
    assert Reveal(0, "herbalist", (3, 1)) != Reveal(0, "herbalist", (1, 3))
    gift = Reveal(0, "spiritualist", (3, 2, 1))
    assert Reveal(0, "spiritualist", (2, 3, 1)) == gift != Reveal(0, "spiritualist", (1, 2, 3))


@pytest.mark.parametrize("seed", ["1", 1.5, None], ids=repr)
def test_a_bot_needs_a_whole_number_as_its_seed(seed):
    with pytest.raises(ValueError, match="seed"):
        GAME.bot(seed)


@pytest.mark.parametrize("name", [ODD_NAME, "{captain}", "]]>&amp;"])
def test_an_odd_name_shows_as_typed_in_words_and_pictures(name):
    start = GAME.start(names=[name, *"BCDE"], seed=1, luck={"captain": [0]})
    game = play_out(start, 2)
    for state in (*game[:: len(game) // 4], game[-1]):
        for seat in (0, "all"):
            view = state.view(seat)
            assert name in view.describe("en")
            picture = ElementTree.fromstring(view.svg("en"))
            assert picture.tag == "{http://www.w3.org/2000/svg}svg"
            assert not picture.findall(".//{*}b")
            labels = ["".join(text.itertext()) for text in picture.findall(".//{*}text")]
            assert name in labels
    assert kraken_rules.replay(game[-1].record()).view().as_dict()["names"][0] == name


def test_a_refusal_calls_a_player_by_name_or_by_a_seat_counted_from_one():
    for names, called in (([*"AB", ODD_NAME, *"DEFG"], ODD_NAME), (None, "Player 3")):
        with pytest.raises(kraken_rules.IllegalMove) as caught:
            appointing(names=names, off_duty=[2]).play(Appoint(0, 1, 2))
        assert called in caught.value.explain("en")
