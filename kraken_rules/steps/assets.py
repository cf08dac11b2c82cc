"""The style sheet and scripts of a step-through, as a page gets them."""

import re
from functools import cache
from importlib.resources import files

# Joined into one classic script: browsers run no module from a disk, or from a host that
# mislabels it.
_STEPS = ("pool", "painter", "contents", "voice", "player", "sharing", "words", "steps", "keys")
_MODULE_WORDS = re.compile(r"(?m)^import .*;\n|^export ")
_UNREAD = re.compile(r"(?ms)^ *(?:/\*.*?\*/|//[^\n]*)|^ +")


def _source(name: str) -> str:
    return (files("kraken_rules.steps") / "page" / name).read_text(encoding="utf-8")


@cache
def asset(name: str) -> str:
    if name != "steps.js":
        return trimmed(_source(name))
    joined = "".join(_MODULE_WORDS.sub("", _source(f"{part}.js")) for part in _STEPS)
    return trimmed(f'"use strict";\n{{\n{joined}}}\n')


def trimmed(source: str) -> str:
    """Without indents, and without the comments that start a line."""
    return re.sub(r"\n+", "\n", _UNREAD.sub("", source))
