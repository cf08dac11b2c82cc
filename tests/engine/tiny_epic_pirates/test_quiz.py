"""The answers that the engine accepts, against answers worked out from the rules."""

import pytest

from tests.engine.cases import right_answers

LEARN = {
    "learn-wheel": "Cannons",
    "learn-sail": "Through B2",
    "learn-trade": "Two rum",
    "learn-bonus": "Jib*",
    "learn-navy": "One card short",  # speed 2 + 1, from four cards away
    "learn-bury": "Search",
    "learn-fight": "Turn the 5 into a 3",  # 2 + 2 + Cannons steps 4
}
QUIZ = {
    "where-to-start": "On A2",
    "cost-of-skipping": "2",  # Attack and Search
    "empty-posts": "Trade",
    "back-to-work": "On Rigging",
    "which-route": "C2, where Bruno is, then C3",
    "through-a-storm": "1",
    "who-is-jostled": "The one on Cannons",
    "what-plunder-gives": "3 cubes and 1 gold",
    "where-to-sell": "To the market on B3",
    "full-purse": "13",
    "penniless-recruit": "One card from the row",
    "whom-to-attack": "The green merchant",
    "count-the-hits": "Turn it into a 5",  # 3 + 3 + Cannons steps 6
    "equal-hits": "You get a sure-fire token",
    "defender-wins": "A legend level",
    "where-to-hide": "On A2",
    "which-card-acts": "Inky’s*",
    "where-to-bury": "On A2",
    "navy-speed": "4",
    "caught": "All 3 deckhands go to Repair",
    "last-turns": "Only Cleo",
    "who-wins": "Bruno",
}
LESSONS = {
    "setup": "Gunpowder",  # the third seat gets the kind priced 4
    "turn": "Sail to C4, and stop there",
    "wheel": "Plunder",
    "deckhands": "One goes from the wheel to Repair",
    "sailing": "Through C2, where Bruno is, and C3",
    "search": "13",
    "plunder": "Put back one gunpowder",
    "trade": "4",
    "crew": "4",
    "merchants": "She sinks the merchant",  # 2 + 1 + Cannons + an automatic hit steps 4
    "rivals": "Only Bruno",
    "hiding": "3",
    "legend": "4",  # a 6 gives legend with up to three players
    "bonus": "No",
    "ship-line": "On B3",
    "winning": "Ada",
    "whole-game": "Skip straight to Search",
}
PAGES = {"learn": LEARN, "quiz": QUIZ} | {
    page: {f"check-{page}": answer} for page, answer in LESSONS.items()
}


@pytest.mark.parametrize("page", PAGES)
def test_each_question_accepts_only_its_right_answer(page):
    expected = {id: [label] for id, label in PAGES[page].items()}
    assert right_answers("tiny-epic-pirates", page) == expected
