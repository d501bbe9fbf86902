"""The main loop, and the way out of a crash."""

import sys
import time

import supervisor
from micropython import const

from storehouse import late
from storehouse.saves.amounts import EVERYTHING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App
    from storehouse.engine.table import Table
    from storehouse.hardware.handheld import Handheld

_TICKS = const((1 << 29) - 1)  # `supervisor.ticks_ms` wraps past this

# The running game, where the REPL or a debugger can find it.
app: "App | None" = None
_handheld: "Handheld | None" = None


def run(quit: bool = False) -> None:
    """Play until the power goes. With `quit`, the menu has a row that returns from here."""
    global app, _handheld
    before = list(sys.modules)
    # One holds the save file open, and the handheld's sound is of the other's making.
    kept = before + ["storehouse.hardware" + name for name in ("", ".flash", ".sound")]
    restore = EVERYTHING
    dealt: list[Table] = []  # the game's table, as soon as it has one, for a crash to name
    try:
        while restore >= 0:
            try:
                app = _start(kept, dealt, restore, quit)
                app.step(0)
                app.autosave.prepare()
                restore = EVERYTHING  # it has started, so what it restored was sound
                _loop()
                break
            except Exception as error:
                # The heap may be full. Note the game without allocating, then let go of it all.
                game, deal = "", 0
                if dealt:
                    game, deal = dealt[0].rules.name, dealt.pop().number
                _let_go(kept)
                restore = _report(error, game, deal, restore)
                _let_go(kept)
    finally:  # a computer that writes to the drive ends the program too, and so does Ctrl-C
        if app:
            app.autosave.close()
        if _handheld:
            _handheld.close()
        _let_go(before)
        _handheld = None


def _start(kept: "list[str]", dealt: "list[Table]", restore: int, quit: bool) -> "App":
    global _handheld
    from storehouse.start import build, open_board

    _handheld = _handheld or open_board()
    return build(_handheld, kept, dealt, restore, quit)


def _loop() -> None:
    before = supervisor.ticks_ms()
    while app and app.running:
        now = supervisor.ticks_ms()
        rest = app.step((now - before) & _TICKS)
        app.slowest_frame = max(app.slowest_frame, (supervisor.ticks_ms() - now) & _TICKS)
        before = now
        time.sleep(rest)


def _let_go(kept: "list[str]") -> None:
    global app
    app = None
    if _handheld:
        _handheld.display.root_group = None  # type: ignore[assignment]
    late.tight = True
    late.drop(kept, folders=True)


def _report(error: Exception, game: str, deal: int, restored: int) -> int:
    """Returns how much of the save to restore next, or -1 if there is no trying again."""
    from storehouse.trouble import cannot_start, crashed

    if _handheld:
        return crashed(_handheld, error, game, deal, restored)
    cannot_start(error)
    return -1
