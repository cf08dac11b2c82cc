"""What the companion's scripts in `text` may name: figures and groups."""

from kraken_rules.engine.prose import Facts, wording
from kraken_rules.teach.companion import Cell, scripted
from kraken_rules.teach.glossary import printed
from kraken_rules.tiny_epic_pirates import terms
from kraken_rules.tiny_epic_pirates.components import (
    HOLD,
    LEVELS,
    MOST_CREW,
    MOST_SURE_FIRE,
    NAVY_SPEED,
    ORDERS,
    PRICES,
    PURSE,
    ROW,
    STAND_INS,
    TREASURES,
    Level,
)
from kraken_rules.tiny_epic_pirates.text import TEXT, _
from kraken_rules.tiny_epic_pirates.view import View


def _reward(level: Level) -> Cell:
    if level.gold:
        return _("{gold} gold", gold=level.gold)
    if level.deckhands:
        return _("deckhand")
    return _("sure-fire token") if level.sure_fire else "–"


def _level(number: int, level: Level) -> Facts:
    name = _("{number} {level}", number=number, level=printed(terms.LEVELS[number]))
    return {"name": name, "movement": level.movement, "dice": level.dice, "reward": _reward(level)}


CONSTANTS = {
    **wording(TEXT, "phrases")["companion"],
    **{name.replace(" ", "_"): terms.word(name) for name in (*ORDERS, *terms.POSTS, "bury")},
    **{
        f"printed_{key.replace(' ', '_')}": printed(name)
        for key, name in (terms.ORDERS | terms.POSTS).items()
    },
    "crew_row": ROW,
    "hold": HOLD,
    "purse": PURSE,
    "most_crew": MOST_CREW,
    "most_sure_fire": MOST_SURE_FIRE,
    "treasures": TREASURES,
    "lowest_price": PRICES[-1],
    "navy_speed": NAVY_SPEED[0],
    "top_strength": STAND_INS.merchants[-1].strength,
    "deckhand_level": next(number for number, level in LEVELS.items() if level.deckhands),
    "order": tuple(
        {"name": terms.ORDERS[order], "stop": order.replace(" ", "-")}
        for order in (*ORDERS[1:], ORDERS[0])
    ),
    "level": tuple(_level(number, level) for number, level in LEVELS.items()),
    "treasure_count": tuple({"n": n, "speed": NAVY_SPEED[n]} for n in range(TREASURES + 1)),
}


def facts(view: View) -> Facts:
    with_legend = (card for card in view.box.merchants if card.legend >= view.players)
    return {
        "first_level": view.pirates[0].level,
        "first_gold": view.pirates[0].gold,
        "legend_strength": min(card.strength for card in with_legend),
    }


COMPANION = scripted(TEXT, CONSTANTS, facts)
