"""The end of a game: scores, records, statistics and challenges."""

import pytest

from handhelds import DOUBLE, STOREHOUSE
from sim.common import paths
from storehouse.engine.moves import STOCK
from storehouse.play.challenges import CHALLENGES, challenge
from storehouse.play.settings import ASSIST, GUARD, QUICK

WON, ALSO_WON, NEVER, SPOILT = 2, 3, 1, 179


@pytest.fixture
def device(handheld):
    device = handheld()
    device.deal(STOREHOUSE, WON, animation=0)
    return device


def test_a_first_wins_time_is_the_best_time_and_a_faster_one_is_announced(device):
    device.play(until=lambda: device.moves)
    device.wait(9000)
    device.play()
    time = f"0:{device.session.attempt.seconds:02}"
    assert f"{len(device.moves)} moves in {time} Best {time}, 1 in a row" in device.words()
    assert "Now try a puzzle or a challenge" in device.words()
    assert "record" not in device.words()
    device.choose("Play this deal again")
    device.play()
    assert "New record" not in device.words()
    device.deal(STOREHOUSE, ALSO_WON)
    device.play()
    assert "Three new records!" in device.screen and time not in device.words()


@pytest.mark.parametrize(("deal", "unwinnable"), [(NEVER, 1), (SPOILT, 0)])
def test_a_loss_has_a_score_and_says_if_the_deal_could_never_be_won(device, deal, unwinnable):
    device.deal(STOREHOUSE, deal)
    device.play()
    device.press("B A")  # the same end, seen twice
    home = sum(
        "23456789TJQKA".index(card[0]) + 1 for card in device.position["foundations"].split()
    )
    assert f"Score: {home} of 52 home" in device.screen
    assert ("could never be won" in device.words()) == unwinnable
    device.choose("New deal")
    device.menu("Statistics")
    assert f"Unwinnable losses {unwinnable}" in device.screen
    assert f"Score mean {home}, best {home}" in device.screen


def test_a_deal_that_could_never_be_won_leads_to_a_new_one(device):
    device.deal(STOREHOUSE, NEVER)
    device.play()
    for offer in ("Retry", "Could I have won?", "record", "best"):
        assert offer not in device.words()
    device.press("A")
    assert device.table.number != NEVER and device.at_table and not device.moves


def test_a_press_that_was_meant_for_the_cards_does_not_answer_that_screen(device):
    device.deal(STOREHOUSE, NEVER)
    device.play()
    device.press("SELECT")
    device.session.attempt.unwinnable = False
    device.play(until=lambda: device.next_button() in "AB")
    for button in (device.next_button(), "A"):
        device.set_button(button, True)
        device.set_button(button, False)
    device.settle()
    assert "could never be won" in device.words()


def test_a_loss_that_might_have_been_won_offers_undo_a_retry_and_a_new_deal(device):
    device.deal(STOREHOUSE, SPOILT)
    device.play()
    length = len(device.moves)
    device.press("A")
    assert len(device.moves) == length - 1
    device.play()
    device.choose("Retry")
    assert (device.table.number, device.moves) == (SPOILT, [])
    device.play()
    device.choose("New deal")
    assert device.table.number != SPOILT
    assert (device.figures().played, device.figures().wins) == (1, 0)


@pytest.mark.parametrize(
    ("wins", "played", "shown"), [(199, 200, 99), (200, 200, 100), (1, 300, 1), (0, 3, 0)]
)
def test_only_all_is_100_percent_and_only_none_is_0(device, wins, played, shown):
    device.figures().wins, device.figures().played = wins, played
    device.menu("Statistics")
    assert f"Won {wins} ({shown}%)" in device.screen


def test_a_save_from_the_first_release_has_a_best_score_and_no_mean(handheld):
    device = handheld(usb="computer")
    record = (paths.TOP / "tests" / "fixtures" / "save-v1.bin").read_bytes()
    device.drive.nvm[-2560 : len(record) - 2560] = record
    device.power_cycle()
    device.menu("Statistics")
    device.press("LEFT")
    assert "Score best 52" in device.screen


def test_streaks_and_the_statistics_screen(device):
    for number in (WON, ALSO_WON, NEVER):
        device.deal(STOREHOUSE, number)
        device.play()
    assert device.figures().streak == 2  # the lost deal may yet be retried
    device.choose("New deal")
    device.menu("Statistics")
    assert "Storehouse shuffle Played 3 Won 2 (67%)" in device.words()
    assert "Streak 0, best 2" in device.screen
    device.press("RIGHT")
    assert "Storehouse turn Played 0" in device.words()


def test_resetting_asks_first_and_wins_never_exceed_games(device):
    device.play(until=lambda: len(device.moves) == 5)
    device.menu("Statistics")
    device.press("A")
    assert "Reset" not in device.words()
    device.press("A UP A A")
    assert device.figures().played == 1
    device.choose("Reset")
    device.choose("Yes")
    assert device.figures().played == 0
    device.press("START")
    device.play()
    assert (device.figures().played, device.figures().wins) == (1, 1)


@pytest.mark.parametrize(
    ("aid", "mark", "words"),
    [
        ("", "★", "No help, so a star!"),
        ("START choose:Hint", "✓", "No star: you had a hint"),
        ("SELECT", "✓", "No star: you used undo"),
        ("START choose:Can_I choose:Play_on", "✓", "No star: you searched"),
    ],
)
def test_a_challenge_is_marked_won_and_starred_if_there_was_no_help(device, aid, mark, words):
    device.menu("Challenges", "1 ")
    rules, redeal, deal, _ = challenge(1)
    assert (device.table.rules.key, device.table.redeal, device.table.number) == (
        rules.key,
        redeal,
        deal,
    )
    device.play(until=lambda: len(device.moves) > 3)
    device.press(aid + " wait:2000")
    device.power_cycle()
    device.play()
    assert f"Challenge 1 won! {mark}" in device.screen and words in device.screen
    device.power_cycle()
    assert "Challenges 1 of 60" in device.screen
    device.press("A")
    assert device.session.attempt.challenge == 2 and device.screen[0].startswith("Challenge 2")


@pytest.mark.parametrize("assist", [GUARD, QUICK])
def test_an_assist_is_no_help(device, assist):
    device.session.change_setting(ASSIST, assist)
    device.menu("Challenges", "2 ")
    while device.at_table:
        device.press("B A" if device.table.size[STOCK] else "A")
        if device.at_table and not device.cursor.move:
            device.press("B")
    assert "Challenge 2 won! ★" in device.screen


def test_show_me_earns_no_mark_and_starting_again_forgets_the_search(device):
    device.menu("Challenges", "2 ")
    device.menu("Can I still win?", "Show me")
    assert not any(device.session.statistics.marks)
    device.press("A wait:2000")  # Play this deal again
    device.power_cycle()
    device.play()
    assert "Challenge 2 won! ★" in device.screen


def test_the_map_reaches_every_challenge_and_says_what_it_is(device):
    device.menu("Challenges")
    assert "Challenges 0 of 60" in device.screen
    levels = []
    for number in range(1, CHALLENGES + 1):
        assert f"{number} {challenge(number)[0].name}" in device.screen
        levels.append(device.words().count("●"))
        device.press("RIGHT")
    assert levels == sorted(levels) and set(levels) == {1, 2, 3, 4, 5}
    device.press("DOWN DOWN UP LEFT")
    assert device.open_screen.chosen == 10


def test_a_challenge_asks_before_it_replaces_a_waiting_game(device):
    device.deal(DOUBLE, 7, assist=0)
    device.press("B")
    device.deal(STOREHOUSE, WON)
    device.menu("Challenges", "60 Double")
    assert "Give up the other game?" in device.words()
    device.press("B")
    assert device.open_screen.chosen == 60


@pytest.mark.parametrize("way_out", [[], ["Game", "Double"]], ids=["on the table", "waiting"])
def test_a_challenge_that_was_begun_resumes_from_the_map(device, way_out):
    device.menu("Challenges", "2 ")
    device.play(until=lambda: len(device.moves) > 9)
    moves = device.moves
    device.menu(*way_out or ["Undo"])
    device.menu("Challenges", "2 ")
    assert device.at_table and device.moves == (moves if way_out else moves[:-1])


def test_after_a_win_the_map_opens_on_the_next_challenge(device):
    device.menu("Challenges", "4 ")
    device.play()
    device.choose("Challenges")
    assert device.open_screen.chosen == 5
    device.deal(STOREHOUSE, NEVER)
    device.menu("Challenges")
    assert device.open_screen.chosen == 5


@pytest.mark.parametrize("deal", [WON, SPOILT])
def test_the_footer_names_only_what_the_buttons_do(device, deal):
    device.deal(STOREHOUSE, deal)
    device.play(until=lambda: device.table.pass_number == 3 and not device.table.size[STOCK])
    assert "draw" not in device.screen[-1]
    device.play()
    device.press("START")
    assert device.at_table and device.screen[-1] == "A result Sel undo Start menu"
    device.press("A")
    assert "New deal" in device.words()


def test_save_now_saves_the_clock(device):
    device.play(until=lambda: device.moves)
    device.press("wait:50000")
    device.menu("Save now")
    assert device.screen[-1] == "Saved"
    device.power_cycle()
    assert device.session.attempt.seconds == 50
