"""The answers that the engine accepts, against answers worked out from the rules."""

import pytest

from tests.engine.cases import right_answers

LEARN = {
    "learn-plunder": "Sail to B2",  # B1 is diagonal
    "learn-hold": "The rum",
    "learn-trade": "Sail to B3",
    "learn-spot": "Sail to C3",
    "learn-wheel": "Go to Crew Up",
    "learn-recruit": "Jib*",
    "learn-mutiny": "Flip your captain",
    "learn-storm": "From Extort",
    "learn-fight": "Turn the 1 into a 6",  # 2 + 2 + Cannons beats 4
    "learn-skip": "Go to Trade",  # Hide Out is free, and Plunder is not
    "learn-leave": "From Repair",
    "learn-bonus": "Jib*",
    "learn-collect": "From Cannons",
    "learn-assign": "On Extort",
    "learn-navy": "Sail to A2",
    "learn-search": "Take the token",
    "learn-bury": "Bury the treasure",
    "learn-repair": "Yes, to Hide Out",
    "learn-cove": "Sail to B3",  # only the cove has to be free
    "learn-hide": "On Cannons",
    "learn-attack": "Cleo",
    "learn-third": "Go to Search",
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
