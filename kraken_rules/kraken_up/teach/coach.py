"""Kraken Up at the practice table: its choices as taps, and the bot's reasons."""

from kraken_rules.engine.cards.components import marked
from kraken_rules.engine.moves import Move
from kraken_rules.engine.prose import wording
from kraken_rules.engine.text import Text
from kraken_rules.kraken_up import terms
from kraken_rules.kraken_up.bot import Mind, card_of
from kraken_rules.kraken_up.components import BABY, FIXED, LAIR, MERMAID, TOP, Card
from kraken_rules.kraken_up.moves import Eat, Pick, Place
from kraken_rules.kraken_up.show.picture import sea
from kraken_rules.kraken_up.show.scenes import hand, survey
from kraken_rules.kraken_up.text import TEXT, _
from kraken_rules.kraken_up.view import View
from kraken_rules.teach.coach import Coach, Summary, Tap

MOST_BUTTONS = 8
_COACH = wording(TEXT, "coach")
QUESTIONS, REASONS = _COACH["questions"], _COACH["reasons"]
BRIEFING, ENDING = _COACH["briefing"], _COACH["ending"]


def taps(view: View, move: Move) -> tuple[Tap, ...]:
    if view.phase == "pick":
        assert isinstance(move, Pick)
        return _picking(view, move)
    card = card_of(view, Place(move.seat))
    question = QUESTIONS["use"]
    kraken, place = sea.spots(survey.WITH_PICKS, view.players, move.seat, card.height)
    if isinstance(move, Pick):
        return (Tap(question, _("Pick another card instead")),)
    if isinstance(move, Eat):
        return (Tap(question, _meal(view, move, card), kraken),)
    if card.height == LAIR:
        return (Tap(question, _("Place it in your lair"), place),)
    height = marked(card.height, card.checked)
    return (Tap(question, _("Place it at height {height}", height=height), place),)


def _picking(view: View, move: Pick) -> tuple[Tap, ...]:
    card, slots = card_of(view, move), hand.slots(view, move.seat)
    label = (
        _("{card}: food {food}, points {points}, height {height}")
        if card.kind == FIXED or card.points
        else _("{card}: food {food}, height {height}")
    )
    values = {"food": card.food, "points": card.points, "height": card.height or "L"}
    label = label.fill(
        card=terms.card_name(move.card), **{k: marked(v, card.checked) for k, v in values.items()}
    )
    tap = Tap(QUESTIONS["pick"], label, next(slot.spot() for slot in slots if slot.face == card))
    if len(slots) <= MOST_BUTTONS:
        return (tap,)
    group = _("A card of height {height}", height=values["height"])
    return Tap(QUESTIONS["pick"], group, hand.spot_of_height(slots, card.height)), tap


def _meal(view: View, move: Move, card: Card) -> Text:
    height = len(view.tentacles[move.seat]) + card.food
    if not card.food:
        return _("Eat it, without growing")
    if height >= TOP and view.ship:
        return _("Eat it and reach the ship")
    return _("Eat it and grow to height {height}", height=min(height, TOP))


def temptations(view: View) -> list[Move]:
    """Second thoughts, once the others' cards are face up."""
    assert isinstance(view.seat, int)
    held = view.hands[view.seat] or ()
    return [Pick(view.seat, card) for card in held[:1] if view.phase == "use"]


def reason(view: View, move: Move) -> Text:
    mind, card = Mind(view), card_of(view, move)
    eats = mind.would_eat(card) if isinstance(move, Pick) else isinstance(move, Eat)
    return _why_eat(mind, card) if eats else _why_place(mind, card)


def _why_eat(mind: Mind, card: Card) -> Text:
    height = min(TOP, mind.height + card.food)
    reached = [each for each in mind.hanging if mind.height < each.height <= height]
    if height == TOP and mind.view.ship:
        return REASONS["eat_to_ship"]
    if reached:
        names = [terms.card_name(name) for name in dict.fromkeys(c.name for c in reached)]
        return REASONS["eat_to_reach"].fill(cards=names)
    if card.food and mind.turns and height < TOP:
        return REASONS["eat_to_grow"].fill(height=height)
    return REASONS["no_gain"]


def _why_place(mind: Mind, card: Card) -> Text:
    if card.height > mind.height:
        if not mind.can_reach(card):
            return REASONS["no_gain"]
        return REASONS["place_high"]
    if card.kind == BABY:
        return REASONS["place_baby"]
    if card.kind == MERMAID:
        return REASONS["place_mermaid"]
    points = marked(card.points, card.checked)
    if card.height == LAIR:
        return REASONS["place_in_lair"].fill(points=points)
    return REASONS["place_low"].fill(points=points)


def rank(view: View, move: Move) -> int:
    """Cards come as they lie in the hand."""
    held = view.box.in_order(view.hands[move.seat] or ())
    return held.index(move.card) if isinstance(move, Pick) else 0


def briefing(view: View) -> Summary:
    return Summary([BRIEFING["hand"].fill(count=view.hand_size)])


def ending(view: View) -> Summary:
    assert view.outcome is not None
    scores, winners = view.scores, [view.name(seat) for seat in view.outcome.winners]
    ranked = sorted(range(view.players), key=lambda seat: -scores[seat].total)
    totals = [marked(scores[seat].total, not view.box.invented) for seat in ranked]
    sums = [
        ENDING["score"].fill(**scores[seat]._asdict()).fill(player=view.name(seat), total=total)
        for seat, total in zip(ranked, totals, strict=True)
    ]
    if len(winners) > 1:
        shared = ENDING["shared"].fill(players=winners, best=totals[0])
        return Summary([shared, *sums], rules=["score.tie"])
    won = ENDING["winner"].fill(player=winners[0], best=totals[0], next=totals[1])
    return Summary([won, *sums], rules=["score.winner"])


COACH = Coach(taps, temptations, reason, rank, briefing=briefing, ending=ending)
