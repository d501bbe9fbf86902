"""The recipes in docs/maintainers/recipes.md are true: follow them, and the tests pass."""

import json
import re

import pytest

from recipes import Copy, pieces
from tables import sample

# The tests that read the tables of boards, games, settings and routes most directly.
QUICK = [
    "tests/hardware/test_boards.py", "tests/engine/test_rules.py", "tests/screens/test_routes.py",
]  # fmt: skip


@pytest.fixture(scope="module")
def followed(tmp_path_factory):
    copy = Copy(tmp_path_factory.mktemp("recipes"))
    for piece in pieces():
        copy.add(*piece)
    return copy


def run(copy, *options):
    result = copy.python("-m", "sim", "run", "--json", *options)
    assert result.returncode == 0, result.stdout
    return json.loads(result.stdout)


def test_the_new_board_plays_the_new_game(followed):
    ended = run(
        followed, "--board=meowbit_v121", "--game=wide", "--deal=1", "--assist=none", "--press=B"
    )
    assert ended["moves"] == ["D"] and len(ended["position"]["columns"]) == 5


def test_the_new_setting_is_saved_and_has_its_effect(followed, tmp_path):
    data = f"--data={tmp_path}"
    steps = "START choose:Settings choose:Solver START wait:2000"
    assert run(followed, data, "--press", steps)["settings"]["solver"] == "off"
    menu = " ".join(run(followed, data, "--press=START")["screen"])
    assert "Cards left" in menu and "Can I still win?" not in menu


def test_the_new_screen_opens_and_leads_back(followed):
    assert "Solitaire for small" in " ".join(run(followed, "--press=START choose:About")["screen"])
    assert "Settings" in run(followed, "--press=START choose:About choose:Done")["screen"]


def test_the_tests_pass_with_every_recipe_followed(followed, micropython):
    result = followed.pytest(*sample(QUICK, []))
    assert result.returncode == 0, result.stdout


@pytest.mark.parametrize("described", [False, True], ids=["to the game", "to the simulator too"])
def test_a_board_id_that_is_misspelt_gets_one_clear_failure(tmp_path, described):
    copy = Copy(tmp_path)
    for name, place, code in pieces("A board"):
        if described or name.startswith("lib/"):
            copy.add(name, place, code.replace("meowbit_v121", "meowbyte"))
    result = copy.pytest(*sample(QUICK[:1], []))
    assert re.search(r"^1 failed, \d+ passed", result.stdout, re.MULTILINE), result.stdout
    assert re.search(r"^E .*meowbyte.*recipes\.md", result.stdout, re.MULTILINE), result.stdout
