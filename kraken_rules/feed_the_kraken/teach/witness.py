"""Retelling a real round: where each unseen card lay, and what the sides can have been."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import takewhile
from typing import Any

from kraken_rules.engine.luck import Luck
from kraken_rules.engine.moves import Move, Seat
from kraken_rules.engine.piles import spread
from kraken_rules.engine.state import Film, State
from kraken_rules.engine.table import Event
from kraken_rules.feed_the_kraken import terms
from kraken_rules.feed_the_kraken.components import (
    CHARACTERS,
    CREW_CARDS,
    CULT_LEADER,
    CULTIST,
    DECKS,
    FACTIONS,
    RITUALS,
    SIDE,
)
from kraken_rules.feed_the_kraken.moves import (
    Appoint,
    Convert,
    Jump,
    Offer,
    Pass,
    Reveal,
    ShareGuns,
    Steer,
    StrikeOut,
)
from kraken_rules.feed_the_kraken.teach.allegiances import Clue, Conversion, fitting
from kraken_rules.feed_the_kraken.text import _
from kraken_rules.feed_the_kraken.view import View
from kraken_rules.teach.guess import Amended, Drawn, Guess
from kraken_rules.teach.witness import (
    CannotBe,
    Fact,
    Kind,
    Opening,
    Sight,
    Witness,
    a_player,
    some,
    spelt,
)

DEALS = 2000  # tried for a position, whose floggings rule out few
_LEADER = frozenset([CULT_LEADER])
_OF_SIDES = {"flogged", "converts"}
_OF_CHIPS = ("own_chip", "pirates_meet", "lone_pirate")


def _on(side: str) -> frozenset[str]:
    return frozenset(faction for faction in FACTIONS if SIDE[faction] == side)


def _all_but(factions: frozenset[str]) -> frozenset[str]:
    return frozenset(FACTIONS) - factions


def _dealing(players: int, chips: Sequence[str]) -> dict[str, list[Any]]:
    """The luck that deals these chips."""
    dropped = Counter(CREW_CARDS[players].chips) - Counter(chips)
    return {"factions": [tuple(chips)], "dropped_chip": list(dropped)}


class Lookout(Witness):
    secrets = _("Cards and sides that nobody told are assumed")

    def __init__(self, guess: Guess, first: View, position: Mapping[str, Any] | None) -> None:
        super().__init__(guess, first, position)
        players = some(a_player(first.names or ()))
        cards = spelt(DECKS[first.journey])
        self.kinds = {
            "card": Kind(_("the card revealed"), "navigation.resume", cards, chosen=True),
            "is_not": Kind(_("the flogging card"), "map.flogging", spelt(terms.SIDES)),
            "ritual": Kind(_("the ritual card"), "card.uprising", spelt(RITUALS)),
            "guns": Kind(_("who got the guns"), "ritual.guns_stash", players, chosen=True),
            "winners": Kind(_("the winners"), "end.winners", players),
        }
        self._view = first
        self._shuffles, self._pile = 1, guess.pile("deck", 0, self.position.get("draw_pile", ()))
        self._taken: list[Drawn] = []
        self._hands: dict[Seat, list[Drawn]] = {}
        self._steered = "card" in self.position
        self._shared, self._stashed = False, 0
        self._failed: tuple[Seat | None, int, int] | None = None  # captain, guns bid, guns needed
        self._rituals = guess.pile("rituals", 0, self.position.get("rituals", ()))
        self._converts: list[Seat | None] = list(self.position.get("converts", ()))
        self._conversions = [Conversion(range(first.players), [s or 0]) for s in self._converts]
        self._converting: Seat | None = None
        self._clues = [Clue(seat or 0, 0, _all_but(_LEADER)) for seat in self._converts]
        for seat, sides in enumerate(self.position.get("flogged", ())):
            self._clues += [Clue(seat, len(self._converts), _all_but(_on(s))) for s in sides]

    @classmethod
    def open(cls, opening: Opening, guess: Guess) -> Film:
        """A position's floggings and converts may not fit the chips that its seed deals."""
        try:
            return opening.with_luck(guess.luck)
        except ValueError:
            position, players = opening.rest["position"], opening.players
            if "factions" in guess.luck or not isinstance(position, Mapping):
                raise
            if "factions" in position or not _OF_SIDES & set(position):
                raise
            # Any other fault of the position is raised here.
            unflogged = {key: each for key, each in position.items() if key not in _OF_SIDES}
            opening._replace(rest={**opening.rest, "position": unflogged}).with_luck(guess.luck)
            box = spread(CREW_CARDS[players].chips)
            for seed in range(DEALS):
                luck = _dealing(players, Luck(seed, {}).shuffle("factions", box)[0][:players])
                with suppress(ValueError):
                    film = opening.with_luck(guess.luck | luck)
                    guess.luck |= luck
                    return film
            raise

    def begin(self) -> None:
        """Whoever appoints first was drawn as the captain."""
        drawn = self.guess.picks("captain", 0)
        told = [each for each in self.ahead if not isinstance(each, Reveal | Pass)]
        first = told[0].seat if told and isinstance(told[0], Appoint) else None
        unable = [*self.position.get("eliminated", ()), *self.position.get("tongueless", ())]
        able = first in range(self._view.players) and first not in unable
        if drawn and able and "lieutenant" not in self.position:
            self.guess.fit_picks(drawn, [first])
        self.untold = (_("the first captain"),) * any(map(self.guess.is_open, drawn))

    def watch(self, view: View, events: tuple[Event, ...]) -> list[Sight]:
        self._view = view
        self._follow_cards(events)
        self._follow_bids(events[0])
        return list(self._sights(events[0]))

    def _follow_bids(self, event: Event) -> None:
        """A mutiny that failed is remembered until the card is told."""
        if event.kind == "revealed" and self._steered:
            self._failed = None
        elif self._view.bids_shown:
            guns, needed = sum(n for _seat, n in self._view.worth), self._view.threshold
            self._failed = (self._view.captain, guns, needed) if guns < needed else None

    def why_not(self, move: Move) -> CannotBe | None:
        if not self._failed or not isinstance(move, Appoint | StrikeOut):
            return None
        captain, guns, needed = self._failed
        if captain is None or (isinstance(move, Appoint) and move.seat == captain):
            return None
        reason = _("{captain} is still the captain. Guns bid: {n}. Needed: {needed}.")
        return CannotBe(
            "mutiny.failed", reason.fill(captain=self._view.name(captain), n=guns, needed=needed)
        )

    def _follow_cards(self, events: tuple[Event, ...]) -> None:
        kind = events[0].kind
        if kind in ("reshuffled", "ran_out"):
            self._taken += self._pile * (kind == "ran_out")
            self._pile = self.guess.pile("deck", self._shuffles)
            self._shuffles += 1
        elif self._view.captain is not None:
            gone = len(self._pile) - self._view.draw_pile
            self._taken += self._pile[:gone]
            del self._pile[:gone]
        if kind in ("drew", "drew_more", "captain_drew", "redrew"):
            self._hands = self._hands if kind == "redrew" else {}
            for hand in reversed(events[1:]):
                self._hands[hand.facts["player"]] = [
                    self._taken.pop() for _c in hand.facts["cards"]
                ]

    def _sights(self, event: Event) -> Iterator[Sight]:
        kind, facts, guess = event.kind, event.facts, self.guess
        if kind == "revealed":
            hands = [card for hand in self._hands.values() for card in hand]
            steer = None if self._view.navigator is not None else guess.picks("blind_steer", 0)[-1:]
            fit = partial(self._fit_card, hands or [Drawn(facts["card"])], facts["card"], steer)
            yield Sight("card", fit, told=self._steered)
            self._steered = False
        elif kind.startswith("flogged_not_"):
            pick = guess.picks("flogging", 0)[-1:]
            yield Sight("is_not", partial(self._fit_flogging, facts["player"], pick), pick)
        elif kind == "uprising":
            card = self._rituals.pop(0)
            yield Sight("ritual", partial(self._fit_ritual, card), [card])
        elif kind == "guns_shared":
            picks = guess.picks("guns_stash", self._stashed)
            self._stashed += len(picks)
            takers = [seat for seat, guns in facts["gains"] for _gun in range(guns)]
            yield Sight("guns", partial(self._fit_guns, takers, picks), told=self._shared)
            self._shared = False
        elif kind == "conversion":
            self._note_conversion()
        elif kind in ("fed", "leader_fed") and "factions" not in self.position:
            # The table would have seen the game end.
            ended = any(isinstance(e, Fact) and e.kind == "winners" for e in self.ahead[:1])
            self._fit_sides([(facts["player"], _LEADER if ended else _all_but(_LEADER))], None)
        elif kind in ("winners", "no_winners"):
            yield Sight("winners", self._fit_winners, told="factions" in self.position)

    def _note_conversion(self) -> None:
        view, told = self._view, self._converting
        open_to_it = [seat for seat in view.aboard if seat not in view.unconvertible]
        self._conversions.append(Conversion(view.aboard, open_to_it if told is None else [told]))
        self._converts.append(view.last_step()[-1].facts.get("other"))
        self._converting = None

    def _coming(self, kind: str) -> Any:
        """What the author tells of this kind in the present navigation."""
        for each in takewhile(lambda each: not isinstance(each, Appoint | Jump), self.ahead):
            if isinstance(each, Fact) and each.kind == kind:
                return each.value
            if isinstance(each, Steer) and kind == "card":
                return each.card
        return None

    def unseen_move(self, state: State, seat: Seat) -> Move | None:
        if not state.decision or not state.decision.secret:
            return None
        choices, number = self.guess.choices, len(self._converts)
        card, guns, convert = self._coming("card"), self._coming("guns"), choices[number:][:1]
        wanted: list[Move] = [Offer(seat, card), Steer(seat, card)] if card else []
        wanted += [ShareGuns(seat, guns)] if guns else []
        wanted += [Convert(seat, player) for player in convert if player is not None]
        legal = state.legal_moves(seat)
        return next((move for move in wanted if move in legal), legal[0])

    def ends_unseen(self, state: State) -> bool:
        converting = state.decision is not None and Convert in state.decision.moves
        return converting and not any(isinstance(each, Convert) for each in self.ahead[:1])

    def expect(self, move: Move) -> None:
        if isinstance(move, Offer) and move.card in terms.CARDS:
            self._hands[move.seat] = [self._held(self._hands[move.seat], move.card)]
        elif isinstance(move, Steer) and move.card in terms.CARDS:
            self._held([card for hand in self._hands.values() for card in hand], move.card)
            self._steered = True
        elif isinstance(move, Convert | ShareGuns):
            self._fit_sides([(move.seat, _LEADER)], None)
            self._shared = isinstance(move, ShareGuns)
            self._converting = move.player if isinstance(move, Convert) else None
        elif isinstance(move, Reveal) and move.character in CHARACTERS:
            given = self.position.get("characters", [None] * self._view.players)
            if not given[move.seat]:
                card = self.guess.pile("characters")[given[: move.seat].count(None)]
                if not self.guess.fit(card, move.character):
                    reason = _("{player} cannot have been dealt this character: {card}.")
                    player, name = self._view.name(move.seat), terms.CHARACTERS[move.character]
                    raise CannotBe("captain.characters", reason.fill(player=player, card=name))

    def is_told(self, secret: Event) -> bool:
        if secret.kind == "own_course":
            return self._steered or self._coming("card") == secret.facts["card"]
        return secret.kind == "own_bid" or (
            "factions" in self.position and secret.kind in _OF_CHIPS
        )

    def _held(self, cards: Sequence[Drawn], face: str) -> Drawn:
        if card := self.guess.fit_any(cards, face):
            return card
        copies = DECKS[self._view.journey].get(face, 0)
        reason = _("No such card is left to draw: {card}. The whole deck has {n}.")
        if not any(map(self.guess.is_open, cards)):
            reason = _("This card is not among those that were drawn: {card}.")
        raise CannotBe("navigation.draw", reason.fill(card=terms.CARDS[face], n=copies))

    def _fit_card(
        self, hands: Sequence[Drawn], revealed: str, steer: Sequence[Drawn] | None, face: str
    ) -> None:
        self._failed = None
        if revealed == face and not any(card.face == face for card in hands):
            return  # chance offered it, from two cards that nobody held
        self._held(hands, face)
        if revealed != face and not (steer and self.guess.fit_picks(steer, [face])):
            reason = _("The navigator steered by another card than this: {card}.")
            raise CannotBe("navigation.steer", reason.fill(card=terms.CARDS[face]))

    def _fit_ritual(self, card: Drawn, face: str) -> None:
        if not self.guess.fit(card, face):
            reason = _("No such ritual card is left: {card}. The box has {n}.")
            raise CannotBe("card.uprising", reason.fill(card=terms.RITUALS[face], n=RITUALS[face]))

    def _fit_guns(self, takers: list[Seat], picks: Sequence[Drawn], told: list[Seat]) -> None:
        fits = len(told) == len(picks) and self.guess.fit_picks(picks, told)
        if sorted(told) != takers and not fits:
            reason = _("Name one player aboard for each gun of the stash. Guns in it: {n}.")
            raise CannotBe("ritual.guns_stash", reason.fill(n=len(takers)))

    def _fit_flogging(self, player: Seat, pick: Sequence[Drawn], side: str) -> None:
        reason = _("By all that is told, {player} is on this side: {side}.")
        refusal = CannotBe(
            "map.flogging", reason.fill(player=self._view.name(player), side=terms.SIDES[side])
        )
        self._fit_sides([(player, _all_but(_on(side)))], refusal)
        if not self.guess.fit_picks(pick, [side]):
            raise refusal

    def _fit_winners(self, winners: list[Seat]) -> None:
        assert self._view.outcome and self._view.outcome.side
        won, seats = _on(self._view.outcome.side), range(self._view.players)
        reason = _("No deal of the faction chips puts just these players on the winning side.")
        self._fit_sides(
            [(seat, won if seat in winners else _all_but(won)) for seat in seats],
            CannotBe("end.winners", reason),
        )

    def _fit_sides(
        self, known: Iterable[tuple[Seat, frozenset[str]]], refusal: CannotBe | None
    ) -> None:
        """Without a `refusal`, what cannot be is left for the engine to show."""
        view, guess = self._view, self.guess
        clues = [Clue(seat, len(self._converts), factions) for seat, factions in known]
        fixed = "factions" in self.position or not guess.is_open(guess.pile("factions")[0])
        dealt = self.position.get("factions") or guess.results("factions")[0]
        if all(self._faction(clue.seat, dealt) in clue.factions for clue in clues):
            self._clues += clues
            return
        box = spread(CREW_CARDS[view.players].chips)
        if found := fitting(box, dealt, self._clues + clues, self._conversions, fixed):
            chips, converts = found
            guess.luck |= {} if fixed else _dealing(view.players, chips)
            guess.choices = list(converts)
            raise Amended
        if refusal:
            raise refusal

    def _faction(self, seat: Seat, dealt: Sequence[str]) -> str:
        return CULTIST if seat in self._converts else dealt[seat]


WITNESS = Lookout
