"""Turns a changed syntax tree back into source, with each statement on the line it came from."""

import ast
from collections.abc import Iterator

_INDENT = 4  # what `ast.unparse` writes; one space does as well, and spares a small drive


def unparse_in_place(tree: ast.Module) -> str:
    """A statement that took several lines is put on the first of them."""
    for node in _statements(tree):
        _unbracket(node)
    text = ast.unparse(tree)
    places = dict(zip(_first_lines(ast.parse(text)), _first_lines(tree), strict=True))
    lines: list[str] = []
    for number, line in enumerate(text.split("\n"), 1):
        if code := line.lstrip(" "):
            lines += ["\n"] * (places.get(number, 0) - 1 - len(lines))
            lines.append(" " * ((len(line) - len(code)) // _INDENT) + code + "\n")
    return "".join(lines)


def _unbracket(node: ast.AST) -> None:
    """`ast.unparse` writes `a, b = (x, y)`, for which a board builds a tuple. Bare, it does not."""
    match node:
        case ast.Assign([ast.Tuple()], ast.Tuple([_, *_])):
            node.value = ast.Name(ast.unparse(node.value)[1:-1])


def _first_lines(node: ast.AST) -> Iterator[int]:
    for each in _statements(node):
        yield [*getattr(each, "decorator_list", ()), each][0].lineno


def _statements(node: ast.AST) -> Iterator[ast.stmt | ast.ExceptHandler]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt | ast.ExceptHandler):
            yield child
            yield from _statements(child)
