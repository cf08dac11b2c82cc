"""Set positions and random games.

Unless a test says otherwise there are 7 players: sailors in seats 0-3, pirates in 4 and 5 and
the cult leader in 6. Seat 0 is captain, 1 lieutenant and 2 navigator.
"""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, product

import pytest

import kraken_rules
from kraken_rules.feed_the_kraken import moves
from kraken_rules.feed_the_kraken.moves import Appoint, Bid, Jump, Offer, Reveal, ShutEyes, Steer
from tests.engine.helpers import one_a_phase, play, play_at_random, seen, swapped

GAME = kraken_rules.game("feed-the-kraken")

YELLOW = "yellow uprising"
BLUE_DRUNK = "blue drunk"
DISARMED = "blue disarmed"
RED_DRUNK = "red drunk"
MERMAID = "red mermaid"
TELESCOPE = "red telescope"
ARMED = "red armed"
COLOURS = ("blue", "red", "yellow")

DECKS = {
    "quick": Counter(
        {YELLOW: 5, BLUE_DRUNK: 3, DISARMED: 2, RED_DRUNK: 5, MERMAID: 2, TELESCOPE: 2}
    ),
    "long": Counter(
        {YELLOW: 6, BLUE_DRUNK: 4, DISARMED: 2, RED_DRUNK: 5, MERMAID: 2, TELESCOPE: 2, ARMED: 2}
    ),
}
RITUALS = Counter(conversion=3, guns_stash=1, cult_cabin_search=1)
TABLES = [(n, "quick") for n in range(5, 12)] + [(n, "long") for n in range(7, 12)]
every_table = pytest.mark.parametrize(("players", "journey"), TABLES)
CHARACTER_TABLES = [(5, "quick"), (7, "quick"), (9, "long")]
TALK_TABLES = [(5, "quick"), (8, "long")]

# Each character with the window that it needs. None is any moment.
MOMENT = {
    card: window
    for window, cards in {
        None: "kleptomaniac gunslinger gunsmith look_out mentor",
        "before_appointment": "herbalist consultant",
        "after_appointment": "chief_cook minstrel agitator equalizer debt_collector",
        "after_bids": "troublemaker peacemaker rabble_rouser master_strategist instigator",
        "before_draw": "bosun smuggler archivist",
        "yellow_card": "spiritualist",
    }.items()
    for card in cards.split()
}

SAILOR, PIRATE, LEADER = 3, 4, 6

# From here a blue card enters the space.
BEFORE = {
    "cabin_search": {"ship": "C-2"},
    "feed_the_kraken": {"ship": "C-6"},
    "flogging": {"ship": "W2-6", "journey": "long"},
    "off_with_the_tongue": {"ship": "W1-5", "journey": "long"},
}


def chips(players=7, swap=None):
    """Sailors first, then pirates, then any cultist, and the leader last."""
    pirates = {5: 2, 6: 2, 7: 2, 8: 3, 9: 3, 10: 4, 11: 4}[players]
    rest = ["pirate"] * pirates + ["cultist"] * (players == 11) + ["cult_leader"]
    dealt = ["sailor"] * (players - len(rest)) + rest
    return swapped(dealt, *swap) if swap else dealt


def all_but(*cards, journey="quick"):
    return list((DECKS[journey] - Counter(cards)).elements())


def only_aboard(*seats, players=7):
    return {"eliminated": [seat for seat in range(players) if seat not in seats]}


def appointing(
    players=7, *, journey="quick", seed=1, luck=None, names=None, table_talk=False, **position
):
    """A position with `characters`, even an empty one, is played with them."""
    position = {"captain": 0, "factions": chips(players)} | position
    position = {key: value for key, value in position.items() if value is not None}
    options = {"journey": journey, "characters": "characters" in position, "table_talk": table_talk}
    return GAME.start(players, seed, luck=luck, names=names, position=position, **options)


def bidding(players=7, **position):
    return appointing(players, **{"step": "bid", "lieutenant": 1, "navigator": 2} | position)


def drawing(players=7, **position):
    return bidding(players, step="draw", **position)


def steering(players=7, **position):
    return offer(drawing(players, **position))


def revealing(card, players=7, **position):
    return bidding(players, step="reveal", card=card, **position)


def entering(action, players=7, card=DISARMED, **position):
    state = revealing(card, players, **BEFORE[action] | position)
    assert seen(state)["phase"] == action
    return state


def uprising(ritual, players=7, **position):
    return revealing(YELLOW, players, **{"rituals": [ritual]} | position)


def bid(state, bids=None):
    """Whoever is not named bids nothing."""
    bids = bids or {}
    assert set(bids) <= set(state.to_move)
    return play(state, *(Bid(seat, bids.get(seat, 0)) for seat in state.to_move))


def offer(state, card=None):
    """Everybody offers `card`, or else their first one."""
    for seat in state.to_move:
        legal = state.legal_moves(seat)
        state = state.play(Offer(seat, card) if Offer(seat, card or "") in legal else legal[0])
    return state


def navigate(state, card):
    state = offer(state, card)
    return state.play(Steer(state.to_move[0], card))


def sail_round(state, lieutenant, navigator, card):
    """From the appointment to the reveal of `card`, with no gun shown."""
    return navigate(bid(state.play(Appoint(state.to_move[0], lieutenant, navigator))), card)


def talking(first, second, card, **position):
    """Captain and lieutenant hold these pairs, and offer the first card. `card` is revealed."""
    state = drawing(table_talk=True, draw_pile=[*first, *second], **position)
    team = [seen(state)[post] for post in ("captain", "lieutenant", "navigator")]
    return play(state, Offer(team[0], first[0]), Offer(team[1], second[0]), Steer(team[2], card))


def eyes_shut(state, move=None):
    """A ritual in which only `move` is made."""
    for seat in state.to_move:
        state = state.play(move if move and move.seat == seat else ShutEyes(seat))
    return state


def words(faces):
    return [f"{face['colour']} {face['action'].removeprefix('cult_')}" for face in faces]


def hand(state, seat):
    return sorted(words(seen(state, seat)["hand"]))


def pile(state, name):
    return words(seen(state, "all")["secrets"][name])


def resume(state, seat):
    return words(seen(state)["resumes"][seat])


def glimpses(state, seat):
    return [sorted(words(glimpse["cards"])) for glimpse in seen(state, seat)["glimpses"]]


def known(state, seat):
    """The newest (chip, faction) that `seat` has learnt of each other seat."""
    return {fact["seat"]: (fact["chip"], fact["faction"]) for fact in seen(state, seat)["known"]}


def targets(state, seat):
    return sorted(move.player for move in state.legal_moves(seat))


@cache
def every_move(players, seat):
    """Moves of every kind for `seat`, possible or not."""
    seats = range(-1, players + 1)
    picks = (
        moves.StrikeOut,
        moves.AppointEmergency,
        moves.SearchCabin,
        moves.Flog,
        moves.CutTongue,
        moves.FeedKraken,
        moves.SendToMermaid,
        moves.LendTelescope,
        moves.Convert,
        moves.PayGun,
    )
    shares = [
        *(s for n in range(4) for s in combinations_with_replacement(range(players), n)),
        (0, 0, 0, 0),
        (0, 1, players),
        (-1, 0, 1),
    ]
    claims = [c for n in range(5) for c in combinations_with_replacement(COLOURS, n)]
    groups = [(), (0,), (1,), (-1,), (players,), (0, 1), (1, 1), (0, players), (0, 1, 2)]
    return (
        *(Appoint(seat, *team) for team in product([*seats, None], repeat=2)),
        *(Bid(seat, guns) for guns in range(-1, 42)),
        *(kind(seat, other) for kind in picks for other in seats),
        *(kind(seat, card) for kind in (Offer, Steer) for card in [*DECKS["long"], "joker", ""]),
        *(kind(seat) for kind in (Jump, moves.LeaveTopCard, moves.DiscardTopCard, ShutEyes)),
        *(moves.ShareGuns(seat, share) for share in shares),
        *(moves.Claim(seat, colours) for colours in [*claims, ("red", "green")]),
        *(kind(seat) for kind in (moves.Pass, moves.AddGuns, moves.Redraw)),
        *(Reveal(seat, card, named) for card in [*MOMENT, "captain", ""] for named in groups),
    )


def calm_choice(rng, legal):
    """Few mutinies, few jumps and characters kept for later, as at a real table."""
    tame = [m for m in legal if not isinstance(m, Jump | Reveal) and not getattr(m, "guns", 0)]
    return rng.choice(tame if tame and rng.random() < 0.8 else legal)


def play_out(state, seed):
    """Even seeds play calmly, and odd ones blindly."""
    return play_at_random(state, seed) if seed % 2 else play_at_random(state, seed, calm_choice)


@cache
def random_games(players, journey, characters=False, table_talk=False):
    """Games from the set-up, then from positions that chance seldom reaches."""
    seeds = range(players * 100, players * 100 + (2 if characters else 6))
    options = {"journey": journey, "table_talk": table_talk}
    starts = [GAME.start(players, seed, characters=characters, **options) for seed in seeds]
    positions = [
        only_aboard(0, 1, 2, players=players) | {"tongueless": [1]},
        {"guns": [38, 1] + [0] * (players - 2), "rituals": ["guns_stash"]},
        {"discards": all_but(journey=journey), "searched": list(range(players))},
    ]
    if characters:
        positions = [position | {"characters": {}} for position in positions]
        # These cards hand a decision to a player; the Debt Collector only to one with one gun.
        asking = ["debt_collector", "instigator", "archivist", "look_out"]
        positions.append({"guns": [1] * players, "characters": dict(enumerate(asking))})
    starts += [appointing(players, seed=players, **options, **each) for each in positions]
    return tuple(play_out(state, 10 * players + index) for index, state in enumerate(starts))


def one_state_a_phase(*table):
    return one_a_phase(random_games(*table))


def nothing_is_made_or_lost(view):
    """Of an all-seeing view."""
    secrets = view["secrets"]
    piles = [secrets[name] for name in ("draw_pile", "discards", "logbook")]
    faces = [face for held in piles + secrets["hands"] + view["resumes"] for face in held]
    assert Counter(words(faces)) == DECKS[view["journey"]]
    assert Counter(secrets["rituals"] + view["rituals_done"]) == RITUALS
    assert sum(view["guns"]) + view["supply"] == 40
    assert min(*view["guns"], view["supply"]) >= 0
    # Feeding the leader ends the game before any guns are put away.
    if view["winners"] is None:
        assert sum(view["guns"][seat] for seat in view["aboard"]) == sum(view["guns"])
