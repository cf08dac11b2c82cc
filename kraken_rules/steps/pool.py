"""Stores each distinct piece of a page's step-throughs once. `page/pool.js` reads it back.

Steps, seats and examples share most of their markup, down to the single card. An entry is a
text, or the numbers of earlier entries. A negative number counts back from the entry itself, which
compresses better.
"""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice

Entry = str | tuple[int, ...]

NEAR = 40  # entries

_TOKEN = re.compile(r"<[^>]*>|[^<]+")
_SENTENCE = re.compile(r"(?<=\. )")


class Pool:
    def __init__(self, base: Pool | None = None) -> None:
        """The numbers go on from those of `base`, whose entries are not stored again."""
        self._numbers: dict[Entry, int] = dict(base._numbers) if base else {}
        self.start = len(self._numbers)
        self._markup: dict[str, int] = {}

    def add(self, entry: Entry) -> int:
        return self._numbers.setdefault(entry, len(self._numbers))

    def group(self, numbers: Iterable[int]) -> int:
        return self.add(tuple(numbers))

    def sentences(self, text: str) -> int:
        return self.group(map(self.add, _SENTENCE.split(text)))

    def markup(self, markup: str) -> int:
        """Every element that it opens, it closes."""
        if markup not in self._markup:
            open_: list[list[int]] = [[]]
            for token in _TOKEN.findall(markup):
                if token[0] == "<" and token[1] != "/" and token[-2] != "/":
                    open_.append([])
                open_[-1].append(self.add(token))
                if token.startswith("</"):
                    closed = self.group(open_.pop())
                    open_[-1].append(closed)
            (top,) = open_
            self._markup[markup] = top[0] if len(top) == 1 else self.group(top)
        return self._markup[markup]

    def absorb(self, packed: str, only: Sequence[bool] | None = None) -> list[int]:
        """Takes in another pool's `json`, and gives the number that each entry has here."""
        numbers: list[int] = []
        for index, entry in enumerate(json.loads(packed)):
            if only and not only[index]:
                numbers.append(-1)
            elif isinstance(entry, str):
                numbers.append(self.add(entry))
            else:
                numbers.append(self.group([numbers[each] for each in entry]))
        return numbers

    def json(self) -> str:
        """Safe inside a script element."""
        entries = [
            entry if isinstance(entry, str) else [n - own if own - n < NEAR else n for n in entry]
            for entry, own in islice(self._numbers.items(), self.start, None)
        ]
        written = json.dumps(entries, ensure_ascii=False, separators=(",", ":"))
        return written.replace("</", "<\\/").replace("<!", "\\u003c!")


def in_common(pools: Sequence[str], fewest: int) -> Pool:
    """What at least `fewest` of these pools hold."""
    everything, common = Pool(), Pool()
    holders = Counter(number for each in pools for number in everything.absorb(each))
    common.absorb(everything.json(), [holders[n] >= fewest for n in range(len(holders))])
    return common
