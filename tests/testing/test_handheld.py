"""The public class, as it is without pytest and without the other tests' vocabulary."""

import pytest

from sim.testing import GameCrashed, Handheld, UserError
from storehouse.engine.rules import GAMES, REDEALS
from storehouse.play.settings import SETTINGS


@pytest.fixture
def handheld_class():
    return Handheld


def break_next_move(game):
    session = game.session

    def fail(*_):
        del session.play
        raise ValueError("a bug")

    session.play = fail


def test_a_press_does_not_wait_for_the_cards_if_a_wait_ends_it(handheld):
    game = handheld(deal=1)
    game.press("B A wait:0")
    assert game.app.busy()
    game.press("")
    assert not game.app.busy() and game.moves == ["3F"]


def test_a_power_cycle_with_no_save_comes_back_to_the_table(handheld):
    game = handheld()
    game.power_cycle()
    assert game.app.navigator.at_table()


@pytest.mark.parametrize("script", ["reload", "plug reload", "plug eject reload unplug"])
def test_a_reload_loses_no_move(handheld, script):
    game = handheld(deal=1, assist="none")
    before = game.app
    game.press(f"B B {script} B")
    assert game.app is not before and game.moves == ["D"] * 3


def test_choose_uses_the_buttons_even_from_a_pause(handheld):
    game = handheld("ugame22", deal=1)
    game.press("START choose:settings wait:61000")
    assert game.app.pause.is_on
    game.press("choose:Clock choose:Open_stock")
    assert (game.settings["clock"], game.settings["open_stock"]) == ("off", "on")


def test_the_reports_cover_every_game_and_setting(handheld):
    game = handheld(game=GAMES[-1].key, redeal="turn", deal=1, assist="none")
    game.press("B")
    played = {
        (key, redeal): row["played"]
        for key, rows in game.statistics.items()
        for redeal, row in rows.items()
    }
    untouched = {(rules.key, redeal): 0 for rules in GAMES for redeal in REDEALS}
    assert played == untouched | {(GAMES[-1].key, "turn"): 1}
    assert game.statistics[GAMES[-1].key]["turn"]["best_time"] is None
    assert len(game.settings) == len(SETTINGS) and game.settings["assist"] == "none"


def test_a_data_folder_is_held_until_the_handheld_is_closed(tmp_path):
    with Handheld(data=tmp_path, deal=5) as first:
        first.press("wait:2000")
        with pytest.raises(UserError):
            Handheld(data=tmp_path)
    with Handheld(data=str(tmp_path)) as second:
        assert second.session.table.number == 5


def test_a_crash_is_raised_even_if_the_same_wait_answers_it(handheld):
    game = handheld(deal=1, assist="none")
    break_next_move(game)
    for button in ("B", "A", "A"):
        game.set_button(button, True)
        game.set_button(button, False)
    with pytest.raises(GameCrashed, match=r"(?s)Traceback.*dealer\.py.*ValueError: a bug"):
        game.press("wait:500")
    for again in (lambda: game.press("A"), lambda: game.moves, game.power_cycle):
        with pytest.raises(GameCrashed):
            again()


def test_a_crash_can_be_allowed(handheld):
    game = handheld(deal=1, assist="none", allow_crash=True)
    break_next_move(game)
    game.press("B")
    assert "ValueError: a bug" in " ".join(game.screen)
    with pytest.raises(UserError, match="not running"):
        _ = game.moves
    game.press("A wait:500")
    assert game.moves == []


def test_a_crash_at_the_start_is_raised_and_frees_the_data_folder(tmp_path):
    with pytest.raises(GameCrashed, match="ZeroDivisionError"):
        Handheld(data=tmp_path, files={"lib/storehouse/app.py": "1 / 0"})
    Handheld(data=tmp_path).close()


def test_an_unknown_board_is_refused():
    with pytest.raises(UserError, match="pybadge"):
        Handheld("gameboy")


def test_play_and_choose_still_work_when_a_and_b_are_swapped(handheld):
    game = handheld(deal=1)
    game.app.handheld.buttons.swapped = True
    game.press("play:3F play:D START choose:Undo")
    assert game.moves == ["3F"]
