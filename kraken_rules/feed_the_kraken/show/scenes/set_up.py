"""What is taken out of the box at the set-up, named and counted."""

from collections.abc import Sequence

from kraken_rules.engine.text import Text
from kraken_rules.feed_the_kraken import terms
from kraken_rules.feed_the_kraken.components import CREW_CARDS, DECKS, RITUALS
from kraken_rules.feed_the_kraken.show.picture import pieces
from kraken_rules.feed_the_kraken.show.picture.pieces import icon
from kraken_rules.feed_the_kraken.show.scenes import props
from kraken_rules.feed_the_kraken.show.scenes.close_up import NOT_ON
from kraken_rules.feed_the_kraken.show.scenes.props import Parts, Scene
from kraken_rules.feed_the_kraken.text import _, ngettext
from kraken_rules.feed_the_kraken.view import View
from kraken_rules.show import marks
from kraken_rules.show.drawing import BRASS, at, label
from kraken_rules.show.rows import Row
from kraken_rules.show.scene import WIDTH, Moment


def _laid_out(
    moment: Moment[View], title: Text, things: Sequence[tuple[str, int | None]], lang: str
) -> Parts:
    """In rows of up to four, each thing with how many there are of it."""
    yield props.words(title.to(lang), 180, 20, 340, 17, bold=True)
    rows = [things[:4], things[4:]] if len(things) > 4 else [things]
    scale = {2: 1.7, 3: 1.35}.get(len(things), 1)
    for y, line_up in zip((90, 220) if len(rows) > 1 else (150,), rows, strict=True):
        places = Row(len(line_up), round(88 * scale), WIDTH / 2)
        for index, (piece, n) in enumerate(line_up):
            counted = piece + label(f"{n} ×", 0, 66, 16, BRASS, bold=True) if n else piece
            drawn, x = at(0, 0, counted, scale=scale), places.middle(index)
            yield marks.arrived(drawn, x, y, index) if moment.events else at(x, y, drawn)


def _named(piece: str, name: Text, lang: str) -> str:
    return piece + props.words(name.to(lang), 0, 34, 86, 11)


def deck(moment: Moment[View], lang: str) -> Parts:
    made = moment.view.draw_pile + moment.view.discards  # until then, a quiz may ask how many
    cards = DECKS[moment.view.journey].items()
    things = [(props.card(face, lang), n if made else None) for face, n in cards]
    return _laid_out(moment, _("The navigation deck"), things, lang)


def rituals(moment: Moment[View], lang: str) -> Parts:
    things = [
        (_named(pieces.ritual(name, 0, -20, 1.7), terms.RITUALS[name], lang), n)
        for name, n in RITUALS.items()
    ]
    return _laid_out(moment, _("Cult rituals"), things, lang)


def _chips(moment: Moment[View], lang: str) -> Parts:
    things = [
        (_named(pieces.chip(name, 0, -16, 3), terms.FACTIONS[name], lang), n)
        for name, n in moment.facts["pieces"]
    ]
    if moment.kind == "five_chips":
        things.append(
            (
                _named(
                    icon("bag", 0, -16, 2.8) + marks.struck(0, -12, 16), _("Put one away"), lang
                ),
                None,
            )
        )
        leader = pieces.chip("cult_leader", 0, -16, 3)
        things.append((_named(leader, terms.FACTIONS["cult_leader"], lang), 1))
    return _laid_out(moment, props.FACTIONS.name, things, lang)


def _flogging_cards(moment: Moment[View], lang: str) -> Parts:
    things = [
        (_named(pieces.not_on_side(side, 0, -16, 3), name, lang), None)
        for side, name in NOT_ON.items()
    ]
    return _laid_out(moment, _("Flogging cards"), things, lang)


def crew_card(moment: Moment[View], lang: str) -> Parts:
    players = moment.view.players
    card = CREW_CARDS[players]
    guns = ngettext("{n} gun for a mutiny", "{n} guns for a mutiny", n=card.threshold)
    signs = ngettext("{n} off-duty sign", "{n} off-duty signs", n=card.signs)
    things = [
        (_named(at(0, -16, props.GUN, scale=2.6), guns, lang), None),
        (_named(icon("sign", 0, -16, 3.2), signs, lang), None),
    ]
    return _laid_out(moment, _("With {count} players", count=players), things, lang)


def _characters(moment: Moment[View], lang: str) -> Parts:
    captain = pieces.character("captain", 0, -20, 1.7)
    others = pieces.character(None, 0, -20, 1.7, used=False)
    things = [
        (_named(captain, terms.POSTS["captain"], lang), 1),
        (_named(others, _("Characters"), lang), moment.facts["n"]),
    ]
    return _laid_out(moment, _("Character cards"), things, lang)


EVENTS: dict[str, Scene] = {
    "deck": deck,
    "rituals": rituals,
    "chips": _chips,
    "five_chips": _chips,
    "flogging_cards": _flogging_cards,
    "crew_card": crew_card,
    "characters": _characters,
}
