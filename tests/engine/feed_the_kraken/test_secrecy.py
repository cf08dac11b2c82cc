"""Two games that differ only in a secret must look alike to whoever cannot know it."""

import random
from collections import Counter

import pytest

import kraken_rules
from kraken_rules.feed_the_kraken import moves
from kraken_rules.feed_the_kraken.moves import Bid, Convert, Jump, Offer, ShareGuns, ShutEyes, Steer
from kraken_rules.steps.frame import frames
from kraken_rules.steps.script import Step, perform
from kraken_rules.teach import coach_of
from tests.engine.helpers import Onlooker, glance, play, seen, swapped

from .helpers import (
    BLUE_DRUNK,
    DECKS,
    DISARMED,
    GAME,
    LEADER,
    MERMAID,
    PIRATE,
    RED_DRUNK,
    SAILOR,
    TABLES,
    TALK_TABLES,
    TELESCOPE,
    YELLOW,
    appointing,
    bidding,
    calm_choice,
    chips,
    drawing,
    entering,
    eyes_shut,
    only_aboard,
    revealing,
    steering,
    talking,
    uprising,
)


def probes(seat, players):
    """Moves whose refusal could depend on a secret."""
    return [
        *(Convert(seat, other) for other in range(players)),
        *(kind(seat, card) for kind in (Offer, Steer) for card in DECKS["long"]),
        ShareGuns(seat, (0, 1, 2)),
        ShutEyes(seat),
        Jump(seat),
        Bid(seat, 2),
        moves.DiscardTopCard(seat),
        *(moves.Claim(seat, ["red"] * cards) for cards in (1, 2, 3)),
    ]


ONLOOKER = Onlooker(probes)
close_look = ONLOOKER.close_look
differences = ONLOOKER.differences
who_can_tell = ONLOOKER.who_can_tell


def dealing(dealt, **luck):
    return GAME.start(len(dealt), 1, luck={"factions": [dealt]} | luck)


def test_the_comparison_notices_a_difference_in_every_way_that_it_looks():
    one, other = (drawing(draw_pile=[card] * 2) for card in (YELLOW, BLUE_DRUNK))
    ways = {"as_dict", "legal_moves", "events", "describe", "svg", "refusals", "bot"}
    assert differences(one, other, 0) == ways
    assert {"to_move", "moves made"} <= differences(one, one.play(Offer(0, YELLOW)), 3)


def test_only_its_holder_knows_a_chip():
    assert who_can_tell(dealing(chips()), dealing(chips(swap=(SAILOR, LEADER)))) == {3, 6}


def test_only_the_pirates_know_the_pirates():
    assert who_can_tell(dealing(chips()), dealing(chips(swap=(SAILOR, PIRATE)))) == {3, 4, 5}


def test_the_leader_does_not_know_the_dealt_cultist():
    assert who_can_tell(dealing(chips(11)), dealing(chips(11, swap=(0, 9)))) == {0, 9}


def test_with_five_players_only_the_pirates_know_how_many_they_are():
    two = dealing(chips(5), dropped_chip=["sailor"])
    one = dealing(["sailor"] * 3 + ["pirate", "cult_leader"], dropped_chip=["pirate"])
    assert who_can_tell(one, two) == {2, 3}


def test_nobody_knows_the_order_of_the_deck_or_the_rituals():
    one = dealing(chips(), deck=[[YELLOW]], rituals=[["conversion"]])
    other = dealing(chips(), deck=[[MERMAID]], rituals=[["guns_stash"]])
    assert who_can_tell(one, other) == set()
    assert "as_dict" in differences(one, other, "all", glance)


def test_only_the_bidder_knows_what_is_in_a_closed_fist():
    assert who_can_tell(bidding().play(Bid(3, 0)), bidding().play(Bid(3, 3))) == {3}


def test_only_its_holder_knows_a_hand():
    one, other = (drawing(draw_pile=[YELLOW] * 3 + [card]) for card in (YELLOW, MERMAID))
    assert who_can_tell(one, other) == {1}


def test_a_hand_does_not_show_the_order_in_which_it_was_drawn():
    one = drawing(draw_pile=[YELLOW, MERMAID, DISARMED, RED_DRUNK])
    other = drawing(draw_pile=[MERMAID, YELLOW, RED_DRUNK, DISARMED])
    assert not any(differences(one, other, seat) for seat in (0, 1))


def test_the_navigator_does_not_know_who_offered_which_card():
    state = drawing(draw_pile=[YELLOW, DISARMED, YELLOW, DISARMED])
    one = play(state, Offer(0, YELLOW), Offer(1, DISARMED))
    other = play(state, Offer(0, DISARMED), Offer(1, YELLOW))
    assert who_can_tell(one, other) == {0, 1}


def test_the_discarded_offer_is_known_only_to_its_giver_and_the_navigator():
    state = drawing(draw_pile=[DISARMED, DISARMED, YELLOW, MERMAID]).play(Offer(0, DISARMED))
    one, other = (play(state, Offer(1, card), Steer(2, DISARMED)) for card in (YELLOW, MERMAID))
    assert who_can_tell(one, other) == {1, 2}


def test_only_the_liar_can_tell_a_lie_from_the_truth():
    one, other = (talking([MERMAID, card], [YELLOW] * 2, MERMAID) for card in (RED_DRUNK, DISARMED))
    for move in (moves.Claim(0, ("red", "red")), moves.Pass(1), moves.Pass(2)):
        (one, steps), (other, other_steps) = one.film(move), other.film(move)
        assert who_can_tell(one, other) == {0}
        for stills in zip(steps, other_steps, strict=True):
            assert who_can_tell(*stills) == {0}


def test_the_cards_of_a_navigator_who_jumps_stay_unseen():
    one, other = (
        steering(draw_pile=[YELLOW, YELLOW, card, card]).play(Jump(2))
        for card in (MERMAID, DISARMED)
    )
    assert who_can_tell(one, other) == {1, 2}


def test_nobody_sees_the_card_that_chance_discards():
    crew = only_aboard(0, 1) | {"lieutenant": None, "navigator": 1}
    one, other = (
        steering(draw_pile=[YELLOW] * 3 + [card], luck={"blind_offer": [YELLOW]}, **crew)
        for card in (MERMAID, DISARMED)
    )
    assert who_can_tell(one, other) == set()


def test_only_the_mermaids_visitor_sees_the_discards_and_not_their_order():
    def visit(*discards):
        return revealing(MERMAID, discards=discards).play(moves.SendToMermaid(0, 3))

    state = visit(YELLOW, DISARMED, RED_DRUNK)
    assert who_can_tell(state, visit(YELLOW, DISARMED, TELESCOPE)) == {3}
    assert who_can_tell(state, visit(RED_DRUNK, YELLOW, DISARMED)) == set()


def test_only_the_telescopes_holder_sees_the_card_but_all_see_whether_it_stays():
    one, other = (
        revealing(TELESCOPE, draw_pile=[card]).play(moves.LendTelescope(0, 3))
        for card in (YELLOW, DISARMED)
    )
    discard = moves.DiscardTopCard(3)
    assert who_can_tell(one, other) == who_can_tell(one.play(discard), other.play(discard)) == {3}
    assert "as_dict" in differences(one.play(discard), one.play(moves.LeaveTopCard(3)), None)


def test_only_the_captain_sees_a_tentacle_sign():
    one, other = (
        entering("cabin_search", converts=converts).play(moves.SearchCabin(0, SAILOR))
        for converts in ([], [SAILOR])
    )
    assert who_can_tell(one, other) == {0, SAILOR, LEADER}


def test_a_flogging_tells_no_more_than_its_card():
    one, other = (
        entering("flogging", factions=dealt, luck={"flogging": ["pirates"]}).play(moves.Flog(0, 3))
        for dealt in (chips(), chips(swap=(3, LEADER)))
    )
    assert who_can_tell(one, other) == {3, LEADER}


def test_a_fed_players_faction_stays_secret():
    one, other = (
        entering("feed_the_kraken", 11, factions=dealt).play(moves.FeedKraken(0, 3))
        for dealt in (chips(11), chips(11, swap=(3, 9)))
    )
    assert who_can_tell(one, other) == {3, 9}


def test_nobody_learns_that_the_navigator_who_jumped_was_the_leader():
    one, other = (
        steering(factions=dealt).play(Jump(2)) for dealt in (chips(), chips(swap=(2, LEADER)))
    )
    assert who_can_tell(one, other) == {2, LEADER}


def test_only_the_leader_and_the_convert_know_of_a_conversion():
    one, other = (eyes_shut(uprising("conversion"), Convert(LEADER, s)) for s in (1, PIRATE))
    assert who_can_tell(one, other) == {1, PIRATE, LEADER}


def test_an_earlier_convert_learns_nothing_of_the_next():
    state = uprising("conversion", converts=[3])
    one, other = (eyes_shut(state, Convert(LEADER, seat)) for seat in (1, 2))
    assert who_can_tell(one, other) == {1, 2, LEADER}


@pytest.mark.parametrize(("other_seat", "knowing"), [(9, {3, 9}), (8, {3, 5, 6, 7, 8})])
def test_the_leader_is_not_shown_a_converts_chip(other_seat, knowing):
    one, other = (
        eyes_shut(uprising("conversion", 11, factions=dealt), Convert(10, 3))
        for dealt in (chips(11), chips(11, swap=(3, other_seat)))
    )
    assert who_can_tell(one, other) == knowing


def test_no_view_shows_who_is_slow_in_a_ritual():
    state = uprising("conversion")
    one, other = state.play(ShutEyes(1)), state.play(Convert(LEADER, 2))
    for seat in (None, 0, 2, 3):
        assert differences(one, other, seat) <= {"to_move"}


def test_nobody_sees_who_handed_out_the_guns():
    one = eyes_shut(uprising("guns_stash"), ShareGuns(LEADER, (0, 1, 1)))
    other = eyes_shut(uprising("guns_stash", factions=chips(swap=(3, 6))), ShareGuns(3, (1, 0, 1)))
    assert who_can_tell(one, other) == {3, LEADER}


def test_only_the_leader_sees_the_chips_in_a_cult_cabin_search():
    one, other = (
        uprising("cult_cabin_search", 11, factions=dealt)
        for dealt in (chips(11), chips(11, swap=(1, 9)))
    )
    assert who_can_tell(one, other) == {1, 9, 10}


@pytest.mark.parametrize(
    ("ritual", "move", "knowing"),
    [
        ("conversion", Convert(LEADER, 1), {1, 3, LEADER}),
        ("guns_stash", ShareGuns(LEADER, (0, 1, 1)), {3, LEADER}),
        ("cult_cabin_search", None, {3, LEADER}),
    ],
)
def test_a_ritual_does_not_show_that_the_leader_is_gone(ritual, move, knowing):
    aboard = uprising(ritual, eliminated=[3])
    gone = uprising(
        ritual, eliminated=[3], factions=chips(swap=(3, LEADER)), luck={"guns_stash": [1, 0, 1]}
    )
    assert who_can_tell(aboard, gone) == {3, LEADER}
    if move:
        assert who_can_tell(eyes_shut(aboard, move), eyes_shut(gone)) == knowing


# Twins: two random games played side by side. `informed` restates the rules on who learns what.


def twin_of(state, secret, rng):
    """The same set-up, but with two hidden pieces changing places."""
    record = state.record()
    if secret != "choices":
        (order,) = record["luck"][secret]
        first = rng.randrange(len(order))
        second = rng.choice([i for i, piece in enumerate(order) if piece != order[first]])
        record["luck"][secret] = [swapped(order, first, second)]
    return kraken_rules.replay(record)


def twin_moves(one, other, secret, rng):
    seat = rng.choice(one.to_move)
    first, second = one.legal_moves(seat), other.legal_moves(seat)
    if {type(move) for move in (*first, *second)} == {ShareGuns, ShutEyes}:
        return first[0], second[0]  # whoever leads, the guns go to the same player
    common = [move for move in first if move in second] if first != second else first
    free = secret == "choices" and isinstance(first[0], Convert | Offer) and rng.random() < 0.5
    if common and not free:
        return (calm_choice(rng, common),) * 2
    return first[0], rng.choice([move for move in second if not isinstance(move, Jump)])


def informed(a, b, made=(None, None)):
    """The seats that may now tell apart the games whose all-seeing views are `a` and `b`."""
    seats = range(len(a["chips"]))
    who = [[(view["chips"][s], view["factions"][s]) for s in seats] for view in (a, b)]
    pirates = [{s for s in seats if view["chips"][s] == "pirate"} for view in (a, b)]
    knowing = {s for s in seats if who[0][s] != who[1][s]}
    knowing |= {s for s in seats if a["secrets"]["hands"][s] != b["secrets"]["hands"][s]}
    if pirates[0] != pirates[1]:
        knowing |= pirates[0] | pirates[1]
    if "cult_cabin_search" in a["rituals_done"] and a["chips"] != b["chips"]:
        knowing.add(a["chips"].index("cult_leader"))
    if made[0] != made[1]:
        knowing |= {made[0].seat} | {move.player for move in made if isinstance(move, Convert)}
    discards = [sorted(map(str, view["secrets"]["discards"][-3:])) for view in (a, b)]
    tops = [view["secrets"]["draw_pile"][:1] for view in (a, b)]
    match made[0]:
        case moves.SearchCabin(captain, player) if who[0][player] != who[1][player]:
            knowing.add(captain)
        case moves.SendToMermaid(_, player) if discards[0] != discards[1]:
            knowing.add(player)
        case moves.LendTelescope(_, player) if tops[0] != tops[1]:
            knowing.add(player)
    return knowing


def secret_is_out(a, b, phase):
    """Whether the rules themselves have now shown everybody a difference."""
    public = ["resumes", "rituals_done", "flogged"]
    if phase == "guns_stash" and any(
        view["chips"].index("cult_leader") not in view["aboard"] for view in (a, b)
    ):
        public.append("guns")
    return "over" in (a["phase"], b["phase"]) or any(a[key] != b[key] for key in public)


def twins(secret, rng, players, **options):
    """After each move: both states with their stills, its phase, and who cannot tell them apart."""
    one = GAME.start(players, rng.randrange(10**6), **options)
    other = twin_of(one, secret, rng)
    a, b = seen(one, "all"), seen(other, "all")
    blind = [None, *(seat for seat in range(players) if seat not in informed(a, b))]
    while True:
        phase, made = a["phase"], twin_moves(one, other, secret, rng)
        (one, steps), (other, other_steps) = one.film(made[0]), other.film(made[1])
        a, b = seen(one, "all"), seen(other, "all")
        if secret_is_out(a, b, phase):
            return
        knowing = informed(a, b, made)
        blind = [seat for seat in blind if seat not in knowing]
        yield (one, steps), (other, other_steps), phase, blind, a != b


@pytest.mark.parametrize("secret", ["factions", "deck", "rituals", "choices"])
@pytest.mark.parametrize(
    ("players", "journey", "talk"),
    [*((*table, False) for table in TABLES), *((*table, True) for table in TALK_TABLES)],
)
def test_twin_games_look_alike_to_everybody_who_was_not_told(players, journey, talk, secret):
    rng = random.Random(f"{players} {journey} {secret}")
    compared = 0
    for _game in range(40):
        moments = twins(secret, rng, players, journey=journey, table_talk=talk)
        for (one, steps), (other, other_steps), phase, blind, differ in moments:
            seat = rng.choice(blind)
            assert len(steps) == len(other_steps)
            for step, other_step in zip(steps, other_steps, strict=True):
                assert seen(step, seat) == seen(other_step, seat)
            rare = steps and phase not in ("appoint", "bid", "tie", "offer", "steer")
            look = close_look if rng.random() < (0.4 if rare else 0.02) else glance
            assert not differences(one, other, seat, look)
            compared += differ
        if compared >= 100:
            break
    assert compared >= 100


@pytest.mark.parametrize("secret", ["factions", "deck", "choices"])
def test_a_bots_choice_and_hint_rest_on_nothing_that_its_seat_cannot_know(secret):
    def advice(state, seat):
        view = state.view(seat)
        move = GAME.bot(1).choose(view)
        return move, coach_of(GAME).taps(view, move), coach_of(GAME).reason(view, move)

    rng, phases = random.Random(secret), Counter()
    for _game in range(12):
        for (one, _), (other, _), _phase, blind, differ in twins(secret, rng, 7, table_talk=True):
            for seat in one.to_move[:1]:
                if differ and seat in blind:
                    assert advice(one, seat) == advice(other, seat)
                    phases[one.view().phase] += 1
    assert min(phases[phase] for phase in ("appoint", "bid", "offer", "steer", "talk")) >= 3


def test_a_list_of_options_that_shows_a_card_or_the_leader_is_kept_from_onlookers():
    rituals = [uprising("conversion"), uprising("guns_stash")]
    for state in (drawing(), steering(), appointing(characters={}), *rituals):
        assert state.decision.secret


def sailing(discard):
    """The lieutenant discards a card that nobody else ever sees."""
    state = drawing(table_talk=True, draw_pile=[DISARMED, RED_DRUNK, MERMAID, discard])
    claims = (moves.Claim(seat, ["red", "red"]) for seat in range(3))
    return state, [Offer(0, DISARMED), Offer(1, MERMAID), Steer(2, DISARMED), *claims]


def searching(swap):
    return entering("cabin_search", factions=chips(swap=swap)), [moves.SearchCabin(0, SAILOR)]


def peering(card):
    script = [moves.LendTelescope(0, 3), moves.DiscardTopCard(3)]
    return revealing(TELESCOPE, draw_pile=[card]), script


def converting(seat):
    return uprising("conversion"), [Convert(LEADER, seat)]


def sharing(swap):
    leader = chips(swap=swap).index("cult_leader")
    return uprising("guns_stash", factions=chips(swap=swap)), [ShareGuns(leader, (0, 1, 1))]


def holding_character(card):
    cards = ["bosun", card, "smuggler", "archivist", "mentor", "minstrel", "agitator"]
    return appointing(characters=dict(enumerate(cards))), [moves.Appoint(0, 1, 2)]


@pytest.mark.parametrize(
    ("twin", "secrets", "in_the_know"),
    [
        (sailing, (TELESCOPE, YELLOW), {1}),
        (searching, (None, (SAILOR, LEADER)), {0, SAILOR, LEADER}),
        (peering, (YELLOW, MERMAID), {3}),
        (converting, (1, 3), {1, 3, LEADER}),
        (sharing, (None, (SAILOR, LEADER)), {SAILOR, LEADER}),
        (holding_character, ("gunsmith", "look_out"), {1}),
    ],
)
def test_scenes_differ_only_for_those_who_know_the_secret(twin, secrets, in_the_know):
    def watched(secret, seat):
        state, script = twin(secret)
        chapter = perform(state, script)
        assert not chapter.flaws()
        steps = [Step(state, pause=True), *chapter.steps, Step(chapter.end, pause=True)]
        return [(frame.picture, frame.table, frame.turn) for frame in frames(steps, "en", seat)]

    one, other = secrets
    viewers = [None, *range(7)]
    assert {seat for seat in viewers if watched(one, seat) != watched(other, seat)} == in_the_know
