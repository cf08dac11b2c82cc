"""What the browser's worker calls: a page's cells in, and what the last one shows out, as JSON."""

import io
import json
import traceback
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import shorten
from typing import Any

from kraken_rules import facade
from kraken_rules.engine.rules import IllegalMove
from kraken_rules.engine.text import _
from kraken_rules.steps.captions import RULES_PAGE, rule_html
from kraken_rules.steps.markup import steps_html
from kraken_rules.steps.steps import Steps
from kraken_rules.steps.try_it import cells

MOST_PRINTED = 10_000  # characters
LONGEST_ERROR = 400
NOTHING_SHOWN = _("The code ran, but shows nothing. End an example with .show() to see it.")
ONLY_IN_JUPYTER = _("This works only in JupyterLab. Download the page as a notebook to try it.")


class _Printed(io.StringIO):
    def write(self, text: str) -> int:
        if (room := MOST_PRINTED - self.tell()) >= 0:
            super().write(text if len(text) <= room else f"{text[:room]}…")
        return len(text)


class Bridge:
    """Only `html` in an answer is markup, and nothing that was typed gets into it unescaped."""

    def __init__(self, game: str, lang: str) -> None:
        self._game, self._lang = facade.game(game), lang

    def __call__(self, request: str) -> str:
        earlier, source = json.loads(request)
        printed = _Printed()
        with TemporaryDirectory() as folder, chdir(folder):
            try:
                with redirect_stdout(printed), redirect_stderr(printed):
                    answer = self._shown(cells.run(earlier, source))
            except BaseException as error:  # `exit()` too, which would end the worker
                answer = self._failed(error, [*earlier, source])
            saved = sorted(path for path in Path(folder).glob("*.html") if path.is_file())
            files = {path.name: path.read_text("utf-8", "replace") for path in saved}
        text = printed.getvalue().replace(f"{Path(folder).resolve()}/", "")  # no reader's folder
        if not (answer or text or files):
            text = NOTHING_SHOWN.to(self._lang)
        return json.dumps(answer | {"printed": text, "files": files})

    def _shown(self, value: object) -> dict[str, Any]:
        if isinstance(value, str) and hasattr(value, "show"):  # what `save` says
            print(value)
        if hasattr(value, "show"):
            value = value.show()
        steps = getattr(value, "_steps", None)
        if isinstance(steps, Steps):
            return {"html": steps_html(steps, name="try")}
        if hasattr(value, "make_widget"):
            return {"error": ONLY_IN_JUPYTER.to(self._lang)}
        if value is not None:
            print(repr(value))
        return {}

    def _failed(self, error: BaseException, code: list[str]) -> dict[str, Any]:
        answer: dict[str, Any] = {}
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == cells.CELL]
        # From Python 3.12 on, with its "Did you mean".
        words = next(traceback.TracebackException.from_exception(error).format_exception_only())
        if isinstance(error, SyntaxError) and error.filename == cells.CELL:
            lines, words = [error.lineno], f"{type(error).__name__}: {error.msg}"
        elif isinstance(error, NameError) and (meant := cells.meant(error.name or "", code)):
            words = f"NameError: {error}. Did you mean: {meant!r}?"
        elif isinstance(error, IllegalMove):
            words = _("Not allowed. {reason}", reason=error.explain(self._lang)).to(self._lang)
            if error.rule in self._game.rules:
                answer["html"] = rule_html(self._game.rules[error.rule], self._lang, RULES_PAGE)
        elif isinstance(error, ModuleNotFoundError) and error.name in ("jinja2", "ipywidgets"):
            words = ONLY_IN_JUPYTER.to(self._lang)
        words = shorten(words, LONGEST_ERROR, placeholder="…")
        if lines and lines[-1]:
            answer["line"] = lines[-1]
            words = _("Line {number}: {error}", number=lines[-1], error=words).to(self._lang)
        return answer | {"error": words}
