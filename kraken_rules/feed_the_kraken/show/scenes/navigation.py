"""Four cards become one: the team above, and the deck, logbook and discards below."""

from collections.abc import Collection, Mapping

from kraken_rules.engine.moves import Seat
from kraken_rules.feed_the_kraken.show.picture import crew, pieces
from kraken_rules.feed_the_kraken.show.picture.middle import bubble
from kraken_rules.feed_the_kraken.show.picture.pieces import icon
from kraken_rules.feed_the_kraken.show.scenes import props
from kraken_rules.feed_the_kraken.show.scenes.props import Parts, Scene, Topic
from kraken_rules.feed_the_kraken.text import _
from kraken_rules.feed_the_kraken.view import Cards, View
from kraken_rules.show import marks
from kraken_rules.show.drawing import BRASS, LEATHER, PAPER, WOOD, at, box, label
from kraken_rules.show.marks import Point
from kraken_rules.show.rows import Row, row
from kraken_rules.show.scene import Moment

COLUMN = {"captain": 62, "navigator": 180, "lieutenant": 298}
DECK, LOGBOOK, DISCARDS = (40, 238), (180, 234), (320, 238)
HANDS = 108  # the middle of the cards that are held
BACK = pieces.card(None, 0, 0, 1.4)


def _team(view: View, lang: str, lit: Collection[str]) -> Parts:
    for post, seat in view.posts.items():
        yield at(COLUMN[post], 29, props.officer(view, seat, post, lang, post in lit))


def _hands(view: View) -> dict[str, Cards]:
    return {post: view.hands[seat] for post, seat in view.posts.items() if view.hands[seat]}


def _rows(hands: Mapping[str, Cards]) -> dict[str, Row]:
    """Where the hands lie. A third card makes all of them narrower."""
    pitch = min(84, 340 // max(sum(map(len, hands.values())), 1))
    rows = {}
    for post, hand in hands.items():
        inset = 6 + len(hand) * pitch // 2
        x = {"captain": inset, "navigator": 180, "lieutenant": 360 - inset}[post]
        rows[post] = Row(len(hand), pitch, x, HANDS)
    return rows


def _in_hand(moment: Moment[View], face: str | None, places: Row, lang: str) -> str:
    width = min(props.CARD_WIDTH, int(places.pitch) - 4)
    return props.card(props.taught(moment, face), lang, width)


def _holders(view: View, rows: Mapping[str, Row], lang: str, lit: Collection[str]) -> Parts:
    """While the officers hold cards, the navigator makes way, so that each is over their own."""
    if not rows or "navigator" in rows:
        yield from _team(view, lang, lit)
        return
    for post, seat in view.posts.items():
        if post != "navigator":
            x = rows[post].x if post in rows else COLUMN[post]
            yield at(min(max(x, 62), 298), 29, props.officer(view, seat, post, lang, post in lit))


def _in_logbook(size: int, index: int) -> Point:
    return Row(size, 84, LOGBOOK[0]).middle(index), LOGBOOK[1]


def _logbook(lang: str) -> str:
    cover = box(92, 183, 176, 114, LEATHER, rx=8, stroke=BRASS)
    return cover + label(_("Logbook").to(lang), LOGBOOK[0], 293, 11, PAPER, bold=True)


def _piles(moment: Moment[View], lang: str) -> Parts:
    yield props.deck(moment, *DECK, lang)
    if moment.shows("discard-pile"):
        yield props.discards(moment, *DISCARDS, lang)


def holding(moment: Moment[View], lang: str) -> Parts:
    """The cards where they are. Those that have just been drawn come from the deck."""
    view, hands = moment.view, _hands(moment.view)
    player = moment.facts.get("player")
    lit = [post for post in hands if player in (None, view.posts[post])]
    drawn = lit if moment.kind in DRAWS else []
    rows = _rows(hands)
    yield from _holders(view, rows, lang, lit or COLUMN)
    if moment.events:
        title = _("Hand kept") if moment.kind == "hand_kept" else _("Cards drawn")
        yield props.words(title.to(lang), 180, 258, 170, 17, bold=True)
    else:
        yield _logbook(lang)
    for index, face in enumerate(view.logbook):
        yield at(*_in_logbook(len(view.logbook), index), props.card(face, lang))
    for post, hand in hands.items():
        for index, face in enumerate(hand):
            card, place = (
                _in_hand(moment, face, rows[post], lang),
                (rows[post].middle(index), HANDS),
            )
            yield marks.glided(card, DECK, place, index) if post in drawn else at(*place, card)
        if post in drawn:
            yield marks.arrow(DECK, (rows[post].x, 158), (26, 0), -0.25)
    yield from _piles(moment, lang)


def _kept(moment: Moment[View], lang: str) -> Parts:
    """One card of each hand goes into the logbook, and the rest to the discards."""
    view, hands = moment.view, _hands(moment.before)
    chosen = {event.facts["player"]: event.facts["card"] for event in moment.events[1:]}
    rows = _rows(hands)
    yield from _holders(view, rows, lang, hands)
    yield _logbook(lang)
    others = list(view.logbook)
    for order, (post, hand) in enumerate(hands.items(), len(others) - len(hands)):
        face = chosen.get(view.posts[post])
        kept, target = hand.index(face), _in_logbook(len(view.logbook), order)
        others.remove(face if face in others else None)
        for index, each in enumerate(hand):
            x = rows[post].middle(index)
            yield marks.ghost(_in_hand(moment, each, rows[post], lang), x, HANDS)
            if index != kept:  # named, since an arrow to the pile would cross the kept card's
                yield marks.struck(x, HANDS, 11)
                yield label(_("Discarded").to(lang), x, 167, 11, PAPER)
        x = rows[post].middle(kept)
        yield marks.glided(props.card(props.taught(moment, face), lang), (x, HANDS), target)
        yield marks.arrow((x, 146), (min(max(x, target[0] - 30), target[0] + 30), 190), (0, 0), 0)
    yield from _piles(moment, lang)
    for face in others:  # chance plays the lieutenant
        yield marks.moved(props.card(face, lang), DECK, _in_logbook(2, 0), (22, 36))


def _opened(moment: Moment[View], lang: str) -> Parts:
    view = moment.view
    yield from _team(view, lang, ["navigator"])
    yield _logbook(lang)
    yield from _piles(moment, lang)
    hands = _hands(view)
    for index, face in enumerate(hands["navigator"]):
        origin, target = _in_logbook(2, index), (_rows(hands)["navigator"].middle(index), HANDS)
        yield marks.ghost(props.card(None, lang), *origin)
        yield marks.glided(props.card(props.taught(moment, face), lang), origin, target)
        yield marks.arrow(origin, target, (0, 48), 0)


def _chance_steered(moment: Moment[View], lang: str) -> Parts:
    yield from _team(moment.view, lang, ())
    yield props.words(_("No navigator").to(lang), 180, 120, 300, 17, bold=True)
    yield _logbook(lang)
    yield from _piles(moment, lang)
    yield at(*_in_logbook(2, 0), props.card(moment.view.logbook[0], lang))
    yield marks.ghost(props.card(None, lang), *_in_logbook(2, 1))
    yield marks.arrow(_in_logbook(2, 1), DISCARDS, (0, 24))


def revealed(moment: Moment[View], lang: str) -> Parts:
    view = moment.view
    large = at(0, 0, props.card(props.taught(moment, view.card), lang), scale=2.1)
    yield from _team(view, lang, ["captain"])
    yield marks.turned_up(large, 250, 180) if moment.events else at(250, 180, large)
    resume = view.resumes[view.posts["captain"]]
    yield box(6, 62, 112, 84, WOOD, rx=8)
    yield props.words(_("résumé").to(lang), 62, 131, 108, 11)
    small = Row(len(resume), min(34, 72 // max(len(resume) - 1, 1)), 62)
    yield small.draw([pieces.card(props.taught(moment, face), 0, 92) for face in resume])
    if moment.events:
        x = small.middle(len(resume) - 1)
        yield marks.ring(x - 17, 69, 34, 46, 5) + marks.arrow((166, 130), (x, 92), (4, 22), -0.1)
        yield icon("logbook", 62, 226, 3.4) + props.words(_("Logbook").to(lang), 62, 278, 110)
        yield marks.arrow((98, 226), (164, 216), (0, 0))


def _held(view: View, seat: Seat) -> Cards:
    """The seat's last hand, if the viewer saw it."""
    hands = (event.facts for event in reversed(view.events) if event.kind == "own_hand")
    return next((hand["cards"] for hand in hands if hand["player"] == seat), ())


def talk(moment: Moment[View], lang: str) -> Parts:
    view = moment.view
    said = {event.facts["player"]: event.facts.get("colours") for event in view.talk()}
    speaker = moment.facts.get("player", next(iter(view.waiting_for), None))
    yield from _team(view, lang, crew.posts_of(view, speaker))
    for post, seat in view.posts.items():
        if seat not in said and seat != speaker:
            continue
        x, speech = COLUMN[post], at(0, 0, bubble(said.get(seat), seat in said), scale=1.45)
        if seat != speaker or not moment.events:
            yield at(x, 96, speech)
            continue
        claim = _("Claims to have held") if said[seat] else _("Says nothing")
        yield marks.arrived(speech, x, 96) + marks.ring(x - 55, 70, 110, 52, 14)
        yield props.words(claim.to(lang), x, 144, 108, 13, bold=True)
    truth = moment.events[-1].facts.get("cards", ()) if moment.events else _held(view, speaker)
    x = 50 if truth else 180
    yield at(x, 226 if truth else 218, props.card(view.card, lang), scale=1 if truth else 1.2)
    yield props.words(_("Played").to(lang), x, 286, 96)
    if truth:
        yield row([props.card(face, lang) for face in truth], 82, 234, 226)
        title = _("A lie! Really held") if moment.events else _("Really held")
        yield props.words(title.to(lang), 234, 286, 240, 13, BRASS, bold=True)


def reshuffle(moment: Moment[View], lang: str) -> Parts:
    yield at(180, 36, props.heading(Topic(pieces.card(None, 0, 0), _("Reshuffling")), lang))
    yield at(80, 170, props.deck(moment, 0, 0, lang), scale=1.9)
    yield at(280, 170, props.discards(moment, 0, 0, lang), scale=1.9)
    if moment.events:
        yield marks.arrow((280, 170), (80, 170), (46, 46), 0)
        for beat, x in enumerate((200, 180, 160)):
            yield marks.glided(BACK, (280, 170), (x, 222), beat)


DRAWS = ("drew", "captain_drew", "drew_more", "redrew")
OFFERS = ("offered", "chance_offered", "offered_of_three", "chance_offered_of_three")
EVENTS: dict[str, Scene] = {
    **dict.fromkeys((*DRAWS, "hand_kept"), holding),
    **dict.fromkeys((*OFFERS, "steered"), _kept),
    **dict.fromkeys(("claimed", "silent"), talk),
    **dict.fromkeys(("reshuffled", "ran_out"), reshuffle),
    "logbook_opened": _opened,
    "chance_steered": _chance_steered,
    "revealed": revealed,
}
