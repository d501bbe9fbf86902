"""Joins modules into a few files, because a board takes about 25 ms to import one of any size.

A file's modules follow one another and share their global names. Their lines are numbered straight
through, so a line in a traceback still leads back to the source.
"""

import ast
import builtins
from collections.abc import Iterator, Mapping, Sequence

from .modules import Program

_THIS_FILE = "__import__(__name__, None, None, ('__name__',))"
_BUILT_IN = frozenset(dir(builtins))


class LinkError(Exception):
    """A name would mean something else once its module shared a file."""


def link(program: Program, files: Mapping[str, Sequence[str]]) -> dict[str, ast.Module]:
    """`files` has each file's modules, in order. The program's trees are used up."""
    homes = {module: file for file, modules in files.items() for module in modules}
    changing = {
        (module, name)
        for module in homes
        for node in ast.walk(program[module])
        if isinstance(node, ast.Global)
        for name in node.names
    }
    linked = {}
    for file, modules in files.items():
        _check_names({module: program[module] for module in modules}, homes)
        imports, linked[file] = _Imports(file, homes, changing), ast.Module([], [])
        for module, lines_before in line_offsets(program, modules).items():
            linked[file].body += imports.rewrite(
                ast.increment_lineno(program[module], lines_before)
            )
    return linked


def line_offsets(program: Program, modules: Sequence[str]) -> dict[str, int]:
    """How many of a file's lines come before each of its modules."""
    offsets, lines = {}, 0
    for module in modules:
        offsets[module] = lines
        lines += max((node.end_lineno or 0 for node in program[module].body), default=0)
    return offsets


def _check_names(trees: Program, homes: Mapping[str, str]) -> None:
    meanings: dict[str, tuple[str, str]] = {}  # what each name stands for, and in which module
    own = {module: dict(_globals(tree, module)) for module, tree in trees.items()}
    for module, names in own.items():
        for name, meaning in names.items():
            earlier, other = meanings.setdefault(name, (meaning, module))
            if meaning != earlier:
                raise LinkError(f"{other} and {module} share a file, so rename one's {name}")
    packages = {module.partition(".")[0] for module in homes}
    for module, tree in trees.items():
        for node in ast.walk(tree):
            match node:
                case ast.Name(name) if name in _BUILT_IN and name in meanings.keys() - own[module]:
                    raise LinkError(f"{meanings[name][1]} would hide {module}'s built-in {name}")
                case ast.Name(name) if name in ("__name__", "__file__", "globals", *packages):
                    raise LinkError(f"{module} uses {name}, which linking changes")
                case ast.Constant(str(name)) if name in homes:
                    raise LinkError(f"{module} has the name {name} in a string")


def _globals(node: ast.AST, module: str) -> Iterator[tuple[str, str]]:
    """Each name that a module binds, with the dotted name of what it stands for."""
    for child in ast.iter_child_nodes(node):
        match child:
            case ast.Import(aliases):
                for alias in aliases:
                    name = alias.name if alias.asname else alias.name.partition(".")[0]
                    yield alias.asname or name, name
            case ast.ImportFrom(origin, aliases):
                yield from ((each.asname or each.name, f"{origin}.{each.name}") for each in aliases)
            case ast.FunctionDef(name) | ast.ClassDef(name):
                declared = (each for each in ast.walk(child) if isinstance(each, ast.Global))
                for bound in (name, *(name for each in declared for name in each.names)):
                    yield bound, f"{module}.{bound}"
            case ast.Name(name, ast.Store() | ast.Del()) | ast.ExceptHandler(_, str(name)):
                yield name, f"{module}.{name}"
        if not isinstance(child, ast.FunctionDef | ast.ClassDef | ast.comprehension):
            yield from _globals(child, module)


class _Imports(ast.NodeTransformer):
    """Points one file's imports at the files that now hold their modules."""

    def __init__(self, file: str, homes: Mapping[str, str], changing: set[tuple[str, str]]) -> None:
        self._file = file
        self._homes = homes
        self._changing = changing  # the globals that a function assigns to, with their modules
        self._done: set[str] = set()

    def rewrite(self, module: ast.Module) -> Iterator[ast.stmt]:
        """A module's statements, without the imports that an earlier module has made."""
        for statement in module.body:
            if isinstance(statement, ast.Import | ast.ImportFrom):
                origin = getattr(statement, "module", "")
                wanted = {f"{origin} {ast.unparse(each)}": each for each in statement.names}
                statement.names = [each for key, each in wanted.items() if key not in self._done]
                self._done.update(wanted)
                yield from self.visit(statement)
            else:
                yield self.generic_visit(statement)  # type: ignore[misc]

    def visit_Import(self, node: ast.Import) -> list[ast.stmt]:
        lines = [self._import_module(alias.name, alias.asname) for alias in node.names]
        return _statements(lines, node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        origin, lines, names = node.module or "", [], []
        if node.level or any(alias.name == "*" for alias in node.names):
            raise LinkError(f"{self._file} has a relative import or a *, which is not followed")
        for alias in node.names:
            if (origin, alias.name) in self._changing:
                raise LinkError(f"{origin}.{alias.name} changes, so reach it through its module")
            if (module := f"{origin}.{alias.name}") in self._homes:
                lines.append(self._import_module(module, alias.asname or alias.name))
            elif self._homes.get(origin) != self._file:
                names.append(ast.unparse(alias))
            elif alias.asname:
                lines.append(f"{alias.asname} = {alias.name}")
        if names:
            lines.append(f"from {self._homes.get(origin, origin)} import {', '.join(names)}")
        return _statements(lines, node)

    def _import_module(self, module: str, alias: str | None) -> str:
        """A module's names are all in its file, so the file can stand in for it."""
        home = self._homes.get(module, module)
        if home == self._file:
            return f"{alias} = {_THIS_FILE}" if alias else ""
        return f"import {home} as {alias}" if alias else f"import {home}"


def _statements(lines: Sequence[str], place: ast.stmt) -> list[ast.stmt]:
    return [ast.copy_location(each, place) for each in ast.parse("\n".join(lines)).body]
