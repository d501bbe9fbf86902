"""Turns the game's source into the program that a board runs."""

import ast
import functools
from collections.abc import Mapping

from . import modules
from .fold import fold
from .grouping import group
from .lines import unparse_in_place
from .link import line_offsets, link
from .shorten import shorten_arguments, shorten_private

_ENTRY = "storehouse.main.run"
_STAYING = ("storehouse.main", "storehouse.app")  # as lib/storehouse/loader.py says


class Build:
    """`files` has the source of each file, by its dotted name. `imports` is all that they import.

    Unless it is `linked`, each module is a file, and the engine keeps its arguments' names.
    """

    def __init__(self, sources: Mapping[str, bytes], starters: list[bytes], linked: bool) -> None:
        program, scripts = modules.parse(sources), list(map(ast.parse, starters))
        fold(program)
        self.imports = modules.reached(program, scripts)
        # A package needs no empty `__init__`.
        files = {
            name: tree
            for name, tree in program.items()
            if name.removesuffix(".__init__") in self.imports
            and (tree.body or not name.endswith(".__init__"))
        }
        groups = group(files, scripts, _STAYING) if linked else {}
        self._offsets = {name: {name: 0} for name in files if name.endswith(".__init__")}
        self._offsets |= {file: line_offsets(files, names) for file, names in groups.items()}
        if linked:
            files = {name: files[name] for name in files.keys() & self._offsets.keys()}
            files |= link(program, groups)
        shorten_private(files)
        shorten_arguments(files, functools.partial(_is_offered, linked))
        self.files = {name: unparse_in_place(files[name]).encode() for name in sorted(files)}

    def modules_in(self, file: str) -> list[str]:
        return list(self._offsets.get(file, [file]))

    def source_of(self, file: str, line: int) -> tuple[str, int]:
        """The module, and the line in it, that a line of a linked file came from."""
        before = {module: offset for module, offset in self._offsets[file].items() if offset < line}
        module = max(before, key=before.__getitem__)
        return module, line - before[module]


def _is_offered(linked: bool, module: str, function: str) -> bool:
    """Whether other programs may call it, and so name its arguments."""
    is_engine = module.startswith("storehouse.engine.") and not linked
    return is_engine or f"{module}.{function}" == _ENTRY
