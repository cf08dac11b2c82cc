"""The ship off the island of its card: searching, plundering, burying and all that pays."""

from collections.abc import Iterator

from kraken_rules.engine.cards.components import star
from kraken_rules.engine.text import Text
from kraken_rules.show import marks
from kraken_rules.show.drawing import PAPER, at, box, label
from kraken_rules.show.rows import row
from kraken_rules.tiny_epic_pirates import terms
from kraken_rules.tiny_epic_pirates.components import PURSE
from kraken_rules.tiny_epic_pirates.show.picture import cards, pieces
from kraken_rules.tiny_epic_pirates.show.picture.pieces import RED, SEATS, icon
from kraken_rules.tiny_epic_pirates.show.scenes import stores, waters
from kraken_rules.tiny_epic_pirates.show.scenes.shot import Shot, around, circled, missing
from kraken_rules.tiny_epic_pirates.text import _

BAG, SHORE, COUNTER = (44, 122), (278, 122), (226, 156)
ISLAND = around(SHORE, 140, 110)
_FOUND = {
    "cube": _("a cube"),
    "sure-fire": _("sure-fire token"),
    **terms.TOKENS,
}

Sight = tuple[Text | str, str]  # what is on the shore: its name, and its drawing


def draw(shot: Shot) -> Iterator[str]:
    subject, (name, sight) = _sight(shot)
    selling = shot.rule.endswith(("trade.sell", "special_trade"))
    with_bag = shot.rule.startswith(("plunder", "limits.hold", "bonus.swap")) or (
        shot.kind == "found_cube"
    )
    yield shot.banner(subject, shot.seat)
    yield waters.water(shot, 88 if with_bag else 4, 154)
    if with_bag:
        bag = pieces.words(shot.say(_("Bag")), BAG[0], 68, 80, 12, PAPER)
        yield bag + icon("bag", BAG[0], BAG[1] - 6, 1.05)
    ship = pieces.galleon(shot.view, shot.seat, shot.lang)
    if shot.rule.startswith("bury") and shot.view.navy == shot.me.square:
        yield at(58, 128, ship, scale=0.9)
        yield at(160, 128, pieces.galleon(shot.view, "navy", shot.lang), scale=0.9)
    else:
        yield at(148 if with_bag else 104, 120, ship, scale=1 if with_bag else 1.2)
    yield icon("island", SHORE[0] + 4, SHORE[1] + 6)
    yield pieces.words(shot.say(name), SHORE[0], 58, 144, 13)
    yield stores.trays(shot.lang, shot.shows("sure-fire"))
    yield sight
    yield from stores.draw(shot, COUNTER if selling else BAG, SHORE)


def kept(shot: Shot) -> Iterator[str]:
    """The kinds of search token that wait to be used, away from the island: none is found now."""
    yield shot.banner(_("Kept for later"), None)
    for x, (token, name) in zip((92, 268), terms.TOKENS.items(), strict=True):
        yield box(x - 84, 44, 168, 214, PAPER, rx=8) + at(x, 126, pieces.token(token), scale=5)
        yield pieces.words(shot.say(name), x, 214, 156, 15)
    yield shot.stock()


def _sight(shot: Shot) -> tuple[Text, Sight]:
    topic, _dot, rule = shot.rule.partition(".")
    sights = {"search": _token, "plunder": _settlement, "trade": _market, "bury": _spot}
    if topic in sights:
        return terms.ACTIONS[topic], sights[topic](shot)
    if rule == "special_trade":
        return terms.ACTIONS["special trade"], _market(shot)
    if rule == "extort":
        return terms.POSTS["extort"], _extortion(shot)
    if shot.rule == "bonus.gold":
        return _("Gold from the crew"), _paymaster(shot)
    if shot.kind == "purse_full":
        lost = at(*SHORE, pieces.coin(str(shot.facts["gold"]), 26))
        over = marks.arrow(stores.PURSE, SHORE, (30, 32)) + marks.struck(306, 100, 11)
        return _("Limits"), (_("Over {most}: lost", most=PURSE), lost + over)
    if shot.kind == "sure_fire_full":
        lost = missing(icon("sure-fire", scale=3.5), SHORE) + marks.ring(*stores.KEPT)
        return _("Limits"), (_("Over {most}: lost", most=shot.me.sure_fire), lost)
    # A limit is met in the course of an order.
    name, sight = sights[shot.me.order](shot) if shot.me.order in sights else ("", "")
    return _("Hold and purse"), ("", "") if marks.MARK in sight else (name, sight)


def _paymaster(shot: Shot) -> Sight:
    if "card" not in shot.facts:
        return "", icon("crew up", *SHORE, 3)
    return "", at(SHORE[0], 96, cards.card(shot.view, shot.facts["card"], shot.lang), scale=1.1)


def _token(shot: Shot) -> Sight:
    tokens, square = shot.view.search_tokens, shot.me.square
    if found := shot.facts.get("token"):
        face = marks.turned_up(pieces.larger(pieces.token(found), 3.2), *SHORE)
        name = _FOUND.get(found) or _("{gold} gold", gold=shot.facts["gold"])
        return _("Found: {thing}", thing=name), face + circled(SHORE, 29)
    token = pieces.larger(pieces.token(tokens.get(square)), 3.2)
    if square in tokens:
        return _("search token"), at(*SHORE, token)
    return _("No token left"), missing(token, SHORE)


def _settlement(shot: Shot) -> Sight:
    cubes = shot.view.sea[shot.me.square].settlement
    if not cubes:
        return _("No settlement"), missing(icon("village"), SHORE)
    number = label(str(cubes), -2, 20, 26, bold=True)
    return _("settlement"), at(*SHORE, icon("village"), number)


def _market(shot: Shot) -> Sight:
    booty, stall = shot.view.sea[shot.me.square].market, icon("stall", scale=3.4)
    if not booty:
        return _("No market"), missing(stall, SHORE)
    goods = at(*SHORE, stall, icon(booty, 0, 9, 2))
    if shot.kind == "cannot_trade":
        lacking = marks.struck(SHORE[0] + 26, SHORE[1] + 22, 10)
        return _("None aboard: {booty}", booty=terms.word(booty)), goods + lacking
    if shot.rule != "bonus.special_trade":
        goods += at(SHORE[0] + 42, SHORE[1] + 20, pieces.coin(str(shot.view.price(booty)), 16))
    return _("market ({booty})", booty=terms.word(booty)), goods


def _extortion(shot: Shot) -> Sight:
    hands = [icon("deckhand", 0, 0, 2, SEATS[shot.seat])] * shot.me.deckhands.count("extort")
    return _("1 gold a deckhand"), row(hands, 28, SHORE[0] - 4, SHORE[1] + 8)


def _spot(shot: Shot) -> Sight:
    view, square = shot.view, shot.me.square
    card, place = view.sea[square], (SHORE[0] + 10, SHORE[1] + 14)
    refused = missing(icon("treasure", 0, 0, 2.8, SEATS[shot.seat]), place, 16)
    if shot.kind == "no_treasure":
        return _("No treasure left"), refused
    if card.burying is None:
        return _("No burying spot"), refused
    price = f"{card.burying}{star(card.checked)}"
    cost = at(SHORE[0] - 40, SHORE[1] + 12, pieces.coin(price, 19))
    for seat, pirate in enumerate(view.pirates):
        if square in pirate.treasures:
            chest = icon("treasure", 0, 0, 2.8, SEATS[seat])
            chest += label(pieces.initial(view, seat, shot.lang), 0, 19, 13, bold=True)
            if shot.kind == "buried":
                lowered = marks.glided(chest, stores.TREASURES, place)
                lowered += marks.ring(*around(place, 64, 54))
                return _("buried treasure"), cost + lowered
            barred = marks.struck(place[0] + 30, place[1] - 22, 10) * bool(shot.kind)
            return _("Spot taken"), at(*place, chest) + barred
    if shot.kind == "too_poor":
        short = label(f"{shot.me.gold} < {price}", SHORE[0] - 10, 92, 18, RED, bold=True)
        return _("Too little gold"), cost + short + refused
    if shot.kind == "navy_watches":
        return _("The Navy is here"), cost + refused
    return _("burying spot"), cost + icon("bury", *place, 3, RED)
