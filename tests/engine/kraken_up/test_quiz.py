"""The answers that the engine accepts, against answers worked out from the rules.

A comment gives the stand-in values that the question or its picture shows.
"""

import pytest

from tests.engine.cases import right_answers, shown_by

from .helpers import GAME

ANSWERS = {
    "learn": {
        "learn-pick": "The Shark",  # 6 points against 5 and 4
        "learn-place": "Place it",
        "learn-l-card": "The Crab",  # heights 3, 1 and L
        "learn-grow": "The Herring",  # food 2, 1 and 1
        "learn-reach": "The Diver",  # 5 points in row 2, against 4 in row 1 and 6 in row 3
        "learn-eat": "Eat the Shrimp",  # height 2 + 1 food
        "learn-ship": "Eat the Herring",  # height 3 + 2 food
        "learn-in-time": "The Pearl",  # rows 3 and 1, with one meal left
        "learn-last-card": "Eat the Shrimp",  # the Pearl's 4 against the Shrimp's 1
        "learn-baby": "The Baby kraken",  # 10 instead of 10 / 3, against 5 and 4
        "learn-mermaid": "The Mermaid",  # 15 - 7 against 4 and 7
        "learn-no-ship": "Eat the Herring",  # height 2 + 2 food
    },
    "quiz": {
        "hand-size": "7",
        "find-the-food": "The Crab",  # food 2, 1 and 1
        "after-the-reveal": "Eat it instead",
        "who-gets-the-hand": "Bruno",
        "safe-at-once": "The Old boot",  # heights L, 1 and 3
        "place-out-of-reach": "Row 3",
        "how-high": "3",  # height 1 + 2 food
        "reached-mid-round": "0",  # height 2 is no reason to retract
        "reach-the-ship": "Eat the Herring",  # height 2 + 2 food
        "catch-from-the-ship": "3",  # her own three, and neither of Bruno's
        "three-at-the-ship": "Bruno",  # numbers 14, 3 and 7
        "after-the-ship": "0",
        "ship-is-gone": "She retracts with her catch",
        "one-more-row": "Eat the Diver",  # the Treasure's 8 steps 7; the Diver's 5 does not
        "high-enough": "Place the Crab",  # 4 + 2 steps 5; 4 alone does not
        "catch-at-round-end": "3",  # rows 1, 1, 2 and 3 from height 2
        "ship-in-round-two": "2",
        "mermaids-that-count": "1",  # one is eaten, and height 1 misses row 2
        "behind-a-tie": "Nothing",
        "tied-for-second": "2*",  # 5 / 2, rounded down
        "five-mermaids": "22*",  # 15 + 7
        "who-wins": "Cleo",  # 20 + 0, 10 + 10 and 17 + 5
    },
    "setup": {"starting-tentacle": "0"},
    "drafting": {"keep-it-from-bruno": "Pick the baby, and eat it"},
    "placing": {"row-is-taken": "Both hang in row 2"},
    "growing": {"eat-a-high-card": "2"},  # height 1 + 1 food
    "retracting": {"who-retracts": "Only Bruno’s"},  # heights 3, 4 and 1
    "ship": {"second-at-the-ship": "The 9*"},  # 13 comes after 5, which takes the 10
    "round-end": {"what-carries-over": "Neither"},
    "scoring": {"tied-for-most": "5*"},  # 10 / 2, without the second prize
    "whole-game": {"too-late-to-grow": "The Shrimp"},  # an L card, against one in row 3
}

# The rule that a question cites is not always the ruling that its answer needs.
ALSO_ON_A_RULING = {
    "after-the-reveal",
    "three-at-the-ship",
    "one-more-row",
    "high-enough",
    "second-at-the-ship",
}


@pytest.mark.parametrize("page", ANSWERS)
def test_the_engine_accepts_the_right_answer_and_no_other(page):
    expected = {question: [label] for question, label in ANSWERS[page].items()}
    assert right_answers("kraken-up", page) == expected


def test_just_the_questions_that_rest_on_a_house_ruling_say_so():
    resting, saying = set(ALSO_ON_A_RULING), set()
    for page in ANSWERS:
        for shown in shown_by("kraken-up", page):
            steps = shown._steps
            if not steps.asking:
                continue
            if GAME.rules[steps.asking.rule].source == "ruling":
                resting.add(steps.asking.id)
            if "house ruling" in dict(steps.frames(steps.default)[-1].caption.lines)["question"]:
                saying.add(steps.asking.id)
    assert saying == resting
