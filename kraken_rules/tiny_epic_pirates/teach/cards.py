"""The form in which an owner enters their cards."""

from functools import partial

from kraken_rules.engine.cards.components import star
from kraken_rules.engine.cards.sheets import CHECKED
from kraken_rules.engine.prose import wording
from kraken_rules.show.drawing import PAPER, at, box, label
from kraken_rules.show.rows import row
from kraken_rules.teach.cards import (
    HOW_MANY,
    NAME,
    YES_OR_NO,
    Deck,
    Field,
    Form,
    Option,
    Values,
    by,
    named,
    numbers,
)
from kraken_rules.tiny_epic_pirates import notation, terms
from kraken_rules.tiny_epic_pirates.components import STAND_INS, MapCard, card_of
from kraken_rules.tiny_epic_pirates.show.picture import cards, chart, pieces, sprite
from kraken_rules.tiny_epic_pirates.text import TEXT, _, pgettext

HINTS = wording(TEXT, "cards")["hints"]
NONE, FACES = Option("", "–"), numbers(1, 6)
DETAILS = {
    **dict.fromkeys(("gold", "navy", "merchant", "reroll"), FACES),
    "special trade": (*named(terms.BOOTY), *numbers(1, 13)),
}
ACTIONS = tuple(Option(a, terms.ACTIONS[a], DETAILS.get(a, ())) for a in notation.ACTIONS)
TOKENS = {
    "gold 2": _("2 gold"),
    "gold 3": _("3 gold"),
    "sure-fire": pgettext("search token", "Sure-fire"),
    "cube": pgettext("search token", "Booty cube"),
    "movement": pgettext("search token", "Movement"),
    "storm": pgettext("search token", "Storm"),
}
UNFINISHED = _("An action still needs its number or goods, or has too many.")
PIRATE = (
    Field("symbols", _("Die symbols"), FACES, usual="", joiner=" "),
    Field("hits", _("Automatic hits"), numbers(0, 2), usual="0", other=True),
    Field("trigger", _("The order that sets it off"), named(terms.ORDERS)),
    Field("actions", _("Bonus actions"), ACTIONS, usual="", joiner=" + ", advice=UNFINISHED),
    NAME,
)


def _pirate(captain: bool, values: Values, lang: str) -> str:
    face = card_of({"name": "", "symbols": "", "hits": 0, "trigger": "", "actions": "", **values})
    if face.trigger:
        return pieces.larger(cards.drawn(face, captain, lang), 1.25)
    known = at(0, -25, cards.symbols(face)) + label("?", 0, 20, 28)
    return pieces.larger(cards.blank(PAPER) + known, 1.25)


def _map_card(values: Values, _lang: str) -> str:
    card = MapCard._make(map(values.get, MapCard._fields))
    features = chart.features_of(card)
    water = box(-80, -54, 160, 108, chart.STORMY if card.storm else chart.CALM, rx=8)
    return water + pieces.larger(row(features, 28), min(2, 5.4 / max(len(features), 1)))


def _has_spot(values: Values) -> bool:
    return values["burying"] is not None


def _merchant_card(values: Values, _lang: str) -> str:
    mark, legend = star(values[CHECKED]), values.get("legend")
    face = (
        cards.blank(PAPER)
        + label(str(values.get("strength", "?")), -28, -30, 18, anchor="start", bold=True)
        + at(0, -2, pieces.neutral_ship("orange"), scale=1.6)
        + at(-19, 35, pieces.coin(f"{values.get('gold', '?')}{mark}"))
    )
    level = pieces.icon("star", 17, 26, 0.7) + label(f"1–{legend}", 17, 45, 11, bold=True)
    return pieces.larger(face + (level if legend else ""), 1.25)


def _token(values: Values, _lang: str) -> str:
    return pieces.larger(pieces.token(values.get("token")), 5)


CAPTAINS = Deck(
    "captains",
    _("Sides of the captain cards"),
    HINTS["captains"],
    (Field("card", _("Which card"), numbers(1, len(STAND_INS.captains))), *PIRATE),
    partial(_pirate, True),
    alike=by("card", "name", "actions"),
    in_turn="card",
    unnamed=lambda _cells, number: f"C{number}",
    unique=True,
)
MAPS = Deck(
    "maps",
    _("Map cards"),
    HINTS["maps"],
    (
        Field(
            "burying",
            _("Cost of burying"),
            (NONE, Option(notation.FREE, "0"), *numbers(10, 13)),
            usual="",
            other=True,
        ),
        Field("settlement", _("Cubes at the settlement"), numbers(0, 3), usual="0", other=True),
        Field("market", _("The market buys"), (NONE, *named(terms.BOOTY)), usual=""),
        Field("cove", pgettext("on a map card", "Cove"), YES_OR_NO, usual="no"),
        Field("storm", pgettext("on a map card", "Storm"), YES_OR_NO, usual="no"),
    ),
    _map_card,
    alike=(_has_spot, *by("cove", "market", "storm", "burying", "settlement")),
)
MERCHANTS = Deck(
    "merchants",
    _("Merchant cards"),
    HINTS["merchants"],
    (
        Field("strength", _("Strength"), numbers(2, 8)[::2], other=True),
        Field("gold", _("Gold"), numbers(1, 12), other=True),
        Field(
            "legend",
            _("Players for a legend level"),
            (Option("0", "–"), *(Option(str(most), f"1–{most}") for most in (2, 3, 4))),
        ),
        HOW_MANY,
    ),
    _merchant_card,
    alike=by("strength", "legend", "gold"),
)
CREW = Deck(
    "crew",
    _("Crew cards"),
    HINTS["crew"],
    PIRATE,
    partial(_pirate, False),
    alike=by("name", "trigger", "actions", "symbols"),
    unnamed=lambda _cells, number: f"#{number}",
    unique=True,
)
SEARCH = Deck(
    "search",
    _("Search tokens"),
    HINTS["search"],
    (Field("token", _("It gives"), named(TOKENS)), HOW_MANY),
    _token,
    alike=by("token"),
)
FORM = Form((CAPTAINS, MAPS, MERCHANTS, CREW, SEARCH), sprite())
