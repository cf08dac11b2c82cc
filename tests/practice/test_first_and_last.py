"""A practice game's first screen, and the way to its last."""

import re

import pytest

from kraken_rules.facade import GAMES
from kraken_rules.feed_the_kraken.moves import Jump
from kraken_rules.steps.practice import starting
from tests.engine.feed_the_kraken.helpers import steering
from tests.practice.test_session import FEED, Page


@pytest.mark.parametrize("name", GAMES)
def test_the_last_seat_starts_at_its_first_choice_and_reloads_there(name):
    seat = "7" if name == FEED.name else "3"
    screen = Page(name)("start", {"players": seat, "seat": seat}, {})
    assert screen["mode"] == "deciding"
    assert screen["told"].count("<li>") > 5
    game = screen["game"]
    again = Page(name)("resume", game["record"], game["seat"], game["told"])
    assert [again[key] for key in ("caption", "told")] == [screen["caption"], screen["told"]]


def test_a_pirate_is_told_their_mates_and_character_until_the_first_move():
    settings = {"players": "8", "seat": "8", "role": "pirate", "characters": "yes"}
    session = starting.new_game(FEED, "en", settings, seed=1)
    secret = session.skip().frame.caption.lines[0][1]
    everything = session.state.view("all")
    for seat in range(7):
        assert (everything.name(seat) in secret) == (everything.chips[seat] == "pirate")
    assert everything.characters[7].split("_")[0] in secret.lower()
    while session.choose(0).mode == "deciding" and not session.under_way:
        pass
    assert "Steer west" not in str(session.skip().frame.caption.lines)


def test_a_secret_from_before_the_first_choice_is_on_the_first_screen():
    """The Minstrel keeps the reader out of the bid, and then the Mermaid comes to them."""
    cards = ["minstrel", "bosun", "smuggler", "archivist", "mentor", "gunsmith", "gunslinger"]
    luck = {"captain": [0], "characters": [cards], "deck": [["red mermaid"] * 2]}
    state = FEED.start(7, 1, characters=True, luck=luck)
    wanted = [
        {"move": "appoint", "lieutenant": 1, "navigator": 2},
        {"move": "reveal", "character": "minstrel", "players": [5, 6]},
        {"move": "send_to_mermaid", "player": 6},
        {"card": "red mermaid"},
        {"move": "pass"},
    ]
    while state.view().phase != "bid" or not state.view().discards:
        legal = state.legal_moves(state.to_move[0])
        fitting = (m for want in wanted for m in legal if want.items() <= m.as_dict().items())
        state = state.play(next(fitting, legal[0]))
    session = starting.from_record(FEED, "en", state.record(), 6)
    assert not session.can_undo
    secrets = [line for tone, line in session.skip().frame.caption.lines if tone == "secret"]
    assert any(re.match("Player 7 sees .*Mermaid", line) for line in secrets)


def test_only_a_player_who_is_overboard_has_no_move_to_skip_to():
    record = steering().play(Jump(2)).record()
    assert [Page()("resume", record, seat)["out"] for seat in (2, 3)] == [True, False]
    page = Page()
    page("resume", record, 2)
    end = page("skip")
    assert end["mode"] == "over"
    assert ", because " in end["caption"]
