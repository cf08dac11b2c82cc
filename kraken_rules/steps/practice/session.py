"""One reader's game against the bots, told a step at a time."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from kraken_rules import facade
from kraken_rules.engine.checks import one_of
from kraken_rules.engine.moves import Move, Seat
from kraken_rules.engine.record import Playback
from kraken_rules.engine.rules import IllegalMove
from kraken_rules.engine.state import State
from kraken_rules.engine.text import Text, _, say
from kraken_rules.engine.view import OLDER_RULES
from kraken_rules.facade import open_record
from kraken_rules.show.drawing import Picture, Spot
from kraken_rules.steps.frame import Caption, Frame, caption_of, frames, refused
from kraken_rules.steps.script import Step, steps_of
from kraken_rules.steps.steps import Steps, seen_from_one_seat, whole_game
from kraken_rules.teach import coach_of
from kraken_rules.teach.coach import Tap


@dataclass(frozen=True)
class Offer:
    """A button: it makes a move, leads to more buttons, or is forbidden."""

    label: str
    spot: Spot | None
    refusal: Caption | None


@dataclass(frozen=True)
class Screen:
    mode: Literal["telling", "deciding", "over"]
    frame: Frame
    offers: tuple[Offer, ...] = ()
    asides: tuple[Picture, ...] = ()


class _Way(NamedTuple):
    taps: tuple[Tap, ...]
    move: Move
    refusal: IllegalMove | None


class _Telling:
    """A step of the story. A game that is opened has many, and few are ever put into words."""

    def __init__(self, step: Step, seat: Seat, lang: str) -> None:
        self.step, self.state, self._seat, self._lang = step, step.state, seat, lang

    @cached_property
    def caption(self) -> Caption:
        return caption_of(self.step, self.state.view(self._seat), self._lang)


class _Moment(NamedTuple):
    """What Undo and Redo come back to."""

    state: State
    told: tuple[_Telling, ...]
    taps: tuple[int, ...] = ()


class Session:
    def __init__(self, playback: Playback, seat: Seat, lang: str, told: int | None) -> None:
        """Takes over a recorded game. The telling starts at event number `told`, or the last."""
        older = OLDER_RULES.to(lang) if playback.state.under_older_rules else None
        self.notice, self.lang = playback.problem or older, lang
        self.game = facade.game(playback.state.game.name)
        self._coach = coach_of(self.game)
        self.seat = one_of("seat", seat, range(playback.state.view().players))
        self._bot = self.game.bot(playback.state.record()["seed"])
        self._decisions: list[_Moment] = []  # where the reader has chosen
        self._undone: list[tuple[_Moment, list[_Moment]]] = []  # each with its decisions
        self._taps: tuple[int, ...] = ()
        self._ways: list[_Way] = []
        self._telling = False
        self.state = playback.opening.end
        steps = self._tellings(steps_of(playback.opening))
        for move in playback.state.moves:
            if move.seat == self.seat and self._is_asked():
                self._decisions.append(_Moment(self.state, tuple(steps)))
                steps = []
            steps += self._film(move)
        past = len(steps) - 1 if told is None else sum(s.state.event_count < told for s in steps)
        self._told, self._untold = steps[:past], deque(steps[past:])

    @property
    def told(self) -> list[Caption]:
        """Since the reader's last move."""
        return [step.caption for step in self._told]

    @property
    def bookmark(self) -> int:
        """The `told` that opens this game's record on this screen."""
        return self._told[-1].state.event_count if self._telling else self.state.event_count + 1

    def you(self) -> str:
        view, words = self.state.view(self.seat), _("You are {player}.")
        if (roles := self._coach.roles) and (role := roles.own(view)):
            words = roles.you_are.fill(role=role)
        return words.fill(player=view.name(self.seat)).to(self.lang)

    def next(self) -> Screen:
        """The next step to tell. When none is left, the reader's decision or the end."""
        while not self._untold and self._play_unasked():
            pass
        if not self._untold:
            return self._decision(self._taps)
        self._told.append(self._untold.popleft())
        self._telling = True
        (frame,) = frames([self._told[-1].step], self.lang, self.seat)
        return Screen("telling", frame)

    def skip(self) -> Screen:
        while self._untold or self._play_unasked():
            self._told += self._untold
            self._untold.clear()
        return self._decision(self._taps)

    def choose(self, index: int) -> Screen:
        """`index` is that of an offer on the screen. A forbidden one changes nothing."""
        groups = self._groups() if self._ways else []
        ways = groups[one_of("choice", index, range(len(groups)))]
        legal = [way for way in ways if way.refusal is None]
        if not legal:
            return self._decision(self._taps)
        self._undone.clear()
        taps, move, _refusal = legal[0]
        if len(taps) > len(self._taps) + 1:
            return self._decision((*self._taps, index))
        self._decisions.append(_Moment(self.state, tuple(self._told)))
        self._told = []
        self._play(move)
        return self.next()

    @property
    def can_undo(self) -> bool:
        return bool(self._decisions or self._taps)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> Screen:
        """Back one tap, or else to the reader's last decision."""
        screen = self.skip()  # so that Redo has a decision to come back to
        if not self.can_undo:
            return screen
        now = _Moment(self.state, tuple(self._told), self._taps)
        self._undone.append((now, list(self._decisions)))
        if self._taps:
            return self._decision(self._taps[:-1])
        return self._return_to(self._decisions.pop())

    def redo(self) -> Screen:
        if not self._undone:
            return self.skip()
        moment, self._decisions = self._undone.pop()
        return self._return_to(moment)

    @property
    def ahead(self) -> State | None:
        """The furthest that Redo leads."""
        return self._undone[0][0].state if self._undone else None

    def redo_leads_to(self, later: Session) -> None:
        """Lets Redo go on to `later`, if that is this same game, further on."""
        here = len(self.state.moves)
        while later.can_undo and len(later.state.moves) > here:
            later.undo()
        if later.state == self.state:
            self._undone = later._undone

    @property
    def under_way(self) -> bool:
        """Whether a new game would cost the reader moves of their own."""
        return bool(self._decisions) and self.state.outcome is None

    def hint(self) -> tuple[int | None, str]:
        """The offer that leads to the bot's choice, if any, and that choice with its reason."""
        view = self.state.view(self.seat)
        move = self._bot.choose(view)
        taps = self._coach.taps(view, move)
        words = _(
            "The bot would choose: {choice}. {reason}",
            choice=" → ".join(say(tap.label, self.lang) for tap in taps),
            reason=self._coach.reason(view, move),
        )
        found = (n for n, ways in enumerate(self._groups()) if any(w.move == move for w in ways))
        return next(found, None), words.to(self.lang)

    def replay(self) -> Steps:
        if self.state.outcome is None:
            raise ValueError("the replay shows every secret, so it waits for the end of the game")
        opening = open_record(self.state.record()).opening
        return seen_from_one_seat(whole_game(opening, self.state), self.lang, "all")

    def _tellings(self, steps: list[Step]) -> list[_Telling]:
        return [_Telling(step, self.seat, self.lang) for step in steps]

    def _film(self, move: Move) -> list[_Telling]:
        film = self.state.film(move)
        steps, self.state = steps_of(film, self.state), film.end
        return self._tellings(steps)

    def _return_to(self, moment: _Moment) -> Screen:
        self.state, self._told, self._ways = moment.state, list(moment.told), []
        self._untold.clear()
        if self.state.under_older_rules:  # the move that needed them may be gone now
            self.state = open_record(self.state.record()).state
        return self._decision(moment.taps)

    def _is_asked(self) -> bool:
        """Not where all that the reader can do is nothing."""
        decision = self.state.decision
        legal = self.state.legal_moves(self.seat)
        return bool(decision and legal and legal != (decision.idle(self.seat),))

    def _play_unasked(self) -> bool:
        if self.state.outcome or self._is_asked():
            return False
        self._play(self._bot.choose(self.state.view(self.state.to_move[0])))
        return True

    def _play(self, move: Move) -> None:
        self._untold.extend(self._film(move))
        self._ways, self._taps = [], ()

    def _decision(self, taps: tuple[int, ...] = ()) -> Screen:
        self._telling = False
        (frame,) = frames([Step(self.state, pause=True)], self.lang, self.seat)
        if outcome := self.state.outcome:
            won = self.seat in outcome.winners
            return Screen("over", self._saying(frame, _("You win!") if won else _("You lose.")))
        self._ways, self._taps = self._ways or self._all_ways(), taps
        offers, question = [], None
        for ways in self._groups():
            # Sorted with the legal moves first, so a group is forbidden only if all of it is.
            path, _move, refusal = ways[0]
            tap = path[len(taps)]
            question = question or tap.question
            why_not = None if refusal is None else refused(refusal, self.state, self.lang)
            offers.append(Offer(say(tap.label, self.lang), tap.spot, why_not))
        assert question is not None
        asides = self._coach.asides(self.state.view(self.seat), self.lang)
        return Screen("deciding", self._saying(frame, question), tuple(offers), asides)

    def _saying(self, frame: Frame, words: Text) -> Frame:
        """The last step stays in sight, since it is usually what the decision is about."""
        before = self._told[-1].caption.lines if self._told else ()
        rule = (decision := self.state.decision) and self.game.rules[decision.rule]
        lines = (*before, ("question", words.to(self.lang)))
        return replace(frame, caption=Caption(lines, (rule,) if rule else ()))

    def _all_ways(self) -> list[_Way]:
        view, coach = self.state.view(self.seat), self._coach
        legal = sorted(view.legal_moves, key=lambda move: coach.rank(view, move))
        verdicts: dict[Move, IllegalMove | None] = dict.fromkeys(legal)
        for move in coach.temptations(view):
            if move not in verdicts:
                try:
                    self.state.play(move)
                except IllegalMove as refusal:
                    verdicts[move] = refusal
        return [_Way(coach.taps(view, move), move, refusal) for move, refusal in verdicts.items()]

    def _groups(self) -> list[list[_Way]]:
        """The ways that are left after the taps so far, by their next tap."""
        groups = [self._ways]
        for depth, index in enumerate((0, *self._taps)):
            by_tap: dict[object, list[_Way]] = {}
            for way in groups[index]:
                tap = way.taps[depth]
                by_tap.setdefault((say(tap.label, self.lang), tap.spot), []).append(way)
            groups = list(by_tap.values())
        return groups
