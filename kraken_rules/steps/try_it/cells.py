"""Runs a cell as a kernel would, after only as much of the earlier cells as it depends on."""

import ast
from collections.abc import Sequence
from difflib import get_close_matches
from typing import Any

CELL = "<cell>"  # the reader's own, in a traceback


def run(earlier: Sequence[str], source: str) -> object:
    """What the cell ends on, if that is an expression."""
    cell = ast.parse(source, CELL)
    names: dict[str, Any] = {"__name__": "__main__"}
    exec(compile(ast.Module(_needed(earlier, cell), []), "<lesson>", "exec"), names)
    last = _pop_shown(cell)
    exec(compile(cell, CELL, "exec"), names)
    return last and eval(compile(ast.Expression(last), CELL, "eval"), names)


def meant(name: str, code: Sequence[str]) -> str | None:
    """Python would know only the names that were run, and miss two letters that changed places."""
    statements = [statement for cell in code for statement in ast.parse(cell).body]
    given = (each for each in statements if not isinstance(each, ast.Expr))
    known = {known for statement in given for known in _changed_by(statement)} - {name}
    return next(iter(get_close_matches(name[:100], sorted(known), 1, cutoff=0.7)), None)


def _pop_shown(cell: ast.Module) -> ast.expr | None:
    last = cell.body[-1] if cell.body else None
    if not isinstance(last, ast.Expr):
        return None
    cell.body.pop()
    return last.value


def _needed(earlier: Sequence[str], cell: ast.Module) -> list[ast.stmt]:
    """The statements that give the cell's names their values, and so on back."""
    statements = []
    for each in map(ast.parse, earlier):
        _pop_shown(each)
        statements += [(statement, _changed_by(statement)) for statement in each.body]
    wanted = _names_in(cell)
    while True:
        needed = [statement for statement, changed in statements if changed & wanted]
        more = {name for statement in needed for name in _names_in(statement)}
        if more <= wanted:
            return needed
        wanted |= more


def _names_in(code: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(code) if isinstance(node, ast.Name)}


def _changed_by(statement: ast.stmt) -> set[str]:
    match statement:
        case ast.Import(aliases) | ast.ImportFrom(_, aliases):
            return {alias.asname or alias.name.partition(".")[0] for alias in aliases}
        case ast.FunctionDef(name) | ast.ClassDef(name):
            return {name}
        case ast.Assign(targets):
            return {name for target in targets for name in _names_in(target)}
    return _names_in(statement)  # a loop or a call may change whatever it names
