"""What the cards page asks of the browser's worker. It keeps nothing: the page holds the cards."""

import base64
import json
from collections.abc import Iterable
from typing import Any

from kraken_rules import facade
from kraken_rules.engine.faults import Fault
from kraken_rules.engine.text import _
from kraken_rules.show.drawing import Picture, shapes_used
from kraken_rules.steps.cards import links, uploads
from kraken_rules.steps.cards.own_set import UNTOUCHED, Decks, OwnSet
from kraken_rules.steps.cards.pile import Cells
from kraken_rules.steps.practice.errors import in_words

ONLY_OURS = _("These files hold only our invented cards, with none marked as checked.")


class Bridge:
    def __init__(self, game: str, lang: str) -> None:
        self._own, self._lang = OwnSet(facade.game(game), lang), lang
        self._shapes: set[str] = set()  # those that the page has already

    def __call__(self, request: str) -> str:
        act, *arguments = json.loads(request)
        try:
            return json.dumps(getattr(self, f"do_{act}")(*arguments))
        except ValueError as error:
            return json.dumps({"error": in_words(error, self._lang)})

    def do_check(self, decks: Decks) -> dict[str, Any]:
        found, flaws = self._own.checked(decks)
        return {
            "set": found.as_dict() if found and found != self._own.ours else {},
            "flaws": [flaw._asdict() | {"located": self._own.located(flaw)} for flaw in flaws],
            "shortage": self._own.shortage(found),
            "link": links.link_to(self._own, decks),
        }

    def do_draw(self, name: str, cards: list[Cells]) -> dict[str, Any]:
        return self._drawn(
            self._own.picture(name, row) for row in self._own.piles[name].rows(cards)
        )

    def do_draft(self, name: str, cells: Cells) -> dict[str, Any]:
        picture, faults = self._own.draft(name, cells)
        return self._drawn([picture]) | {"faults": faults}

    def do_follow(self, link: str) -> dict[str, Any]:
        return {"decks": links.decks_in(self._own, link), "remarks": []}

    def do_open(self, files: list[tuple[str, str]]) -> dict[str, Any]:
        given = ((name, base64.b64decode(content)) for name, content in files)
        decks, remarks = uploads.decks_in(self._own, given)
        # A deck of nothing but our stand-ins must not empty one that has been entered.
        decks = {name: each for name, each in decks.items() if each != UNTOUCHED}
        if not decks:
            raise Fault("the files hold only stand-ins", ONLY_OURS)
        return {"decks": decks, "remarks": [remark.to(self._lang) for remark in remarks]}

    def do_export(self, decks: Decks) -> dict[str, Any]:
        found, _flaws = self._own.checked(decks)
        return {"zip": found and base64.b64encode(uploads.zipped(found.as_files())).decode()}

    def _drawn(self, pictures: Iterable[Picture]) -> dict[str, Any]:
        drawn = [picture.illustration() for picture in pictures]
        shapes = set(shapes_used(drawn, self._own.form.sprite)) - self._shapes
        self._shapes |= shapes
        return {"pictures": drawn, "shapes": "".join(shapes)}
