"""Who wins a fight, and gets what.

A fight is played twice: as far as the last die, which shows whose level and purse matter, and
then to its end.
"""

from typing import Any

from kraken_rules.engine.moves import Seat
from kraken_rules.engine.table import Event
from kraken_rules.engine.text import Text
from kraken_rules.show.drawing import Picture
from kraken_rules.teach.referee import facts
from kraken_rules.teach.referee.dispute import Dispute
from kraken_rules.teach.referee.facts import Fact, Own, numbers
from kraken_rules.teach.referee.hearing import Hearing
from kraken_rules.teach.referee.tiles import Tile, tiled
from kraken_rules.tiny_epic_pirates import terms
from kraken_rules.tiny_epic_pirates.components import (
    FACES,
    HOLD,
    LEVELS,
    MOST_SURE_FIRE,
    STAND_INS,
)
from kraken_rules.tiny_epic_pirates.game import GAME
from kraken_rules.tiny_epic_pirates.moves import (
    AttackRival,
    AttackShip,
    ChoosePort,
    Pass,
    Reroll,
    ReturnCube,
    SureFire,
)
from kraken_rules.tiny_epic_pirates.sea import DIAGONALS
from kraken_rules.tiny_epic_pirates.show.picture import pieces
from kraken_rules.tiny_epic_pirates.teach.disputes import blanks
from kraken_rules.tiny_epic_pirates.teach.disputes.blanks import (
    DECKHANDS,
    FORM,
    GOLD,
    LEGEND,
    OPTIONS,
    TILES,
    WORDS,
)
from kraken_rules.tiny_epic_pirates.view import View

ATTACKER, DEFENDER = "attacker", "defender"
SHIP, REROLLER = "orange", "reroller"
DICE = sorted({level.dice for level in LEVELS.values()})
CLIMBS = ("climbed_gold", "climbed_deckhand", "climbed_sure_fire", "top_level")
AFTERMATH = ("jostle", "hold", "port", "assign")
MOST_SYMBOLS, MOST_HITS = 30, 6


def _sides(hearing: Hearing) -> dict[str, Seat]:
    seat = max(hearing.seat("attacker"), 0)
    if hearing.word("target") != "rival":
        return {ATTACKER: seat}
    other = hearing.seat("defender")
    if other < 0:
        other = (seat + 1) % hearing.players
    elif not hearing["attacker"] and other == seat:
        seat = 1
    hearing.require(seat != other, "own_ship", player=hearing.names[seat])
    return {ATTACKER: seat, DEFENDER: other}


def _pirate(hearing: Hearing, side: str, known: dict[str, Any]) -> dict[str, Any]:
    dice, cannons = hearing[f"{side}-dice"], ["cannons"] * hearing.number(f"{side}-cannons")
    hands = cannons + known.get("others", [])
    fitting = [n for n in LEVELS if LEVELS[n].dice == len(dice) and DECKHANDS[n] >= len(hands)]
    if "others" in known:
        if fitting and len(hands) < DECKHANDS[fitting[0]]:
            hearing.unfinished("others", "dice_and_hands", dice=len(dice), n=len(hands))
        fitting = [n for n in fitting if DECKHANDS[n] == len(hands)]
    hearing.require(known.get("level") or fitting, "dice_and_hands", dice=len(dice), n=len(hands))
    level = known.get("level") or fitting[0]
    rolls = LEVELS[level].dice
    hearing.require(rolls == len(dice), "dice", level=LEGEND[str(level)], n=rolls)
    if "others" not in known:
        hands += ["rigging"] * (DECKHANDS[level] - len(hands))
    return {
        "square": known.get("square", "B1"),
        "order": "attack",
        "level": level,
        "deckhands": blanks.deckhands(hearing, hands, level, "attack"),
        "sure_fire": hearing.number(f"{side}-tokens"),
        "gold": known.get("gold", 0),
        "hold": known.get("hold", []),
    }


def _roll(hearing: Hearing, known: dict[Any, dict[str, Any]]) -> None:
    """`known` has what else is known of each seat, and of the merchant."""
    sides, prize = _sides(hearing), known.get(SHIP, {})
    seat, rerolls = sides[ATTACKER], " ".join(hearing["rerolls"])
    pirates = {s: _pirate(hearing, side, known.get(s, {})) for side, s in sides.items()}
    pirates[seat]["crew"] = [REROLLER] * bool(rerolls)
    captains = {
        s: {"symbols": " ".join(hearing[f"{side}-symbols"]), "hits": hearing.number(f"{side}-hits")}
        for side, s in sides.items()
    }
    reroller = {"name": REROLLER, "trigger": "attack", "actions": f"reroll {rerolls}"}
    cards = blanks.box(None, captains, [reroller], prize.get("gold", 0))
    dice = hearing.numbers(f"{ATTACKER}-dice")
    if rerolls and any(play.startswith(Reroll.kind) for play in hearing.plays[:1]):
        dice += hearing.numbers("rerolled")
    position: dict[str, Any] = {"step": "order", "port": prize.get("port", "A1")}
    if DEFENDER in sides:
        dice += hearing.numbers(f"{DEFENDER}-dice")
        pirates[sides[DEFENDER]] |= {"hidden": bool(hearing["in_cove"]), "square": "B1"}
    merchant = {
        "square": pirates[seat]["square"],
        "strength": hearing.number("strength") if DEFENDER not in sides else 2,
    }
    ports = next(pair for pair in DIAGONALS if position["port"] in pair)
    merchant["bound_for"] = next(port for port in ports if port != merchant["square"])
    position[SHIP] = merchant | ({"cube": prize["cube"]} if "cube" in prize else {})
    blanks.start(hearing, seat, pirates, cards, {"dice": dice}, **position)
    hearing.play(
        AttackRival(seat, sides[DEFENDER]) if DEFENDER in sides else AttackShip(seat, SHIP)
    )
    while hearing.view.phase == "dice":
        if rerolls and hearing.view.pirates[seat].sure_fire:
            hearing.mention("bonus.reroll_first")
        hearing.play(hearing.pick(_label))


def _label(move: object) -> Text | str | None:
    match move:
        case Pass():
            return OPTIONS["keep_dice"]
        case SureFire():
            return OPTIONS["sure_fire"].fill(die=move.die, face=move.face)
        case Reroll():
            return OPTIONS["reroll"].fill(die=move.die)
        case ChoosePort():
            return move.square
        case ReturnCube():
            return terms.BOOTY[move.booty]
    return blanks.post_name(move)


def _spoils(hearing: Hearing) -> dict[Any, dict[str, Any]]:
    """Asks for what the result has made matter."""
    sides, known = _sides(hearing), dict[Any, dict[str, Any]]()
    beaten = hearing.last("rival_beaten", "merchant_won")
    if beaten and (others := hearing["others"]):
        known[beaten.facts["player"]] = {"others": others}
    if hearing.last("sunk"):
        winner, climbs = sides[ATTACKER], bool(hearing.last(*CLIMBS))
        hearing.ask("prize", *["level"] * climbs, "purse")
        known |= {SHIP: {"gold": hearing.number("prize")}, winner: {}}
        if len(hold := hearing["hold"]) == HOLD:
            known[winner]["hold"], known[SHIP]["cube"] = hold, hearing.word("cube")
        if square := hearing.word("sunk_on"):
            known[winner]["square"], known[SHIP]["port"] = square, hearing.word("ports")
    elif beaten and "other" in beaten.facts:
        winner, climbs = beaten.facts["other"], True
        known[winner] = {}
    else:
        return known
    level = hearing.number("level") if climbs else 0
    known[winner]["level"] = level
    if SHIP in known or (level and level + 1 in LEVELS and LEVELS[level + 1].gold):
        known[winner]["gold"] = hearing.number("purse")
    return known


def _in_gold(event: Event) -> dict[str, Text]:
    return {"gold": blanks.in_gold(event.facts["gold"])} if "gold" in event.facts else {}


def hear(hearing: Hearing) -> None:
    sides = _sides(hearing)
    for side, seat in sides.items():
        if not hearing[side]:
            hearing.call(seat, OPTIONS[side])
    hearing.figures = _in_gold
    _roll(hearing, {})
    result = hearing.last("sunk", "merchant_won", "merchant_tied", "rival_beaten", "rivals_tied")
    assert result is not None
    if settled := WORDS["settled"].get(result.kind):
        hearing.settled = settled.fill(**hearing.caption(result).values)
    known = _spoils(hearing)
    unknown = {
        "jostled": not any("others" in each for each in known.values()),
        "restarted": "port" not in known.get(SHIP, {}),
    }
    hearing.untold = lambda event: unknown.get(event.kind, False)
    _roll(hearing, known)
    _say(hearing, result, known)
    while hearing.view.phase in AFTERMATH:
        if hearing.view.phase == "jostle" and unknown["jostled"]:
            hearing.play(hearing.options[0])
            continue
        if hearing.view.phase == "assign":
            hearing.play(blanks.pick_post(hearing, _label, "fourth"))
        else:
            hearing.play(hearing.pick(_label))
    hearing.add("sure_fire_full", "wrecked_already")
    if hearing.last("rival_beaten", "merchant_won"):
        hearing.cite("deckhand.jostled")
    if hearing.last("sunk"):
        hearing.mention("limits.hold", "merchant.restart")


def _say(hearing: Hearing, result: Event, known: dict[Any, dict[str, Any]]) -> None:
    words = dict(hearing.caption(result).values)
    if result.kind not in ("sunk", "rival_beaten"):
        hearing.say(result.kind, **words)
        return
    winner = result.facts.get("other", result.facts["player"])
    end, gains = hearing.ahead(*AFTERMATH), list[Text]()
    if "gold" in known[winner]:
        gains.append(blanks.in_gold(end.pirates[winner].gold - known[winner]["gold"]))
    gains += [WORDS["gains"]["cube"]] * (result.kind == "sunk")
    climbs = [event.kind for event in end.events if event.kind in CLIMBS]
    gains += [WORDS["gains"][kind] for kind in climbs if kind != "top_level"]
    hearing.say(result.kind if gains else "rival_at_the_top", **words, gains=gains)
    hearing.add("purse_full", *["top_level"] * bool(gains))


def draw(hearing: Hearing, view: View) -> Picture:
    tiles, rolled = [], view.fight.dice if view.fight else ()
    for index, seat in enumerate(_sides(hearing).values()):
        dice = rolled[index] if index < len(rolled) else ()
        hits = [
            e.facts["hits"]
            for e in view.events
            if e.kind in ("rolled", "rerolled", "sure_fire") and e.facts["player"] == seat
        ]
        icons = [pieces.pirate_ship(seat, ""), *(pieces.die(face, 22) for face in dice)]
        tiles.append(Tile(view.name(seat), [TILES["hits"].fill(n=n) for n in hits[-1:]], icons))
    if len(tiles) == 1:
        hits_line = TILES["hits"].fill(n=hearing.number("strength"))
        tiles.append(Tile(OPTIONS["merchant"], [hits_line], [pieces.icon("ship")]))
    return tiled(hearing, tiles, 2, 1)


def _side(side: str, when: tuple[str, str] | None) -> list[Fact]:
    faces, symbols = numbers(FACES), f"{side}-symbols"
    cards = Own(("captains", "crew"), {symbols: "symbols", f"{side}-hits": "hits"}, adds=True)
    return [
        FORM.sequence(
            f"{side}-dice", faces, least=DICE[0], most=DICE[-1], repeats=DICE[-1], when=when
        ),
        FORM.sequence(
            symbols, faces, most=MOST_SYMBOLS, repeats=MOST_SYMBOLS, own=cards, when=when
        ),
        FORM.one(f"{side}-cannons", numbers(range(blanks.MOST_DECKHANDS + 1)), when=when),
        FORM.one(f"{side}-hits", numbers(range(1, MOST_HITS + 1)), optional=True, when=when),
        FORM.one(f"{side}-tokens", numbers(range(1, MOST_SURE_FIRE + 1)), optional=True, when=when),
    ]


_RIVAL, _MERCHANT = ("target", "rival"), ("target", "merchant")
FIGHT = Dispute(
    "fight",
    "fight.hits fight merchant rival legend limits.sure_fire limits.fourth_token bonus.reroll "
    "bonus.reroll_first",
    (
        facts.players(GAME.players),
        FORM.one("target", {key: OPTIONS[key] for key in ("merchant", "rival")}),
        FORM.one(ATTACKER, optional=True, quiet=True),
        FORM.one(DEFENDER, optional=True, quiet=True, when=_RIVAL),
        FORM.one(
            "strength", numbers(card.strength for card in STAND_INS.merchants), when=_MERCHANT
        ),
        *_side(ATTACKER, None),
        FORM.some("rerolls", numbers(FACES), optional=True),
        FORM.one("rerolled", numbers(FACES), later=True),
        *_side(DEFENDER, _RIVAL),
        FORM.one(
            "in_cove", {"yes": OPTIONS["hidden"]}, "defender_hidden", optional=True, when=_RIVAL
        ),
        FORM.one(
            "prize",
            GOLD,
            later=True,
            own=Own(
                ("merchants",), {"strength": "strength", "prize": "gold"}, label=OPTIONS["card"]
            ),
        ),
        FORM.one("level", LEGEND, "winner_level", later=True),
        FORM.one("purse", GOLD, later=True),
        FORM.counts(
            "others",
            {p: name for p, name in blanks.PLACES.items() if p != "cannons"},
            blanks.MOST_DECKHANDS,
            optional=True,
            quiet=True,
            later=True,
        ),
        FORM.counts("hold", terms.BOOTY, HOLD, most=HOLD, optional=True, later=True),
        FORM.one("cube", terms.BOOTY, later=True),
        FORM.one("sunk_on", blanks.SEA, shape="grid", optional=True, quiet=True, later=True),
        FORM.one("ports", {a: f"{a}, {b}" for a, b in DIAGONALS}, later=True),
    ),
    hear,
    "attacks_merchant attacks_rival rolled rerolled sure_fire merchant_tied merchant_won sunk "
    "purse_full sure_fire_full cube_returned no_legend never_legend port_chosen restarted "
    "card_stays next_merchant rivals_tied rival_beaten jostled jostled_off_wheel wrecked_already "
    "assigned_rigging assigned_cannons assigned_extort " + " ".join(CLIMBS),
    draw,
)
