import ast
import re
import subprocess

import mpy_cross
import pytest

from programs import rewritten
from sim.common.errors import UserError
from sim.install import bytecode, payload
from sim.install.fold import fold
from sim.install.lines import unparse_in_place
from sim.install.names import RESTART


def test_all_but_the_scripts_that_the_firmware_runs_is_circuitpythons_bytecode():
    code = {name: data for name, data in payload.files().items() if name.endswith("py")}
    source = {name for name in code if name.endswith(".py")}
    assert {name for name in source if not name.startswith(RESTART)} == {"boot.py", "code.py"}
    assert {code[name][:4] for name in code.keys() - source} == {b"\x43\x06\x00\x1f"}


@pytest.mark.parametrize(
    ("source", "what"),
    [
        ("async def f(): pass", "async"),
        ("def f(): pass\n@micropython.native\ndef g(): pass", "native"),
        ("@micropython.viper\ndef g(): pass", "native"),
        ("x = 1073741824", "2\\*\\*30"),
        ("x = y & (1 << 30) - 1", "2\\*\\*30"),
        ("x = -40000 * 40000", "2\\*\\*30"),
        ("x = -0.1", "float"),
        ("\nx = [*y]", "name, line 2: SyntaxError"),
    ],
)
def test_what_the_two_compilers_treat_differently_fails_the_build(source, what):
    with pytest.raises(UserError, match=what):
        bytecode.compile(source.encode(), "name")


def test_another_version_of_the_compiler_fails_the_build(monkeypatch):
    monkeypatch.setattr(bytecode, "HEADER", b"C\x07\x00\x1f")
    with pytest.raises(UserError, match="not the version"):
        bytecode.compile(b"x = (1 << 29) + 0.5 * y", "name")


def test_a_traceback_reads_like_the_source(micropython, tmp_path):
    source = b'"""Doc."""\n\nZERO = const(0)\n\n\ndef divide(top: int):\n    return top // ZERO\n'
    code = bytecode.compile(rewritten({"sums": source}, fold)["sums"], "game.sums")
    (tmp_path / "sums.mpy").write_bytes(bytecode.for_micropython(code))
    command = [micropython, "-c", "import sums; sums.divide(1)"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert 'File "game.sums", line 7, in divide' in result.stdout + result.stderr


def test_writing_the_game_out_again_changes_none_of_its_bytecode():
    """Brackets that mean nothing to a computer can make a board allocate."""

    def without_lines(source):
        pipe = subprocess.PIPE
        process = mpy_cross.run("-X", "no-source-lines", "-", stdin=pipe, stdout=pipe)
        code = process.communicate(source)[0]
        assert process.returncode == 0
        return code

    def compilable(text):
        """Unfolded, a `const` of another module's does not compile, nor do all type hints."""
        return re.sub(rb"(?m)^if TYPE_CHECKING:\n(?: .*\n|\n)*", b"", text).replace(
            b"const(", b"int("
        )

    sources = {name: compilable(text) for name, text in payload.sources().items()}
    sources |= {"swap": b"def f(a, b):\n a, b = b, a"}
    rewritten = {name: unparse_in_place(ast.parse(text)).encode() for name, text in sources.items()}
    assert not [n for n in sources if without_lines(rewritten[n]) != without_lines(sources[n])]
