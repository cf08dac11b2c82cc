"""The middle of the table: the bid, the cards in play, or what is said of them."""

from collections.abc import Sequence

from kraken_rules.engine.text import Text, say
from kraken_rules.feed_the_kraken import terms
from kraken_rules.feed_the_kraken.show.picture import pieces
from kraken_rules.feed_the_kraken.show.picture.pieces import icon
from kraken_rules.feed_the_kraken.text import _
from kraken_rules.feed_the_kraken.view import View
from kraken_rules.show.drawing import PAPER, at, box, label, shortened, tag, width_of
from kraken_rules.show.rows import row


def draw(view: View, lang: str) -> str:
    """Centred on 0,0, within 320 by 64."""
    if side := view.outcome and view.outcome.side:
        emblem = pieces.chip(pieces.SIDE_EMBLEM[side], 0, 0, 2.1)
        return _titled(emblem, _("Winners: {side}", side=terms.SIDES[side]), lang)
    if view.card and (view.phase == "talk" or view.talk()):
        return _talk(view, view.card, lang)
    if view.bids:
        return label(count(view).to(lang), 0, 3, 13, PAPER, bold=True)
    if any(view.hands) or view.logbook:
        return _cards_in_play(view, lang)
    if view.card:
        return _titled(pieces.card(view.card, 0, 0, 1.25), terms.CARDS[view.card], lang)
    return _key_to_posts(lang)


def count(view: View) -> Text:
    total = sum(guns for _seat, guns in view.worth) if view.bids_shown else "?"
    return _("Shown: {total} · Needed: {needed}", total=total, needed=view.threshold)


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def _titled(piece: str, title: Text, lang: str) -> str:
    words = capital(title.to(lang))
    left = -round(width_of(words, 15) + 54) // 2
    return at(left + 22, 0, piece) + label(words, left + 54, 5, 15, PAPER, anchor="start")


def bubble(colours: Sequence[str] | None, spoken: bool) -> str:
    """Round 0,0, with its tail at the top: a claim, a silence, or a turn to speak."""
    shape = box(-38, -18, 76, 36, PAPER, rx=10) + tag("path", d="M-6-17H6L0-26z", fill=PAPER)
    if colours:
        return shape + row([pieces.colour_card(colour) for colour in colours], 23)
    return shape + label("…" if spoken else "?", 0, 6, 18, bold=True)


def _name(name: Text | str, y: float, lang: str) -> str:
    return label(shortened(say(name, lang), 64), 0, y, 11.5, PAPER)


def _talk(view: View, card: str, lang: str) -> str:
    """The revealed card, and a speech bubble for each of the team who has spoken or is to."""
    said = {event.facts["player"]: event.facts.get("colours") for event in view.talk()}
    groups = []
    for seat in view.posts.values():
        group = _name(view.name(seat), -23, lang)
        if seat in said or seat in view.waiting_for:
            group += at(0, 8, bubble(said.get(seat), seat in said))
        groups.append(group)
    return pieces.card(card, -135, 0, 1.25) + row(groups, 86, 26)


def _cards_in_play(view: View, lang: str) -> str:
    def hand(cards: Sequence[str | None]) -> str:
        return row([pieces.card(card, 0, -10) for card in cards], 36)

    groups = [
        hand(cards) + _name(view.name(seat), 25, lang)
        for seat, cards in enumerate(view.hands)
        if cards
    ]
    if view.logbook:
        groups.append(hand(view.logbook) + label(_("Logbook").to(lang), 0, 25, 11.5, PAPER))
    return row(groups, 140)


def _key_to_posts(lang: str) -> str:
    key = [(pieces.badge(post, 0, -8, 1.2), name) for post, name in terms.POSTS.items()]
    key.append((icon("sign", 0, -8, 1.2), _("off duty")))
    return row([mark + label(name.to(lang), 0, 20, 11, PAPER) for mark, name in key], 80, -4)
