"""What one seat knows, built field by field from what it is allowed to see."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from kraken_rules.engine.moves import Move, Seat
from kraken_rules.engine.table import Event
from kraken_rules.engine.view import ALL, BaseView, Viewer, basics, may_see
from kraken_rules.feed_the_kraken.components import ACTION, COLOUR, SIDE
from kraken_rules.feed_the_kraken.moves import Bid
from kraken_rules.feed_the_kraken.table import NOBODY, Insight, Table, Twists

Cards = tuple[str | None, ...]  # None is a card that lies face down

RITUAL_PHASES = ("conversion", "guns_stash")


@dataclass(frozen=True, kw_only=True)
class View(BaseView):
    journey: str
    table_talk: bool
    waiting_for: tuple[Seat, ...]
    wake: tuple[str, ...]
    draw_pile: int
    discards: int
    rituals: int
    rituals_done: tuple[str, ...]
    supply: int
    threshold: int
    aboard: tuple[Seat, ...]
    captain: Seat | None
    lieutenant: Seat | None
    navigator: Seat | None
    off_duty: tuple[Seat, ...]
    tongueless: tuple[Seat, ...]
    searched: tuple[Seat, ...]
    flogged: tuple[tuple[Seat, str], ...]
    unconvertible: tuple[Seat, ...]
    guns: tuple[int, ...]
    resumes: tuple[tuple[str, ...], ...]
    bids: tuple[tuple[Seat, int | None], ...]  # None is a closed fist
    bids_shown: bool
    worth: tuple[tuple[Seat, int], ...]  # what the bids count for, once they are shown
    tied: tuple[Seat, ...]
    card: str | None
    hands: tuple[Cards, ...]
    logbook: Cards
    chips: tuple[str | None, ...]  # by seat, where the viewer is sure of them
    factions: tuple[str | None, ...]
    characters: tuple[str | None, ...]  # by seat; empty in a game without them
    revealed: tuple[Seat, ...]
    window: str | None
    twists: Twists
    must_bid: tuple[Seat, ...]
    known: tuple[Insight, ...]
    chosen: Move | None  # the viewer's own move, while others are still choosing
    piles: tuple[tuple[str, ...], ...] | None  # draw pile, discards and rituals: all-seeing only

    @property
    def ship(self) -> str:
        return self.wake[-1]

    @property
    def faction(self) -> str | None:
        return self.factions[self.seat] if isinstance(self.seat, int) else None

    @property
    def side(self) -> str | None:
        return SIDE.get(self.faction or "")

    @property
    def posts(self) -> dict[str, Seat]:
        """Who holds each post that is filled."""
        posts = {
            "captain": self.captain,
            "lieutenant": self.lieutenant,
            "navigator": self.navigator,
        }
        return {post: seat for post, seat in posts.items() if seat is not None}

    def believed_faction(self, seat: Seat) -> str | None:
        """The best that the viewer knows: a faction outranks a chip, and news outranks old."""
        about = [insight for insight in reversed(self.known) if insight.seat == seat]
        clues = [self.factions[seat], *(i.faction for i in about), *(i.chip for i in about)]
        return next(filter(None, clues), None)

    def talk(self) -> list[Event]:
        """What the team has said of the revealed card, until the ship moves."""
        said: list[Event] = []
        for event in reversed(self.events):
            if event.kind in ("claimed", "silent"):
                said.insert(0, event)
            elif event.seen_by is None:
                break
        return said

    def as_dict(self) -> dict[str, Any]:
        own = self.seat if isinstance(self.seat, int) else None
        bids = dict(self.bids)
        seats = range(self.players)
        data: dict[str, Any] = {
            "seat": self.seat,
            "names": list(self.names) if self.names else None,
            "journey": self.journey,
            "phase": self.phase,
            "waiting_for": list(self.waiting_for),
            "ship": self.ship,
            "captain": self.captain,
            "lieutenant": self.lieutenant,
            "navigator": self.navigator,
            "aboard": list(self.aboard),
            "off_duty": list(self.off_duty),
            "tongueless": list(self.tongueless),
            "unconvertible": list(self.unconvertible),
            "flogged": [[side for s, side in self.flogged if s == seat] for seat in seats],
            "guns": list(self.guns),
            "supply": self.supply,
            "threshold": self.threshold,
            "bids": [bids.get(seat) for seat in seats],
            "tied": list(self.tied),
            "resumes": [_faces(resume) for resume in self.resumes],
            "draw_pile": self.draw_pile,
            "discards": self.discards,
            "rituals_done": list(self.rituals_done),
            "winners": list(self.outcome.winners) if self.outcome else None,
            "faction": self.faction,
            "side": self.side,
            "chip": None if own is None else self.chips[own],
            "hand": [] if own is None else _faces(self.hands[own]),
            "chosen": self.chosen.as_dict() if self.chosen else None,
            "known": [insight._asdict() for insight in self.known],
            "glimpses": [
                {"how": event.kind.removesuffix("_shows"), "cards": _faces(event.facts["cards"])}
                for event in self.events
                if event.kind in ("mermaid_shows", "telescope_shows")
            ],
        }
        if self.table_talk:
            data["claims"] = _claims(self.events)
        if self.characters:
            data |= {
                "characters": list(self.characters),
                "revealed": list(self.revealed),
                "window": self.window,
                "sitting_out": list(self.twists.absent),
                "must_bid": list(self.must_bid),
                "worth": [dict(self.worth).get(seat) for seat in seats],
            }
        if self.outcome or self.seat == ALL:
            data |= {"factions": list(self.factions), "chips": list(self.chips)}
        if self.piles is not None:
            draw_pile, discards, rituals = self.piles
            data["secrets"] = {
                "hands": [_faces(hand) for hand in self.hands],
                "logbook": _faces(self.logbook),
                "draw_pile": _faces(draw_pile),
                "discards": _faces(discards),
                "rituals": list(rituals),
            }
        return data


def _claims(events: Sequence[Event]) -> list[dict[str, Any]]:
    claims, reveals = [], 0
    for kind, _rule, facts, _seen_by in events:
        reveals += kind == "revealed"
        if kind == "claimed":
            colours = list(facts["colours"])
            claims.append({"navigation": reveals, "seat": facts["player"], "colours": colours})
    return claims


def _faces(cards: Cards) -> list[dict[str, str]]:
    return [{"colour": COLOUR[card], "action": ACTION[card]} for card in cards if card]


def look(table: Table, viewer: Viewer, legal_moves: tuple[Move, ...]) -> View:
    seats = range(table.players)
    sees = [may_see(viewer, (seat,)) for seat in seats]
    unmasked = [bool(table.chips) and (sees[seat] or bool(table.outcome)) for seat in seats]
    bids = table.bids or tuple((m.seat, m.guns) for m in table.chosen if isinstance(m, Bid))
    return View(
        **basics(table, viewer, legal_moves),
        journey=table.journey,
        table_talk=table.with_talk,
        # With eyes shut, nobody sees who takes long over a choice.
        waiting_for=table.aboard if table.phase in RITUAL_PHASES else table.to_move,
        wake=table.wake,
        draw_pile=len(table.draw_pile),
        discards=len(table.discards),
        rituals=len(table.rituals),
        rituals_done=table.rituals_done,
        supply=table.supply,
        threshold=table.threshold,
        aboard=table.aboard,
        captain=None if table.captain == NOBODY else table.captain,
        lieutenant=table.lieutenant,
        navigator=table.navigator,
        off_duty=table.off_duty,
        tongueless=table.tongueless,
        searched=table.searched,
        flogged=table.flogged,
        unconvertible=table.unconvertible,
        guns=table.guns,
        resumes=table.resumes,
        bids=tuple((seat, n if table.bids_shown or sees[seat] else None) for seat, n in bids),
        bids_shown=table.bids_shown,
        worth=tuple(table.worth.items()) if table.bids_shown else (),
        tied=table.tied,
        card=table.card,
        hands=tuple(h if sees[seat] else (None,) * len(h) for seat, h in enumerate(table.hands)),
        logbook=table.logbook if viewer == ALL else (None,) * len(table.logbook),
        chips=tuple(table.chips[seat] if unmasked[seat] else None for seat in seats),
        factions=tuple(table.factions[seat] if unmasked[seat] else None for seat in seats),
        characters=tuple(
            card if sees[seat] or seat in table.seen_characters else None
            for seat, card in enumerate(table.characters)
        ),
        revealed=table.revealed,
        window=table.window,
        twists=table.twists,
        must_bid=table.must_bid,
        known=table.insights[viewer] if isinstance(viewer, int) else (),
        chosen=table.chosen_by(viewer),
        piles=(table.draw_pile, table.discards, table.rituals) if viewer == ALL else None,
    )
