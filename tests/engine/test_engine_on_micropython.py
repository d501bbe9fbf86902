"""The engine on a real MicroPython: no allocation, the same answers, and its size."""

import subprocess
import sys
from pathlib import Path

from storehouse.engine.solver import LOSS, UNKNOWN, WIN
from tables import sample

HERE = Path(__file__).resolve().parent
LIB = HERE.parents[1] / "lib"


def output_of(interpreter, script, *arguments):
    command = [interpreter, HERE / "micropython" / script, LIB, *arguments]
    result = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert result.returncode == 0, result.stdout[-500:] + result.stderr
    return result.stdout.splitlines()


def test_games_and_searches_allocate_nothing_and_end_as_they_do_on_cpython(micropython):
    deals = str(sample(6, 100))
    lines = output_of(micropython, "engine_play.py", deals)
    assert lines == output_of(sys.executable, "engine_play.py", deals)
    assert {int(verdict) for line in lines for verdict in line.split()[:2]} == {WIN, LOSS, UNKNOWN}


def test_a_game_with_its_history_fits_in_three_kilobytes(micropython):
    assert 2000 < int(output_of(micropython, "engine_size.py")[0]) <= 3072
