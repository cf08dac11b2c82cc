"""Where each step of a step-through lies in a record, so that a reader can play on from it."""

from collections.abc import Sequence
from typing import Any

from kraken_rules.core.state import events_of, game_of, moves_of
from kraken_rules.frames.frame import Frame
from kraken_rules.frames.steps import Steps


def positions(steps: Steps) -> dict[str, Any]:
    """By the menus' setting without the viewer, and by what-if: a record, and its steps."""
    lines = {}
    for setting in steps.settings:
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
    # A closing note looks back at an earlier still, so the last state need not be the latest.
    latest = max(states, key=lambda state: (len(moves_of(state)), events_of(state)))
    record, own = latest.record(), game_of(latest).components
    if not isinstance(own, str) and record["components"] == own.as_dict():
        del record["components"]  # the practice page has the same stand-ins
    return {"record": record, "steps": [[len(moves_of(s)), events_of(s)] for s in states]}
