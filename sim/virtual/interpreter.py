"""Runs a board's files in a world of their own: its modules, its drive and nothing else."""

import __future__

import builtins
import functools
import io
from collections.abc import Callable, Sequence
from pathlib import Path
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

from ..common import paths
from .drive import Drive

_ON_NO_BOARD = ("FileNotFoundError", "PermissionError", "IsADirectoryError", "ModuleNotFoundError")
_ONLY_IN_FULL_BUILDS = ("delattr", "frozenset", "complex")


@functools.cache
def _compile(source: bytes, filename: str) -> CodeType:
    # A board never evaluates an annotation.
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(source, filename, "exec", flags=flags, dont_inherit=True)
    return code


@functools.cache
def _library() -> dict[str, bytes]:
    """The files in lib/, by their paths on the drive."""
    text = paths.display_text()
    files = {f"/lib/{text.name}/{name}": text / name for name in ("__init__.py", "label.py")}
    for path in paths.GAME.rglob("*"):
        if path.is_file() and "__pycache__" not in path.parts:
            files[f"/lib/storehouse/{path.relative_to(paths.GAME).as_posix()}"] = path
    return {name: path.read_bytes() for name, path in files.items()}


class Interpreter:
    """One run of CircuitPython. Nothing that it imports reaches the real `sys.modules`."""

    def __init__(
        self, firmware: dict[str, Any], drive: Drive, full_build: bool, console: Callable[..., None]
    ) -> None:
        self.modules: dict[str, ModuleType] = {}
        self._firmware = {**firmware, "sys": SimpleNamespace(modules=self.modules)}
        self._drive = drive
        missing = _ON_NO_BOARD + (() if full_build else _ONLY_IN_FULL_BUILDS)
        self._builtins = {key: item for key, item in vars(builtins).items() if key not in missing}
        self._builtins.update(__import__=self._import, open=self._open, print=console)

    def run(self, script: Path) -> None:
        scope = {"__name__": "__main__", "__builtins__": self._builtins}
        exec(_compile(script.read_bytes(), "/" + script.name), scope)

    def _import(
        self,
        name: str,
        _globals: object = None,
        _locals: object = None,
        fromlist: Sequence[str] | None = (),
        _level: int = 0,
    ) -> Any:
        if name in self._firmware:
            return self._firmware[name]
        module = self._load(name)
        for item in fromlist or ():
            if not hasattr(module, item):
                self._load(f"{name}.{item}")
        return module if fromlist else self.modules[name.partition(".")[0]]

    def _load(self, name: str) -> ModuleType:
        if name in self.modules:
            return self.modules[name]
        package, _, last = name.rpartition(".")
        parent = self._load(package) if package else None
        stem = name.replace(".", "/")
        # On a board, a folder hides a module of the same name.
        is_folder = any(path.startswith(f"/lib/{stem}/") for path in _library())
        for path in (f"/{stem}.py", f"/lib/{stem}/__init__.py" if is_folder else f"/lib/{stem}.py"):
            source = self._drive.files.get(path, _library().get(path))
            if source is not None:
                break
        else:
            raise ImportError(f"no module named '{name}'")
        module = self.modules[name] = ModuleType(name)
        vars(module).update(__file__=path, __builtins__=self._builtins)
        try:
            exec(_compile(bytes(source), path), vars(module))
        except BaseException:
            self.modules.pop(name, None)
            raise
        if parent:
            setattr(parent, last, module)
        return module

    def _open(self, path: str, mode: str = "r") -> Any:
        if path in _library() and mode in ("r", "rb"):
            data = _library()[path]
            return io.BytesIO(data) if mode == "rb" else io.StringIO(data.decode(), newline="")
        return self._drive.open(path, mode)
