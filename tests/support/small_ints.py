"""Shows that code keeps to the integers that a board holds without allocating.

A 64-bit interpreter hides larger ones, and PewPew M4 has none at all.
"""

import ast
import inspect
import types

SMALLEST, LARGEST = -(2**30), 2**30 - 1


def watched(module, watch=None):
    """A copy of a module in which any sum, product or shift past the limit fails the test.

    The copy imports the ordinary versions of other modules. With `watch`, every value
    goes through that instead.
    """
    tree = ast.fix_missing_locations(_Watcher().visit(ast.parse(inspect.getsource(module))))
    copy = types.ModuleType(module.__name__)
    copy.__dict__["_small_int"] = watch or _small_int
    exec(compile(tree, module.__file__, "exec"), copy.__dict__)
    return copy


def watched_source(text):
    """The same watch, as a file for a virtual board's drive."""
    limits = f"SMALLEST, LARGEST = {SMALLEST}, {LARGEST}\n"
    tree = ast.fix_missing_locations(_Watcher().visit(ast.parse(text)))
    return (limits + inspect.getsource(_small_int) + ast.unparse(tree)).encode()


def _small_int(value):
    if isinstance(value, int) and not SMALLEST <= value <= LARGEST:
        raise AssertionError(f"{value} does not fit a board's small integer")
    return value


class _Watcher(ast.NodeTransformer):
    def _check(self, node):
        call = ast.Call(ast.Name("_small_int", ast.Load()), [self.generic_visit(node)], [])
        return ast.copy_location(call, node)

    visit_BinOp = visit_UnaryOp = _check

    def visit_Constant(self, node):
        return self._check(node) if isinstance(node.value, int) else node

    def visit_AugAssign(self, node):
        """`a += b` is followed by a look at `a`."""
        result = ast.parse(f"_small_int({ast.unparse(node.target)})").body[0]
        for part in ast.walk(result):
            ast.copy_location(part, node)
        return [self.generic_visit(node), result]
