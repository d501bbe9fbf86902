"""Which files go on a board."""

import ast

import pytest

from drives import put
from sim.common import paths
from sim.install import payload
from sim.install.names import ART, DISPLAY_TEXT, GAME, STARTERS
from storehouse.display.geometry import geometry_for
from storehouse.hardware.boards import BOARDS


def test_only_modules_under_lib_are_changed():
    files = payload.files()
    for name in STARTERS:
        assert files[name] == (paths.TOP / name).read_bytes()
    assets = [path for path in (paths.GAME / "assets").rglob("*.*") if ".py" not in path.suffix]
    assert assets
    for path in assets:
        assert files[GAME + path.relative_to(paths.GAME).as_posix()] == path.read_bytes()


@pytest.mark.parametrize("board", BOARDS)
def test_a_board_gets_only_its_own_art(board):
    art = geometry_for(BOARDS[board].width, BOARDS[board].height).files()
    assert {name for name in payload.files(board) if ART in name} == {ART + name for name in art}


def test_source_keeps_adafruits_notice_and_lines():
    shipped = payload.files(source=True)[DISPLAY_TEXT + "label.py"]
    written = (paths.display_text() / "label.py").read_bytes()
    assert shipped.startswith(b"# SPDX-FileCopyrightText")
    lines = [text[: text.index(b"class Label(")].count(b"\n") for text in (shipped, written)]
    assert lines[0] == lines[1]


def test_what_nothing_imports_stays_behind(tmp_path, monkeypatch):
    game = {
        "__init__.py": b'"""Nothing but this."""',
        "main.py": b"from storehouse.sizes import WIDE\ndef run():\n from storehouse import late",
        "app.py": b"",
        "late.py": b"import storehouse.app",
        "sizes.py": b"WIDE = const(1)",
        "desktop.py": b"import typing",
        "assets/help.txt": b"",
        "restart/again.py": b"# The firmware runs this.",
    }
    litter = ("._main.py", "main.py~", "assets/.DS_Store", "assets/__pycache__/a.cpython-311.pyc")
    put(tmp_path, game | dict.fromkeys(litter, b"("))
    monkeypatch.setattr(paths, "GAME", tmp_path)
    shipped = {name.removeprefix(GAME) for name in payload.files() if name.startswith(GAME)}
    assert shipped == {"main.mpy", "late.mpy", "app.mpy", "assets/help.txt", "restart/again.py"}
    assert payload.files()[GAME + "restart/again.py"] == game["restart/again.py"]


@pytest.mark.parametrize("board", [None, *BOARDS])
def test_boards_differ_only_in_their_files_and_line_numbers(board):
    def compiled(board):
        files = payload.files(board)
        return {name: files[name] for name in files if name.startswith(GAME) and ".mpy" in name}

    like = "raspberry_pi_pico_w" if board in ("pewpew_m4", "pajenicko_picopad") else None
    assert compiled(board).items() <= compiled(like).items()
    assert compiled("raspberry_pi_pico_w") != compiled(None)
    assert len(compiled(board)) <= 58


def test_no_folder_hides_a_module():
    """A board imports `name/` in preference to `name.mpy`, even with no __init__ in it."""
    files = payload.files()
    folders = {name.rpartition("/")[0] for name in files}
    assert not [name for name in files if name.removesuffix(".mpy") in folders]


def test_every_import_finds_its_module_and_its_name():
    files = payload.files(source=True, whole_library=False)
    assert GAME + "engine/notation.py" not in files
    trees = {n: ast.parse(text) for n, text in files.items() if n.endswith(".py")}
    for name, tree in trees.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom):
                assert not node.level, f"{name}: a relative import is not followed"
                if node.module.startswith(("storehouse", "adafruit")):
                    path = "lib/" + node.module.replace(".", "/")
                    source = files.get(path + ".py") or files.get(path + "/__init__.py", b"")
                    for alias in node.names:
                        module = (f"{path}/{alias.name}.py", f"{path}/{alias.name}/")
                        found = alias.name.encode() in source or any(
                            each.startswith(module) for each in files
                        )
                        assert found, (name, node.module, alias.name)
