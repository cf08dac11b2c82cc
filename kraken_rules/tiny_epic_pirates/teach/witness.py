"""Retelling a real round: the dice, the cubes, and where each token and crew card lay."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from kraken_rules.engine.moves import Move
from kraken_rules.engine.table import Event
from kraken_rules.teach.guess import Drawn, Guess
from kraken_rules.teach.witness import CannotBe, Kind, Sight, Witness, some, spelt
from kraken_rules.tiny_epic_pirates import terms
from kraken_rules.tiny_epic_pirates.components import BOOTY, FACES, MERCHANTS, ROW
from kraken_rules.tiny_epic_pirates.moves import Bury, Recruit, ReturnCube, Swap, Trade
from kraken_rules.tiny_epic_pirates.sea import SQUARES
from kraken_rules.tiny_epic_pirates.text import _
from kraken_rules.tiny_epic_pirates.view import View

# What a position has to give for nothing in plain sight to be ours.
_LAID_OUT, _DEALT = {"sea", "market", "port", "navy"}, {"square", "captain", "wheel"}
_WITH_CUBES = (Bury, ReturnCube, Swap, Trade)


class Logkeeper(Witness):
    secrets = _("Face-down tokens and cards are assumed")

    def __init__(self, guess: Guess, first: View, position: Mapping[str, Any] | None) -> None:
        super().__init__(guess, first, position)
        crew = some(spelt(first.box.crew))
        self.kinds = {
            "token": Kind(_("a search token"), "search.take", spelt(first.box.tokens)),
            "dice": Kind(_("dice"), "fight.hits", some(spelt(FACES))),
            "cubes": Kind(_("cubes"), "plunder.draw", some(spelt(BOOTY)), matters_to=_WITH_CUBES),
            "crew": Kind(_("the crew row"), "crew.recruit", crew, matters_to=(Recruit,)),
        }
        self._view, self._counted = first, {"dice": 0, "bag": 0}
        self._crew = guess.pile("crew", 0, self.position.get("crew_deck", ()))
        laid = self.position.get("search_tokens", {})
        unknown = (square for square in SQUARES if square not in laid)
        self._tokens = dict(zip(unknown, guess.pile("search"), strict=False))
        pirates = self.position.get("pirates", [{}])
        if not set(self.position) >= _LAID_OUT or not all(set(each) >= _DEALT for each in pirates):
            self.untold = (_("part of the set-up"),)
        if position is not None:
            self._counted["bag"] = len(MERCHANTS)
            cargoes = zip(MERCHANTS, guess.picks("bag", 0), strict=False)
            cubes = [cube for ship, cube in cargoes if "cube" not in position.get(ship, {})]
            self.at_first = [self._row(), *[self._cubes(cubes)] * bool(cubes)]

    def watch(self, view: View, events: tuple[Event, ...]) -> list[Sight]:
        self._view = view
        return list(self._sights(events[0]))

    def _sights(self, event: Event) -> Iterator[Sight]:
        if event.kind.startswith("found_"):
            square = self._view.pirates[event.facts["player"]].square
            token = self._tokens.get(square, Drawn(event.facts["token"]))
            yield Sight("token", partial(self._fit_token, token), [token])
        if dice := self._new("dice"):
            yield Sight("dice", partial(self._fit_dice, dice), dice)
        if cubes := self._new("bag"):
            yield self._cubes(cubes)
        if event.kind in ("crew_row", "recruited", "refreshed", "dismissed"):
            self._follow_crew()
            yield from [self._row()] * (event.kind != "dismissed")

    def _new(self, purpose: str) -> list[Drawn]:
        picks = self.guess.picks(purpose, self._counted[purpose])
        self._counted[purpose] += len(picks)
        return picks

    def _follow_crew(self) -> None:
        assert self._view.decks
        cards, self._crew = self._crew, []
        for name in (*self._view.crew_row, *self._view.decks["crew_deck"]):
            index = next((n for n, card in enumerate(cards) if card.face == name), None)
            self._crew.append(Drawn(name) if index is None else cards.pop(index))

    def _row(self) -> Sight:
        row = self._crew[:ROW]
        return Sight("crew", partial(self._fit_row, row), row)

    def _cubes(self, cubes: Sequence[Drawn]) -> Sight:
        return Sight("cubes", partial(self._fit_cubes, cubes), cubes)

    def expect(self, move: Move) -> None:
        if isinstance(move, Recruit) and move.card in self._view.box.crew:
            self._fit_row(self._crew[:ROW], [move.card])

    def _fit_row(self, row: Sequence[Drawn], names: list[str]) -> None:
        left = list(row)
        for name in names:
            known = [card for card in left if card.face == name and not self.guess.is_open(card)]
            places = [*known, *filter(self.guess.is_open, left)]
            if not places or not self.guess.fit(places[0], name):
                reason = _("This crew card is elsewhere, or the row has no room for it: {card}.")
                raise CannotBe("crew.recruit", reason.fill(card=name))
            left.remove(places[0])

    def _fit_token(self, token: Drawn, face: str) -> None:
        if not self.guess.fit(token, face):
            reason = _("No such token can lie here: {token}. The box has {n}.")
            raise CannotBe("search.take", reason.fill(token=face, n=self._view.box.tokens[face]))

    def _fit_dice(self, dice: Sequence[Drawn], faces: list[int]) -> None:
        if len(faces) != len(dice):
            reason = _("Give one number for each die of this roll. Dice in it: {n}.", n=len(dice))
            raise CannotBe("fight.hits", reason)
        if not self.guess.fit_picks(dice, faces):
            raise CannotBe("fight.hits", _("The example’s own luck gives another roll."))

    def _fit_cubes(self, cubes: Sequence[Drawn], faces: list[str]) -> None:
        if len(faces) != len(cubes):
            reason = _("Name each cube that is drawn here. Cubes: {n}.", n=len(cubes))
            raise CannotBe("plunder.draw", reason)
        if not self.guess.fit_picks(cubes, faces):
            names = [terms.word(face) for face in faces]
            raise CannotBe("plunder.draw", _("The bag cannot give these: {cubes}.", cubes=names))


WITNESS = Logkeeper
