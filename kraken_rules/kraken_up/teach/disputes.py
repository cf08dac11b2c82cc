"""What the referee rules on. The words are in `text/referee.toml`."""

from collections.abc import Sequence
from typing import Any

from kraken_rules.engine.prose import wording
from kraken_rules.kraken_up.components import FIXED, HAND, LAIR, ROUNDS, STAND_INS, TOP, Box
from kraken_rules.kraken_up.game import GAME
from kraken_rules.kraken_up.moves import Eat, Place
from kraken_rules.kraken_up.show.picture import cards, pieces, ship
from kraken_rules.kraken_up.text import TEXT
from kraken_rules.kraken_up.view import View
from kraken_rules.show.drawing import INK, PAPER, SAND, Picture, at, box, label
from kraken_rules.show.rows import row
from kraken_rules.show.scene import WIDTH
from kraken_rules.teach.referee import facts
from kraken_rules.teach.referee.dispute import Dispute, referee
from kraken_rules.teach.referee.facts import YES_OR_NO, Own, numbers
from kraken_rules.teach.referee.hearing import Hearing
from kraken_rules.teach.referee.tiles import Tile, on_the_table, tiled

WORDS = wording(TEXT, "referee")
FORM, OPTIONS, TILES = facts.Form(WORDS["facts"]), WORDS["options"], WORDS["tiles"]

PRINTED = range(1, 31)  # no real value is known, so there is room to spare
SHIPS, FOOD, HEIGHTS = len(STAND_INS.ships), range(3), range(LAIR, TOP)
MOST_CARDS = max(HAND.values())
FATHOM, WATER = 52, "#174a5c"  # one height, in the picture
USES = {
    "none": OPTIONS["none"],
    **{f"place-{n}": OPTIONS["place"].fill(height=n or "L") for n in HEIGHTS},
    **{f"eat-{n}": OPTIONS["eat"].fill(n=n) for n in FOOD},
}


def _card(hearing: Hearing, height: int) -> str:
    """A card goes by the one number on it that matters."""
    return OPTIONS["card"].fill(height=height or "L").to(hearing.lang)


def _box(hearing: Hearing, ships: Sequence[int], tips: Sequence[int] = (), food: int = 1) -> Box:
    face = {"kind": FIXED, "copies": 4 * MOST_CARDS, "food": food, "points": 0, "checked": True}
    spare = range(PRINTED.stop, PRINTED.stop + TOP * GAME.players[-1])
    return Box(
        {
            "cards": [face | {"name": _card(hearing, n), "height": n or "L"} for n in HEIGHTS],
            "ships": [{"points": points, "checked": True} for points in ships],
            "prizes": [],
            "tentacles": [{"number": number, "checked": True} for number in (*tips, *spare)],
        }
    )


def hear_ship(hearing: Hearing) -> None:
    arrivals, ships = sorted(hearing.seats("arrivals")), hearing.numbers("ships")
    tips = [seat + 1 for seat in arrivals]  # in seat order, unless the order matters
    if len(arrivals) > 1 and ships:
        tips = [hearing.number(f"tip-{seat + 1}") for seat in arrivals]
        for tip in tips:
            hearing.require(tips.count(tip) == 1, "same_number", n=tip)
    position = {
        "round": ROUNDS,
        "turns": 2,
        "picks": [_card(hearing, LAIR)] * hearing.players,
        "heights": dict.fromkeys(arrivals, TOP - 1),
        "supply": tips,
    }
    hearing.start(position, components=_box(hearing, ships, tips))
    for seat in range(hearing.players):
        hearing.play(Eat(seat) if seat in arrivals else Place(seat))
    shares = [
        WORDS["shares"][event.kind].fill(**hearing.caption(event).values)
        for event in hearing.all_of("ship_taken", "no_ship")
    ]
    order = " < ".join(map(str, sorted(tips)))
    hearing.say("in_order" if len(arrivals) > 1 and ships else "ships", shares=shares, order=order)
    hearing.mention("retract.catch", "retract.restart", "ship.again", "grow.limit")


def draw_ship(hearing: Hearing, view: View) -> Picture:
    tiles = []
    for seat in range(view.players):
        tip = f"tip-{seat + 1}"
        lines = [TILES["tip"].fill(n=hearing.number(tip))] if tip in hearing.asked else []
        lines += [TILES["ship"].fill(n=piece.number) for piece in view.ships[seat]]
        idle = seat not in hearing.seats("arrivals")
        icons = [pieces.kraken(seat, 0, 0, 1)]
        icons += [at(8, 0, ship.part(piece, 1), scale=0.7) for piece in view.ships[seat]]
        tiles.append(Tile(view.name(seat), lines, icons, bool(view.ships[seat]), idle))
    return tiled(hearing, tiles, 2, 2)


def _lair_seat(hearing: Hearing) -> int:
    return max(hearing.seat("player"), 0)


def _play_turn(hearing: Hearing, ships: Sequence[int]) -> None:
    seat, count = _lair_seat(hearing), hearing.players or GAME.players[0]
    (action, _dash, number), last = (
        hearing.word("use").partition("-"),
        hearing.word("last") == "yes",
    )
    position: dict[str, Any] = {
        "round": ROUNDS,
        "turns": bool(number) + (0 if last else 2),
        "heights": {seat: hearing.number("height")},
        "hanging": {seat: [_card(hearing, height) for height in hearing.numbers("hanging")]},
    }
    if number:
        position["picks"] = [_card(hearing, int(number) if action == "place" else LAIR)] * count
    blank = _box(hearing, ships, food=int(number or 0) if action == "eat" else 0)
    hearing.start(position, count, components=blank)
    for each in range(count if number else 0):
        hearing.play(Eat(each) if each == seat and action == "eat" else Place(each))


def _say_catch(hearing: Hearing, seat: int) -> None:
    view = hearing.view
    count = len(view.lairs[seat])
    catch = [OPTIONS["cards"].fill(n=count)] * bool(count)
    if view.ships[seat]:
        catch.append(OPTIONS["ship_card"])
        hearing.cite("ship.take")
    lost = sum(len(e.facts["cards"]) for e in hearing.all_of("lost") if e.facts["player"] == seat)
    views: list[Any] = [step.state.view() for step in hearing.told]
    height = max([hearing.number("height"), *(len(each.tentacles[seat]) for each in views)])
    if hearing.last("ship_taken", "no_ship"):
        verdict = "at_the_ship"
    elif hearing.last("round_over"):
        verdict = "lost" if lost else "round_over"
    else:
        verdict = "straight" if catch else "not_yet"
    hearing.say(verdict, catch=catch or OPTIONS["nothing"], n=lost, height=height, top=TOP)


def hear_lair(hearing: Hearing) -> None:
    seat = _lair_seat(hearing)
    if not hearing["player"]:
        hearing.call(seat, OPTIONS["kraken"])
    held = len(hearing["hanging"]) + (hearing.word("use") != "none")
    most = HAND.get(hearing.players, MOST_CARDS)
    hearing.require(held <= most, "cards", n=most)
    hearing.untold = lambda event: event.facts.get("player", seat) != seat
    _play_turn(hearing, ships=[1])
    if hearing.last("ship_taken") and hearing.word("ship_left") == "no":
        _play_turn(hearing, ships=[])
    _say_catch(hearing, seat)
    if hearing.last("round_over"):
        if hearing.word("use") != "none":
            hearing.cite("draft.last_card")
    elif hearing.last("ship_taken", "no_ship"):
        hearing.mention("retract.restart")
    else:
        hearing.cite("retract.when")
        hearing.mention("retract.not_at_will")
    if hearing.word("use").startswith("eat"):
        hearing.mention("grow.all_food", "grow.which_cards")


def draw_lair(hearing: Hearing, view: View) -> Picture:
    """The cards lie face down, since only their heights are known."""
    seat, lang, parts, told = _lair_seat(hearing), hearing.lang, [], []
    floor = FATHOM * (TOP - 1) + FATHOM // 2
    for height in HEIGHTS:
        hanging = [card for card in view.hanging[seat] if view.box.cards[card].height == height]
        n, y = len(hanging if height else view.lairs[seat]), floor - FATHOM * height
        title = (TILES["height"].fill(height=height) if height else TILES["lair"]).to(lang)
        parts += [
            box(0, y - FATHOM / 2, WIDTH, FATHOM - 1, WATER if height else SAND, rx=4),
            label(title, 6, y + 4, 13, PAPER if height else INK, anchor="start", room=90),
            row([cards.back(30, 42)] * n, min(34, 180 // max(n, 1)), 260, y),
        ]
        told.append(f"{title}, {TILES['cards'].fill(n=n).to(lang)}")
    reach = min(FATHOM * len(view.tentacles[seat]), floor)
    parts += [at(130, floor, pieces.tentacle(seat, reach))] * bool(reach)
    parts.append(pieces.kraken(seat, 130, floor, 1.8))
    return on_the_table(hearing, parts, FATHOM * TOP, ". ".join(told[::-1]))


SHIP = Dispute(
    "ship",
    "ship.take ship",
    (
        facts.players(GAME.players),
        FORM.some("arrivals", least=1),
        FORM.sequence(
            "ships",
            numbers(PRINTED),
            most=SHIPS,
            repeats=SHIPS,
            own=Own(("ships",), {"ships": "points"}, adds=True),
        ),
        *FORM.per_seat("tip", numbers(PRINTED), GAME.players[-1]),
    ),
    hear_ship,
    "ship_tie tips_count ship_taken no_ship",
    draw_ship,
)
CATCH = Dispute(
    "lair",
    "retract.catch retract place grow round.end round.lost draft.last_card",
    (
        FORM.one("height", numbers(HEIGHTS)),
        FORM.counts(
            "hanging", {str(n): TILES["height"].fill(height=n) for n in HEIGHTS[1:]}, MOST_CARDS
        ),
        FORM.one("use", USES),
        FORM.one("last", YES_OR_NO),
        FORM.one("ship_left", YES_OR_NO, later=True),
        facts.players(GAME.players, optional=True),
        FORM.one("player", optional=True, quiet=True),
    ),
    hear_lair,
    "placed_in_lair placed_high placed_low ate ate_nothing ate_too_much no_ship retracted "
    "retracted_empty round_over lost",
    draw_lair,
)
REFEREE = referee(WORDS, SHIP, CATCH)
