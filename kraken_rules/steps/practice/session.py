"""One reader's game against the bots, told a step at a time."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from kraken_rules import facade
from kraken_rules.engine.checks import one_of
from kraken_rules.engine.faults import words_of
from kraken_rules.engine.moves import Move, Seat
from kraken_rules.engine.record import Playback
from kraken_rules.engine.state import State
from kraken_rules.engine.text import Text, _, say
from kraken_rules.engine.view import ALL, OLDER_RULES
from kraken_rules.facade import open_record
from kraken_rules.show.drawing import Picture, Spot
from kraken_rules.steps.frame import Caption, Frame, Tone, caption_of, frames, refused
from kraken_rules.steps.practice.ways import Way, all_ways, by_next_tap
from kraken_rules.steps.script import Step, steps_of
from kraken_rules.steps.steps import Steps, seen_from_one_seat, whole_game
from kraken_rules.teach import coach_of
from kraken_rules.teach.coach import Summary

ALL_TOLD = 2**53  # as `told`, opens a game at its decision
WAITS = _("Your card waits for the next moment when the rules allow it.")


@dataclass(frozen=True)
class Offer:
    """A button: it makes a move, leads to more buttons, or is forbidden."""

    label: str
    spot: Spot | None
    refusal: Caption | None


@dataclass(frozen=True)
class CardButton:
    """Plays an any-moment card, or takes that back while the card waits."""

    label: str
    note: str  # what the card does, or that it waits
    pressed: bool


@dataclass(frozen=True)
class Screen:
    mode: Literal["telling", "deciding", "over"]
    frame: Frame
    offers: tuple[Offer, ...] = ()
    asides: tuple[Picture, ...] = ()
    card: CardButton | None = None
    out: bool = False  # the reader has no move to skip to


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
    window: State | None
    taps: tuple[int, ...] = ()


class Session:
    def __init__(self, playback: Playback, seat: Seat, lang: str, told: int | None) -> None:
        """Takes over a recorded game. The telling starts at event number `told`, or the last."""
        older = OLDER_RULES if playback.state.under_older_rules else None
        notice = words_of(playback.problem) or older
        self.notice, self.lang = notice.to(lang) if notice else None, lang
        self.game = facade.game(playback.state.game.name)
        self._coach = coach_of(self.game)
        self.seat = one_of("seat", seat, range(playback.state.view().players))
        record = playback.state.record()
        self._bot = self.game.bot(record["seed"])
        self._decisions: list[_Moment] = []  # where the reader has chosen
        self._undone: list[tuple[_Moment, list[_Moment]]] = []  # each with its decisions
        self._taps: tuple[int, ...] = ()
        self._ways: list[Way] = []
        self._telling = False
        self._window: State | None = None  # where the any-moment card was last passed over
        self.card_waits = False  # its button has been pressed
        self.state = playback.opening.end
        self._told = self._tellings(steps_of(playback.opening))
        self._untold: deque[_Telling] = deque()
        # How many steps the briefing stands for. A set position has no set-up.
        self._set_up = len(self._told) if record["position"] is None else 0
        for move in playback.state.moves:
            self._play(move)
            self._catch_up()
        steps = self._told
        past = len(steps) - 1 if told is None else sum(s.state.event_count < told for s in steps)
        self._told, self._untold = steps[:past], deque(steps[past:])
        # A decision that has been on the screen is asked, even if it is about the any-moment card.
        self._asking = told is not None and told > self.state.event_count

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
        return self._step()

    def skip(self) -> Screen:
        while self._untold or self._play_unasked():
            self._catch_up()
        return self._decision(self._taps)

    def press_card(self) -> Screen:
        """Plays the any-moment card as soon as it is legal, or takes that back."""
        if self._asking and (idle := self._passing()):
            self._undone.clear()
            self._play(idle)
            return self.next()
        self.card_waits = not self.card_waits
        if self._telling:
            return self._step()
        # If nothing has happened since the last window, the card is still in time for it.
        if self.card_waits and self._window and self._window.event_count == self.state.event_count:
            self._undone.clear()
            self.state, self._ways, self._taps, self._asking = self._window, [], (), False
        return self.next()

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
        self.card_waits = False
        screen = self.skip()  # so that Redo has a decision to come back to
        if not self.can_undo:
            return screen
        now = _Moment(self.state, tuple(self._told), self._window, self._taps)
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

    def _catch_up(self) -> None:
        self._told += self._untold
        self._untold.clear()

    def _return_to(self, moment: _Moment) -> Screen:
        self.state, self._told, self._ways = moment.state, list(moment.told), []
        self._window, self.card_waits = moment.window, False
        self._untold.clear()
        if self.state.under_older_rules:  # the move that needed them may be gone now
            self.state = open_record(self.state.record()).state
        return self._decision(moment.taps)

    def _has_choice(self) -> bool:
        """Not where all that the reader can do is nothing."""
        decision = self.state.decision
        legal = self.state.legal_moves(self.seat)
        return bool(decision and legal and legal != (decision.idle(self.seat),))

    def _passing(self) -> Move | None:
        """The reader's pass, where their only other move is the any-moment card."""
        decision = self.state.decision
        if decision is None or not self._has_choice():
            return None
        card = self._coach.any_moment(self.state.view(self.seat))
        return decision.idle(self.seat) if card and card.phase == decision.phase else None

    def _play_unasked(self) -> bool:
        move = self._unasked_move()
        if move is not None:
            self._play(move)
        return move is not None

    def _unasked_move(self) -> Move | None:
        if self.state.outcome:
            return None
        if not self._has_choice():
            return self._bot.choose(self.state.view(self.state.to_move[0]))
        idle = self._passing()
        if idle is None or self._asking:
            return None
        if not self.card_waits:
            return idle
        first, *others = (move for move in self.state.legal_moves(self.seat) if move != idle)
        return None if others else first

    def _play(self, move: Move) -> None:
        if move.seat == self.seat and self._has_choice():
            self._remember(move)
        film = self.state.film(move)
        self._untold.extend(self._tellings(steps_of(film, self.state)))
        self.state, self._ways, self._taps, self._asking = film.end, [], (), False

    def _remember(self, move: Move) -> None:
        """A pass over the any-moment card is no decision, so Undo does not stop at it."""
        idle = self._passing()
        if move != idle:
            self._decisions.append(_Moment(self.state, tuple(self._told), self._window))
        self._window = self.state if move == idle else None
        if idle:
            self.card_waits = False  # the story is kept: the card may be played in a skip
        else:
            self._told = []

    def _step(self) -> Screen:
        step = self._told[-1].step
        (frame,) = frames([step], self.lang, self.seat)
        out = self._coach.is_out(step.state.view(self.seat))
        return Screen("telling", frame, card=self._card(step.state), out=out)

    def _card(self, shown: State) -> CardButton | None:
        card = self._coach.any_moment(shown.view(self.seat))
        if card is None:
            return None
        asked = self._asking and self._passing() is not None
        pressed = asked or self.card_waits
        label = _("Keep it hidden") if pressed else card.label
        note = "" if asked else WAITS if pressed else card.power
        return CardButton(label.to(self.lang), say(note, self.lang), pressed)

    def _decision(self, taps: tuple[int, ...] = ()) -> Screen:
        self._telling, self._asking = False, True
        (frame,) = frames([Step(self.state, pause=True)], self.lang, self.seat)
        if outcome := self.state.outcome:
            return Screen("over", replace(frame, caption=self._ending(outcome.winners)))
        self._ways, self._taps = self._ways or all_ways(self.state, self.seat, self._coach), taps
        offers, question = [], None
        for ways in self._groups():
            # Sorted with the legal moves first, so a group is forbidden only if all of it is.
            path, _move, refusal = ways[0]
            tap = path[len(taps)]
            question = question or tap.question
            why_not = None if refusal is None else refused(refusal, self.state, self.lang)
            offers.append(Offer(say(tap.label, self.lang), tap.spot, why_not))
        assert question is not None
        frame = replace(frame, caption=self._asking_for(question))
        asides = self._coach.asides(self.state.view(self.seat), self.lang)
        return Screen("deciding", frame, tuple(offers), asides, self._card(self.state))

    def _asking_for(self, question: Text) -> Caption:
        """The last step stays in sight, since it is usually what the decision is about."""
        briefing, steps = Caption((), ()), self._told[-1:]
        if self._set_up and not self._decisions:
            briefing = self._caption(self._coach.briefing(self.state.view(self.seat)))
            # The reader was told none of these steps, and a secret is shown only once.
            since = self._told[self._set_up :]
            steps = [s for s in since[:-1] if "secret" in dict(s.caption.lines)] + since[-1:]
        assert self.state.decision is not None
        lines = [*briefing.lines, *(line for step in steps for line in step.caption.lines)]
        rules = (*briefing.rules, self.game.rules[self.state.decision.rule])
        return Caption((*lines, ("question", question.to(self.lang))), rules)

    def _ending(self, winners: tuple[Seat, ...]) -> Caption:
        verdict = _("You win!") if self.seat in winners else _("You lose.")
        why = self._caption(self._coach.ending(self.state.view(ALL)))
        if not why.lines and self._told:
            why = self._told[-1].caption
        return Caption((("question", verdict.to(self.lang)), *why.lines), why.rules)

    def _caption(self, summary: Summary) -> Caption:
        lines: list[tuple[Tone, str]] = [("event", line.to(self.lang)) for line in summary.lines]
        if summary.secrets:
            lines.append(("secret", " ".join(line.to(self.lang) for line in summary.secrets)))
        return Caption(tuple(lines), tuple(self.game.rules[rule] for rule in summary.rules))

    def _groups(self) -> list[list[Way]]:
        return by_next_tap(self._ways, self._taps, self.lang)
