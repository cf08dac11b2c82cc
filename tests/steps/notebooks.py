"""A notebook's cells, run from first to last without a kernel."""

import ast

from kraken_book.authoring import lessons
from kraken_book.authoring.project import Project
from tests.support import ROOT

PROJECT = Project(ROOT)


def code_cells(page):
    return [cell for cell in lessons.read(PROJECT.path(page)).cells if cell.cell_type == "code"]


def run_whole(page):
    """Each cell that shows something, with what it shows."""
    names, shown = {}, []
    for cell in code_cells(page):
        code = ast.parse(cell.source)
        last = code.body.pop().value if isinstance(code.body[-1], ast.Expr) else None
        exec(compile(code, page.name, "exec"), names)
        if last:
            shown.append((cell, eval(compile(ast.Expression(last), page.name, "eval"), names)))
    return shown
