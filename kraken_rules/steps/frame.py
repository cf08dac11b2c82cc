"""A step as one viewer sees it, in one language."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from kraken_rules.engine.rules import IllegalMove, Rule
from kraken_rules.engine.state import State
from kraken_rules.engine.table import Event
from kraken_rules.engine.text import Text, _
from kraken_rules.engine.view import BaseView, Viewer, may_see
from kraken_rules.show import picture_of, scene_of, spaces_on, spoken, turn_of
from kraken_rules.show.drawing import Picture
from kraken_rules.show.scene import Moment
from kraken_rules.steps import assumptions
from kraken_rules.steps.script import Aside, Assumed, Branch, Step
from kraken_rules.teach.witness import CannotBe

Tone = Literal["event", "secret", "note", "speech", "thought", "question", "refusal", "praise"]

# Subtitles are read at about 16 letters a second, and the picture wants a look too.
GLANCE, LETTERS_A_SECOND = 1.5, 16


@dataclass(frozen=True)
class Caption:
    lines: tuple[tuple[Tone, str], ...]
    rules: tuple[Rule, ...]
    stressed: tuple[str, ...] = ()  # the new terms, as they are written in it

    @property
    def seconds(self) -> float:
        """How long it stays while an example plays."""
        return GLANCE + sum(len(line) for _tone, line in self.lines) / LETTERS_A_SECOND


@dataclass(frozen=True)
class Choice:
    """It leads to other frames, or to a refusal."""

    label: str
    frames: tuple[Frame, ...]
    refusal: Caption | None
    right: bool | None = None  # where it answers a question
    # Not to a viewer who may not know of it. One who took it in another view can still step on.
    offered: bool = True
    proof: int = 0  # the frame that it opens on


@dataclass(frozen=True)
class Frame:
    picture: Picture
    caption: Caption
    choices: tuple[Choice, ...] = ()
    resume: State | None = None  # where a live engine can play on from
    notices: tuple[str, ...] = ()  # the picture shows them; plain text has to say them
    state: State | None = None  # as it is shown, for a practice game to start from
    final: bool = False  # nothing is left to play from here
    table: Picture | None = None  # the whole of it, where `picture` is a scene
    turn: str = ""
    question: str = ""  # the id of a path's move
    untaught: frozenset[str] = frozenset()
    retold: bool = False  # its caption is the author's
    assumed: Assumed | None = None
    spaces: bool = False


def frames(steps: Sequence[Step], lang: str, viewer: Viewer) -> tuple[Frame, ...]:
    """A frame for each step, whoever looks: the number of steps gives nothing away."""
    return tuple(_frame(step, lang, viewer) for step in steps)


def moment_of(step: Step, viewer: Viewer) -> Moment[BaseView]:
    state, view = step.state, step.state.view(viewer)
    if step.about or (step.pause and not step.looks_back):
        pending = state.decision.rule if state.decision else None
        broken = step.refusal.rule if step.refusal else None
        latest = next((event.rule for event in view.last_step()), state.game.end_rule)
        return Moment(view, view, (), step.about or broken or pending or latest, step.untaught)
    events = view.last_step()
    before = step.before.view(viewer) if step.before else view
    return Moment(view, before, events, events[0].rule, step.untaught)


def _frame(step: Step, lang: str, viewer: Viewer) -> Frame:
    moment = moment_of(step, viewer)._replace(spaces=step.spaces)
    view, turn = moment.view, turn_of(moment)
    table = picture_of(view, lang)
    table = spaces_on(table, view) if step.spaces else table
    picture = table if step.whole else scene_of(moment, lang, table)
    alone, notices = picture is table, view.notices()
    if step.assumed:
        picture, table = (assumptions.footed(p, step.assumed, view, lang) for p in (picture, table))
        notices += assumptions.notices(step.assumed, view)
    return Frame(
        picture,
        caption_of(step, view, lang),
        choices=tuple(_choice(branch, step.state, lang, viewer) for branch in step.branches),
        resume=step.resume,
        notices=tuple(notice.to(lang) for notice in notices),
        state=step.state,
        final=step.final or bool(view.outcome),
        table=None if alone else table,
        untaught=step.untaught,
        retold=bool(step.retold),
        assumed=step.assumed,
        spaces=step.spaces,
        turn=step.heading or (turn.to(lang) if turn else ""),
    )


def caption_of(step: Step, view: BaseView, lang: str) -> Caption:
    if step.refusal:
        refusal = refused(step.refusal, step.state, lang)
        if step.assumed and step.assumed.doubt:
            return replace(refusal, lines=(*refusal.lines, ("note", step.assumed.doubt.to(lang))))
        # The author's words fit the reader better than the engine's, which may use any term.
        words = _("Not allowed. {reason}", reason=step.retold).to(lang)
        return replace(refusal, lines=(("refusal", words),)) if step.retold else refusal
    viewer, rules = view.seat, step.state.game.rules
    events = () if step.pause else view.last_step()
    told = spoken(view, events)
    asides = [aside for aside in step.asides if may_see(viewer, aside.seen_by)]
    lines: list[tuple[Tone, str]] = []
    if step.retold:
        lines.append(("note", step.retold))
    elif events:
        public, *secrets = (_told(event, step.assumed, view).to(lang) for event in told)
        lines.append(("event", public))
        if step.assumed and step.assumed.now:
            untold = _("Assumed, as it was not told: {things}.", things=list(step.assumed.now))
            lines.append(("note", untold.to(lang)))
        if secrets:
            lines.append(("secret", " ".join(secrets)))
    elif all(aside.tone == "thought" for aside in asides):
        lines.append(("event", view.prompt().to(lang)))
    lines += [(aside.tone, _voiced(aside, view, lang)) for aside in asides]
    return Caption(tuple(lines), tuple(rules[id_] for id_ in dict.fromkeys(e.rule for e in told)))


def _told(event: Event, assumed: Assumed | None, view: BaseView) -> Text:
    caption = view.caption(event)
    if assumed and event.seen_by is not None and event not in assumed.sure:
        return _("Assumed: {caption}", caption=caption)
    return caption


def _voiced(aside: Aside, view: BaseView, lang: str) -> str:
    if aside.speaker is None:
        return aside.words
    wording = _("{player}: “{words}”") if aside.tone == "speech" else _("{player} thinks: {words}")
    return wording.fill(player=view.name(aside.speaker), words=aside.words).to(lang)


def _choice(branch: Branch, state: State, lang: str, viewer: Viewer) -> Choice:
    if not may_see(viewer, branch.seen_by):
        label = _("Another secret choice").to(lang)
        return Choice(label, frames(branch.steps, lang, viewer), None, offered=False)
    refusal = refused(branch.refusal, state, lang) if branch.refusal else None
    shown = frames(branch.steps, lang, viewer)
    return Choice(branch.label, shown, refusal, branch.right, proof=branch.proof)


def refused(refusal: IllegalMove, state: State, lang: str) -> Caption:
    impossible = isinstance(refusal, CannotBe)
    wording = _("That cannot be. {reason}") if impossible else _("Not allowed. {reason}")
    words = wording.fill(reason=refusal.explain(lang)).to(lang)
    return Caption((("refusal", words),), (state.game.rules[refusal.rule],))
