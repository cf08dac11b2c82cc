"""Feed the Kraken at the practice table: its moves as taps, and the bot's reasons."""

from collections.abc import Iterator

from kraken_rules.engine.moves import Move, Seat
from kraken_rules.engine.prose import rulebook, wording
from kraken_rules.engine.text import Text
from kraken_rules.feed_the_kraken import moves, terms
from kraken_rules.feed_the_kraken.bot import PATIENCE, Mind
from kraken_rules.feed_the_kraken.components import BOARDS, CHARACTERS, COLOUR, COLOURS
from kraken_rules.feed_the_kraken.show import scenes
from kraken_rules.feed_the_kraken.show.scenes import close_up, table
from kraken_rules.feed_the_kraken.suspicion import navigations
from kraken_rules.feed_the_kraken.teach import summaries
from kraken_rules.feed_the_kraken.text import TEXT, _, ngettext
from kraken_rules.feed_the_kraken.view import View
from kraken_rules.show.drawing import Spot
from kraken_rules.teach.coach import AnyMoment, Coach, Roles, Tap

_COACH = wording(TEXT, "coach")
QUESTIONS, ANSWERS, REASONS = _COACH["questions"], _COACH["answers"], _COACH["reasons"]
# The questions of a character who picks more than one player.
PICKS = {
    "herbalist": ("sign_from", "sign_to"),
    "minstrel": ("pick_two", "pick_two"),
    "agitator": ("pick_two", "pick_two"),
    "spiritualist": ("pick_two", "pick_two", "guns_to"),
}
GUNS = ngettext("{n} gun", "{n} guns")
# Any other move has a reason under its own name.
SHARED_REASONS: dict[type[Move], str] = {
    **dict.fromkeys((moves.Appoint, moves.AppointEmergency), "best_team"),
    **dict.fromkeys((moves.Offer, moves.Steer), "best_card"),
    **dict.fromkeys((moves.SearchCabin, moves.Flog), "unsure"),
    **dict.fromkeys((moves.StrikeOut, moves.CutTongue, moves.FeedKraken), "foe"),
    **dict.fromkeys((moves.SendToMermaid, moves.LendTelescope, moves.PayGun), "friend"),
    moves.Redraw: "discard_top_card",
}


def taps(view: View, move: Move) -> tuple[Tap, ...]:
    question = QUESTIONS[view.phase or ""].fill(needed=view.threshold)
    if view.phase == "window" and (own := view.characters[move.seat]):
        # Its button has been pressed, so "Yes" goes without saying.
        last = view.legal_moves[-1]
        if any_moment(view) and isinstance(last, moves.Reveal) and last.players:
            question = QUESTIONS["pick_at_once"]
            question = question.fill(character=terms.CHARACTERS[own], power=_power(own))
            if isinstance(move, moves.Reveal):
                return (_player(view, question, move.players[0]),)
            return (Tap(question, ANSWERS["not_now"]),)
        question = question.fill(character=terms.CHARACTERS[own], power=_power(own))
    match move:
        case moves.Appoint(_seat, lieutenant, navigator):
            second = _player(view, QUESTIONS["navigator"], navigator)
            both = _player(view, question, lieutenant), second
            return both if view.lieutenant is None else both[1:]  # the Consultant has named one
        case moves.AppointEmergency(_seat, player) | moves._Pick(_seat, player):
            return (_player(view, question, player),)
        case moves.Bid(_seat, guns):
            return (Tap(question, GUNS.fill(n=guns)),)
        case moves.Offer(seat, card) | moves.Steer(seat, card):
            return (Tap(question, _card(view, card), scenes.card_spot(view, seat, card)),)
        case moves.Claim(_seat, colours):
            true = colours == navigations(view)[-1].held
            label = _("{colours} (the truth)") if true else _("{colours} (a lie)")
            return (Tap(question, label.fill(colours=[terms.COLOURS[c] for c in colours])),)
        case moves.Pass() if view.phase == "talk":
            return (Tap(question, _("Say nothing")),)
        case moves.ShareGuns(_seat, players):
            return tuple(_shares(view, players))
        case moves.Reveal(_seat, character, players):
            asked = zip(PICKS.get(character, ("pick",)), players, strict=False)
            picks = (_player(view, QUESTIONS[q], seat, q == "pick_two") for q, seat in asked)
            plaque = _around(table.MIDDLE, 260, 60)
            # Once there are bids, they lie where the card was.
            return (Tap(question, _("Yes"), None if view.bids else plaque), *picks)
        case moves.LeaveTopCard() | moves.DiscardTopCard():
            pile = close_up.DECK if isinstance(move, moves.LeaveTopCard) else close_up.DISCARDS
            return (Tap(question, ANSWERS[move.kind], _around(pile, 84, 126)),)
    return (Tap(question, ANSWERS[move.kind]),)


def _around(middle: tuple[float, float], width: int, height: int) -> Spot:
    return Spot(middle[0] - width / 2, middle[1] - height / 2, width, height)


def _power(character: str) -> Text:
    return rulebook(TEXT).rules[f"character.{character}"].statement


def any_moment(view: View) -> AnyMoment | None:
    seat = view.seat
    assert isinstance(seat, int)
    own = view.characters[seat] if view.characters else None
    if own is None or CHARACTERS[own] or seat in view.revealed or is_out(view) or view.outcome:
        return None
    return AnyMoment("window", ANSWERS["reveal"].fill(character=terms.CHARACTERS[own]), _power(own))


def is_out(view: View) -> bool:
    return view.seat not in view.aboard


def _player(view: View, question: Text, seat: Seat | None, any_order: bool = False) -> Tap:
    if seat is None:
        return Tap(question, _("Nobody"))
    return Tap(question, view.name(seat), scenes.seat_spot(view, seat), any_order)


def _card(view: View, card: str) -> Text:
    """Its name, and what awaits the ship where its arrow leads."""
    board, name = BOARDS[view.journey], terms.CARDS[card]
    space = board.arrows[view.ship][COLOUR[card]]
    if side := board.goals.get(space):
        return _("{card} (winners: {side})", card=name, side=terms.SIDES[side])
    if action := board.actions.get(space):
        return _("{card} (next space: {action})", card=name, action=terms.MAP_ACTIONS[action])
    return name


def _shares(view: View, players: tuple[Seat, ...]) -> Iterator[Tap]:
    for given, seat in enumerate(players):
        yield _player(view, QUESTIONS["share"].fill(n=len(players) - given), seat, any_order=True)


def temptations(view: View) -> Iterator[Move]:
    if not view.legal_moves:
        return
    first = view.legal_moves[0]
    me = first.seat
    match first:
        case moves.Appoint(_me, _lieutenant, navigator):
            if view.lieutenant is None:
                yield from (moves.Appoint(me, seat, navigator) for seat in (me, *view.off_duty))
            teams = (move for move in view.legal_moves if isinstance(move, moves.Appoint))
            for named in dict.fromkeys(team.lieutenant for team in teams):
                yield from (moves.Appoint(me, named, seat) for seat in (named, *view.off_duty))
        case moves.AppointEmergency():
            yield from (
                moves.AppointEmergency(me, s) for s in (me, view.lieutenant) if s is not None
            )
        case moves.Bid():
            yield from (moves.Bid(me, guns) for guns in (0, len(view.legal_moves) + first.guns))
        case moves.StrikeOut():
            outbid = [seat for seat, guns in view.bids if guns and seat not in view.tied]
            yield from (moves.StrikeOut(me, seat) for seat in outbid[:2])
        case moves.Convert():
            safe = [seat for seat in view.unconvertible if seat in view.aboard and seat != me]
            yield from (moves.ShutEyes(me), *(moves.Convert(me, seat) for seat in safe[:3]))
        case moves._Pick() if view.phase != "pay":
            yield type(first)(me, me)
    match view.legal_moves[-1]:
        case moves.Reveal(_me, "instigator") if view.captain is not None:
            yield moves.Reveal(me, "instigator", (view.captain,))
        case moves.Reveal(_me, "consultant"):
            yield from (moves.Reveal(me, "consultant", (seat,)) for seat in view.off_duty)


def reason(view: View, move: Move) -> Text:
    mind = Mind(view)
    match move:
        case moves.Bid(_seat, guns) if guns and not mind.wanted_bid:
            return REASONS["forced_bid"]
        case moves.Bid() if mind.mutinies >= PATIENCE:
            return REASONS["patience"]
        case moves.Bid(_seat, 0):
            return REASONS["content"]
        case moves.Bid() if any(mind.goal(colour) for colour in COLOURS):
            return REASONS["last_card"]
        case moves.Bid() | moves.AddGuns():
            others = (seat for seat in mind.team if seat != move.seat)
            return REASONS["rebel"].fill(player=view.name(min(others, key=mind.trust.__getitem__)))
        case moves.Offer(_seat, card) | moves.Steer(_seat, card) if (
            mind.goal(COLOUR[card]) == mind.side
        ):
            return REASONS["winning_card"]
        case moves.Claim(_seat, colours) if colours != mind.last_navigation.held:
            return REASONS["lie"]
        case moves.Claim():
            return REASONS["truth"]
        case moves.FeedKraken(_seat, player) if mind.side == "cult" and mind.leader(player):
            return REASONS["feed_leader"].fill(player=view.name(player))
        case moves.FeedKraken() if mind.side != "cult":
            return REASONS["feed_enemy"]
        case moves.Pass():
            passes = {"add_guns": "content", "redraw": "leave_top_card"}
            return REASONS[passes.get(view.phase or "", "too_little")]
    usual = REASONS[SHARED_REASONS.get(type(move), move.kind)]
    return usual.fill(player=view.name(move.player)) if isinstance(move, moves._Pick) else usual


ROLES = {name: terms.FACTIONS[name] for name in ("sailor", "pirate", "cult_leader")}


def role(view: View) -> Text | None:
    """A convert is simply of the cult."""
    return ROLES.get(view.faction or "") or terms.SIDES.get(view.side or "")


COACH = Coach(
    taps,
    temptations,
    reason,
    switches={"table_talk": (_("Table talk"), True), "characters": (_("Characters"), False)},
    roles=Roles(_("Your faction"), _("You are {player}. Your faction: {role}."), ROLES, role),
    briefing=summaries.briefing,
    ending=summaries.ending,
    is_out=is_out,
    any_moment=any_moment,
)
