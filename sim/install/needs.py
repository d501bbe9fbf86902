"""Reads what an owner's source asks of a board: the modules, and the names in them."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

_GUARDS = ("ImportError", "AttributeError", "Exception")
_MAY_NOT_RUN = ast.If | ast.IfExp | ast.BoolOp | ast.FunctionDef | ast.Lambda


class Need(NamedTuple):
    line: int
    module: str
    name: str  # empty for the module itself
    is_certain: bool  # False in a branch or a function, which may never run


def needs(source: bytes) -> Iterator[Need]:
    """In the order of the source, and without those that it can do without."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return  # a board's Python allows a few things that a computer's does not
    modules: dict[str, str] = {}  # by what the file calls them
    pending: list[tuple[ast.AST, bool]] = [(tree, True)]
    while pending:
        node, is_certain = pending.pop()
        match node:
            case ast.Import(aliases):
                modules |= {alias.asname or alias.name: alias.name for alias in aliases}
                yield from (Need(node.lineno, alias.name, "", is_certain) for alias in aliases)
            case ast.ImportFrom(str(module), aliases, level=0):
                yield from (Need(node.lineno, module, alias.name, is_certain) for alias in aliases)
            case ast.Attribute(ast.Name(used), name, ast.Load()) if used in modules:
                yield Need(node.lineno, modules[used], name, is_certain)
            case ast.Call(ast.Attribute(ast.Name("display"), "show"), [_]):
                yield Need(node.lineno, "busdisplay", "BusDisplay.show", is_certain)
            case ast.If(ast.Name("TYPE_CHECKING")) | ast.arg():  # a board ignores annotations
                pass
            case ast.Try(handlers=handlers) if any(map(_is_guard, handlers)):
                pass
            case _:
                is_certain &= not isinstance(node, _MAY_NOT_RUN | ast.ExceptHandler)
                pending += reversed([(each, is_certain) for each in ast.iter_child_nodes(node)])


def _is_guard(handler: ast.ExceptHandler) -> bool:
    return handler.type is None or any(each in ast.unparse(handler.type) for each in _GUARDS)
