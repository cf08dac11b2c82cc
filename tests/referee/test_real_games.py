"""From the public facts of a real game, the referee rules as the engine did in that game."""

import random

import pytest

import kraken_rules
from kraken_rules.steps.markup import steps_html
from kraken_rules.steps.referee.ruling import rule_on
from kraken_rules.teach import referee_of

KRAKEN, PIRATES, UP = map(kraken_rules.game, ("feed-the-kraken", "tiny-epic-pirates", "kraken-up"))


def moments(game, seeds, most=600):
    """Each move of games that bots play with a little whim: before it, its steps, and after."""
    for seed in range(seeds):
        whim, bot = random.Random(seed), game.bot(seed)
        state = game.start(whim.choice(game.players), seed)
        for _move in range(most):
            if state.outcome:
                break
            view = state.view(state.to_move[0])
            move = whim.choice(view.legal_moves) if whim.random() < 0.2 else bot.choose(view)
            film = state.film(move)
            yield state.view(), move, [step.view() for step in film.steps], film.end.view()
            state = film.end


def heard(game, dispute, **facts):
    answers = {
        id_.replace("_", "-") if "tacker" in id_ or "tip" in id_ else id_: [
            str(each) for each in (value if isinstance(value, list | tuple) else [value])
        ]
        for id_, value in facts.items()
    }
    ruling = rule_on(game, dispute, answers, [], "en")
    assert ruling.status in ("verdict", "choice"), (answers, ruling.needs, ruling.sentence)
    return ruling


def seats(some):
    return [seat + 1 for seat in some]


def counted(numbers):
    return [seat + 1 for seat, n in numbers for _each in range(n)]


def kind(view):
    return view.last_step()[0].kind


def crew_of(view):
    gone = [seat for seat in range(view.players) if seat not in view.aboard]
    crew = {"overboard": seats(gone), "tongueless": seats(view.tongueless)}
    return {"players": view.players, "captain": view.captain + 1, **crew}


def test_feed_the_kraken():
    met = set()
    for before, _move, steps, after in moments(KRAKEN, 12):
        if after.phase == "appoint" and steps:
            ruling = heard(
                KRAKEN,
                "appointment",
                **crew_of(after),
                occasion="team",
                off_duty=seats(after.off_duty),
            )
            assert set(ruling.hearing.options) == set(_appointments(after))
        for earlier, view in zip([before, *steps], steps, strict=False):
            met.add(kind(view))
            if kind(view) == "bids_shown":
                ruled = heard(KRAKEN, "mutiny", **crew_of(view), bids=counted(view.bids)).hearing
                assert (ruled.view.captain, ruled.view.tied) == (after.captain, after.tied)
            elif kind(view) == "drunk":
                sizes = [(s, len(c) - (s == earlier.captain)) for s, c in enumerate(view.resumes)]
                facts = crew_of(earlier) | {"cause": "drunk", "resumes": counted(sizes)}
                assert heard(KRAKEN, "takeover", **facts).hearing.view.captain == view.captain
            elif kind(view) == "revealed":
                team, ruled = view, _voyage(view)
            elif kind(view).startswith("sailed_"):
                assert ruled.ship == view.ship
            elif kind(view) == "resupplied":
                assert ruled.guns == view.guns or team.card.endswith("armed")
            elif kind(view) == "off_duty" and len(team.posts) == 3:
                fed = seats(set(team.aboard) - set(view.aboard))
                posts = {post: seat + 1 for post, seat in team.posts.items()}
                facts = crew_of(team) | posts | {"twists": ["fed"] * len(fed), "fed": fed}
                assert heard(KRAKEN, "off-duty", **facts).hearing.view.off_duty == view.off_duty
    assert {"tie", "mutiny", "no_mutiny", "drunk", "resupplied", "fed", "tongue_cut"} <= met


def _appointments(view):
    position = {
        "captain": view.captain,
        "off_duty": view.off_duty,
        "eliminated": [seat for seat in range(view.players) if seat not in view.aboard],
    }
    return KRAKEN.start(view.players, 1, position=position).legal_moves(view.captain)


def _voyage(view):
    sizes = [(seat, len(c) - (seat == view.captain)) for seat, c in enumerate(view.resumes)]
    navigator = view.navigator
    return heard(
        KRAKEN,
        "voyage",
        **crew_of(view),
        **{"journey": view.journey, view.journey: view.ship},
        card=view.card,
        navigator="chance" if navigator is None else navigator + 1,
        guns=counted(enumerate(view.guns)),
        has_gun="yes" if view.guns[navigator or 0] else "no",
        supply="yes" if view.supply else "no",
        resumes=counted(sizes),
        ritual="conversion",
    ).hearing.view


def test_tiny_epic_pirates():
    met = set()
    for before, move, steps, _after in moments(PIRATES, 3, most=500):
        me = before.pirates[before.active]
        met.add(move.kind)
        if move.kind == "turn_wheel":
            waiting = [me.wheel.index(place) for place in me.deckhands if place in me.wheel]
            posts = [place for place in me.deckhands if place not in me.wheel]
            spaces = {"from": me.wheel.index(me.order), "to": me.wheel.index(move.order)}
            ruled = heard(PIRATES, "wheel", **spaces, waiting=waiting, posts=posts).hearing
            assert ruled.verdict.values["n"] == len(me.skips(move.order))
            assert ruled.told[0].state.view().crossed == steps[0].crossed
        elif move.kind == "trade":
            booty = before.sea[me.square].market
            facts = {"market": before.market, "booty": booty, "cubes": move.cubes, "gold": me.gold}
            ruled = heard(PIRATES, "sale", **facts).hearing.view
            real = next(view for view in steps if kind(view).startswith("prices_"))
            assert (ruled.market, ruled.pirates[0].gold) == (
                real.market,
                real.pirates[before.active].gold,
            )
        for earlier, view in zip([before, *steps], steps, strict=False):
            met.add(kind(view))
            if kind(view) in ("sunk", "merchant_won", "merchant_tied"):
                assert _fight(earlier).last(kind(view)).facts["hits"] == _hits(view)
            elif kind(view) == "navy_moved":
                hunted = view.pirates[view.active]
                facts = {"navy": earlier.navy, "square": hunted.square, "hidden": "no"}
                ruling = heard(
                    PIRATES, "ships", ships="navy", **facts, treasures=len(hunted.treasures)
                )
                ends = [key[-2:] for key in ruling.options] or [ruling.hearing.view.navy]
                assert view.navy in ends
    assert {"turn_wheel", "trade", "sunk", "merchant_won", "navy_moved"} <= met


def _hits(view):
    return view.last_step()[0].facts["hits"]


def _fight(view):
    me, card = view.pirates[view.active], view.merchants[view.fight.target].card
    cards = [view.box.cards[name] for name in me.cards]
    return heard(
        PIRATES,
        "fight",
        players=view.players,
        target="merchant",
        strength=card.strength,
        attacker_dice=view.fight.dice[0],
        attacker_symbols=[symbol for each in cards for symbol in each.symbols],
        attacker_hits=sum(each.hits for each in cards),
        attacker_cannons=me.deckhands.count("cannons"),
        prize=card.gold,
        level=me.level,
        purse=me.gold,
    ).hearing


def test_kraken_up():
    met = set()
    for before, _move, steps, _after in moments(UP, 12):
        for earlier, view in zip([before, *steps], steps, strict=False):
            met.add(kind(view))
            if kind(view) == "ship_tie":
                tips = dict(view.last_step()[0].facts["tips"])
                facts = {f"tip_{seat + 1}": tip for seat, tip in tips.items()}
                left = [piece.number for piece in view.ship]
                ruling = heard(
                    UP, "ship", players=view.players, arrivals=seats(tips), ships=left, **facts
                )
                for seat in tips:
                    won = steps[-1].ships[seat][len(view.ships[seat]) :]
                    assert [p.number for p in ruling.hearing.view.ships[seat]] == [
                        p.number for p in won
                    ]
            elif kind(view) == "retracted" and (reach := view.last_step()[0].facts["height"]) < 4:
                seat = view.last_step()[0].facts["player"]
                hanging = [view.box.cards[card].height for card in earlier.hanging[seat]]
                ruled = heard(UP, "lair", height=reach, hanging=hanging, use="none", last="yes")
                assert len(ruled.hearing.view.lairs[0]) == len(view.last_step()[0].facts["cards"])
    assert {"ship_tie", "retracted"} <= met


DISPUTES = [(game, id_) for game in (KRAKEN, PIRATES, UP) for id_ in referee_of(game).disputes]


def any_answers(game, dispute, whim):
    players = whim.choice(game.players)
    answers = {}
    for fact in referee_of(game).disputes[dispute].facts:
        if not fact.optional or whim.random() < 0.3:
            keys = fact.keys(players) * min(fact.repeats, 3)
            size = whim.randint(fact.least, max(fact.least, min(fact.most, len(keys), 3)))
            answers[fact.id] = whim.sample(keys, size)
    return answers | {"players": [str(players)]}


@pytest.mark.parametrize(("game", "dispute"), DISPUTES, ids=[id_ for _game, id_ in DISPUTES])
def test_what_nobody_entered_changes_neither_the_verdict_nor_its_steps(game, dispute):
    whim, settled = random.Random(dispute), 0
    while settled < 8:
        answers = any_answers(game, dispute, whim) | {"plays": []}
        while (ruling := rule_on(game, dispute, answers, [], "en")).status == "choice":
            answers["plays"].append(whim.choice(list(ruling.options)))
        assert ruling.sentence, answers
        if ruling.status == "verdict":
            settled += 1
            # Nor does a fact that the hearing did not ask for.
            asked = {
                id_: answers[id_] for id_ in [*ruling.hearing.asked, "plays"] if id_ in answers
            }
            other = rule_on(game, dispute, asked, [], "en", seed=settled)
            assert other.html() == ruling.html(), answers
            assert steps_html(other.steps()) == steps_html(ruling.steps()), answers


def test_names_that_the_engine_would_refuse_are_still_told_apart():
    answers = {"players": ["5"], "captain": ["1"], "bids": ["2"] * 3}
    ruling = rule_on(KRAKEN, "mutiny", answers, ["Ann", "Ann\x07", "x" * 99], "en")
    assert ruling.sentence.endswith("so Ann (2) is the new captain, and 3 guns are spent.")


@pytest.mark.parametrize("game", [KRAKEN, PIRATES, UP])
def test_the_rules_that_lead_to_a_dispute_exist(game):
    for dispute in referee_of(game).disputes.values():
        first, *others = dispute.rules.split()
        assert not game.rules[first].ours
        assert set(others) <= {*game.rules, *game.rulebook.topics}
