"""Compiles source to the `.mpy` files that CircuitPython 9 and 10 load.

PyPI's mpy-cross is MicroPython's. Its output is CircuitPython's but for the first byte, as long
as the source keeps clear of what `_differences` looks for.
"""

import ast
import builtins
import functools
import importlib.util
import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from ..common.calling import option
from ..common.errors import UserError

NEWEST_CIRCUITPYTHON = 10  # the last that is known to load these files
HEADER = b"C\x06\x00\x1f"  # version 6, no native code, 31-bit small integers

_VERSION = "1.29.0.post2"  # as pyproject.toml pins it
_MICROPYTHON = b"M"
_TOO_LARGE = 1 << 30
_NATIVE = ("native", "viper", "asm_thumb", "asm_xtensa", "asm_rv32")
_ASYNC = ast.AsyncFunctionDef | ast.AsyncFor | ast.AsyncWith | ast.Await
_ARITHMETIC = ast.Constant | ast.BinOp | ast.UnaryOp | ast.operator | ast.unaryop


class CompileError(UserError):
    """Source that a board's compiler would refuse too."""


def has_compiler() -> bool:
    return importlib.util.find_spec("mpy_cross") is not None


@functools.cache
def compile(source: bytes, name: str, line_numbers: bool = True) -> bytes:
    """`name` is what a traceback will call the file."""
    for line, what in _differences(ast.parse(source, name)):
        raise UserError(f"{name}, line {line}: {what} cannot be shipped as bytecode")
    return as_written(source, name, line_numbers)


def as_written(source: bytes, name: str, line_numbers: bool = True) -> bytes:
    """Compile with no checks of ours, to see what a board would make of the owner's file."""
    if not has_compiler():
        raise UserError(
            "mpy-cross, which compiles the game, is not installed, and has no build for Windows on"
            f" ARM: install an x64 Python, and in it storehouse and mpy-cross=={_VERSION}. For a"
            f" board with the memory for it, {option('--source')} needs no compiler"
        )
    import mpy_cross

    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "in.py").write_bytes(source)
        level = "-O0" if line_numbers else "-O3"
        process = mpy_cross.run(  # type: ignore[no-untyped-call]
            level, "-s", name, "-o", "out.mpy", "in.py", cwd=folder, stderr=subprocess.PIPE
        )
        complaint = process.communicate()[1].decode(errors="replace")
        if process.returncode:
            line = re.search(r", line \d+", complaint)
            reason = complaint.strip().rpartition("\n")[2]
            raise CompileError(f"{name}{line[0] if line else ''}: {reason}")
        data = Path(folder, "out.mpy").read_bytes()
    if not data.startswith(for_micropython(HEADER)):
        raise UserError("mpy-cross is not the version that was pinned: install storehouse again")
    return HEADER + data[len(HEADER) :]


def syntax_error(source: bytes, name: str) -> str | None:
    """What a board would say of the owner's file, or with no compiler, what a computer does."""
    try:
        if has_compiler():
            as_written(source, name)
        else:
            ast.parse(source)
    except CompileError as error:
        return str(error)
    except (SyntaxError, ValueError) as error:
        return f"{name}, line {getattr(error, 'lineno', None) or 1}: {error.args[0]}"
    return None


def why_unreadable(content: bytes, release: tuple[int, ...]) -> str | None:
    """What keeps this release of CircuitPython from loading an `.mpy` file, if anything does."""
    if len(content) < len(HEADER) or content[:1] not in (HEADER[:1], _MICROPYTHON):
        return "is damaged"
    if content.startswith(_MICROPYTHON):
        return "was compiled for MicroPython or an early CircuitPython"
    if content[1] < HEADER[1]:
        return "was compiled for an older CircuitPython"
    if content[1] > HEADER[1] and release[0] <= NEWEST_CIRCUITPYTHON:
        return "was compiled for a newer CircuitPython"
    return None


def for_micropython(data: bytes) -> bytes:
    """The same bytecode, as desktop MicroPython accepts it."""
    return _MICROPYTHON + data[1:]


def _differences(tree: ast.Module) -> Iterator[tuple[int, str]]:
    for node in ast.walk(tree):
        if isinstance(node, _ASYNC):
            yield node.lineno, "async code"
        elif isinstance(node, ast.FunctionDef):
            decorators = (ast.unparse(each).rpartition(".")[2] for each in node.decorator_list)
            if any(each in _NATIVE for each in decorators):
                yield node.lineno, "native code"
        elif isinstance(node, ast.Constant | ast.BinOp | ast.UnaryOp):
            value = _folded(node)
            if isinstance(value, int) and abs(value) >= _TOO_LARGE:
                yield node.lineno, "a constant of 2**30 or more"  # PewPew has no long integers
            elif isinstance(value, float) and value != -1 and _has_float_operand(node):
                # CircuitPython 9 leaves it to the board, whose floats are less exact. Adafruit's
                # library has -1.0, which is exact either way.
                yield node.lineno, "arithmetic on a constant float"


def _folded(node: ast.expr) -> object:
    """The value of an expression that the compiler works out, or None."""
    if isinstance(node, ast.Constant):
        return node.value
    if all(isinstance(each, _ARITHMETIC) for each in ast.walk(node)):
        return eval(builtins.compile(ast.Expression(node), "", "eval"))
    return None


def _has_float_operand(node: ast.expr) -> bool:
    operands = (each for each in ast.walk(node) if each is not node)
    return any(isinstance(each, ast.Constant) and type(each.value) is float for each in operands)
