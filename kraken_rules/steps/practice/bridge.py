"""What the browser's worker calls: JSON in, and JSON with ready-made HTML out."""

import base64
import json
from dataclasses import asdict
from html import escape
from typing import Any

from kraken_rules import facade
from kraken_rules.engine.checks import shown
from kraken_rules.engine.faults import Fault
from kraken_rules.engine.record import read_json
from kraken_rules.engine.state import State
from kraken_rules.engine.text import _
from kraken_rules.show.drawing import box, shapes_used
from kraken_rules.steps.captions import RULES_PAGE, caption_html
from kraken_rules.steps.markup import key_html, steps_html
from kraken_rules.steps.practice import starting
from kraken_rules.steps.practice.errors import in_words
from kraken_rules.steps.practice.session import ALL_TOLD, Offer, Screen, Session

NO_SUCH_GAME = _("This site does not have the game {name}.")
NO_SUCH_STEP = _("The link leads to a lesson or a step that this site does not have.")


class Bridge:
    """A request that fails changes nothing, so the game in hand survives a bad link or file."""

    def __init__(self, game: str, lang: str) -> None:
        self._game, self._lang = facade.game(game), lang
        ours = self._game.components
        self._ours = ours if isinstance(ours, str) else ours.as_dict()  # as a record holds them
        self._session: Session | None = None
        self._shapes: set[str] = set()  # those that the page has already
        self._ahead: tuple[State | None, dict[str, Any]] = (None, {})  # with its record

    def __call__(self, request: str) -> str:
        act, *arguments = json.loads(request)
        try:
            return json.dumps(getattr(self, f"do_{act}")(*arguments))
        except starting.Unplayable as error:
            return json.dumps({"refused": str(error)})
        except starting.OtherGame as error:
            words = NO_SUCH_GAME.fill(name=shown(str(error))).to(self._lang)
            return json.dumps({"elsewhere": str(error), "error": words})
        except starting.WhichSeat as error:
            return json.dumps({"seats": error.names})
        except ValueError as error:
            return json.dumps({"error": in_words(error, self._lang)})

    @property
    def session(self) -> Session:
        if self._session is None:
            raise ValueError("no game has been started")
        return self._session

    def do_start(self, settings: dict[str, str], cards: dict[str, Any] | None) -> dict[str, Any]:
        """`cards` is the owner's set, as a record holds it."""
        session = starting.new_game(self._game, self._lang, settings, cards or None)
        return self._begin(session, session.skip())

    def do_resume(
        self,
        record: object,
        seat: object,
        told: int | None = None,
        ahead: object = None,
        card_waits: bool = False,
    ) -> dict[str, Any]:
        session = starting.from_record(self._game, self._lang, record, seat, told)
        if ahead:
            later = starting.from_record(self._game, self._lang, ahead, seat, ALL_TOLD)
            session.redo_leads_to(later)
        session.card_waits = card_waits
        return self._begin(session, session.next())

    def do_open(self, content: str, seat: object) -> dict[str, Any]:
        return self.do_resume(read_json(base64.b64decode(content)), seat)

    def do_follow(self, link: str, seat: object) -> dict[str, Any]:
        return self.do_resume(starting.unpacked(link), seat)

    def do_play_on(self, line: dict[str, Any] | None, step: object, seat: object) -> dict[str, Any]:
        """`line` is a lesson's record, with the place of each step in it."""
        if line is None or type(step) is not int or not 0 < step <= len(line["steps"]):
            raise Fault("there is no such step", NO_SUCH_STEP)
        moves, told = line["steps"][step - 1]
        record = {"components": self._ours} | line["record"]
        record["moves"] = record["moves"][:moves]
        return self.do_resume(record, starting.NEXT_UP if seat is None else seat, told)

    def do_next(self) -> dict[str, Any]:
        return self._shown(self.session.next())

    def do_skip(self) -> dict[str, Any]:
        return self._shown(self.session.skip())

    def do_choose(self, index: int) -> dict[str, Any]:
        return self._shown(self.session.choose(index))

    def do_card(self) -> dict[str, Any]:
        return self._shown(self.session.press_card())

    def do_undo(self) -> dict[str, Any]:
        return self._shown(self.session.undo())

    def do_redo(self) -> dict[str, Any]:
        return self._shown(self.session.redo())

    def do_hint(self) -> dict[str, Any]:
        offer, words = self.session.hint()
        return {"offer": offer, "words": words}

    def do_save(self) -> dict[str, Any]:
        session = self.session
        return {"record": session.state.record(), "seat": session.seat}

    def do_link(self) -> dict[str, Any]:
        return {"game": starting.packed(self.session.state.record()), "seat": self.session.seat + 1}

    def do_replay(self) -> dict[str, Any]:
        return {"html": steps_html(self.session.replay(), name="replay")}

    def _begin(self, session: Session, screen: Screen) -> dict[str, Any]:
        self._session = session
        key = key_html(screen.frame.picture, self._lang)
        shown = self._shown(screen, key)
        return shown | {"key": key, "notice": session.notice}

    def _shown(self, screen: Screen, more: str = "") -> dict[str, Any]:
        picture, session = screen.frame.picture, self.session
        asides = "".join(aside.svg() for aside in screen.asides)
        table = screen.frame.table.svg() if screen.frame.table else ""
        drawn = [*picture.parts, table, asides, more]
        shapes = set(shapes_used(drawn, picture.sprite)) - self._shapes
        self._shapes |= shapes
        spots = "".join(map(_spot_svg, range(len(screen.offers)), screen.offers))
        told = session.told
        # The page stores the game with every screen, so that no reload can come between them.
        saved = self.do_save()
        game = saved | {"told": session.bookmark, "over": bool(session.state.outcome)}
        if session.ahead is not self._ahead[0]:
            self._ahead = (session.ahead, session.ahead.record() if session.ahead else {})
        game |= {"ahead": self._ahead[1], "card_waits": session.card_waits}
        return {
            "mode": screen.mode,
            "game": game,
            "you": session.you(),
            "own_cards": saved["record"]["components"] != self._ours,
            "shapes": "".join(shapes),
            "picture": f"{picture.opening()}{''.join(picture.parts)}{spots}</svg>",
            "table": table,
            "turn": screen.frame.turn,
            "asides": asides,
            "caption": caption_html(screen.frame.caption, self._lang, RULES_PAGE),
            "offers": "".join(map(self._offer_html, range(len(screen.offers)), screen.offers)),
            "told": "".join(f"<li>{caption_html(c, self._lang, RULES_PAGE)}</li>" for c in told),
            "card": asdict(screen.card) if screen.card else None,
            "out": screen.out,
            "can_undo": session.can_undo,
            "can_redo": session.can_redo,
        }

    def _offer_html(self, index: int, offer: Offer) -> str:
        if offer.refusal is None:
            return f'<button data-move data-offer="{index}">{escape(offer.label)}</button>'
        why = caption_html(offer.refusal, self._lang, RULES_PAGE)
        return (
            f'<button class="kraken-refused" data-offer="{index}">{escape(offer.label)}</button>'
            f"<template>{why}</template>"
        )


def _spot_svg(index: int, offer: Offer) -> str:
    if offer.spot is None:
        return ""
    return box(
        *offer.spot,
        "transparent",
        rx=7,
        class_="spot barred" if offer.refusal else "spot",
        data_offer=index,
    )
