"""A guess at a real game's luck, which is amended until it gives what the table saw."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any, NamedTuple

from kraken_rules.engine.chain import unchain
from kraken_rules.engine.luck import Luck


class Amended(Exception):
    """The guess has changed, so the game must be played again from its start."""


class Drawn(NamedTuple):
    """A card, cube or die, and the result of luck that it came from."""

    face: Any
    purpose: str = ""  # none where the author laid it there
    turn: int = 0  # among the results for that purpose
    place: int | None = None  # in a shuffled pile

    @property
    def origin(self) -> tuple[str, int, int | None]:
        return self.purpose, self.turn, self.place


class Guess:
    """Unseen things may change places freely. So a fact is met by one swap, and then kept."""

    def __init__(self, authors: Mapping[str, Sequence[Any]]) -> None:
        self._authors = authors
        self.luck: dict[str, list[Any]] = {key: list(each) for key, each in authors.items()}
        self.choices: list[int | None] = []  # secret ones that a later fact depends on
        self._barred: set[Drawn] = set()
        self.begin()

    def begin(self) -> None:
        self.now = Luck(0, {})
        self._kept: set[object] = set()
        self.shown: set[object] = set()  # assumed in plain sight, and best left as they are

    def twin(self) -> Guess:
        twin = Guess(self._authors)
        twin.luck, twin.choices = deepcopy(self.luck), list(self.choices)
        return twin

    def count(self, purpose: str) -> int:
        return self.now.drawn.get(purpose, (0, None))[0]

    def results(self, purpose: str) -> list[Any]:
        return unchain(self.now.drawn.get(purpose, (0, None))[1])

    def picks(self, purpose: str, since: int) -> list[Drawn]:
        if self.count(purpose) == since:
            return []
        return [Drawn(face, purpose, n) for n, face in enumerate(self.results(purpose))][since:]

    def pile(self, purpose: str, turn: int = 0, top: Sequence[Any] = ()) -> list[Drawn]:
        """A shuffle's result, under the cards that a position lays on `top` of it."""
        faces = self.results(purpose)[turn]
        return [*map(Drawn, top), *(Drawn(f, purpose, turn, n) for n, f in enumerate(faces))]

    def is_open(self, drawn: Drawn) -> bool:
        """Whether it could still have been something else."""
        if not drawn.purpose or drawn.origin in self._kept:
            return False
        scripted = self._authors.get(drawn.purpose, ())
        if drawn.turn >= len(scripted):
            return True
        return drawn.place is not None and drawn.place >= len(scripted[drawn.turn])

    def fit_picks(self, picks: Sequence[Drawn], faces: Sequence[Any]) -> bool:
        """False if they cannot be these faces."""
        pairs = list(zip(picks, faces, strict=True))
        wrong = [(pick, face) for pick, face in pairs if pick.face != face]
        if not wrong:
            self._kept.update(pick.origin for pick in picks)
            return True
        purpose, last = picks[0].purpose, picks[-1].turn
        results = self.results(purpose)[: last + 1]
        for pick, face in pairs:
            results[pick.turn] = face
        tried = self.luck.get(purpose, [])[: last + 1] == results
        if tried or not all(self.is_open(pick) for pick, _face in wrong):
            return False
        raise self._amended(purpose, results)

    def fit(self, card: Drawn, face: object) -> bool:
        """False if no card with this face can have lain there."""
        if card.face == face:
            self._kept.add(card.origin)
            return True
        if not self.is_open(card):
            return False
        if spare := [c for c in self._open(card.purpose, card.turn) if c.face == face]:
            raise self._swapped(card, min(spare, key=lambda c: self._harm(card.face, c)))
        self._win_back(card.purpose, card.turn, face)
        return False

    def fit_any(self, cards: Sequence[Drawn], face: object) -> Drawn | None:
        """The one of these cards that has the face."""
        matching = sorted((card for card in cards if card.face == face), key=self.is_open)
        tried = matching or filter(self.is_open, cards)
        return next((card for card in tried if self.fit(card, face)), None)

    def settle(self) -> None:
        """Forgets results that were guessed before an amendment, and can no longer happen."""
        for purpose in self.luck.keys() - self._authors.keys():
            results = self.results(purpose)
            if self.luck[purpose][: len(results)] != results[: len(self.luck[purpose])]:
                raise self._amended(purpose, results)

    def _open(self, purpose: str, turn: int) -> list[Drawn]:
        return list(filter(self.is_open, self.pile(purpose, turn)))

    def _harm(self, face: object, place: Drawn) -> tuple[bool, bool, int]:
        barred = place._replace(face=face) in self._barred
        return barred, place.origin in self.shown, -(place.place or 0)

    def _win_back(self, purpose: str, turn: int, face: object) -> None:
        """The face may have missed this shuffle only because we guessed it into a hand."""
        results = self.results(purpose)
        for earlier in reversed(range(turn)):
            cards = self._open(purpose, earlier)
            held = [card for card in cards if card.face == face]
            if len(held) <= results[earlier + 1].count(face):
                continue
            self._barred.add(held[-1])
            others = [
                card
                for card in cards
                if held[-1]._replace(face=card.face) not in self._barred
                and card._replace(face=face) not in self._barred
            ]
            if others:
                raise self._swapped(held[-1], min(others, key=lambda c: self._harm(face, c)))

    def _swapped(self, one: Drawn, other: Drawn) -> Amended:
        pile = [
            other.face if card == one else one.face if card == other else card.face
            for card in self.pile(one.purpose, one.turn)
        ]
        return self._amended(one.purpose, [*self.results(one.purpose)[: one.turn], tuple(pile)])

    def _amended(self, purpose: str, results: list[Any]) -> Amended:
        self.luck[purpose] = [*results, *self._authors.get(purpose, ())[len(results) :]]
        return Amended()
