"""Cuts the power at the steps of a routine save, and looks at what is left."""

from .rig import Rig  # first, for the stand-ins that the game imports

# isort: split
import random

from storehouse.engine.rules import GAMES, SHUFFLE
from storehouse.saves import autosave
from storehouse.saves.ring import RING

from .drive import TAIL
from .games import play_every_game, play_long_game, state_of
from .unsafe import save_plainly
from .usb import Usb


def clutter(rig: Rig, file_at_end: bool = False) -> None:
    """Put files on the drive with gaps between them, as months of use would."""
    drive = rig.drive
    drive.fat.mkdir("/lib")
    paths = ["/code.py", "/boot.py"] + [f"/lib/module_{i}.py" for i in range(10)]
    for i, path in enumerate(paths):
        drive.add(path, 300 + 700 * i)
    if file_at_end:
        drive.add("/gone", drive.free() - 8192)
        drive.add("/last.bin", drive.free())
        drive.fat.remove("/gone")
    for path in paths[2::2]:
        drive.fat.remove(path)
    rig.power_cycle()


def run(
    unit: int,
    kilobytes: int,
    shift: int,
    slots: int,
    slot: int,
    long_game: bool,
    sample: int = 0,
    store: str = "ring",
    version: int = 10,
) -> "dict[str, list[int]]":
    """Cut a save into `slot` at every step, or at `sample` of them.

    Returns the steps by outcome: "previous", "new", or what went wrong.
    """
    random.seed(unit + kilobytes + 31 * shift + slot)
    Usb.version = version
    rig = Rig(slots, unit, kilobytes, shift)
    if store == "plain":
        autosave.save_to_drive = save_plainly  # type: ignore[attr-defined]
    if store == "cramped":  # the real ring, with one sector less of padding
        rig.board.erase_unit -= 512
    _wear_in(rig, slot, long_game)
    rig.start()  # a full record has dropped its oldest moves, so compare what loads
    previous = state_of(rig.session)
    others = _other_files(rig)
    snapshot = list(rig.chip.units)

    def save_again(cut_at: int) -> None:
        rig.chip.units = list(snapshot)
        rig.restart()
        rig.press()
        rig.session.statistics.marks = b"\2\2" * long_game
        rig.power.cut_after(cut_at)
        rig.autosave.save(False)

    save_again(-1)
    assert store == "plain" or rig.newest_slot() == slot
    steps = list(range(rig.power.steps))
    rig.restart()
    new = state_of(rig.session)
    assert new != previous
    while 0 < sample < len(steps):
        steps.pop(random.randrange(len(steps)))
    outcomes: dict[str, list[int]] = {}
    for step in steps:
        save_again(step)
        assert not rig.power.on
        outcomes.setdefault(_judge(rig, others, previous, new), []).append(step)
    return outcomes


def _wear_in(rig: Rig, slot: int, long_game: bool) -> None:
    """Go once round the ring and on to just before `slot`, with files hard up against it."""
    clutter(rig, file_at_end=True)
    rig.start()
    if long_game:
        play_every_game(rig.session)
        play_long_game(rig.session, GAMES[1], SHUFFLE, 1100, varied=True)
    while rig.sequence() < rig.slots + slot:
        rig.session.attempt.seconds += 1
        rig.session.statistics.marks = (
            bytes([rig.sequence() % 2 + 1]) * long_game
        )  # in the last sector
        rig.session.mark_unsaved()
        assert rig.autosave.save(False)
    rig.power_cycle()
    end = rig.drive.sectors_of(RING)[-1]
    for number in range(99):  # each small enough to be checked whole
        path = f"/neighbour_{number}.bin"
        rig.drive.add(path, min(TAIL, rig.drive.free()))
        if min(rig.drive.sectors_of(path) or [end + 1]) > end:
            break


def _other_files(rig: Rig) -> "dict[str, tuple[int, bytes]]":
    files = rig.drive.contents()
    files.pop(RING, None)
    return files


def _judge(rig: Rig, others: object, previous: object, new: object) -> str:
    try:
        rig.power_cycle()
    except OSError:
        return "drive lost"
    try:
        if _other_files(rig) != others:
            return "other files damaged"
    except (OSError, UnicodeError):
        return "other files damaged"
    state = state_of(rig.session) if rig.start() else None
    return "previous" if state == previous else "new" if state == new else "save lost"
