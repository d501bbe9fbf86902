"""storehouse_board.py: installing a ready-made one, and checking the one that the game will use."""

import ast
from collections.abc import Iterator, Mapping

from storehouse.hardware.boards import BOARDS

from ..common.errors import UserError
from . import bytecode
from .built_in import MODULES
from .drive import Drive
from .names import WIRING
from .plan import Plan
from .survey import Survey


def choose(survey: Survey, plan: Plan, ready_made: bytes | None) -> dict[str, bytes]:
    """The file to install, if any. One from an earlier deploy stays until another is chosen."""
    drive = survey.drive
    present = drive.read(WIRING)
    if survey.is_theirs(WIRING):
        if ready_made and ready_made != present:
            plan.notes.append(
                f"Warning: your own {drive.spelt(WIRING)} is kept, so --wiring did nothing."
                " To use the ready-made one, rename yours and deploy again."
            )
        return {}
    if ready_made and drive.board_id in BOARDS:
        plan.notes.append(
            f"Warning: {BOARDS[drive.board_id].name} has its own screen and buttons, which the game"
            f" will not use until you delete {WIRING}."
        )
    content = ready_made or present
    return {WIRING: content} if content else {}


def check(drive: Drive, plan: Plan, wanted: Mapping[str, bytes]) -> None:
    """Refuses a file that a board cannot compile, and warns of each module that it will miss."""
    source = wanted.get(WIRING) or drive.read(WIRING)
    if source is None:
        return
    try:
        bytecode.as_written(source, str(drive.at(WIRING)))
    except bytecode.CompileError as error:
        raise UserError(f"{error}: mend it, then deploy again") from None
    seen = MODULES | {name.split("/")[1] for name in wanted if name.startswith("lib/")}
    pending = [(WIRING, source)]
    for file, text in pending:  # which grows, because a display's driver may import others
        for module in sorted(set(_imports(text)) - seen):
            seen |= {module}
            found = _find(drive, module)
            if found is None:
                plan.notes.append(
                    f"Warning: {file} imports {module}, which is not on the drive. Unless your"
                    f" firmware includes it, the game cannot start: run `circup install {module}`,"
                    " or copy it into lib/ from the bundle at circuitpython.org/libraries."
                )
            elif found.lower().endswith(".py"):
                pending.append((found, drive.read(found) or b""))


def _find(drive: Drive, module: str) -> str | None:
    for path in (module, "lib/" + module):
        if found := drive.folder(path) or drive.file(path + ".py") or drive.file(path + ".mpy"):
            return found
    return None


def _imports(source: bytes) -> Iterator[str]:
    """The packages and modules that a file cannot do without."""
    try:
        nodes: list[ast.AST] = [ast.parse(source)]
    except (SyntaxError, ValueError):
        return  # a board's Python allows a few things that a computer's does not
    for node in nodes:  # which grows
        match node:
            case ast.Import(aliases):
                yield from (alias.name.partition(".")[0] for alias in aliases)
            case ast.ImportFrom(str(module), level=0):
                yield module.partition(".")[0]
            case ast.If(ast.Name("TYPE_CHECKING")):
                pass
            case ast.Try(handlers=handlers) if any(map(_catches_import_error, handlers)):
                pass
            case _:
                nodes += ast.iter_child_nodes(node)


def _catches_import_error(handler: ast.ExceptHandler) -> bool:
    return handler.type is None or "ImportError" in ast.unparse(handler.type)
