import copy

import pytest

import kraken_rules
from kraken_rules.feed_the_kraken.moves import Appoint
from tests.engine.helpers import JUNK, junk_that_opens

from .helpers import DISARMED, GAME, MERMAID, all_but, appointing, bid, bidding, sail_round


def opening():
    return appointing(names=list("ABCDEFG"), draw_pile=[DISARMED])


@pytest.fixture
def record():
    return sail_round(opening(), 1, 2, DISARMED).record()


def test_a_record_holds_everything_that_the_game_started_with(record):
    assert record["format"] == 1
    assert (record["game"], record["players"], record["seed"]) == ("feed-the-kraken", 7, 1)
    assert record["rules_revision"] == GAME.revision
    assert record["names"] == list("ABCDEFG")
    assert record["position"]["draw_pile"] == [DISARMED]
    assert record["moves"][0] == {"move": "appoint", "seat": 0, "lieutenant": 1, "navigator": 2}


def test_a_record_holds_the_default_options_too():
    options = GAME.start(8, 1).record()["options"]
    assert set(options) == {"journey", "characters", "table_talk"}
    assert options["journey"] == "long"


def test_a_record_cut_after_a_move_opens_at_that_move(record):
    del record["moves"][1:]
    assert kraken_rules.replay(record) == opening().play(Appoint(0, 1, 2))


def test_replay_leaves_the_record_alone(record):
    before = copy.deepcopy(record)
    kraken_rules.replay(record)
    assert record == before


@pytest.mark.parametrize("data", [*JUNK, '{"format": 1}', b"{}"], ids=repr)
def test_what_is_no_record_is_refused(data):
    with pytest.raises(ValueError, match="record"):
        kraken_rules.replay(data)


def test_a_missing_part_is_named(record):
    for key in record:
        with pytest.raises(ValueError, match=f"{key} is missing"):
            kraken_rules.replay({name: part for name, part in record.items() if name != key})


@pytest.mark.parametrize(
    ("edit", "complaint"),
    [
        ({"format": 2, "extra": 1}, "format 2 is newer.*upgrade"),
        ({"format": "1"}, "format must be 1"),
        ({"extra": 1}, "no 'extra'"),
        ({"game": "chess"}, "game.*'chess'.*feed-the-kraken"),
        ({"components": "home-made"}, "components.*'home-made'"),
        ({"players": 4}, "players.*5 to 11"),
        ({"players": 8}, "8 values"),
        ({"seed": None}, "seed.*whole number"),
        ({"options": {"journey": "scenic"}}, "journey.*quick, long"),
        ({"luck": {"deck": [["joker"]]}}, r"luck\.deck\[0\].*joker"),
    ],
    ids=str,
)
def test_an_edited_record_is_refused_with_place_and_cause(record, edit, complaint):
    with pytest.raises(ValueError, match=complaint):
        kraken_rules.replay(record | edit)


def test_an_illegal_move_is_named_with_its_number_and_rule(record):
    record["moves"][3]["guns"] = 4
    with pytest.raises(ValueError, match=r"move 4 of 10: D has 3 guns.*mutiny\.bid"):
        kraken_rules.replay(record)


def test_a_move_cut_in_half_is_named(record):
    del record["moves"][-1]["card"]
    with pytest.raises(ValueError, match=r"move 10 of 10.*card is missing"):
        kraken_rules.replay(record)


def test_a_move_cut_from_the_middle_is_noticed_at_the_next_that_needs_it(record):
    del record["moves"][0]
    with pytest.raises(ValueError, match=r"move 1 of 9.*appoint\.team"):
        kraken_rules.replay(record)


def test_luck_that_cannot_happen_later_in_the_game_is_named_with_its_move():
    record = bid(bidding(discards=all_but())).record()
    record["luck"]["deck"][1] = [MERMAID] * 3
    with pytest.raises(ValueError, match=r"move 6 of 6: luck\.deck\[1\]"):
        kraken_rules.replay(record)


def test_junk_anywhere_in_a_record_opens_or_is_a_value_error_that_names_the_place(record):
    record["position"] |= {"resumes": [[]] * 7, "guns": [3] * 7, "off_duty": [4], "ship": "C-0"}
    del record["options"]["table_talk"]  # True is no junk there, and the default fills in
    opened = junk_that_opens(record)
    assert not opened & {"True", "1.5", "''", "[None]", "[{}]", "{'x': 1}"}


@pytest.fixture
def corrected(record, monkeypatch):
    """The record, after a correction to the rules has made its fourth move illegal."""
    monkeypatch.setattr(GAME, "revision", GAME.revision + 1)
    record["moves"][3]["guns"] = 4
    return record


def test_a_record_from_older_rules_opens_up_to_the_illegal_move_and_says_why(corrected):
    with pytest.warns(UserWarning, match=r"move 4 of 10.*mutiny\.bid.*revision"):
        state = kraken_rules.replay(corrected)
    assert state.record()["moves"] == corrected["moves"][:3]
    assert state.to_move == (3, 4, 5, 6)


@pytest.mark.filterwarnings("error")
def test_a_record_from_older_rules_that_is_still_legal_opens_whole(corrected):
    corrected["moves"][3]["guns"] = 0
    assert kraken_rules.replay(corrected).record()["moves"] == corrected["moves"]


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_damaged_move_is_no_rule_correction(corrected):
    corrected["moves"][3] = "junk"
    with pytest.raises(ValueError, match="move 4 of 10"):
        kraken_rules.replay(corrected)


def test_an_illegal_move_in_a_record_from_newer_rules_is_refused(corrected):
    corrected["rules_revision"] = GAME.revision + 1
    with pytest.raises(ValueError, match=r"move 4 of 10.*revision"):
        kraken_rules.replay(corrected)
