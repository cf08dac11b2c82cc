"""An any-moment character is a button. Seat 3 holds it, and seat 0 is captain."""

import pytest

from kraken_rules.feed_the_kraken.moves import Reveal
from kraken_rules.notebook import practice
from kraken_rules.steps.practice import starting
from tests.engine.feed_the_kraken.helpers import MOMENT, appointing
from tests.practice.test_session import FEED, Page

# None of these is worth anything to a bot before the first bid.
OTHERS = ["bosun", "smuggler", "archivist", "peacemaker", "troublemaker", "spiritualist"]


def holding(card, **position):
    characters = dict(enumerate([*OTHERS[:3], card, *OTHERS[3:]]))
    return appointing(characters=characters, **position).record()


def at_the_bid(card, **position):
    page = Page()
    page("resume", holding(card, **position), 3)
    screen = page("skip")
    assert "How many guns" in screen["caption"]
    return page, screen


def reloaded(screen):
    page, game = Page(), screen["game"]
    stored = (game[key] for key in ("record", "seat", "told", "ahead", "card_waits"))
    again = page("resume", *stored)
    for key in ("mode", "caption", "told", "offers", "card", "game", "can_undo", "can_redo"):
        assert again[key] == screen[key], key
    return page


def reveals(page):
    return [move for move in page.state.moves if isinstance(move, Reveal) and move.seat == 3]


@pytest.mark.parametrize("card", [card for card, moment in MOMENT.items() if moment is None])
def test_its_holder_is_never_asked(card):
    session = starting.from_record(FEED, "en", holding(card), 3)
    while (screen := session.skip()).mode != "over":
        assert session.state.decision.phase != "window"
        assert screen.card.label.startswith("Reveal the ")
        session.choose(0)
    assert screen.card is None


def test_pressed_at_the_bid_the_gunslingers_two_guns_can_be_bid():
    page, screen = at_the_bid("gunslinger")
    assert (screen["offers"].count("data-move"), screen["can_undo"]) == (4, False)
    page = reloaded(screen)
    page("card")
    screen = page("skip")
    assert "How many guns" in screen["caption"]
    assert (screen["offers"].count("data-move"), screen["card"]) == (6, None)


def test_undo_takes_the_reveal_back_and_redo_outlives_a_reload():
    page, before = at_the_bid("gunslinger")
    page("card")
    after = page("skip")
    page = reloaded(reloaded(after)("undo"))
    assert reveals(page) == []
    assert page("redo")["offers"] == after["offers"]
    page("undo")
    assert page("card") == before | {"shapes": ""}


def test_a_card_that_picks_asks_only_whom_and_can_still_be_kept():
    page, before = at_the_bid("kleptomaniac")
    screen = page("card")
    assert screen["picture"].count('class="spot"') == 7
    assert ">Not now<" in screen["offers"]
    assert reloaded(screen)("choose", 0)["game"] == before["game"]
    page("choose", 1)
    assert reveals(page) == [Reveal(3, "kleptomaniac", (0,))]
    assert page.state.view().guns[3] == 4


def test_pressed_while_the_bids_are_shown_it_is_played_before_they_are_counted():
    page, _screen = at_the_bid("gunsmith")
    screen = page("choose", 1)
    while not page.state.view().bids_shown:
        screen = page("next")
    pressed = page("card")
    assert pressed["caption"] == screen["caption"]
    page = reloaded(pressed)
    while not reveals(page):
        page("next")
    assert page.state.view().window == "after_bids"


def test_a_card_that_is_not_legal_yet_says_that_it_waits_and_can_be_taken_back():
    page, before = at_the_bid("mentor")
    screen = page("card")
    assert "waits" in screen["card"]["note"]
    assert screen["game"] == before["game"] | {"card_waits": True}
    assert reloaded(screen)("card")["card"] == before["card"]


def test_cards_that_have_been_seen_are_not_put_back_for_it():
    page = Page()
    page("resume", holding("look_out", step="draw", lieutenant=3, navigator=2), 3)
    before = page("skip")
    assert "logbook" in before["caption"]
    screen = page("card")
    assert (screen["offers"], screen["card"]["pressed"]) == (before["offers"], True)
    page("choose", 0)
    assert "top card" in page("skip")["caption"]


def test_the_widget_has_the_button_too():
    table = practice(FEED.name, lang="en").widget
    table._session = starting.from_record(FEED, "en", holding("gunsmith"), 3)
    table._buttons["skip"].click()
    assert table._card.description == "Reveal the Gunsmith"
    table._card.click()
    assert table.state.moves[-1] == Reveal(3, "gunsmith", ())
