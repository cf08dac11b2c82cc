"""Retelling a real round: which place in the deck each pick came from, and each tentacle."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import takewhile
from typing import Any

from kraken_rules.engine.moves import Move, Seat
from kraken_rules.engine.state import State
from kraken_rules.engine.table import Event
from kraken_rules.kraken_up import terms
from kraken_rules.kraken_up.moves import Eat, Pick, Place
from kraken_rules.kraken_up.text import _
from kraken_rules.kraken_up.view import View
from kraken_rules.teach.guess import Drawn, Guess
from kraken_rules.teach.witness import CannotBe, Fact, Kind, Sight, Witness, some, spelt


class Diver(Witness):
    secrets = _("Hands and piles that nobody told are assumed")

    def __init__(self, guess: Guess, first: View, position: Mapping[str, Any] | None) -> None:
        super().__init__(guess, first, position)
        numbers = some(spelt(sorted(set(first.box.tentacles))))
        cards = spelt(first.box.cards)
        self.kinds = {
            "tentacles": Kind(_("tentacle numbers"), "grow.supply", numbers, by_seat=True),
            "picks": Kind(_("cards picked"), "draft.reveal", cards, by_seat=True, chosen=True),
        }
        self._view, self._shuffles = first, 1
        self._stock = guess.pile("deck", 0, self.position.get("stock", ()))
        self._supply = guess.pile("tentacles", 0, self.position.get("supply", ()))
        self._hands: list[list[Drawn]] = []
        self._picks: dict[Seat, Drawn] = {}
        if position is not None:
            self._take_position(first)

    def _take_position(self, first: View) -> None:
        """It fills the hands and the tentacles from the bottom of their piles."""
        given = self.position.get("hands", [[]] * first.players)
        size = (len(self._stock) - first.stock + sum(map(len, given))) // first.players
        for hand in given:
            self._hands.append(
                [*map(Drawn, hand), *(self._stock.pop() for _c in range(size - len(hand)))]
            )
        for seat, height in enumerate(self.position.get("heights", ())):
            if height:
                self.at_first.append(
                    self._growth(seat, [self._supply.pop() for _n in range(height)])
                )

    def watch(self, view: View, events: tuple[Event, ...]) -> list[Sight]:
        self._view, kind, facts = view, events[0].kind, events[0].facts
        if kind in ("dealt", "dealt_again"):
            size = facts["count"]
            self._hands = [[self._stock.pop(0) for _c in range(size)] for _hand in view.hands]
        elif kind == "passed":
            onward = facts["second"] - facts["first"]
            self._hands = self._hands[-onward:] + self._hands[:-onward]
        elif kind in ("retracted", "retracted_empty"):
            self._supply = self.guess.pile("tentacles", self._shuffles)
            self._shuffles += 1
        elif kind in ("ate", "ate_too_much") and facts["n"]:
            return [
                self._growth(facts["player"], [self._supply.pop(0) for _n in range(facts["n"])])
            ]
        elif kind == "revealed":
            return [self._turned_up(seat) for seat in range(view.players)]
        return []

    def _growth(self, seat: Seat, cards: Sequence[Drawn]) -> Sight:
        return Sight("tentacles", partial(self._fit_tentacles, seat, cards), cards, seat)

    def _turned_up(self, seat: Seat) -> Sight:
        card = self._picks.pop(seat, self._hands[seat][0])
        self._hands[seat].remove(card)
        return Sight("picks", partial(self._fit_pick, seat, card), [card], seat)

    def _coming(self, seat: Seat) -> str | None:
        turn = takewhile(lambda each: not isinstance(each, Place | Eat), self.ahead)
        told = (
            e.value for e in turn if isinstance(e, Fact) and (e.kind, e.seat) == ("picks", seat)
        )
        return next(told, None)

    def _pick(self, seat: Seat, face: str | None) -> Drawn:
        """By its place, never by the face that we guessed for it, which may yet change."""
        hand, is_open = self._hands[seat], self.guess.is_open
        known = [card for card in hand if card.face == face and not is_open(card)]
        self._picks[seat] = [*known, *filter(is_open, hand), *hand][0]
        return self._picks[seat]

    def unseen_move(self, state: State, seat: Seat) -> Move | None:
        if not state.decision or not state.decision.secret:
            return None
        return Pick(seat, self._pick(seat, self._coming(seat)).face)

    def expect(self, move: Move) -> None:
        picking = self._view.hands[move.seat] and not any(self._view.has_pick)
        if isinstance(move, Pick) and picking and move.card in self._view.box.cards:
            self._fit_pick(move.seat, self._pick(move.seat, move.card), move.card)

    def is_told(self, secret: Event) -> bool:
        if secret.kind != "own_pick":
            return False
        seat = secret.facts["player"]
        card = self._picks.get(seat) or self._hands[seat][0]
        return not self.guess.is_open(card) or self._coming(seat) == card.face

    def _fit_pick(self, seat: Seat, card: Drawn, face: str) -> None:
        if self.guess.fit(card, face):
            return
        reason = _("No such card is left for {player} to pick: {card}. The whole deck has {n}.")
        if not self.guess.is_open(card):
            reason = _("{player} does not hold this card: {card}.")
        values = {"card": terms.card_name(face), "n": self._view.box.deck[face]}
        raise CannotBe("draft.pick", reason.fill(player=self._view.name(seat), **values))

    def _fit_tentacles(self, seat: Seat, cards: Sequence[Drawn], numbers: list[int]) -> None:
        if len(numbers) != len(cards):
            reason = _("Give one number for each card that {player} grows by. Cards: {n}.")
            raise CannotBe("grow.eat", reason.fill(player=self._view.name(seat), n=len(cards)))
        for card, number in zip(cards, numbers, strict=True):
            if not self.guess.fit(card, number):
                reason = _(
                    "The tentacle card with this number is not there to draw: {n}.", n=number
                )
                raise CannotBe("grow.supply", reason)


WITNESS = Diver
