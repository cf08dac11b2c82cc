"""The answers that the engine accepts, against those that the rulebook gives."""

import pytest

from tests.engine.cases import right_answers

ANSWERS = {
    "learn": {
        "learn-appoint": "Diego",
        "learn-offer": "Blue",
        "learn-off-duty": "Felix",
        "learn-second-offer": "Blue",
        "learn-mermaid": "Greta",
        "learn-arrows": "Blue",
        "learn-search": "Felix",
        "learn-bid": "1 gun",
        "learn-tie": "Felix",
        "learn-lieutenant": "Yellow",
        "learn-steer": "Red",
        "learn-telescope": "Discard it",
        "learn-take-command": "2 guns",
        "learn-new-team": "Greta",
        "learn-to-the-kraken": "Blue",
        "learn-feed": "Eva",
        "learn-tongue": "Yes, bid it",
        "learn-to-the-flogging": "Blue",
        "learn-flog": "Felix",
        "learn-short-crew": "Blue",
        "learn-character": "Felix",
    },
    "quiz": {
        "lone-pirate": "3",
        "who-can-serve": "Diego and Felix",
        "who-may-bid": "Greta, the navigator, bids 5 guns",
        "just-enough": "Felix",
        "falling-short": "3",
        "outbid": "1",
        "three-way-tie": "Ada rules out one, who rules out the next",
        "new-captains-team": "The crew bids again",
        "low-draw-pile": "15",
        "read-the-arrows": "Red Telescope",
        "two-bad-cards": "Jump overboard",
        "after-a-jump": "Ada names Eva, who is off duty, to replace her",
        "supply-line": "3",
        "space-before-card": "Ada",
        "searching-a-convert": "Both your chip and that you are a cultist",
        "feeding-the-cult": "You sail on, and Ada feeds you",
        "no-tongue": "Eva",
        "drunk-captain": "Diego",
        "mermaid": "Another player, chosen by Ada",
        "whom-to-convert": "Ada, the captain",
        "one-sign": "Diego, the navigator",
        "who-wins": "Only Bruno",
    },
    "setup": {"quick-deck": "19"},
    "factions": {"dealt-cultist": "Only your own"},
    "captain": {"captain-stays": "Diego again"},
    "appointment": {"a-legal-team": "Eva, the old captain, and Ada"},
    "mutiny": {"nine-players": "Greta becomes captain"},
    "navigation": {"no-blue-card": "Yellow Cult Uprising"},
    "denial": {"emergency-navigation": "Diego and Ada draw new cards"},
    "off-duty": {"two-signs": "Bruno and Greta"},
    "map-actions": {"whom-to-feed": "Felix, whose side you do not know"},
    "card-actions": {"smallest-resume": "Ada"},
    "rituals": {"a-converts-goal": "Yellow Cult Uprising"},
    "characters": {"keep-the-peace": "Eva"},
    "winning": {"leader-overboard": "Diego and Eva"},
    "whole-game": {"guns-in-reserve": "2 guns"},
}


@pytest.mark.parametrize("page", ANSWERS)
def test_each_question_has_its_one_right_answer(page):
    expected = {question: [answer] for question, answer in ANSWERS[page].items()}
    assert right_answers("feed-the-kraken", page) == expected
