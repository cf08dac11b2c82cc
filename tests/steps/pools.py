"""Reads a page's pools back, as its script does."""

import json
import re


def absolute(pool):
    return [
        entry if isinstance(entry, str) else [own + n if n < 0 else n for n in entry]
        for own, entry in enumerate(pool)
    ]


def entries(html):
    return json.loads(
        re.search(r'(?s)<script type="application/json"[^>]*>(.*?)</script>', html)[1]
    )


def _frames(html):
    """Of a step-through with a pool of its own: by setting, the fields of each step."""
    pool = absolute(entries(html))

    def text(number):
        entry = pool[number]
        return entry if isinstance(entry, str) else "".join(map(text, entry))

    _key, settings = pool[int(re.search(r'data-root="(\d+)"', html)[1])]
    named = (pool[number] for number in pool[settings])
    return {text(name): [pool[frame] for frame in pool[run]] for name, run in named}, text, pool


def runs(html):
    """By setting, each step's pictures and caption."""
    found, text, _pool = _frames(html)
    return {name: ["".join(map(text, frame[:3])) for frame in run] for name, run in found.items()}


def markup(html):
    """Of every picture and caption."""
    found, text, pool = _frames(html)
    frames = [frame for run in found.values() for frame in run]
    parts = (pool[picture][2] for frame in frames for picture in frame[:2] if pool[picture])
    return "".join(map(text, [*parts, *(frame[2] for frame in frames)]))
