"""Counts erases in simulated play, for each board."""

from .rig import Rig  # first, for the stand-ins that the game imports

# isort: split
from storehouse.engine.moves import DRAW, REDEAL
from storehouse.engine.rules import GAMES, SHUFFLE, Rules
from storehouse.hardware.boards import BOARDS, Board
from storehouse.saves.ring import slot_at

from .games import next_move, play_every_game

HOURS = 3
_PRESSES = 3600  # in an hour, with the pauses on top
_PAUSES = 300
_MENU_AT = 20  # moves into each game


def run(ids: "list[str]") -> "dict[str, object]":
    """Erases an hour of the most worn unit, in the worst of the games."""
    chosen = [BOARDS[each] for each in ids]
    rings = {(board.slots, board.erase_unit): board for board in chosen}
    rates = {ring: max(_on_battery(rings[ring], rules) for rules in GAMES) for ring in rings}
    boards = []
    for board in sorted(chosen, key=lambda board: board.name.lower()):
        ring = board.slots, board.erase_unit
        # Claiming the flash cache erases a slot at each start.
        erases = rates[ring] + board.flash_cache / board.slots
        boards.append((board.name, board.erase_unit, board.slots, slot_at(*ring), erases))
    nvm = [
        (chip, board.nvm_erases, max(_on_computer(board, rules) for rules in GAMES))
        for chip, board in {board.chip: board for board in chosen}.items()
    ]
    return {"boards": boards, "nvm": sorted(nvm)}


def _on_battery(board: Board, rules: Rules) -> float:
    rig = Rig(board.slots, board.erase_unit)
    rig.start()
    rig.chip.erases = [0] * len(rig.chip.erases)  # making the ring happens only once
    _sit_down(rig, rules)
    _play(rig, HOURS)
    return max(rig.chip.erases) / HOURS


def _on_computer(board: Board, rules: Rules) -> float:
    """Each hour starts afresh, because a start forgets how lately nvm was erased."""
    rig = Rig.of(board)
    rig.usb.plug_into_computer()
    rig.start()
    _sit_down(rig, rules)
    for _ in range(HOURS):
        _play(rig, 1)
        rig.reload()
    assert rig.nvm
    return rig.nvm.erases[0] / HOURS


def _sit_down(rig: Rig, rules: Rules) -> None:
    play_every_game(rig.session)
    rig.session.deal(rules, SHUFFLE, 1)


def _play(rig: Rig, hours: int) -> None:
    """Follow the hints. A draw takes one press, and a play takes one more for the cursor."""
    session = rig.session
    pointed = False
    move = next_move(session)
    for press in range(hours * _PRESSES):
        pointed = not pointed and move not in (DRAW, REDEAL)
        rig.press(moves=not pointed)
        if not pointed:
            move = next_move(session)
        if not move:
            rig.end_game()
        elif session.moves_made() == _MENU_AT:
            rig.open_menu()
        rig.wait(1000 if press % (_PRESSES // _PAUSES) else 2000, step=500)
