"""One dispute put to the engine: the facts that it reads, the steps, and the verdict."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, NoReturn

from kraken_rules.engine.game import Game
from kraken_rules.engine.moves import Move, Seat
from kraken_rules.engine.prose import Wording
from kraken_rules.engine.state import Film, State
from kraken_rules.engine.table import Event
from kraken_rules.engine.text import Text, say
from kraken_rules.teach.referee.facts import PLAYERS, PLAYS, Answers, Fact


class Needed(Exception):
    """The hearing cannot go on without this fact."""

    def __init__(self, fact: Fact) -> None:
        self.fact = fact


class Clash(Exception):
    """The facts cannot all be true."""

    def __init__(self, words: Text) -> None:
        self.words = words


class Undecided(Exception):
    """A player has to choose."""

    def __init__(self, prompt: Text, options: Mapping[str, str]) -> None:
        self.prompt, self.options = prompt, options


class Told(NamedTuple):
    state: State
    words: Text
    rule: str
    decides: bool = True  # the verdict rests on the rule


class Hearing:
    def __init__(
        self,
        game: Game,
        words: Wording,
        facts: Iterable[Fact],
        events: Collection[str],
        answers: Answers,
        names: Sequence[str],
        lang: str,
        seed: int,
    ) -> None:
        """`names` has one for every seat of the fullest table. `seed` deals what nobody entered."""
        self.game, self.words, self.names, self.lang = game, words, list(names), lang
        self._facts = {fact.id: fact for fact in facts}
        self._events, self._answers, self._seed = events, answers, seed
        self.players = int((self._facts[PLAYERS].answer(answers, 0) or ["0"])[0])
        self.plays = list(answers.get(PLAYS, ()))
        self.asked: list[str] = []
        self.verdict: Text | None = None
        self.cases: list[Text] = []  # where a secret decides, or the sentence is not all
        self.settled: Text | None = None  # what holds, whatever is still to be asked
        self.told: list[Told] = []
        self.related: list[str] = []  # rules
        self._parts: list[str] = []  # names such as "the attacker"
        self.chosen: list[str] = []  # the plays that were made, in words
        self.untold: Callable[[Event], bool] = lambda _event: False
        self.figures: Callable[[Event], Mapping[str, object]] = lambda _event: {}  # to retell with
        self.state: State

    # The facts

    def __getitem__(self, id: str) -> list[str]:
        fact = self._facts[id]
        if id not in self.asked:
            self.asked.append(id)
        answer = fact.answer(self._answers, self.players)
        if answer is None and not fact.optional:
            raise Needed(fact)
        return answer or []

    def word(self, id: str) -> str:
        return next(iter(self[id]), "")

    def number(self, id: str) -> int:
        return int(self.word(id) or 0)

    def numbers(self, id: str) -> list[int]:
        return [int(key) for key in self[id]]

    def seats(self, id: str) -> list[Seat]:
        return [number - 1 for number in self.numbers(id)]

    def seat(self, id: str) -> Seat:
        return self.number(id) - 1

    def by_seat(self, id: str) -> list[int]:
        return [self.seats(id).count(seat) for seat in range(self.players)]

    def named(self, seats: Iterable[Seat]) -> list[str]:
        return [self.names[seat] for seat in seats]

    def call(self, seat: Seat, part: Text) -> None:
        """A player whom nobody has named goes by their part."""
        self.names[seat] = part.to(self.lang)
        self._parts.append(self.names[seat])

    def worded(self, words: object) -> str:
        """A part takes a capital where it opens a sentence."""
        line = say(words, self.lang)
        for part in self._parts:
            opening = rf"(?:^|(?<=[.!?] ))(?={re.escape(part)})."
            line = re.sub(opening, lambda letter: letter[0].upper(), line)
        return line

    def ask(self, *ids: str) -> None:
        """Shows facts together that would else come one by one."""
        self.asked += [id for id in ids if id not in self.asked]

    def unfinished(self, id: str, why: str, **values: object) -> NoReturn:
        """Too few taps so far are no clash: the host is still tapping."""
        self.settled = self.words["clashes"][why].fill(**values)
        raise Needed(self._facts[id])

    def require(self, condition: object, clash: str, **values: object) -> None:
        if not condition:
            raise Clash(self.words["clashes"][clash].fill(**values))

    # The engine

    @property
    def view(self) -> Any:
        return self.state.view()

    def opening(self, position: Mapping[str, Any], players: int = 0, **more: Any) -> Film:
        count = players or self.players
        return self.game.opening(
            count, self._seed, names=self.names[:count], position=position, **more
        )

    def start(self, position: Mapping[str, Any], players: int = 0, **more: Any) -> None:
        """Starts afresh. A second start follows where the first showed that a fact matters."""
        self.told, self.related, self.chosen = [], [], []
        self._keep(self.opening(position, players, **more))

    def play(self, move: Move) -> None:
        """What comes before it is declined."""
        while self.state.comes_later(move) and self.decline():
            pass
        self._keep(self.state.film(move))

    def decline(self) -> bool:
        """False if the player who is asked has to act."""
        decision = self.state.decision
        move = decision.idle(self.state.to_move[0]) if decision else None
        if move is None or move not in self.state.legal_moves(move.seat):
            return False
        self._keep(self.state.film(move))
        return True

    @property
    def options(self) -> tuple[Move, ...]:
        return self.state.legal_moves(self.state.to_move[0])

    def pick(
        self,
        label: Callable[[Any], Text | str | None] = lambda _move: None,
        prompt: Text | None = None,
    ) -> Move:
        """The host's next play. Moves with one `label` count as one, and "" leaves a move out."""
        moves: dict[str, Move] = {}
        for move in self.options:
            own = label(move)
            words = move.describe(self.lang, self.names) if own is None else own
            if words:
                moves.setdefault(words.to(self.lang) if isinstance(words, Text) else words, move)
        labels = {_key(move): words for words, move in moves.items()}
        key = next(iter(self.plays[len(self.chosen) :]), None)
        if key not in labels:
            raise Undecided(prompt or self.view.prompt(), labels)
        self.chosen.append(labels[key])
        return moves[labels[key]]

    def ahead(self, *phases: str) -> Any:
        """The view after these phases, for what none of their choices can change."""
        state = self.state
        while state.view().phase in phases:
            state = state.play(state.legal_moves(state.to_move[0])[0])
        return state.view()

    def all_of(self, *kinds: str) -> list[Event]:
        return [event for event in self.view.events if event.kind in kinds]

    def last(self, *kinds: str) -> Event | None:
        return next((event for event in reversed(self.view.events) if event.kind in kinds), None)

    def _keep(self, film: Film) -> None:
        self.state = film.end
        for state in film.steps:
            view = state.view()
            event = view.last_step()[0]
            if event.kind in self._events and not self.untold(event):
                self.told.append(Told(state, self.caption(event), event.rule))

    # The verdict

    def caption(self, event: Event) -> Text:
        """The game's own, unless that names something which nobody entered."""
        usual: Text = self.view.caption(event)
        retold = self.words["retold"].get(event.kind)
        return retold.fill(**{**usual.values, **self.figures(event)}) if retold else usual

    def say(self, verdict: str, **values: object) -> None:
        self.verdict = self.words["verdicts"][verdict].fill(**values)

    def cite(self, rule: str, decides: bool = True) -> None:
        """A step for a rule that the engine obeyed without an event."""
        if all(step.rule != rule for step in self.told):
            self.told.append(Told(self.state, self.game.rules[rule].statement, rule, decides))

    def mention(self, *rules: str) -> None:
        """Rules that the table will ask about next, and that do not change the verdict."""
        self.related += rules

    def waive(self, rule: str) -> None:
        """The engine cited it, but the verdict would be the same without it."""
        self.told = [s._replace(decides=False) if s.rule == rule else s for s in self.told]

    def add(self, *kinds: str) -> None:
        """Events without which the verdict's sentence would mislead."""
        self.cases += map(self.caption, self.all_of(*kinds))


def _key(move: Move) -> str:
    """The same in every language, and without the seat, which only one player has."""
    fields = move.as_dict()
    return "-".join(str(fields[name]) for name in fields if name not in ("seat", "card"))
