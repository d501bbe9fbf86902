"""Which modules a program imports, directly or not."""

import ast
import functools
from collections.abc import Iterable, Iterator, Mapping


def reached(sources: Mapping[str, bytes], starters: Iterable[bytes]) -> set[str]:
    """The dotted name of all that the starters may come to import, in `sources` or outside."""
    found: set[str] = set()
    pending = list(starters)
    while pending:
        for name in imports_of(pending.pop()) - found:
            found.add(name)
            pending += (sources[each] for each in (name, name + ".__init__") if each in sources)
    return found


@functools.cache
def imports_of(source: bytes) -> frozenset[str]:
    return frozenset(_imported(source))


def _imported(source: bytes) -> Iterator[str]:
    """`from a.b import c` gives a, a.b and a.b.c, since c may be a module."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import(aliases):
                names = [alias.name for alias in aliases]
            case ast.ImportFrom(module, aliases):
                names = [f"{module}.{alias.name}" for alias in aliases]
            case ast.Call(ast.Name("__import__"), [ast.Constant(str(name))]):
                names = [name]
            case _:
                continue
        for name in names:
            while name:
                yield name
                name = name.rpartition(".")[0]
