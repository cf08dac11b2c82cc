"""The form in which an owner enters their cards."""

from kraken_rules.engine.cards.components import star
from kraken_rules.engine.cards.sheets import CHECKED
from kraken_rules.engine.prose import wording
from kraken_rules.kraken_up import terms
from kraken_rules.kraken_up.components import BABY, FIXED, LAIR, MERMAID, PRIZES, Card, Value
from kraken_rules.kraken_up.show.picture import cards, pieces, ship
from kraken_rules.kraken_up.text import TEXT, _, pgettext
from kraken_rules.show.drawing import PAPER, at, disc, icon_sheet, label, use
from kraken_rules.show.rows import row
from kraken_rules.teach.cards import (
    HOW_MANY,
    NAME,
    Deck,
    Field,
    Form,
    Option,
    Values,
    by,
    named,
    numbers,
)

HINTS = wording(TEXT, "cards")["hints"]
KNOWN_NAMES = {BABY: "Baby kraken", MERMAID: "Mermaid"}
KINDS = {FIXED: pgettext("kind of fishing card", "Plain")} | {
    kind: terms.CARDS[name] for kind, name in KNOWN_NAMES.items()
}
PRIZE_NAMES = (
    _("Most babies"),
    _("Second most babies"),
    _("One mermaid"),
    _("Two mermaids"),
    _("Three mermaids"),
)
PRIZE_SIGNS = ((BABY,) * 2, (BABY,), (MERMAID,), (MERMAID,) * 2, (MERMAID,) * 3)
POINTS = Field("points", _("Points"), numbers(0, 19), other=True)


def _name(cells: Values, _number: int) -> str:
    values = (cells.get(column) or "?" for column in ("food", "points", "height"))
    return KNOWN_NAMES.get(cells.get("kind", FIXED), "·".join(values))


def _fishing_card(values: Values, lang: str) -> str:
    kind, height = values.get("kind", FIXED), values.get("height")
    known = {column: value for column, value in values.items() if value is not None}
    face = Card(
        values.get("name", ""),
        kind,
        known.get("food", "?"),
        known.get("points", "?"),
        height if isinstance(height, int) else LAIR,
        values[CHECKED],
    )
    return cards.card(face, 116, 124, lang, untaught=frozenset([] if height else ["l-card"]))


def _ship_card(values: Values, _lang: str) -> str:
    return at(0, 4, ship.part(Value(values.get("points", "?"), values[CHECKED]), 1), scale=2.2)


def _prize(values: Values, _lang: str) -> str:
    signs = dict(zip(PRIZES, PRIZE_SIGNS, strict=True)).get(values.get("prize", ""), ())
    points = f"{values.get('points', '?')}{star(values[CHECKED])}"
    creatures = row([use(f"ku-{sign}", 0, 0, 2) for sign in signs], 46, 0, -28)
    return creatures + cards.value("points", points, 0, 30, 44)


def _tentacle(values: Values, _lang: str) -> str:
    number = f"{values.get('number', '?')}{star(values[CHECKED])}"
    arm = at(-34, 54, pieces.tentacle(0, 72), scale=1.5)
    return arm + disc(26, 0, 30, PAPER) + label(number, 26, 10, 28, bold=True, room=50)


FISHING = Deck(
    "cards",
    _("Fishing cards"),
    HINTS["cards"],
    (
        Field("kind", _("Kind"), named(KINDS), usual=FIXED),
        Field("food", _("Food"), numbers(0, 2), other=True),
        Field(
            "points",
            POINTS.label,
            (Option("", "–"), *numbers(0, 11)),
            other=True,
            needed_if=("kind", FIXED),
        ),
        Field("height", _("Height"), (Option("L", "L"), *numbers(1, 3)), other=True),
        NAME,
        HOW_MANY,
    ),
    _fishing_card,
    alike=by("kind", "name", "height", "food", "points"),
    unnamed=_name,
)
SHIPS = Deck("ships", _("Cruise ship cards"), HINTS["ships"], (POINTS,), _ship_card, by("points"))
SCORING = Deck(
    "prizes",
    _("Points for babies and mermaids"),
    HINTS["prizes"],
    (Field("prize", _("For"), named(dict(zip(PRIZES, PRIZE_NAMES, strict=True)))), POINTS),
    _prize,
    alike=by("prize"),
    in_turn="prize",
)
TENTACLES = Deck(
    "tentacles",
    _("Tentacle cards"),
    HINTS["tentacles"],
    (Field("number", _("Number"), numbers(1, 16), other=True),),
    _tentacle,
    alike=by("number"),
)
FORM = Form((FISHING, SHIPS, SCORING, TENTACLES), icon_sheet("kraken_rules.kraken_up"))
