"""Where each step of a step-through lies in a record, so that a reader can play on from it."""

from collections.abc import Sequence
from typing import Any

from kraken_rules.steps.frame import Frame
from kraken_rules.steps.steps import Steps


def positions(steps: Steps) -> dict[str, Any]:
    """By the menus' setting without the viewer, and by what-if: a record, and its steps."""
    lines = {}
    for setting in [] if steps.story else steps.settings:
        named = dict(zip((menu.name for menu in steps.menus), setting, strict=True))
        key = "/".join(value for name, value in named.items() if name != "as")
        if f"{key}|" in lines:
            continue
        run = steps.frames(setting)
        lines[f"{key}|"] = _line(run)
        for step, frame in enumerate(run, 1):
            for number, choice in enumerate(frame.choices, 1):
                if choice.frames:
                    lines[f"{key}|{step}.{number}"] = _line([*run[:step], *choice.frames])
    return {key: line for key, line in lines.items() if line}


def _line(run: Sequence[Frame]) -> dict[str, Any] | None:
    states = [frame.state for frame in run if frame.state]
    if not states:
        return None
    # A closing note looks back at an earlier step, so the last state need not be the latest.
    latest = max(states, key=lambda state: (len(state.moves), state.event_count))
    record, own = latest.record(), latest.game.components
    if not isinstance(own, str) and record["components"] == own.as_dict():
        del record["components"]  # the practice page has the same stand-ins
    return {"record": record, "steps": [[len(s.moves), s.event_count] for s in states]}
