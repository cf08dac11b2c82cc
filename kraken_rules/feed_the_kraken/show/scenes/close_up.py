"""One or two players, close, for a map action, a card's action or a character."""

from kraken_rules.engine.moves import Seat
from kraken_rules.engine.text import Text, say
from kraken_rules.feed_the_kraken import terms
from kraken_rules.feed_the_kraken.show.picture import crew, pieces
from kraken_rules.feed_the_kraken.show.picture import sea as chart
from kraken_rules.feed_the_kraken.show.picture.pieces import icon
from kraken_rules.feed_the_kraken.show.scenes import props
from kraken_rules.feed_the_kraken.show.scenes.props import Parts, Scene, Topic
from kraken_rules.feed_the_kraken.text import _
from kraken_rules.feed_the_kraken.view import Cards, View
from kraken_rules.show import marks
from kraken_rules.show.drawing import BRASS, PAPER, PLUM, WHITE, WOOD, at, box, label, name_plate
from kraken_rules.show.rows import row
from kraken_rules.show.scene import Moment

LEFT, MIDDLE, RIGHT, LEVEL = 66, 180, 294, 160
DECK, DISCARDS = (184, 234), (304, 234)  # under a card that is looked at
NOT_ON = {"sailors": _("not a sailor"), "pirates": _("not a pirate"), "cult": _("not in the cult")}
# What a character lets a player do, or why nothing happens.
NOTES = {
    "strategist": _("Gets the bid back"),
    "smuggling": _("Draws three cards"),
    "may_redraw": _("May swap the hand"),
    "no_gun_to_give": _("No gun to give"),
    "already_unarmed": _("No gun to give"),
    "one_gun_left": _("Only one gun"),
}


def _title(topic: Topic, lang: str, note: Text | None = None) -> str:
    return at(MIDDLE, 32, props.heading(topic, lang, note))


def _words_only(title: Text, lang: str) -> str:
    """The title where its piece is shown large."""
    return props.words(title.to(lang), MIDDLE, 34, 340, 22, bold=True)


def _panel(fill: str) -> str:
    return box(-60, -88, 120, 216, fill, rx=12)


def _figure(view: View, seat: Seat, lang: str) -> str:
    """Round 0,0: a player at full size."""
    name = name_plate(say(view.name(seat), lang), 88, own=seat == view.seat)
    parts = [_panel(PAPER if seat in view.aboard else crew.OVERBOARD), at(0, -88, name, scale=1.3)]
    parts.append(pieces.portrait(seat, 0, -8, 2.6))
    parts.append(icon("gun", -32, 76, 1.4) + label(str(view.guns[seat]), 0, 86, 24, bold=True))
    parts.append(crew.belongings(view, seat, 116, 110, 1.8))
    if faction := view.believed_faction(seat):
        parts.append(pieces.chip(faction, 42, 24, 1.4))
    for post in crew.posts_of(view, seat)[:1]:
        parts += [pieces.badge(post, -42, 24, 1.4), label(terms.POSTS[post].to(lang), 0, 56, 12)]
    return "".join(parts)


def _player(moment: Moment[View], seat: Seat, x: float, lang: str) -> str:
    gain = moment.view.guns[seat] - moment.before.guns[seat]
    return at(x, LEVEL, _figure(moment.view, seat, lang)) + marks.change(
        gain, x + 38, LEVEL + 78, 1.2
    )


def _supply(moment: Moment[View], x: float, lang: str) -> str:
    view = moment.view
    name = label(props.SUPPLY.name.to(lang), 0, -66, 16, PAPER, bold=True)
    guns = at(0, -4, props.GUN, scale=3.4) + label(str(view.supply), 0, 86, 24, PAPER, bold=True)
    gain = view.supply - moment.before.supply
    return at(x, LEVEL, _panel(WOOD), name, guns) + marks.change(gain, x + 38, LEVEL + 78, 1.2)


def _passed(piece: str, leftwards: bool = False) -> str:
    """A piece on its way across the gap between the two."""
    start, end = (RIGHT, LEFT) if leftwards else (LEFT, RIGHT)
    arrow = marks.arrow((start, LEVEL + 36), (end, LEVEL + 36), (66, 64), 0)
    return arrow + marks.glided(piece, (start, LEVEL - 14), (MIDDLE, LEVEL - 14))


def _gap(text: Text, lang: str) -> str:
    return props.words(text.to(lang), MIDDLE, LEVEL + 76, 100, 12, BRASS, bold=True)


def _gun_given(moment: Moment[View], lang: str) -> Parts:
    giver, taker = moment.facts["player"], moment.facts["other"]
    yield _title(props.cause(moment), lang)
    yield _player(moment, giver, LEFT, lang) + _player(moment, taker, RIGHT, lang)
    yield _passed(at(0, 0, props.GUN, scale=2.4))


def _supplied(moment: Moment[View], lang: str) -> Parts:
    """Guns go between one player and the supply."""
    view, seat = moment.view, moment.facts.get("player", moment.facts.get("navigator"))
    overboard = Topic(icon("wave", 0, 0, 2, PAPER), _("overboard"))
    yield _title(overboard if moment.kind == "guns_returned" else props.cause(moment), lang)
    yield _player(moment, seat, LEFT, lang)
    yield _supply(moment, RIGHT, lang)
    if gain := view.guns[seat] - moment.before.guns[seat]:
        yield _passed(at(0, 0, props.GUN, scale=2.4), leftwards=gain > 0)


def _nothing(moment: Moment[View], lang: str) -> Parts:
    note = _("No navigator") if moment.kind == "no_navigator" else _("No gun to give")
    yield _title(props.cause(moment), lang, note)
    yield _supply(moment, MIDDLE, lang)


def _noted(moment: Moment[View], lang: str) -> Parts:
    topic = props.cause(moment)
    seat = moment.facts.get("player", moment.facts.get("navigator"))
    yield _words_only(topic.name, lang)
    yield _player(moment, seat, LEFT, lang)
    yield at(250, LEVEL - 20, topic.piece, scale=2.8)
    yield marks.arrow((204, LEVEL - 20), (130, LEVEL - 20), (0, 0), 0)
    yield props.words(NOTES[moment.kind].to(lang), 244, 246, 210, 17, BRASS, bold=True)


def _character(moment: Moment[View], lang: str) -> Parts:
    view, seat = moment.view, moment.facts["player"]
    name, used = view.characters[seat], moment.kind == "character_revealed"
    note = _("Character revealed") if used else _("Face down again")
    yield _words_only(props.character(name).name, lang)
    yield props.words(note.to(lang), 256, 274, 200, 14, BRASS, bold=True)
    yield _player(moment, seat, LEFT, lang)
    yield marks.turned_up(pieces.character(name, 0, 0, 4, used), 256, 164)
    yield marks.ring(193, 77, 126, 174, 16)
    ends = (130, LEVEL), (186, LEVEL)
    yield marks.arrow(*(ends if used else ends[::-1]), clear=(0, 0), bend=0)


def _picked(moment: Moment[View], lang: str, action: str) -> Parts:
    yield _title(props.map_action(action), lang)
    yield _player(moment, moment.view.posts["captain"], LEFT, lang)
    yield _player(moment, moment.facts["player"], RIGHT, lang)
    yield marks.ring(RIGHT - 60, LEVEL - 88, 120, 216, 12)


def _searched(moment: Moment[View], lang: str) -> Parts:
    seen = moment.events[-1]
    chip = seen.facts.get("faction")
    yield from _picked(moment, lang, "cabin_search")
    yield _passed(pieces.chip(chip, 0, 0, 3.2) if chip else icon("bag", 0, 0, 3.2), leftwards=True)
    yield _gap(terms.FACTIONS[chip] if chip else _("Seen in secret"), lang)
    if seen.kind == "convert_seen":
        yield pieces.chip("cultist", MIDDLE + 30, LEVEL - 50, 1.6)
        yield props.words(terms.FACTIONS["cultist"].to(lang), MIDDLE, 82, 104, 13, BRASS, bold=True)


def _flogged(moment: Moment[View], lang: str) -> Parts:
    side = moment.kind.removeprefix("flogged_not_")
    yield from _picked(moment, lang, "flogging")
    yield _passed(pieces.not_on_side(side, 0, 0, 3.2)) + _gap(NOT_ON[side], lang)


def _tongue_cut(moment: Moment[View], lang: str) -> Parts:
    yield from _picked(moment, lang, "off_with_the_tongue")
    yield _passed(pieces.marker("off_with_the_tongue", 0, 0, 3)) + _gap(_("no tongue"), lang)


def _overboard(moment: Moment[View], lang: str) -> Parts:
    view, jumped = moment.view, moment.kind == "jumped"
    seat = moment.facts["navigator" if jumped else "player"]
    jump = Topic(pieces.badge("navigator", 0, 0, 2), _("Jumping overboard"))
    yield _title(jump if jumped else props.map_action("feed_the_kraken"), lang)
    yield box(134, 72, 220, 216, chart.WATER, rx=12)
    if jumped:
        yield marks.ghost(_figure(moment.before, seat, lang), LEFT, LEVEL)
        yield box(276, 72, 78, 104, WOOD, rx=12) + props.discards(moment, 314, 114, lang)
    else:
        yield _player(moment, view.posts["captain"], LEFT, lang)
        yield icon("cult_leader", 296, 136, 5, PLUM)
    name = props.name_of(view, seat, lang, 64)
    yield marks.glided(pieces.portrait(seat, 0, 0, 2.2), (LEFT, LEVEL), (206, 196))
    yield marks.arrow((120, 120), (200, 160), (0, 4), 0.35)
    yield box(134, 222, 220, 66, "#6fa39f", rx=12) + row(
        [icon("wave", 0, 0, 3, WHITE)] * 3, 62, 244, 222
    )
    fate = terms.FACTIONS["cult_leader"] if moment.kind == "leader_fed" else _("overboard")
    yield label(name, 206, 256, 17, bold=True) + label(fate.to(lang), 206, 275, 13)
    if moment.kind == "leader_fed":
        yield marks.winner(140, 150, 132, 136)


def _glimpse(view: View) -> tuple[Seat, Cards]:
    """Who last looked at a pile's cards, and their faces if the viewer saw them too."""
    faces = ()
    for kind, _rule, facts, _seen_by in reversed(view.events):
        if kind in ("mermaid_shows", "telescope_shows"):
            faces = facts["cards"]
        elif kind in ("mermaid", "telescope"):
            return facts["player"], faces or (None,) * facts.get("n", 1)
    raise ValueError("nobody has looked at a card")


def _mermaid(moment: Moment[View], lang: str) -> Parts:
    seat, faces = _glimpse(moment.view)
    yield _title(props.cause(moment), lang, _("Seen in secret"))
    yield _player(moment, seat, LEFT, lang)
    yield props.discards(moment, 300, 232, lang)
    places = (178, 120), (262, 120), (178, 240)
    for beat, (face, place) in enumerate(zip(faces, places, strict=False)):
        yield marks.glided(props.card(face, lang), (300, 232), place, beat)
    yield marks.arrow((276, 214), (128, 180), (0, 0), -0.12)


def peering(moment: Moment[View], lang: str) -> Parts:
    """The top card: looked at, and then put back or discarded."""
    seat, (face,) = _glimpse(moment.view)
    hand, deck, discards = (244, 120), DECK, DISCARDS
    notes = {"top_card_left": _("Put back"), "top_card_discarded": _("Discarded")}
    yield _title(props.cause(moment), lang, notes.get(moment.kind, _("Seen in secret")))
    yield _player(moment, seat, LEFT, lang)
    card = props.card(face, lang)
    if moment.kind in notes:
        target = deck if moment.kind == "top_card_left" else discards
        yield marks.ghost(card, *hand) + marks.glided(pieces.card(None, 0, 0, 1.4), hand, target)
        yield marks.arrow(hand, target, (10, 36), 0)
    elif moment.events:
        yield marks.moved(card, deck, hand, (34, 54))
    else:
        yield at(*hand, card)
    yield props.deck(moment, *deck, lang)
    yield props.discards(moment, *discards, lang)


def _uprising(moment: Moment[View], lang: str) -> Parts:
    name, counts = moment.facts["ritual"], (moment.before.rituals, moment.view.rituals)
    yield _title(props.cause(moment), lang, _("A ritual, drawn at random"))
    stack = props.pile(pieces.ritual(None, 0, 0, 1.4), _("Rituals"), counts, 0, 0, lang)
    yield at(66, 160, stack, scale=1.5)
    yield marks.turned_up(pieces.ritual(name, 0, 0, 4), 250, 160)
    yield marks.arrow((104, 170), (186, 170), (0, 0))
    yield props.words(terms.RITUALS[name].to(lang), 250, 272, 210, 17, bold=True)


SUPPLIED = ("armed", "disarmed", "guns_returned", "guns_taken", "gunsmith", "guns_refunded")
EVENTS: dict[str, Scene] = {
    **dict.fromkeys(SUPPLIED, _supplied),
    **dict.fromkeys(NOTES, _noted),
    **dict.fromkeys(("no_navigator", "supply_empty"), _nothing),
    **dict.fromkeys(("character_revealed", "turned_back"), _character),
    **dict.fromkeys(("jumped", "fed", "leader_fed"), _overboard),
    **dict.fromkeys(("telescope", "top_card_left", "top_card_discarded"), peering),
    **{f"flogged_not_{side}": _flogged for side in NOT_ON},
    "gun_given": _gun_given,
    "searched": _searched,
    "tongue_cut": _tongue_cut,
    "mermaid": _mermaid,
    "uprising": _uprising,
}
