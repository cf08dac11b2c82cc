"""What the referee makes of the facts so far."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Literal

from kraken_rules.engine.checks import unprintable
from kraken_rules.engine.game import LONGEST_NAME, Game
from kraken_rules.engine.rules import IllegalMove, Rule
from kraken_rules.engine.text import Text, _, name_of, say
from kraken_rules.steps.frame import Caption, Frame, Tone
from kraken_rules.steps.steps import Steps
from kraken_rules.teach import referee_of
from kraken_rules.teach.referee.dispute import Dispute
from kraken_rules.teach.referee.facts import Answers
from kraken_rules.teach.referee.hearing import Clash, Hearing, Needed, Told, Undecided

HOUSE_RULING = _("By our house ruling, not the rulebook:")
RELATED = _("Related rules")
NOT_ALLOWED = _("Not allowed. {reason}")


@dataclass(frozen=True)
class Ruling:
    status: Literal["needs", "clash", "choice", "verdict"]
    hearing: Hearing
    dispute: Dispute
    sentence: str = ""
    needs: str = ""  # a fact's id
    prompt: str = ""
    options: Mapping[str, str] = field(default_factory=dict)  # by the key that plays each

    @property
    def told(self) -> list[Told]:
        return self.hearing.told if self.status in ("choice", "verdict") else []

    @property
    def house_rulings(self) -> list[Rule]:
        deciding = dict.fromkeys(step.rule for step in self.told if step.decides)
        return [rule for id_ in deciding if (rule := self.hearing.game.rules[id_]).ours]

    def html(self) -> str:
        worded = self.hearing.worded
        lines = [
            ("ruling", worded(HOUSE_RULING) if self.house_rulings else ""),
            ("sentence", self.sentence),
            *(("case", worded(case)) for case in self.hearing.cases if self.told),
            ("prompt", self.prompt),
        ]
        return "".join(f'<p data-says="{part}">{escape(line)}</p>' for part, line in lines if line)

    def related_html(self) -> str:
        """They decide nothing, so they are folded away under the steps."""
        lang, told = self.hearing.lang, [step.rule for step in self.told]
        ids = [id_ for id_ in dict.fromkeys(self.hearing.related) if told and id_ not in told]
        entries = "".join(
            f"<p><b>{escape(rule.title.to(lang))}</b><br>{escape(rule.statement.to(lang))}<br>"
            f"<small>{escape(rule.citation().to(lang))}</small></p>"
            for rule in (self.hearing.game.rules[id_] for id_ in ids)
        )
        summary = f"<summary>{escape(RELATED.to(lang))}</summary>"
        return entries and f'<details data-referee="related">{summary}{entries}</details>'

    def steps(self) -> Steps | None:
        frames = tuple(map(self._frame, self.told))
        return Steps(self.hearing.lang, (), (), lambda _setting: frames) if frames else None

    def _frame(self, step: Told) -> Frame:
        lang, rule = self.hearing.lang, self.hearing.game.rules[step.rule]
        lines: list[tuple[Tone, str]] = [("event", self.hearing.worded(step.words))]
        if not rule.ours:  # ours carry a flag
            lines.append(("note", rule.citation().to(lang)))
        picture = self.dispute.draw(self.hearing, step.state.view())
        return Frame(picture, Caption(tuple(lines), (rule,)), state=step.state)


def rule_on(
    game: Game, dispute_id: str, answers: Answers, names: Sequence[str], lang: str, seed: int = 0
) -> Ruling:
    referee = referee_of(game)
    dispute = referee.disputes[dispute_id]
    seated = seat_names(names, game.players[-1], lang)
    events = dispute.events.split()
    hearing = Hearing(game, referee.words, dispute.facts, events, answers, seated, lang, seed)
    try:
        for fact in dispute.facts:
            if not fact.later and fact.applies(answers):
                hearing[fact.id]
        dispute.hear(hearing)
    except Needed as needed:
        settled = hearing.worded(hearing.settled or "")
        return Ruling("needs", hearing, dispute, settled, needed.fact.id)
    except Clash as clash:
        sentence = hearing.worded(_("That cannot be. {clash}", clash=clash.words))
        return Ruling("clash", hearing, dispute, sentence)
    except Undecided as choice:
        prompt = hearing.worded(choice.prompt)
        return Ruling("choice", hearing, dispute, _so_far(hearing), "", prompt, choice.options)
    except IllegalMove as refusal:
        hearing.verdict = NOT_ALLOWED.fill(reason=refusal.explain(lang))
        hearing.told.append(Told(hearing.state, hearing.verdict, refusal.rule))
    return Ruling("verdict", hearing, dispute, _so_far(hearing))


def _so_far(hearing: Hearing) -> str:
    latest: Text | None = hearing.verdict or (hearing.told[-1].words if hearing.told else None)
    return hearing.worded(latest or "")


def seat_names(typed: Sequence[str], seats: int, lang: str) -> list[str]:
    """The engine wants every seat to have a name of its own."""
    names = []
    for seat, name in enumerate([*typed, *[""] * seats][:seats]):
        printable = "".join(letter for letter in name if not unprintable(letter))
        names.append(printable.strip()[: LONGEST_NAME - 5] or say(name_of(seat, None), lang))
    if len(set(names)) == seats:
        return names
    return [f"{name} ({seat})" for seat, name in enumerate(names, 1)]
