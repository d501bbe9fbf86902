"""Gives a program's inner names a few short ones to share, for a board keeps every name for ever.

A traceback keeps its files and lines, and the names of public functions and of classes. So does
any name that code outside the program may use. Local variables have no names in bytecode.
"""

import ast
import builtins
import itertools
import re
import string
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping

from .modules import Program

_Function = ast.FunctionDef | ast.Lambda


def shorten_private(trees: Program) -> None:
    """Rename the `_private` attributes, variables and functions of a whole program.

    A name changes in the same way everywhere. Two share a short one only if no module and no
    object can hold both.
    """
    nodes = _nodes(trees.values())
    spaces = [_variables(ast.walk(tree)) | _functions(tree.body) for tree in trees.values()]
    defined = set().union(*spaces) | _stored(nodes) | _functions(nodes)
    kept = _bound_otherwise(n for n in nodes if not isinstance(n, ast.FunctionDef))
    kept |= _keywords(nodes)
    kept |= {word for text in _strings(nodes) for word in re.findall(r"\w+", text)}
    on_self: set[ast.AST] = set()
    for lineage, is_ours in _lineages(nodes):
        own = {node for node in _nodes(lineage) if _is_on_self(node)}
        on_self |= own
        methods = _functions(each for node in lineage for each in node.body)
        spaces.append(_attributes(own) | _class_variables(lineage) | methods)
        if not is_ours:
            kept |= spaces[-1]
    # There is no telling what `other._name` belongs to, so it shares with nothing.
    loose = _attributes(node for node in nodes if node not in on_self)
    names = {name for name in defined - kept if re.fullmatch(r"_[^\W_]\w*", name)}
    taken = _variables(nodes) | _attributes(nodes) | kept
    short: dict[str, str] = {}
    for name in sorted(names):
        rivals = names if name in loose else loose.union(*(s for s in spaces if name in s))
        short[name] = _fresh(taken | {short[each] for each in rivals if each in short})
    _rename(nodes, short)
    for node in nodes:
        if isinstance(node, ast.Attribute):
            node.attr = short.get(node.attr, node.attr)
        elif isinstance(node, ast.FunctionDef):
            node.name = short.get(node.name, node.name)


def shorten_arguments(trees: Program, is_offered: Callable[[str, str], bool]) -> None:
    """Rename the arguments that no call in the program could pass by keyword.

    `is_offered(module, function)` says whether other programs may call a public function.
    """
    nodes = _nodes(trees.values())
    kept = {"self"} | _keywords(nodes) | _strings(nodes)  # a string may be a key for `**`
    for module, tree in trees.items():
        offered = {each for each in _public(tree) if is_offered(module, each.name)}
        for node in ast.walk(tree):
            if isinstance(node, _Function) and node not in offered:
                _shorten_function(node, kept)


def _shorten_function(function: _Function, kept: set[str]) -> None:
    arguments = [*function.args.posonlyargs, *function.args.args, *function.args.kwonlyargs]
    # Without the defaults and the decorators, which belong to the scope outside.
    body = _nodes(function.body if isinstance(function.body, list) else [function.body])
    kept = kept | _bound_otherwise(body)
    kept |= {name for node in body if isinstance(node, ast.Global) for name in node.names}
    kept |= _class_variables(node for node in body if isinstance(node, ast.ClassDef))
    taken = kept | _variables(ast.walk(function))
    short: dict[str, str] = {}
    for argument in arguments:
        if argument.arg not in kept:
            short[argument.arg] = _fresh(taken | {*short.values()})
    _rename([*arguments, *body], short)


def _public(scope: ast.AST) -> Iterator[ast.FunctionDef]:
    """The functions and methods that a caller outside the module can name."""
    for node in ast.iter_child_nodes(scope):
        if not isinstance(node, ast.FunctionDef):
            yield from _public(node)
        elif not re.match("_[^_]", node.name) and not _is_setter(node):
            yield node


def _is_setter(function: ast.FunctionDef) -> bool:
    return any(ast.unparse(each).endswith(".setter") for each in function.decorator_list)


def _lineages(nodes: Iterable[ast.AST]) -> Iterator[tuple[list[ast.ClassDef], bool]]:
    """Each class with all that it may inherit from, and whether those are all known."""
    classes = defaultdict(list)
    for node in nodes:
        if isinstance(node, ast.ClassDef):
            classes[node.name].append(node)
    for name in classes:
        names = [name]
        for each in names:  # which grows
            bases = {ast.unparse(base) for node in classes.get(each, ()) for base in node.bases}
            names += {base.rpartition(".")[2] for base in bases} - {*names}
        is_ours = all(each in classes or hasattr(builtins, each) for each in names)
        yield [node for each in names for node in classes.get(each, ())], is_ours


def _is_on_self(node: ast.AST) -> bool:
    return isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "self"


def _class_variables(classes: Iterable[ast.ClassDef]) -> set[str]:
    body = (each for node in classes for each in node.body)
    return _variables(_nodes(each for each in body if not isinstance(each, ast.FunctionDef)))


def _variables(nodes: Iterable[ast.AST]) -> set[str]:
    found = set()
    for node in nodes:
        match node:
            case ast.Name(name) | ast.arg(name):
                found.add(name)
            case ast.Global(names) | ast.Nonlocal(names):
                found.update(names)
    return found


def _bound_otherwise(nodes: Iterable[ast.AST]) -> set[str]:
    """By `def`, `class`, `import` or `except`."""
    found = set()
    for node in nodes:
        match node:
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.ExceptHandler(_, str(name)):
                found.add(name)
            case ast.alias(name, other):
                found |= {*name.split("."), other or name}
    return found


def _functions(nodes: Iterable[ast.AST]) -> set[str]:
    return {node.name for node in nodes if isinstance(node, ast.FunctionDef)}


def _attributes(nodes: Iterable[ast.AST]) -> set[str]:
    return {node.attr for node in nodes if isinstance(node, ast.Attribute)}


def _stored(nodes: Iterable[ast.AST]) -> set[str]:
    stores = (node for node in nodes if isinstance(getattr(node, "ctx", None), ast.Store))
    return _attributes(filter(_is_on_self, stores))


def _keywords(nodes: Iterable[ast.AST]) -> set[str]:
    return {node.arg for node in nodes if isinstance(node, ast.keyword) and node.arg}


def _strings(nodes: Iterable[ast.AST]) -> set[str]:
    return {n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)}


def _fresh(taken: Collection[str]) -> str:
    """The first of _a, _b ... _Z, _aa and so on that is free."""
    spellings = (itertools.product(string.ascii_letters, repeat=n) for n in itertools.count(1))
    names = ("_" + "".join(letters) for letters in itertools.chain.from_iterable(spellings))
    return next(name for name in names if name not in taken)


def _rename(nodes: Iterable[ast.AST], short: Mapping[str, str]) -> None:
    for node in nodes:
        match node:
            case ast.Name(name):
                node.id = short.get(name, name)
            case ast.arg(name):
                node.arg = short.get(name, name)
            case ast.Global(names) | ast.Nonlocal(names):
                node.names = [short.get(name, name) for name in names]


def _nodes(trees: Iterable[ast.AST]) -> list[ast.AST]:
    return [node for tree in trees for node in ast.walk(tree)]
