"""Runs a board's files in a world of their own: its modules, its drive and nothing else."""

import __future__

import builtins
import functools
import importlib.metadata
import io
from collections.abc import Sequence
from pathlib import Path
from types import CodeType, ModuleType, SimpleNamespace
from typing import TYPE_CHECKING, Any

from ..common import paths
from . import unsupported

if TYPE_CHECKING:
    from .device import Device

_STARTERS = ("/boot.py", "/code.py")
_WIRING = "storehouse_board"
_ON_NO_BOARD = ("FileNotFoundError", "PermissionError", "IsADirectoryError", "ModuleNotFoundError")
_ONLY_IN_FULL_BUILDS = ("delattr", "frozenset", "complex")
_SOURCE_PER_BYTE = 2  # roughly, the bytes of source for each byte that a module takes in the heap


@functools.cache
def _compile(source: bytes, filename: str) -> CodeType:
    # A board never evaluates an annotation.
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(source, filename, "exec", flags=flags, dont_inherit=True)
    return code


@functools.cache
def library() -> dict[str, bytes]:
    """The files in lib/, by their paths on the drive, with the usual screen's driver."""
    text = paths.display_text()
    files = {f"/lib/{text.name}/{name}": text / name for name in ("__init__.py", "label.py")}
    driver = importlib.metadata.distribution("adafruit-circuitpython-st7789")
    files["/lib/adafruit_st7789.py"] = Path(str(driver.locate_file("adafruit_st7789.py")))
    for path in paths.GAME.rglob("*"):
        if path.is_file() and "__pycache__" not in path.parts:
            files[f"/lib/storehouse/{path.relative_to(paths.GAME).as_posix()}"] = path
    return {name: path.read_bytes() for name, path in files.items()}


class ReloadException(BaseException):
    """Ends a program that the firmware is about to run again. Its `finally` blocks run."""


class Interpreter:
    """One run of CircuitPython. Nothing that it imports reaches the real `sys.modules`."""

    def __init__(self, device: "Device", firmware: dict[str, Any]) -> None:
        model = device.model
        self.modules: dict[str, ModuleType] = {}
        implementation = SimpleNamespace(name="circuitpython", version=(*model.version, ""))
        sys = SimpleNamespace(
            modules=self.modules, implementation=implementation, stdin=device.keyboard
        )
        self.firmware = {**firmware, "sys": sys}
        self._device = device
        self._drive = device.drive
        self._folders = {path.rpartition("/")[0] for path in library()}
        missing = _ON_NO_BOARD + (() if model.full_build else _ONLY_IN_FULL_BUILDS)
        self._builtins = {key: item for key, item in vars(builtins).items() if key not in missing}
        self._builtins.update(
            __import__=self._import,
            open=self._open,
            print=device.print,
            ReloadException=ReloadException,
        )

    def run(self, path: str) -> None:
        """Run a file as the main program, by its path on the drive."""
        if path in _STARTERS:
            source = (paths.TOP / path.removeprefix("/")).read_bytes()
        else:
            source = bytes(self._drive.files.get(path) or library()[path])
        scope = {"__name__": "__main__", "__builtins__": self._builtins}
        exec(_compile(source, path), scope)

    def _import(
        self,
        name: str,
        _globals: object = None,
        _locals: object = None,
        fromlist: Sequence[str] | None = (),
        _level: int = 0,
    ) -> Any:
        if name in self.firmware:
            return self.firmware[name]
        module = self._load(name)
        for item in fromlist or ():
            if item != "*" and not hasattr(module, item):
                self._load(f"{name}.{item}")
        return module if fromlist or "." not in name else self.modules[name.partition(".")[0]]

    def _load(self, name: str) -> ModuleType:
        if name in self.modules:
            return self.modules[name]
        package, _, last = name.rpartition(".")
        parent = self._load(package) if package else None
        path, source = self._find(name)
        self._device.run_background_tasks()
        self._device.allocate(len(source) // _SOURCE_PER_BYTE)
        module = self.modules[name] = ModuleType(name)
        vars(module).update(__file__=path, __builtins__=self._builtins)
        del module.__spec__  # as on a board. Python 3.15 warns of one that is None.
        if path.endswith("/__init__.py"):
            vars(module)["__path__"] = path.rpartition("/")[0]
        if name == _WIRING:  # until it has run, nothing is wired
            self._device.wire_as_described(module)
        try:
            exec(_compile(source, path), vars(module))
        except BaseException:
            self.modules.pop(name, None)
            raise
        if parent:
            setattr(parent, last, module)
        if name == _WIRING:
            self._device.wire_as_described(module)
        return module

    def _find(self, name: str) -> tuple[str, bytes]:
        """The top of the drive comes before lib/, and a folder before a module of its name."""
        files = self._drive.files
        for top in ("/", "/lib/"):
            stem = top + name.replace(".", "/")
            is_folder = stem in self._folders or any(path.startswith(stem + "/") for path in files)
            path = stem + ("/__init__.py" if is_folder else ".py")
            source = files.get(path, library().get(path))
            if is_folder or source is not None:
                return path, bytes(source or b"")
        unsupported.check_driver(name)
        raise ImportError(f"no module named '{name}'")

    def _open(self, path: str, mode: str = "r") -> Any:
        if path in library() and mode in ("r", "rb"):
            data = library()[path]
            return io.BytesIO(data) if mode == "rb" else io.StringIO(data.decode(), newline="")
        return self._drive.open(path, mode)
