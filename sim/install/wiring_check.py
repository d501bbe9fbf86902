"""Follows storehouse_board.py through all that it imports, as the board will."""

import re
from collections.abc import Iterator, Mapping

from ..common.calling import option
from ..wirings import renamed
from . import bytecode, hardware
from .built_in import MODULES
from .drive import Drive
from .names import WIRING
from .needs import Need, needs
from .plan import Obstacle

_BUNDLE = "copy it into lib/ from the bundle at circuitpython.org/libraries"


def obstacles(drive: Drive, wanted: Mapping[str, bytes]) -> Iterator[Obstacle]:
    """`wanted` is what the deploy will install, which has any ready-made wiring."""
    wiring = wanted.get(WIRING) or drive.read(WIRING)
    if wiring is None:
        return
    provided = MODULES | {name.split("/")[1] for name in wanted if name.startswith("lib/")}
    seen: set[str] = set()
    pending = [(drive.spelt(WIRING), wiring, True)]
    for file, source, is_certain in pending:  # which grows, because a driver may import others
        if complaint := bytecode.syntax_error(source, str(drive.at(file))):
            yield Obstacle(f"{complaint}: mend it", is_certain)
        for need in needs(source):
            need = need._replace(is_certain=need.is_certain and is_certain)
            yield from _missing_name(drive, file, need, file in wanted)
            if need.module.partition(".")[0] in provided:
                continue
            for module in _modules_loaded(need):
                found = _find(drive, module)
                if module in seen or not (found or "." not in module):
                    continue
                seen.add(module)
                content = drive.read(found or "") or b""
                if found is None:
                    yield _missing_module(drive, file, module)
                elif found.lower().endswith(".mpy"):
                    yield from _bad_bytecode(drive, found, content, need)
                elif content:
                    pending.append((found, content, need.is_certain))


def _modules_loaded(need: Need) -> list[str]:
    """`from a.b import c` loads a and a.b, and a.b.c if there is such a module."""
    parts = [*need.module.split("."), *filter(None, [need.name])]
    return [".".join(parts[: count + 1]) for count in range(len(parts))]


def _find(drive: Drive, module: str) -> str | None:
    """The file that an import runs, or the folder of a package that has none."""
    for top in ("", "lib/"):
        stem = top + module.replace(".", "/")
        folder = drive.folder(stem)
        stem += "/__init__" * bool(folder)
        if found := drive.file(stem + ".py") or drive.file(stem + ".mpy") or folder:
            return found
    return None


def _missing_name(drive: Drive, file: str, need: Need, is_ready_made: bool) -> Iterator[Obstacle]:
    place = f"{drive.at(file)}, line {need.line}"
    if need.module == "board" and hardware.lacks_pin(drive, need.name):
        lack = f"{drive.board_name} has no pin called {need.name}"
        if is_ready_made:
            yield Obstacle(
                f"the ready-made wirings are for a board with a Pico's pins, and {lack}: write"
                f" your own {WIRING} (docs/building.md), and leave out {option('--wiring')}"
            )
        else:
            yield Obstacle(f"{place}: {lack}: use the names that dir(board) lists", need.is_certain)
    elif need.name == "BusDisplay.show":
        cure = "write display.root_group = x"
        yield Obstacle(f"{place}: CircuitPython 9 removed display.show(x): {cure}", need.is_certain)
    elif need.module == "displayio" and need.name in _removed_names(drive):
        update = ", or update that library" * file.lower().startswith("lib/")
        yield Obstacle(f"{place}: {renamed.advice(need.name)}{update}", need.is_certain)


def _missing_module(drive: Drive, file: str, module: str) -> Obstacle:
    """Never certain, because the firmware may have the module frozen into it."""
    cure = f"run `circup install {module}`, or {_BUNDLE}"
    if misnamed := drive.look_alike(module):
        cure = f"rename {misnamed} to {module}.{'mpy' if '.mpy' in misnamed.lower() else 'py'}"
    return Obstacle(
        f"{file} imports {module}, which is not on the drive. Unless your firmware includes it,"
        f" the game cannot start: {cure}",
        is_certain=False,
    )


def _bad_bytecode(drive: Drive, file: str, content: bytes, need: Need) -> Iterator[Obstacle]:
    library = need.module.partition(".")[0]
    cure = f"run `circup update {library}`, or {_BUNDLE} for version {drive.release[0]}"
    if flaw := bytecode.why_unreadable(content, drive.release):
        yield Obstacle(f"{drive.at(file)}, which the wiring needs, {flaw}: {cure}", need.is_certain)
        return
    # Bytecode lists the names that it uses, each with a zero after it.
    used = {name.decode() for name in re.findall(rb"(?<![A-Za-z_])([A-Za-z_]\w*)\0", content)}
    for name in _removed_names(drive):
        if {"displayio", name} <= used and renamed.NAMES[name].partition(".")[0] not in used:
            yield Obstacle(
                f"{drive.at(file)} seems to use displayio.{name}, which CircuitPython 10 removed:"
                f" {cure}",
                is_certain=False,
            )
            return


def _removed_names(drive: Drive) -> list[str]:
    return list(renamed.NAMES) if drive.release >= renamed.REMOVED_IN else []
