"""Makes a program smaller, for a board that is short of room on its drive or in its heap.

Each compiled module spells out every name that it uses, and those are over a third of its size.
A board also keeps each name in its heap until the program ends. The program does the same
afterwards, but a traceback no longer has its functions' real names.
"""

import ast
import builtins
import io
import itertools
import keyword
import os
import re
import string
import tokenize
from collections.abc import Collection, Iterable, Iterator, Mapping

from .lines import unparse_in_place


def squeeze(sources: Mapping[str, bytes], kept: Collection[str]) -> dict[str, bytes]:
    """`sources` is one whole package, by dotted names. Code outside it uses the names in `kept`."""
    trees = {name: ast.parse(source, name) for name, source in sources.items()}
    names = _inner_names(trees) - set(kept)
    taken = words(sources.values()) | {*keyword.kwlist}
    pairs = map("".join, itertools.product(string.ascii_letters, repeat=2))
    free = (pair for pair in pairs if pair not in taken)
    short = dict(zip(sorted(name for name in names if len(name) > 2), free, strict=False))
    for module, tree in trees.items():
        for node in ast.walk(tree):
            _rename(node, short)
            if isinstance(node, ast.ImportFrom):
                _make_relative(node, module)
    return {name: unparse_in_place(tree).encode() for name, tree in trees.items()}


def keep_one_entry(source: bytes, table: str, key: str) -> bytes:
    """A module whose dictionary called `table` has only the entry for `key`."""
    tree = ast.parse(source)
    for node in tree.body:
        match node:
            case ast.Assign([ast.Name(name)], ast.Dict(keys, values)) if name == table:
                at = [getattr(each, "value", None) for each in keys].index(key)
                node.value = ast.Dict([keys[at]], [values[at]])
    return unparse_in_place(tree).encode()


def without_spaces(source: bytes) -> bytes:
    """Drop the spaces beside operators and brackets, for a drive that is given source."""
    lines = source.decode().split("\n")
    tokens = tokenize.generate_tokens(io.StringIO(source.decode()).readline)
    gaps, depth = [], 0
    for left, right in itertools.pairwise(tokens):
        # From Python 3.12 an f-string is several tokens, and its spaces may matter.
        depth += {"FSTRING_START": 1, "FSTRING_END": -1}.get(tokenize.tok_name[left.type], 0)
        (row, column), pair = left.end, (left, right)
        is_beside_operator = any(each.type == tokenize.OP and each.string != "." for each in pair)
        if is_beside_operator and not depth and left.string and right.start == (row, column + 1):
            gaps.append((row - 1, column))
    for row, column in reversed(gaps):
        lines[row] = lines[row][:column] + lines[row][column + 1 :]
    return "\n".join(lines).encode()


def words(sources: Iterable[bytes]) -> set[str]:
    return set(re.findall(r"\w+", b" ".join(sources).decode()))


def _inner_names(trees: Mapping[str, ast.Module]) -> set[str]:
    """The names that modules define, and private methods, if each means nothing else anywhere."""
    parts = {part for module in trees for part in module.split(".")}
    defined: set[str] = set()
    foreign = parts | set(dir(builtins))
    for module, tree in trees.items():
        defined.update(_defined(tree))
        foreign.update(_maybe_foreign(tree, module.partition(".")[0], parts))
    return {name for name in defined - foreign if not name.startswith("__")}


def _defined(tree: ast.Module) -> Iterator[str]:
    for node in tree.body:
        match node:
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Assign([ast.Name(name)]):
                yield name
    functions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
    yield from (each.name for each in functions if each.name.startswith("_"))


def _maybe_foreign(tree: ast.Module, package: str, modules: Collection[str]) -> Iterator[str]:
    """The names that may belong to the firmware or a library, or be looked up by a string."""
    own_modules = set()
    for node in ast.walk(tree):
        match node:
            case ast.ImportFrom(str(origin), aliases) if origin.partition(".")[0] == package:
                own_modules |= {
                    each.asname or each.name for each in aliases if each.name in modules
                }
            case ast.Import([ast.alias(origin, str(alias))]) if origin.startswith(package + "."):
                own_modules.add(alias)
            case ast.Import(aliases) | ast.ImportFrom(_, aliases):
                yield from (part for each in aliases for part in each.name.split("."))
            case ast.Constant(str(name)) | ast.keyword(str(name)):
                yield from name.split()
            case ast.ClassDef(body=body):  # a library may call a public method, as of a font
                methods = (each.name for each in body if isinstance(each, ast.FunctionDef))
                yield from (name for name in methods if not name.startswith("_"))
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            owner = getattr(node.value, "id", "")
            if owner not in own_modules and not (owner == "self" and node.attr.startswith("_")):
                yield node.attr


def _rename(node: ast.AST, short: Mapping[str, str]) -> None:
    for field in ("id", "arg", "attr", "name", "asname"):
        if getattr(node, field, None) in short:
            setattr(node, field, short[getattr(node, field)])
    if isinstance(node, ast.Global | ast.Nonlocal):
        node.names = [short.get(name, name) for name in node.names]


def _make_relative(node: ast.ImportFrom, module: str) -> None:
    """In a.b.c, `from a.b.d import e` becomes `from .d import e`."""
    folder, origin = module.split(".")[:-1], (node.module or "").split(".")
    if shared := len(os.path.commonprefix([folder, origin])):
        node.level = len(folder) - shared + 1
        node.module = ".".join(origin[shared:]) or None
