"""The cases of an FAQ notebook, so that a test checks the very position that readers are shown."""

import ast
import json
from functools import cache

from kraken_rules.notebook.questions import Faq
from tests.support import ROOT


@cache
def shown_by(game, page, lang="en"):
    """What each code cell of a notebook ends on, run without a kernel."""
    path = ROOT / f"notebooks/{lang}/{game}/{page}.ipynb"
    names, shown = {}, []
    for cell in json.loads(path.read_text("utf-8"))["cells"]:
        if cell["cell_type"] == "code" and "try-it" not in cell["metadata"].get("tags", []):
            code = ast.parse("".join(cell["source"]))
            last = code.body.pop().value if isinstance(code.body[-1], ast.Expr) else None
            exec(compile(code, path, "exec"), names)
            if last:
                shown.append(eval(compile(ast.Expression(last), path, "eval"), names))
    return shown


def questions(game):
    return [q for each in shown_by(game, "faq") if isinstance(each, Faq) for q in each._questions]


class Case:
    def __init__(self, game, id):
        (question,) = [q for q in questions(game) if q.id == id]
        assert question.flaws() == []
        chapter = question.case
        self.end = chapter.end  # before the refused move, if there is one
        self.refused_by = chapter.refusal and chapter.refusal.rule
        self.sources = [rule.source for rule in question.rules]
        # For each what-if in order: the state that it ends in, or the rule that forbids it.
        self.what_ifs = [
            branch.refusal.rule if branch.refusal else branch.end
            for step in chapter.steps
            for branch in step.branches
        ]


def right_answers(game, page):
    """For each question on a page, the labels of the options that the engine accepts."""
    found = {}
    for steps in filter(None, (getattr(each, "_steps", None) for each in shown_by(game, page))):
        for frame in steps.frames(steps.default):
            if right := [choice.label for choice in frame.choices if choice.right]:
                found[frame.question or steps.asking.id] = right
    return found
