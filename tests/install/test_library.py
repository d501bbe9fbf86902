"""Sharing adafruit_display_text with an owner who has a copy."""

import os

import pytest

from drives import EXTRAS, LIBRARY, NEW, as_source, contents, library, put, visible
from sim.common import paths
from sim.install import bytecode

AT_THE_TOP = "adafruit_display_text/"
ENDINGS = pytest.mark.parametrize("ending", [".py", ".mpy"])
FOLDERS = pytest.mark.parametrize("folder", [LIBRARY, AT_THE_TOP])


@ENDINGS
@FOLDERS
def test_an_owners_copy_is_left_alone(drive, deploy, undeploy, ending, folder):
    theirs = library(ending, folder) | {folder + "LICENSE": NEW[LIBRARY + "LICENSE"]}
    put(drive, theirs)
    assert f"its own {folder}" in deploy()
    assert {n: c for n, c in contents(drive).items() if "adafruit" in n} == theirs
    undeploy()
    assert visible(drive) == theirs


@FOLDERS
@pytest.mark.parametrize("theirs", [{"label.py": b"("}, {"__init__.mpy": bytecode.HEADER}])
def test_a_damaged_or_partial_copy_is_left_alone_too(drive, deploy, folder, theirs):
    theirs = {folder + name: content for name, content in theirs.items()}
    put(drive, theirs)
    assert f"its own {folder}" in deploy()
    assert {n: c for n, c in contents(drive).items() if "adafruit" in n} == theirs


def test_bytecode_for_an_older_circuitpython_is_hidden_and_kept(drive, deploy, undeploy):
    theirs = {LIBRARY + "__init__.mpy": b"C\x05\x02\x1f", LIBRARY + "label.mpy": b"M\x06\x00\x1f"}
    put(drive, theirs)
    assert "its own" not in deploy()
    ours = as_source({name: NEW[name] for name in theirs})
    assert visible(drive) == NEW | theirs | ours
    assert "up to date" in deploy()
    undeploy()
    assert visible(drive) == theirs


@ENDINGS
@pytest.mark.parametrize("options", [(), ("--source",)])
def test_ours_makes_way_for_one_added_later(drive, deploy, options, ending):
    deploy(*options)
    put(drive, library(ending))
    deploy(*options)
    assert sorted(os.listdir(drive / LIBRARY)) == ["__init__" + ending, "label" + ending]


def test_an_edit_to_ours_is_kept(drive, deploy):
    deploy("--source")
    edited = {LIBRARY + "label.py": library(".py")[LIBRARY + "label.py"]}
    put(drive, edited)
    deploy("--source")
    assert visible(drive) == as_source(NEW) | edited


@ENDINGS
def test_every_module_of_the_library_is_installed(drive, deploy, ending):
    deploy(*["--source"] * (ending == ".py"), files=None)
    published = {path.stem + ending for path in paths.display_text().glob("*.py")}
    assert set(os.listdir(drive / LIBRARY)) == {"LICENSE", *published}


@ENDINGS
@pytest.mark.parametrize("module", ["bitmap_label", "another"])
def test_an_undeploy_leaves_a_library_that_the_owner_has_added_to(
    drive, deploy, undeploy, ending, module
):
    files, added = NEW | EXTRAS, {LIBRARY + module + ending: bytecode.HEADER}
    deploy(files=files)
    put(drive, added)
    ours = {n: data for n, data in files.items() if LIBRARY in n and f"/{module}." not in n}
    for _ in range(2):
        deploy(files=files)
        assert "because you have added to it" in undeploy(files=files)
        assert visible(drive) == ours | added


def test_our_modules_are_not_mixed_into_the_owners_copy(drive, deploy):
    put(drive, library(".mpy"))
    deploy(files=NEW | EXTRAS)
    assert visible(drive).keys().isdisjoint(EXTRAS)


def test_an_undeploy_points_out_a_program_that_used_the_library(drive, deploy, undeploy):
    deploy("--beside")
    put(drive, {"code.py": b"from adafruit_display_text import bitmap_label"})
    assert "Your code.py still mentions adafruit_display_text" in undeploy()
