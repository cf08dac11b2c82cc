"""The ways into a practice game: its settings, a record, or a link. All of them are only data."""

import base64
import binascii
import json
import secrets
import zlib
from collections.abc import Mapping
from os import PathLike
from typing import Any

from kraken_rules.engine.checks import one_of
from kraken_rules.engine.faults import Fault, words_of
from kraken_rules.engine.game import Game
from kraken_rules.engine.record import LARGEST, NO_RECORD, Playback, read_json
from kraken_rules.engine.text import _, say
from kraken_rules.facade import open_record
from kraken_rules.steps.practice.session import Session
from kraken_rules.steps.setting_up import layout_menus
from kraken_rules.steps.steps import CAST, Menu
from kraken_rules.teach import coach_of, layouts_of

LONGEST_LINK = 200_000  # characters
ANY = "any"
NEXT_UP = "next up"
NO_SUCH_SEAT = _("There is no such seat with this number of players.")
TOO_FEW_CARDS = _("Your card files hold too few cards for this number of players.")
DAMAGED = _("The saved game is damaged: its set-up is missing or has been changed.")
CUT_LINK = _("The link is cut short. Ask for it again, and copy all of it.")
CHANGED_LINK = _("The link has been changed on its way. Ask for it again.")


def menus(game: Game, lang: str) -> list[tuple[Menu, str]]:
    """The settings of a new game, each with its usual value."""
    usual = game.start(game.usual_players, seed=1).record()
    values = {"players": str(usual["players"]), **usual["options"]}
    found = [(menu, values[menu.name]) for menu in layout_menus(game, lang)]
    seats = {str(seat + 1): f"{seat + 1} · {CAST[seat]}" for seat in range(game.players[-1])}
    found.insert(1, (Menu("seat", _("Your seat").to(lang), seats), "1"))
    if roles := coach_of(game).roles:
        names = {name: text.to(lang) for name, text in {ANY: _("Any"), **roles.names}.items()}
        found.insert(2, (Menu("role", roles.label.to(lang), names), ANY))
    yes_or_no = {"yes": _("Yes").to(lang), "no": _("No").to(lang)}
    for option, (label, on) in coach_of(game).switches.items():
        found.append((Menu(option, label.to(lang), yes_or_no), "yes" if on else "no"))
    return found


class Unplayable(ValueError):
    """Settings that do not go together. The message is in the reader's language."""


def new_game(
    game: Game,
    lang: str,
    settings: Mapping[str, str],
    components: str | PathLike[str] | Mapping[str, Any] | None = None,
    seed: int | None = None,
) -> Session:
    chosen: dict[str, str] = {}
    for menu, usual in menus(game, lang):
        unsaid = menu.usual[chosen["players"]] if menu.usual else usual
        chosen[menu.name] = one_of(menu.name, settings.get(menu.name, unsaid), menu.options)
    players, seat = int(chosen["players"]), int(chosen["seat"]) - 1
    if seat >= players:
        raise Unplayable(NO_SUCH_SEAT.to(lang))
    options: dict[str, Any] = {name: chosen[name] for name in layouts_of(game).options}
    options |= {name: chosen[name] == "yes" for name in coach_of(game).switches}
    try:
        game.checked_options(players, options)
    except ValueError:
        raise Unplayable(game.rules[layouts_of(game).rule].text(lang)) from None
    box = game.checked_components(components)
    if not isinstance(box, str) and box.shortage(players):
        raise Unplayable(TOO_FEW_CARDS.to(lang))
    seed = secrets.randbits(32) if seed is None else seed
    roles = coach_of(game).roles
    wish = roles.names.get(chosen["role"]) if roles else None
    # Dealing again until the wish comes true leaves everybody else's chances as they should be.
    while True:
        opening = game.opening(players, seed, names=CAST[:players], options=options, components=box)
        if roles is None or wish is None or wish == roles.own(opening.end.view(seat)):
            return Session(Playback(opening.end, opening, None, False), seat, lang, 0)
        seed += 1


class OtherGame(ValueError):
    """The message is the name of the game that the record is of."""


class WhichSeat(ValueError):
    """Any seat's view would give its secrets away, so the reader must say who they are."""

    def __init__(self, names: list[str]) -> None:
        super().__init__("the record does not say which seat is the reader's")
        self.names = names


def from_record(
    game: Game, lang: str, record: object, seat: object, told: int | None = None
) -> Session:
    """`seat` may be `NEXT_UP`. Without one, it is the seat that the record was saved from."""
    if not isinstance(record, Mapping):
        raise Fault("a record must be a mapping", NO_RECORD)
    # First, because a browser has only this page's game to play it with.
    if "format" in record and isinstance(name := record.get("game"), str) and name != game.name:
        raise OtherGame(name)
    try:
        playback = open_record(record)
    except ValueError as error:
        raise Fault(str(error), words_of(error) or DAMAGED) from None
    if playback.problem and not playback.corrected:
        raise Fault(playback.problem, words_of(playback.problem))
    view = playback.state.view()
    seats = range(view.players)
    if seat is None:
        seat = record.get("seat")
    elif seat == NEXT_UP:
        seat = (*playback.state.to_move, 0)[0]
    if seat is None:
        raise WhichSeat([say(view.name(each), lang) for each in seats])
    if type(seat) is not int or seat not in seats:
        raise Unplayable(NO_SUCH_SEAT.to(lang))
    return Session(playback, seat, lang, told)


def packed(record: Mapping[str, Any]) -> str:
    text = json.dumps(record, separators=(",", ":"))
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def unpacked(link: str) -> object:
    if len(link) > LONGEST_LINK:
        raise Fault("the link is too long", _("The link is longer than that of any game."))
    if len(link) % 4 == 1:  # no base 64 has this length
        link = link[:-1]
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(link + "=="), LARGEST + 1)
    except (binascii.Error, zlib.error, ValueError):
        raise Fault("the link has been changed", CHANGED_LINK) from None
    if len(data) <= LARGEST and not unpacker.eof:
        raise Fault("the link is cut short", CUT_LINK)
    return read_json(data)
