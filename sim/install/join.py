"""Moves a module into the only one that imports it, because each file costs about 500 bytes."""

import ast
import builtins
from collections import Counter
from collections.abc import Collection, Mapping

from . import modules
from .lines import unparse_in_place


def join(sources: Mapping[str, bytes], movable: Collection[str]) -> dict[str, bytes]:
    """A `movable` module's code takes the place of `from module import ...` in its importer.

    It stays where it is if it has other importers, or if any name would change its meaning.
    """
    importers = Counter(name for text in sources.values() for name in modules.imports_of(text))
    joined = dict(sources)
    for importer in sources:
        if importer not in joined:
            continue
        tree = ast.parse(joined[importer])
        for node in list(tree.body):
            if not isinstance(node, ast.ImportFrom) or node.module not in joined:
                continue
            if importers[node.module] == 1 and node.module in movable:
                at = tree.body.index(node)
                before, after = tree.body[:at], tree.body[at + 1 :]
                body = ast.parse(joined[node.module]).body
                if _can_replace(node, body, before + after):
                    tree.body = before + body + after
                    joined[importer] = unparse_in_place(tree).encode()
                    del joined[node.module]
    return joined


def _can_replace(line: ast.ImportFrom, body: list[ast.stmt], rest: list[ast.stmt]) -> bool:
    """Whether every name would mean what it did before."""
    others = modules.imports_of(ast.unparse(ast.Module(rest, [])).encode())
    if line.module in others or any(alias.asname for alias in line.names):
        return False
    inner, outer = _globals(body), _globals(rest)
    differing = {name for name in inner.keys() & outer.keys() if inner[name] != outer[name]}
    shadowing = (inner.keys() ^ outer.keys()) & set(dir(builtins))
    used = {node.id for each in body for node in ast.walk(each) if isinstance(node, ast.Name)}
    return not (differing or shadowing or used & {"__name__", "__file__"})


def _globals(body: list[ast.stmt]) -> dict[str, object]:
    """What gives each global its value. Two are equal only if they import the same thing."""
    found: dict[str, object] = {}
    pending: list[ast.AST] = list(body)
    while pending:
        match node := pending.pop(0):
            case ast.Import(aliases) | ast.ImportFrom(_, aliases):
                for alias in aliases:
                    name = alias.asname or alias.name.partition(".")[0]
                    origin = getattr(node, "module", None), alias.name
                    found[name] = origin if found.get(name, origin) == origin else node
            case ast.FunctionDef(name) | ast.ClassDef(name):
                found[name] = node
                declared = (each for each in ast.walk(node) if isinstance(each, ast.Global))
                found |= {name: node for each in declared for name in each.names}
            case ast.Name(name, ast.Store() | ast.Del()):
                found[name] = node
            case _:
                pending += ast.iter_child_nodes(node)
    return found
