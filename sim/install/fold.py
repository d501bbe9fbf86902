"""Takes out of a program the names that it does not need to run, for a board keeps every name.

A `const` is folded only within its own module. Anywhere else it costs a name, an entry in each
importing module and a look-up at each use. So each use becomes the number, and the definition
goes, with the imports that only it or a type checker needed. Every statement stays on its line,
so a traceback still points into the source.
"""

import ast

from .modules import Program

_FLAG = "TYPE_CHECKING"


def fold(trees: Program) -> None:
    """Rewrite a whole program in place."""
    program = _Program({name.removesuffix(".__init__"): tree for name, tree in trees.items()})
    modules = {name: _Module(program, name.removesuffix(".__init__")) for name in trees}
    for name, tree in trees.items():
        modules[name].fold(tree)


class _Program:
    """What each module defines and imports, read before any of them is changed."""

    def __init__(self, trees: Program) -> None:
        self.imports = {name: _imports(tree) for name, tree in trees.items()}
        self.shared = {origin for each in self.imports.values() for origin in each.values()}
        self._definitions = {
            name: dict(filter(None, map(_definition, tree.body))) for name, tree in trees.items()
        }

    def value(self, module: str, name: str) -> int | None:
        """The number that a name stands for in a module, or None if it is no such constant."""
        if expression := self._definitions.get(module, {}).get(name):
            known = {each: self.value(module, each) for each in _names(expression)}
            if None in known.values():
                return None
            value = eval(compile(ast.Expression(expression), module, "eval"), {}, known)
            return value if isinstance(value, int) else None
        origin = self.imports.get(module, {}).get(name)
        return self.value(*origin) if origin and origin != (module, name) else None

    def constants(self, module: str) -> dict[str, int]:
        names = (*self._definitions.get(module, ()), *self.imports.get(module, ()))
        return {name: value for name in names if (value := self.value(module, name)) is not None}


class _Module(ast.NodeTransformer):
    def __init__(self, program: _Program, name: str) -> None:
        self._constants = program.constants(name)
        self._through_modules = {
            alias: program.constants(".".join(origin))
            for alias, origin in program.imports[name].items()
        }
        self._shared = {each for module, each in program.shared if module == name}
        self._mentioned: set[str] = set()
        self._used: set[str] = set()

    def fold(self, tree: ast.Module) -> None:
        self.visit(tree)
        # An import that nothing ever mentioned is there for its effect, and stays.
        spare = (self._mentioned - self._used - self._shared) | self._constants.keys()
        _Pruner(spare).visit(tree)

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id == _FLAG:
            return ast.Constant(False)
        if node.id in self._constants:
            if not isinstance(node.ctx, ast.Load):
                raise ValueError(f"line {node.lineno} assigns to the constant {node.id}")
            return _number(self._constants[node.id])
        self._used.add(node.id)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        owner = node.value
        if isinstance(owner, ast.Name) and node.attr in self._through_modules.get(owner.id, ()):
            self._mentioned.add(owner.id)
            return _number(self._through_modules[owner.id][node.attr])
        return self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        match node.targets:
            case [ast.Name(id=name)] if name == _FLAG or (
                name in self._constants and _definition(node)
            ):
                self._mentioned |= _names(node.value)
                return None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        self._mention(node.annotation)
        if node.value is None:
            return None
        return self.visit_Assign(ast.copy_location(ast.Assign([node.target], node.value), node))

    def visit_arg(self, node: ast.arg) -> ast.arg:
        if node.arg in self._constants:
            raise ValueError(f"line {node.lineno} hides the constant {node.arg}")
        self._mention(node.annotation)
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self._mention(node.returns)
        node.returns = None
        return self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        if not (isinstance(node.test, ast.Name) and node.test.id == _FLAG):
            return self.generic_visit(node)
        for statement in node.body:
            self._mentioned |= _names(statement)
        node.body = []
        self.generic_visit(node)
        return node.orelse

    def visit_Try(self, node: ast.Try) -> ast.AST | None:
        match node:
            case ast.Try(
                body=[ast.ImportFrom(module="typing"), *_],  # on a board the rest never runs
                handlers=[ast.ExceptHandler(body=[ast.Pass()])],
                finalbody=[],
            ):
                return None
        return self.generic_visit(node)

    def _mention(self, annotation: ast.expr | None) -> None:
        if isinstance(annotation, ast.Constant) and isinstance(annotation.value, str):
            annotation = ast.parse(annotation.value, mode="eval").body
        if annotation:
            self._mentioned |= _names(annotation)


class _Pruner(ast.NodeTransformer):
    """Drops the imports of spare names, and puts `pass` in any block that was left empty."""

    def __init__(self, spare: set[str]) -> None:
        self._spare = spare

    def visit(self, node: ast.AST) -> ast.AST | None:
        if isinstance(node, ast.Import | ast.ImportFrom):
            node.names = [a for a in node.names if (a.asname or a.name) not in self._spare]
            return node if node.names else None
        if not isinstance(node, ast.expr):
            self.generic_visit(node)
        if isinstance(node, ast.stmt | ast.excepthandler) and getattr(node, "body", None) == []:
            node.body = [_pass(node)]  # type: ignore[union-attr]
        if isinstance(node, ast.Try) and not (node.handlers or node.finalbody):
            node.finalbody = [_pass(node)]
        return node


def _definition(statement: ast.stmt) -> tuple[str, ast.expr] | None:
    match statement:
        case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"), [value])) | ast.AnnAssign(
            ast.Name(name), _, ast.Call(ast.Name("const"), [value])
        ):
            return name, value
    return None


def _imports(tree: ast.Module) -> dict[str, tuple[str, str]]:
    """The module and the name that each imported name comes from."""
    return {
        alias.asname or alias.name: (node.module, alias.name)
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom) and node.module
        for alias in node.names
    }


def _names(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def _number(value: int) -> ast.expr:
    # As a plain constant, -2 would lose its brackets in (-2) ** 2.
    return ast.Constant(value) if value >= 0 else ast.UnaryOp(ast.USub(), ast.Constant(-value))


def _pass(place: ast.AST) -> ast.stmt:
    return ast.copy_location(ast.Pass(), place)
