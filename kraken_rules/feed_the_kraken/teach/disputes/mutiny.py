"""A mutiny, with ties, tongues and characters."""

from typing import Any

from kraken_rules.engine.moves import Seat
from kraken_rules.feed_the_kraken.components import CHARACTERS, CREW_CARDS, GUNS
from kraken_rules.feed_the_kraken.game import GAME
from kraken_rules.feed_the_kraken.moves import Bid, Reveal, StrikeOut
from kraken_rules.feed_the_kraken.show.picture import pieces
from kraken_rules.feed_the_kraken.teach.disputes import crew
from kraken_rules.feed_the_kraken.teach.disputes.crew import FORM, TILES
from kraken_rules.feed_the_kraken.view import View
from kraken_rules.show.drawing import Picture
from kraken_rules.teach.referee.dispute import Dispute
from kraken_rules.teach.referee.facts import YES_OR_NO, numbers
from kraken_rules.teach.referee.hearing import Hearing

PICKS = {"minstrel": 2, "agitator": 2, "troublemaker": 1, "peacemaker": 1, "instigator": 1}
OWNED = ("master_strategist", "gunsmith")  # these act on their owner
COUNTING = ("equalizer", "troublemaker", "peacemaker", "rabble_rouser", "instigator")
# The events that change what the bids count for, or how many a mutiny takes.
TWISTS = ("equalized", "doubled", "pacified", "roused", "guns_added", "guns_added_double")


def _guns(hearing: Hearing, bids: list[int]) -> list[int]:
    """Only the Agitator and the Instigator make it matter what is not in the fist."""
    guns = list(bids)
    known: list[Seat] = []
    for seat, fact in zip(_picks(hearing, "instigator"), ("owned", "owned-again"), strict=False):
        if seat not in (hearing.seat("captain"), *known):
            guns[seat] = hearing.number(fact)
            known.append(seat)
            hearing.require(guns[seat] >= bids[seat], "owned", player=hearing.names[seat])
    spared = [hearing.seat("captain"), *known, *_picks(hearing, "minstrel")]
    if idle := [s for s in _picks(hearing, "agitator") if not bids[s] and s not in spared]:
        for seat in idle:
            guns[seat] = int(hearing.word(f"armed-{seat + 1}") == "yes")
    hearing.require(sum(guns) <= GUNS, "guns", n=GUNS)
    # Somebody has to be asked for a bid, or the engine cannot say why one is not allowed.
    for seat in crew.crew(hearing):
        if not guns[seat] and seat not in known + idle and sum(guns) < GUNS:
            guns[seat] = 1
    return guns


def _uses(hearing: Hearing) -> list[tuple[str, list[Seat]]]:
    """Each reveal, with its picks."""
    cards, uses = hearing["characters"], []
    for index, card in enumerate(cards):
        fact = f"{card}-again" if card in cards[:index] else card
        uses.append((card, hearing.seats(fact) if card in PICKS else []))
    return uses


def _picks(hearing: Hearing, card: str) -> list[Seat]:
    return [seat for used, picks in _uses(hearing) if used == card for seat in picks]


def _reveal(hearing: Hearing, holders: dict[str, Seat], window: str) -> None:
    for card, picks in _uses(hearing):
        if CHARACTERS[card] == window:
            if holders[card] in hearing.view.revealed:
                hearing.play(Reveal(holders["mentor"], "mentor", (holders[card],)))
                hearing.cite("character.mentor")
            hearing.play(Reveal(holders[card], card, tuple(picks)))
            if hearing.view.phase == "add_guns":
                hearing.play(hearing.pick())
    if hearing.view.window == window:
        crew.close_window(hearing)


def hear(hearing: Hearing) -> None:
    cards, bids = hearing["characters"], hearing.by_seat("bids")
    position = crew.aboard(hearing) | {"tongueless": crew.tongueless(hearing)}
    crew.on_board(hearing, hearing.seats("bids"))
    repeats = len(cards) - len(set(cards))
    hearing.require(repeats <= 1, "mentor")
    held = [*dict(_uses(hearing)), *["mentor"] * repeats]
    holders = crew.dealt(hearing, held, {c: hearing.seat(c) for c in cards if c in OWNED})
    position["guns"] = _guns(hearing, bids)
    if "gunsmith" in holders:
        position["revealed"] = [holders["gunsmith"]]
    if not crew.crew(hearing):
        crew.start(hearing, position, {})
        return
    crew.start(hearing, position | {"step": "bid", **crew.team(hearing)}, holders)
    _reveal(hearing, holders, "after_appointment")
    asked = hearing.state.to_move if hearing.view.phase == "bid" else ()
    unasked = [seat for seat, guns in enumerate(bids) if guns and seat not in asked]
    for seat in (*unasked, *asked):
        hearing.play(Bid(seat, bids[seat]))
    _reveal(hearing, holders, "after_bids")
    _cite(hearing, holders, bids)
    count = _count(hearing)
    hearing.add(*TWISTS, "tongueless_bid")
    while hearing.view.phase == "tie":
        hearing.play(hearing.pick(lambda move: _name(hearing, move)))
    if spent := hearing.last("guns_spent"):
        stays = hearing.last("captain_survives")
        captain = hearing.names[hearing.view.captain]
        hearing.say(
            "captain_stays" if stays else "mutiny", captain=captain, n=spent.facts["n"], **count
        )
        hearing.add("guns_refunded")
        hearing.mention("off_duty.effect")
    else:
        captain = hearing.names[hearing.seat("captain")]
        hearing.say("no_mutiny" if count else "no_bids", captain=captain, **count)


def _count(hearing: Hearing) -> dict[str, int]:
    """As it stood when the last character had been revealed. Empty if no fist was opened."""
    views: list[Any] = [step.state.view() for step in hearing.told]
    counted = [v for v in views if v.worth and v.last_step()[0].kind in ("bids_shown", *TWISTS)]
    if not counted:
        return {}
    return {"total": sum(dict(counted[-1].worth).values()), "needed": counted[-1].threshold}


def _name(hearing: Hearing, move: StrikeOut) -> str:
    return hearing.names[move.player]


def _cite(hearing: Hearing, holders: dict[str, Seat], bids: list[int]) -> None:
    if tie := hearing.last("tie", "tie_at_zero"):
        hearing.verdict = hearing.caption(tie)
    mutiny = not hearing.last("no_mutiny", "no_bids")
    counting = [card for card in hearing["characters"] if card in COUNTING]
    smaller_crew = CREW_CARDS[max(len(hearing.view.aboard), min(CREW_CARDS))]
    if mutiny or (not counting and sum(bids) < smaller_crew.threshold):
        hearing.waive("mutiny.fixed_threshold")
    added = [event.facts["player"] for event in hearing.all_of("guns_added", "guns_added_double")]
    if mutiny and any(bids[seat] or seat in added for seat in _picks(hearing, "troublemaker")):
        hearing.cite("character.double_bid")
    if len(counting) > 1 or hearing.last("guns_kept"):
        hearing.cite("character.one_bid", decides=len(counting) > 1)
    if any(fact.startswith("armed-") for fact in hearing.asked):
        hearing.cite("character.few_guns")
    if mutiny and "gunsmith" in holders and not bids[smith := holders["gunsmith"]]:
        hearing.cite("character.turned_back", decides=smith not in added)


def draw(hearing: Hearing, view: View) -> Picture:
    shown = dict(view.worth) if view.bids_shown else dict(enumerate(hearing.by_seat("bids")))
    over = any(event.kind in ("guns_spent", "no_mutiny") for event in view.events)
    figures = {seat: TILES["bid"].fill(n=n) for seat, n in shown.items() if n and not over}
    return crew.draw(hearing, view, ["captain"], figures, emblem=pieces.icon("gun", 0, 0))


MUTINY = Dispute(
    "mutiny",
    "mutiny.threshold mutiny map.tongue character.outside_the_bid character.double_bid "
    "character.one_bid character.mentor "
    + " ".join(f"character.{c}" for c in (*PICKS, *OWNED, *COUNTING)),
    (
        crew.PLAYERS,
        crew.CAPTAIN,
        FORM.counts("bids", None, GUNS),
        crew.TONGUELESS,
        crew.OVERBOARD,
        crew.characters("minstrel", "agitator", *COUNTING, *OWNED, repeats=2),
        *(FORM.some(card, least=n, most=n, later=True) for card, n in PICKS.items()),
        *(
            FORM.some(f"{card}-again", label="again", least=n, most=n, later=True)
            for card, n in PICKS.items()
        ),
        *(FORM.one(card, later=True) for card in OWNED),
        FORM.one("owned", numbers(range(16)), later=True),
        FORM.one("owned-again", numbers(range(16)), later=True),
        *FORM.per_seat("armed", YES_OR_NO, GAME.players[-1]),
    ),
    hear,
    "alone sitting_out agitated not_bidding spared equalized no_bids bids_shown doubled pacified "
    "roused strategist instigated guns_added guns_added_double guns_kept no_mutiny tongueless_bid "
    "captain_survives mutiny tie tie_at_zero struck_and_strikes struck last_standing guns_spent "
    "guns_refunded",
    draw,
)
