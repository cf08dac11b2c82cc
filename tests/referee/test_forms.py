"""Whatever is tapped into a form gets an answer, and no listed case takes many taps."""

import random
import re

import pytest

import kraken_rules
from kraken_rules.engine.text import LANGUAGES
from kraken_rules.steps.markup import steps_html
from kraken_rules.steps.referee.ruling import rule_on
from kraken_rules.teach import referee_of
from tests.browser.disputes import CASES
from tests.browser.test_referee import taps_of

DISPUTES = [(game, dispute) for game in CASES for dispute in CASES[game]]
ROUNDS = 40
MOST_PLAYS = 60


def facts_of(game, dispute):
    return {fact.id: fact for fact in referee_of(kraken_rules.game(game)).disputes[dispute].facts}


def any_answer(fact, players, whim):
    """Mostly short, as real ones are, or nearly every position would be a clash."""
    keys = fact.keys(players) * fact.repeats
    most = min(fact.most, len(keys), max(fact.least, whim.choice([1, 2, 3, 4, 12])))
    return whim.sample(keys, whim.randint(min(fact.least, most), most))


def rulings(game, dispute, lang, whim):
    """A host who answers whatever is asked, at random."""
    facts, rules = facts_of(game, dispute), kraken_rules.game(game)
    players = whim.choice(rules.players)
    answers = {
        id_: any_answer(fact, players, whim)
        for id_, fact in facts.items()
        if whim.random() < (0.3 if fact.optional else 0.95)
    }
    answers |= {"players": [str(players)], "plays": []}
    for _tap in range(MOST_PLAYS):
        yield (ruling := rule_on(rules, dispute, answers, [], lang)), answers
        if ruling.status == "needs":
            answers[ruling.needs] = any_answer(facts[ruling.needs], players, whim)
        elif ruling.status == "choice":
            answers["plays"].append(whim.choice(list(ruling.options)))
        else:
            return
    pytest.fail(f"no end to {answers}")


@pytest.mark.parametrize(("game", "dispute"), DISPUTES)
def test_any_answers_end_in_a_verdict_or_a_clash_in_every_language(game, dispute):
    whim, ends = random.Random(dispute), set()
    for turn in range(ROUNDS):
        lang = list(LANGUAGES)[turn % len(LANGUAGES)]
        for ruling, answers in rulings(game, dispute, lang, whim):
            said = ruling.html()
            assert ruling.status == "needs" or ruling.prompt or ruling.sentence, answers
            assert not re.search(r"[{}*\[\]]|None|: \.", said), (said, answers)
            assert lang != "en" or not re.search(r'">[a-z]|\. the ', said), (said, answers)
        if turn < len(LANGUAGES) and (steps := ruling.steps()):
            assert steps_html(steps)
        ends.add(ruling.status)
    assert "verdict" in ends


@pytest.mark.parametrize("lang", [lang for lang in LANGUAGES if lang != "en"])
def test_the_last_word_is_translated(lang):
    whim = random.Random(lang)
    for game, dispute in DISPUTES * 8:
        *_earlier, (ruling, answers) = rulings(game, dispute, lang, whim)
        english = rule_on(ruling.hearing.game, dispute, answers, ruling.hearing.names, "en")
        assert english.status == ruling.status, answers
        assert english.sentence != ruling.sentence, answers


def test_rules_that_decide_nothing_are_not_among_the_steps():
    answers = {"players": ["7"], "captain": ["1"], "bids": ["2"] * 3}
    ruling = rule_on(kraken_rules.game("feed-the-kraken"), "mutiny", answers, [], "en")
    assert "What a sign means" in ruling.related_html()
    assert not [step for step in ruling.told if step.rule.startswith("off_duty")]


def test_the_spoils_of_a_fight_are_asked_for_together():
    entered = {"players": "3", "target": "merchant", "strength": "6", "attacker-cannons": "1"}
    answers = {id_: [key] for id_, key in entered.items()}
    answers |= {"attacker-dice": ["3"] * 2, "attacker-symbols": ["3"] * 3}
    ruling = rule_on(kraken_rules.game("tiny-epic-pirates"), "fight", answers, [], "en")
    assert ruling.sentence.startswith("7 beats 6")
    assert {"prize", "level", "purse"} <= set(ruling.hearing.asked)


def taps(game, dispute, entered):
    """From the list of disputes, with a tap to unfold each optional fact."""
    facts, pressed = facts_of(game, dispute), taps_of(entered)
    unfolded = {fact for fact, _key in pressed if fact and facts[fact].optional}
    return 1 + len(pressed) + len(unfolded)


def test_the_bid_of_nine_takes_at_most_15_taps():
    entered, _expected = CASES["feed-the-kraken"]["mutiny"]["nine"]
    assert taps("feed-the-kraken", "mutiny", entered) <= 15


@pytest.mark.parametrize(("game", "dispute"), DISPUTES)
def test_the_usual_case_takes_at_most_20_taps(game, dispute):
    counts = sorted(taps(game, dispute, entered) for entered, _ in CASES[game][dispute].values())
    assert counts[len(counts) // 2] <= 20
