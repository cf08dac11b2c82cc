"""Tiny Epic Pirates at the practice table: its choices as taps, and what a beginner might try."""

from collections.abc import Iterator

from kraken_rules.engine.cards.components import marked
from kraken_rules.engine.moves import Move
from kraken_rules.engine.prose import wording
from kraken_rules.engine.text import Text, times
from kraken_rules.show.drawing import DARK_WOOD, Picture, Spot, box
from kraken_rules.show.scene import HEIGHT, WIDTH, Moment
from kraken_rules.teach.coach import Coach, Tap
from kraken_rules.tiny_epic_pirates import moves, terms
from kraken_rules.tiny_epic_pirates.components import LEVELS, ORDERS, PURSE, Action, Card
from kraken_rules.tiny_epic_pirates.sea import SQUARES, distance, neighbours, place_of
from kraken_rules.tiny_epic_pirates.show.picture import chart, sprite
from kraken_rules.tiny_epic_pirates.show.scenes import (
    ashore,
    battle,
    bonus,
    crew,
    helm,
    market,
    sea,
    stores,
    waters,
)
from kraken_rules.tiny_epic_pirates.show.scenes.shot import Shot
from kraken_rules.tiny_epic_pirates.table import Pirate
from kraken_rules.tiny_epic_pirates.teach import hints, summaries
from kraken_rules.tiny_epic_pirates.text import TEXT, _, ngettext
from kraken_rules.tiny_epic_pirates.view import View

ARROWS = {(0, -1): "↑ ", (1, 0): "→ ", (0, 1): "↓ ", (-1, 0): "← "}
_COACH = wording(TEXT, "coach")
QUESTIONS, FOLLOW_UPS, DECLINING = _COACH["questions"], _COACH["follow_ups"], _COACH["declining"]


def _line(*facts: object) -> Text:
    """Facts side by side, so that no grammar has to join them. Empty ones are left out."""
    values = {f"f{index}": fact for index, fact in enumerate(facts) if fact}
    return Text(" · ".join(f"{{{key}}}" for key in values), values=values)


def _gold(amount: object) -> Text:
    return _("{gold} gold", gold=amount)


def _square(view: View, square: str, name: object = None) -> tuple[Text, Spot]:
    card = view.sea[square]
    free = card.burying is not None and all(square not in p.treasures for p in view.pirates)
    return _line(
        name or square,
        card.storm and _("storm"),
        card.settlement and _("settlement"),
        card.market and _("market ({booty})", booty=terms.word(card.market)),
        card.cove and _("cove"),
        free and _("burying spot"),
        view.phase != "sail" and square in view.ports and _("port"),
    ), chart.square_spot(square)


def _action(action: Action, checked: bool) -> Text:
    numbers = [marked(number, checked) for number in action.numbers]
    if action.booty:
        return _line(terms.ACTIONS[action.kind], [*map(terms.word, action.booty)], _gold(numbers))
    return Text("{a} {b}" if numbers else "{a}").fill(a=terms.ACTIONS[action.kind], b=numbers)


def _symbols(*cards: Card) -> Text | None:
    faces = " ".join(map(str, sorted(face for card in cards for face in card.symbols)))
    checked = all(card.checked for card in cards)
    return _("symbols: {faces}", faces=marked(faces, checked)) if faces else None


def _ship(view: View, pirate: Pirate) -> Text:
    cards = [view.box.cards[name] for name in pirate.cards]
    sure = pirate.hits(view.box, ())
    dice = ngettext("{n} die", "{n} dice", n=LEVELS[pirate.level].dice)
    return _line(dice, _symbols(*cards), sure and _("sure hits: {hits}", hits=sure))


def _card(view: View, name: str) -> Text:
    card = view.box.cards[name]
    actions = [_action(action, card.checked) for action in card.actions]
    effect = Text("{a} → {b}").fill(a=terms.word(card.trigger), b=actions)
    hits = card.hits and _("automatic hits: {hits}", hits=marked(card.hits, card.checked))
    return _line(marked(name, card.checked), _symbols(card), hits, actions and effect)


def _merchant(view: View, colour: str) -> Text:
    prize = view.merchants[colour].card
    needed = _("hits to beat: {hits}", hits=prize.strength)
    return _line(terms.word(colour), needed, _gold(marked(prize.gold, prize.checked)))


def _order(view: View, me: Pirate, order: str) -> Text:
    if order == me.order:
        return _line(terms.word(order), DECLINING["sail"])
    skips, cards = len(me.skips(order)), [view.box.cards[name] for name in me.cards]
    fired = dict.fromkeys(a.kind for c in cards if c.trigger == order for a in c.actions)
    cost = ngettext("costs {n} deckhand", "costs {n} deckhands", n=skips)
    return _line(
        terms.word(order),
        cost if skips else _("costs no deckhand"),
        ORDERS[0] in me.way_to(order) and _("crosses the ship line"),
        fired and _("bonus: {actions}", actions=[terms.ACTIONS[kind] for kind in fired]),
    )


def _deckhand(me: Pirate, place: str) -> tuple[Text | str, Spot]:
    name = terms.word(place)
    return _line(name, place in ORDERS and _("on the wheel")), helm.spot(me, place)


def _sale(view: View, me: Pirate, cubes: int) -> Text:
    booty = view.sea[me.square].market or ""
    if cubes > me.hold.count(booty):
        return _("Everything in the hold")
    gold = cubes * view.price(booty)
    lost = max(0, me.gold + gold - PURSE)
    surplus = _("too much for your purse: {gold}", gold=lost)
    return _line(times(cubes, terms.word(booty)), _gold(gold), lost and surplus)


def _first(view: View, me: Pirate, move: Move) -> tuple[Text | str, Spot | None]:
    seat, here, cards = move.seat, view.sea[me.square or SQUARES[0]], view.box.cards
    spot: Spot | None
    match move:
        case moves.SteerShip(ship=ship) if view.phase == "steer":
            return terms.word(ship), sea.ship_spot(view, ship)
        case moves.Sail(square=square):
            (x, y), (to_x, to_y) = place_of(me.square), place_of(square)
            return _square(view, square, f"{ARROWS.get((to_x - x, to_y - y), '')}{square}")
        case moves.SteerShip() | moves.PlaceNavy() | moves.ChooseCove():
            return _square(view, move.square)
        case moves.ChoosePort(square=square):
            return square, chart.square_spot(square)
        case moves.Pass() if view.phase == "sail":
            return _square(view, me.square, DECLINING["sail"])
        case moves.TurnWheel(order=order):
            return _order(view, me, order), helm.spot(me, order)
        case moves.LeaveDeckhand() | moves.Assign():
            return _deckhand(me, move.post)
        case moves.Jostle() | moves.MoveDeckhand():
            return _deckhand(me, move.origin)
        case moves.UseToken(token=token):
            spot = sea.TOKENS if token == "movement" else helm.STORM_TOKEN
            return _("Spend a token: {token}", token=terms.word(token)), spot
        case moves.Search():
            return terms.word("search"), ashore.ISLAND
        case moves.HideOut():
            return terms.word("hide out"), waters.COVE
        case moves.Plunder():
            cubes = ngettext("{n} cube", "{n} cubes", n=here.settlement)
            return _line(terms.word("plunder"), cubes), ashore.ISLAND
        case moves.Bury():
            label = _line(terms.word("bury"), _gold(marked(here.burying, here.checked)))
            return label, ashore.ISLAND if view.phase == "bury" else None
        case moves.Trade(cubes=count):
            booty = here.market or ""
            spot = stores.cubes_spot(me, booty) if count == me.hold.count(booty) else None
            return _sale(view, me, count), spot
        case moves.ReturnCube(booty=booty) | moves.Swap(booty=booty):
            label = _line(terms.word(booty), _gold(view.price(booty)))
            return label, stores.cubes_spot(me, booty)
        case moves.ChooseCaptain(card=name):
            return _card(view, name), bonus.side_spot(view, seat, name)
        case moves.Recruit() | moves.Dismiss():
            return _card(view, move.card), crew.card_spot(view, seat, move.card)
        case moves.RefreshRow():
            return _line(_("A new row"), _gold(1)), crew.DECK_SPOT
        case moves.Mutiny():
            label = _line(_("Mutiny"), _card(view, view.box.other_side[me.captain]))
            return label, crew.card_spot(view, seat, me.captain)
        case moves.UseCrew(card=name):
            card = cards[name]
            action = _action(next(a for a in card.actions if a.kind == move.action), card.checked)
            spot = bonus.card_spot(me, name) if len(card.actions) == 1 else None
            return _line(marked(name, card.checked), action), spot
        case moves.AttackShip(ship="navy"):
            return terms.word("navy"), waters.target_spot(view, seat, "navy")
        case moves.AttackShip(ship=ship):
            return _merchant(view, ship), waters.target_spot(view, seat, ship)
        case moves.AttackRival(player=rival):
            label = _line(view.name(rival), _ship(view, view.pirates[rival]))
            return label, waters.target_spot(view, seat, rival)
        case moves.SureFire(die=die):
            return _("Sure-fire on the {die}", die=die), battle.die_spot(view, seat, die)
        case moves.Reroll(card=name, die=die):
            label = _line(_("Reroll the {die}", die=die), marked(name, cards[name].checked))
            rerolls = [
                m for m in view.legal_moves if isinstance(m, moves.Reroll) and m.card == name
            ]
            return label, battle.card_spot(view, seat, name) if rerolls == [move] else None
    return DECLINING.get(view.phase or "", _("Not this time")), None


def _second(view: View, me: Pirate, move: Move) -> Iterator[Tap]:
    match move:
        case moves.MoveDeckhand(post=post):
            yield Tap(QUESTIONS["assign"], *_deckhand(me, post))
        case moves.SteerShip(ship=ship, square=square) if view.phase == "steer":
            where = QUESTIONS["ship_line"].fill(ship=terms.word(ship))
            yield Tap(where, square, chart.square_spot(square))
        case moves.Swap(wanted=booty):
            label = _line(terms.word(booty), _gold(view.price(booty)))
            yield Tap(FOLLOW_UPS["swap"], label, market.stall_spot(view, booty))
        case moves.SureFire(die=die, face=face) if view.fight:
            dice = list(view.fight.dice[-1])
            dice[dice.index(die)] = face
            hits = _("hits in all: {hits}", hits=me.hits(view.box, tuple(dice)))
            yield Tap(FOLLOW_UPS["face"], _line(face, hits))


def taps(view: View, move: Move) -> tuple[Tap, ...]:
    me = view.pirates[move.seat]
    question = QUESTIONS[view.phase or ""].fill(
        skipped=terms.word(view.skipping),
        order=terms.word(me.order),
        steps=max(0, view.steps_left),
        guns=_ship(view, me),
        ship=terms.word(getattr(move, "ship", "")),
    )
    return Tap(question, *_first(view, me, move)), *_second(view, me, move)


def temptations(view: View) -> list[Move]:
    tries = _tries(view, view.legal_moves[0]) if view.legal_moves else []
    return [move for move in tries if move not in view.legal_moves][:3]


def _tries(view: View, legal: Move) -> list[Move]:
    seat, me = legal.seat, view.pirates[legal.seat]
    on_wheel, cards = me.manned(ORDERS)[:1], view.box.cards
    match view.phase:
        case "place_navy":
            return [moves.PlaceNavy(seat, view.ports[0])]
        case "choose_cove":
            taken = [pirate.square for pirate in view.pirates if pirate.square]
            return [moves.ChooseCove(seat, s) for s in dict.fromkeys([view.ports[0], *taken[:1]])]
        case "wheel":
            return [moves.TurnWheel(seat, o) for o in (me.order, *me.way_to(me.order)[:-1])]
        case "skip":
            return [moves.LeaveDeckhand(seat, order) for order in on_wheel]
        case "storm" | "jostle":
            return [moves.Jostle(seat, order) for order in on_wheel]
        case "reassign":
            return [moves.MoveDeckhand(seat, order, "rigging") for order in on_wheel]
        case "sail":
            beside = neighbours(me.square)
            diagonal = [s for s in SQUARES if len({*neighbours(s)} & {*beside}) == 2]
            squares = [*beside, *[s for s in diagonal if s != me.square][:1]]
            cost = view.sea[me.square].burying
            free = all(me.square not in pirate.treasures for pirate in view.pirates)
            rich = cost is not None and cost <= me.gold and free
            return [moves.Bury(seat)] * rich + [moves.Sail(seat, square) for square in squares]
        case "trade":
            return [moves.Trade(seat, len(me.hold))]
        case "crew_up":
            hires = [moves.Recruit(seat, card) for card in view.crew_row]
            return [*hires, moves.RefreshRow(seat), moves.Mutiny(seat)]
        case "dismiss":
            return [moves.Dismiss(seat, me.captain)]
        case "attack":
            near = [c for c, m in view.merchants.items() if distance(m.square, me.square) == 1]
            ships = ["navy"] * (view.navy == me.square) + near
            rivals = [s for s, p in enumerate(view.pirates) if p.square == me.square and s != seat]
            fights: list[Move] = [moves.AttackRival(seat, rival) for rival in rivals]
            return fights + [moves.AttackShip(seat, ship) for ship in ships]
        case "dice" if view.fight:
            worst = min(view.fight.dice[-1], key=lambda die: me.hits(view.box, (die,)))
            names = [c for c in me.cards if any(a.kind == "reroll" for a in cards[c].actions)]
            return [moves.Reroll(seat, name, worst) for name in names]
        case "bonus":
            idle = [(name, action.kind) for name in me.crew for action in cards[name].actions[:1]]
            return [moves.UseCrew(seat, name, kind) for name, kind in idle if kind != "reroll"]
        case "ship_line" if isinstance(legal, moves.SteerShip):
            now = view.navy if legal.ship == "navy" else view.merchants[legal.ship].square
            astray = [moves.SteerShip(seat, legal.ship, square) for square in neighbours(now)]
            return [*[move for move in astray if move not in view.legal_moves][:1]]
    return []


def rank(view: View, move: Move) -> int:
    """Orders come as the captain reaches them."""
    me = view.pirates[move.seat]
    return len(me.way_to(move.order)) if isinstance(move, moves.TurnWheel) else 0


def asides(view: View, lang: str) -> tuple[Picture, ...]:
    """The cards, for which the picture of the whole table has no room."""
    assert isinstance(view.seat, int)
    lines = [
        _("Crew for hire"),
        *(_card(view, name) for name in view.crew_row),
        _("{player}’s captain and crew", player=view.name(view.seat)),
        *(_card(view, name) for name in view.pirates[view.seat].cards),
    ]
    shot = Shot(Moment(view, view, (), "crew.recruit"), lang, view.seat)
    parts = (box(0, 0, WIDTH, HEIGHT, DARK_WOOD, rx=10), *crew.draw(shot))
    description = ". ".join(line.to(lang) for line in lines)
    return (Picture(WIDTH, HEIGHT, parts, description, sprite(), ()),)


COACH = Coach(
    taps,
    temptations,
    hints.reason,
    rank,
    asides,
    briefing=summaries.briefing,
    ending=summaries.ending,
)
