"""Events put into words."""

from collections.abc import Iterable
from typing import Any

from kraken_rules.engine.cards.components import marked
from kraken_rules.engine.prose import wording
from kraken_rules.engine.table import Event
from kraken_rules.engine.text import Text, say, tally
from kraken_rules.kraken_up import terms
from kraken_rules.kraken_up.components import HAND
from kraken_rules.kraken_up.text import TEXT, _
from kraken_rules.kraken_up.view import View
from kraken_rules.show.scene import Moment

_STORY = wording(TEXT, "story")
CAPTIONS, PROMPTS = _STORY["captions"], _STORY["prompts"]

UNSPOKEN = ("own_hand",)  # the picture shows a hand better


def prompt(view: View) -> Text:
    return PROMPTS[view.phase or "no_decision"]


def turn(moment: Moment[View]) -> Text:
    view = moment.view
    if not view.round or moment.kind == "dealt":
        return _("Set-up")
    if view.scored:
        return _("Scoring")
    if _round_is_over(view):
        return _("Round {round} · End of the round", round=view.round)
    # A hand counts the turns, and loses its card only when the pick is laid down.
    to_pick = view.phase == "pick" and not moment.events
    number = max(1, HAND[view.players] - view.hand_size + to_pick)
    return _("Round {round} · Turn {turn}", round=view.round, turn=number)


def _round_is_over(view: View) -> bool:
    sweeping = ("retracted", "retracted_empty", "lost")
    kinds = (event.kind for event in reversed(view.events) if event.kind not in sweeping)
    return next(kinds, "") == "round_over"


def caption(event: Event, view: View) -> Text:
    facts = event.facts
    words = {key: _words(key, value, view) for key, value in facts.items()}
    if event.kind == "ate":
        words["n"] = marked(facts["n"], view.box.cards[facts["card"]].checked)
    if "share" in facts:
        words["share"] = marked(facts["share"], facts["prize"].checked)
    return CAPTIONS[event.kind].fill(**words)


def _card(card: str, view: View) -> object:
    face = view.box.cards[card]
    return marked(terms.card_name(face.name), face.checked)


def _cards(cards: Iterable[str], view: View) -> list[object]:
    return tally(view.box.in_order(tuple(cards)), lambda card: _card(card, view))


def _each(view: View, pairs: Iterable[tuple[int, object]]) -> list[Text]:
    return [_("{player} ({what})", player=view.name(seat), what=what) for seat, what in pairs]


def _words(key: str, value: Any, view: View) -> object:
    box = view.box
    match key:
        case "player" | "first" | "second":
            return view.name(value)
        case "players":
            return [view.name(seat) for seat in value]
        case "card":
            return _card(value, view)
        case "cards":
            return _cards(value, view)
        case "picks":
            return _each(view, enumerate(_card(card, view) for card in value))
        case "piece" | "prize":
            return marked(*value)
        case "tips":
            return _each(view, ((s, marked(n, n not in box.invented_tentacles)) for s, n in value))
        case "sums":
            return _each(view, enumerate(marked(points, not box.invented) for points in value))
    return value


def summary(view: View, lang: str) -> str:
    """The picture in words, for those who cannot see it."""
    lines = [_("Ship cards left: {n}.", n=len(view.ship))]
    for seat in range(view.players):
        player, height = view.name(seat), len(view.tentacles[seat])
        lines.append(_("{player} is at height {height}.", player=player, height=height))
        hanging = view.hanging[seat]
        low = [card for card in hanging if view.box.cards[card].height <= height]
        piles = (
            (low, _("Within reach: {cards}.")),
            ([card for card in hanging if card not in low], _("Out of reach: {cards}.")),
            (view.lairs[seat], _("In the lair: {cards}.")),
            (view.hands[seat], _("In hand: {cards}.")),
        )
        lines += [words.fill(cards=_cards(cards, view)) for cards, words in piles if cards]
    return " ".join(say(line, lang) for line in [*lines, *view.notices()])
