"""What anybody knows. No player has secrets: only face-down tokens and the decks are hidden."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from kraken_rules.engine.cards.components import INVENTED
from kraken_rules.engine.moves import Move, Seat
from kraken_rules.engine.text import Text
from kraken_rules.engine.view import ALL, BaseView, Viewer, basics
from kraken_rules.tiny_epic_pirates.components import PRICES, Box, MapCard
from kraken_rules.tiny_epic_pirates.table import Fight, Merchant, Pirate, Table


@dataclass(frozen=True, kw_only=True)
class View(BaseView):
    box: Box
    rule: str | None  # of the open decision
    waiting_for: tuple[Seat, ...]
    round: int
    active: Seat
    crossed: bool
    steps_left: int
    skipping: str
    steering: tuple[str, ...]  # the ships that are about to be moved
    sea: Mapping[str, MapCard]
    search_tokens: Mapping[str, str | None]  # None is a token that lies face down
    ports: tuple[str, ...]
    navy: str
    merchants: Mapping[str, Merchant]
    market: tuple[str, ...]
    crew_row: tuple[str, ...]
    pirates: tuple[Pirate, ...]
    fight: Fight | None
    counts: Mapping[str, int]
    decks: Mapping[str, list[Any]] | None  # all-seeing only

    def price(self, booty: str) -> int:
        return PRICES[self.market.index(booty)]

    def notices(self) -> list[Text]:
        return super().notices() + [INVENTED] * bool(self.box.invented)

    def as_dict(self) -> dict[str, Any]:
        shown = [*self.crew_row, *(name for p in self.pirates for name in p.cards if name)]
        fight = self.fight and {"target": self.fight.target, "dice": self.fight.dice}
        data: dict[str, Any] = {
            "seat": self.seat,
            "names": self.names,
            "phase": self.phase,
            "waiting_for": self.waiting_for,
            "round": self.round,
            "active": self.active,
            "crossed": self.crossed,
            "invented": bool(self.box.invented),
            "sea": self.sea,
            "search_tokens": list(self.search_tokens),
            "ports": self.ports,
            "navy": self.navy or None,
            "merchants": self.merchants,
            "prices": {booty: self.price(booty) for booty in self.market},
            "crew_row": self.crew_row,
            "pirates": self.pirates,
            "cards": {name: self.box.cards[name] for name in shown},
            "fight": fight,
            "winners": self.outcome.winners if self.outcome else None,
            **self.counts,
        }
        if self.decks is not None:
            data["secrets"] = {"search_tokens": self.search_tokens, **self.decks}
        return {key: _plain(value) for key, value in data.items()}


def _plain(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        value = value._asdict()
        if "checked" in value:
            value["invented"] = not value.pop("checked")
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value


def look(table: Table, viewer: Viewer, legal_moves: tuple[Move, ...]) -> View:
    decks: dict[str, list[Any]] = {
        "crew_deck": list(table.crew_deck),
        "merchant_deck": list(table.merchant_deck),
    }
    return View(
        **basics(table, viewer, legal_moves),
        box=table.box,
        rule=table.decision.rule if table.decision else None,
        waiting_for=table.to_move,
        round=table.round,
        active=table.active,
        crossed=table.crossed,
        steps_left=table.me.movement - table.steps,
        skipping=table.skipping,
        steering=table.steering[0],
        sea=dict(table.sea),
        search_tokens={
            s: t if viewer == ALL else None for s, t in sorted(table.search_tokens.items())
        },
        ports=table.ports,
        navy=table.navy,
        merchants=dict(table.merchants),
        market=table.market,
        crew_row=table.crew_row,
        pirates=table.pirates,
        fight=table.fight,
        counts={"bag": len(table.bag)} | {name: len(deck) for name, deck in decks.items()},
        decks=decks if viewer == ALL else None,
    )
