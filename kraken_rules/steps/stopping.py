"""A story that stops early says so above its first step."""

from collections.abc import Sequence

from kraken_rules.engine.moves import seats_named
from kraken_rules.engine.text import _
from kraken_rules.steps.frame import refused
from kraken_rules.steps.script import Step


def stop_of(steps: Sequence[Step], lang: str) -> str:
    """Where and why; empty if it plays to its end."""
    last = steps[-1]
    if not last.refusal:
        return ""
    move, view = last.attempt, last.state.view()
    where = _("The story stops early, at step {number}.")
    if move and not move.secret and set(seats_named(move)) <= set(range(view.players)):
        where = _("The story stops early, at step {number}: “{move}”.")
        where = where.fill(move=move.describe(lang, view.names))
    ((_tone, why),) = refused(last.refusal, last.state, lang).lines
    return f"{where.fill(number=len(steps)).to(lang)} {why}"
