"""Decides which modules share a file, from the way that they import each other.

A module that a script or a function imports is an *entry*. Modules go in one file if exactly the
same entries need them, because then they are always loaded together. So no module is in two files,
and no entry loads code that it does not need.
"""

import ast
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from graphlib import TopologicalSorter

from .modules import Program, closure, imported, outside_functions


def group(
    program: Program, scripts: Iterable[ast.Module], staying: Sequence[str]
) -> dict[str, list[str]]:
    """Each file's modules, in the order in which they must run, by the file's dotted name.

    `staying` are entries that stay loaded, in the order of loading. An entry that comes after one
    of them finds its modules already there, and so does not split them up.
    """
    modules = {name for name in program if not name.endswith(".__init__")}
    at_top = {name: imported(outside_functions(program[name])) & modules for name in modules}
    later = {name: imported(ast.walk(program[name])) & modules - at_top[name] for name in modules}
    needs = {name: closure([name], at_top) for name in modules}
    leads_to = {name: set().union(*(later[each] for each in needs[name])) for name in modules}
    first = imported(node for script in scripts for node in ast.walk(script)) & modules
    entries = closure(first, leads_to)

    users = {name: {entry for entry in entries if name in needs[entry]} for name in modules}
    for stayer in reversed(staying):
        without = {name: each for name, each in leads_to.items() if stayer not in needs[name]}
        before = closure(first, without) & without.keys()
        for name in needs[stayer]:
            users[name] = users[name] & before | {stayer}

    groups = defaultdict(list)
    in_order = TopologicalSorter({name: sorted(at_top[name]) for name in sorted(modules)})
    for name in in_order.static_order():
        if users[name]:
            groups[frozenset(users[name])].append(name)
    endings = Counter(names[-1].rpartition(".")[2] for names in groups.values())
    return {_file_name(names[-1], first, endings): names for names in groups.values()}


def _file_name(last_module: str, used_by_scripts: set[str], endings: Counter[str]) -> str:
    """Files go straight in the package, because a board takes time to import each folder."""
    if last_module in used_by_scripts:
        return last_module
    package, *path = last_module.split(".")
    return package + "." + "_".join(path[-1:] if endings[path[-1]] == 1 else path[-2:])
