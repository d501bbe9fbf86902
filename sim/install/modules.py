"""Which modules a program imports, and when."""

import ast
from collections.abc import Collection, Iterable, Iterator, Mapping

Program = Mapping[str, ast.Module]  # by dotted name, which for a package ends in .__init__


def parse(sources: Mapping[str, bytes]) -> dict[str, ast.Module]:
    return {name: ast.parse(source, name) for name, source in sources.items()}


def reached(program: Program, scripts: Iterable[ast.Module]) -> set[str]:
    """The dotted name of all that the scripts may come to import, in the program or outside."""
    found: set[str] = set()
    pending = list(scripts)
    while pending:
        for name in imported(ast.walk(pending.pop())) - found:
            found.add(name)
            pending += (program[each] for each in (name, name + ".__init__") if each in program)
    return found


def imported(nodes: Iterable[ast.AST]) -> set[str]:
    """`from a.b import c` gives a, a.b and a.b.c, since c may be a module."""
    names: list[str] = []
    for node in nodes:
        match node:
            case ast.Import(aliases):
                names += (alias.name for alias in aliases)
            case ast.ImportFrom(module, aliases):
                names += (f"{module}.{alias.name}" for alias in aliases)
            case ast.Call(ast.Name("__import__"), [ast.Constant(str(name))]):
                names.append(name)
    return {name.rsplit(".", cut)[0] for name in names for cut in range(name.count(".") + 1)}


def outside_functions(node: ast.AST) -> Iterator[ast.AST]:
    """The statements that run as the module is imported, among other nodes."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, ast.FunctionDef | ast.expr):
            yield from outside_functions(child)


def closure(starts: Iterable[str], links: Mapping[str, Collection[str]]) -> set[str]:
    """The starts, and all that their links lead to."""
    found = list(starts)
    for name in found:  # which grows
        found += (each for each in links.get(name, ()) if each not in found)
    return set(found)
