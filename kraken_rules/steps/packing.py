"""Frames as entries of a pool, in the order of fields that `page/pool.js` expects."""

from collections.abc import Sequence
from html import escape

from kraken_rules.show.drawing import Picture
from kraken_rules.steps.captions import caption_html
from kraken_rules.steps.frame import Caption, Choice, Frame
from kraken_rules.steps.pool import Pool
from kraken_rules.steps.steps import Steps

VERDICTS = {None: "", True: "right", False: "wrong"}


class Packed:
    def __init__(self, steps: Steps, key: str, rules_page: str) -> None:
        self._lang, self._rules_page = steps.lang, rules_page
        self.pool = pool = Pool()
        self.parts: set[str] = set()  # of every picture
        self.rules: set[str] = set()  # the ids that the captions link to
        self._nothing = pool.add("")
        runs = [
            pool.group([pool.add("/".join(setting)), self._run(steps.frames(setting))])
            for setting in steps.settings
        ]
        self.root = pool.group([pool.markup(key), pool.group(runs)])  # the last entry

    def _run(self, run: Sequence[Frame]) -> int:
        return self.pool.group([self._frame(frame) for frame in run])

    def _frame(self, frame: Frame) -> int:
        pool = self.pool
        fields = [
            self._picture(frame.picture),
            self._picture(frame.table) if frame.table else self._nothing,
            self._caption(frame.caption),
            pool.add(f"{frame.caption.seconds:.1f}"),
            pool.add(escape(frame.turn)),
            pool.group([self._choice(choice) for choice in frame.choices]),
            pool.add("final" * frame.final),
            pool.add(frame.question),
        ]
        return pool.group(fields)

    def _choice(self, choice: Choice) -> int:
        pool = self.pool
        fields = [
            pool.add(escape(choice.label)),
            self._run(choice.frames),
            self._caption(choice.refusal) if choice.refusal else self._nothing,
            pool.add(VERDICTS[choice.right]),
            pool.add("offered" * choice.offered),
            pool.add(str(choice.proof)),
        ]
        return pool.group(fields)

    def _picture(self, picture: Picture) -> int:
        self.parts.update(picture.parts)
        pool = self.pool
        size = pool.add(f"0 0 {picture.width} {picture.height}")
        parts = pool.group([pool.markup(part) for part in picture.parts if part])
        return pool.group([size, pool.sentences(escape(picture.description)), parts])

    def _caption(self, caption: Caption) -> int:
        self.rules.update(rule.id for rule in caption.rules)
        return self.pool.markup(caption_html(caption, self._lang, self._rules_page))
