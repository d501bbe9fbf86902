"""The end of a game: scores, records, statistics and challenges."""

import pytest

from handhelds import DOUBLE, STOREHOUSE
from storehouse.play.challenges import COUNT, challenge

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
    time = f"0:{device.session.seconds:02}"
    assert f"Score: 52 of 52 home {len(device.moves)} moves in {time} Best time: {time}" in (
        device.words()
    )
    device.choose("Play this deal again")
    device.play()
    assert "New record: time!" in device.screen and time not in device.words()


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
    device.menu("Statistics", "Reset")
    device.press("A")
    assert device.figures().played == 1
    device.choose("Reset")
    device.choose("Yes")
    assert device.figures().played == 0
    device.press("START")
    device.play()
    assert (device.figures().played, device.figures().wins) == (1, 1)


@pytest.mark.parametrize(
    ("aid", "mark"),
    [
        ("", "★"),
        ("START choose:Hint", "✓"),
        ("SELECT", "✓"),
        ("START choose:Can_I choose:Play_on", "✓"),
    ],
)
def test_a_challenge_is_marked_won_and_starred_if_there_was_no_help(device, aid, mark):
    device.menu("Challenges", "1 ")
    rules, redeal, deal = challenge(1)
    assert (device.table.rules.key, device.table.redeal, device.table.number) == (
        rules.key,
        redeal,
        deal,
    )
    device.play(until=lambda: len(device.moves) > 3)
    device.press(aid + " wait:2000")
    device.power_cycle()
    device.play()
    assert f"Challenge 1 won! {mark}" in device.screen
    device.power_cycle()
    device.choose("Challenges")
    assert f"1 {rules.name} {mark}" in device.screen and device.app.screen.row == 1


def test_every_challenge_is_listed_and_one_asks_before_it_replaces_a_waiting_game(device):
    device.deal(DOUBLE, 7, assist=0)
    device.press("B")
    device.deal(STOREHOUSE, WON)
    device.menu("Challenges")
    lines = set()
    for _ in range(COUNT // 7):
        lines |= set(device.screen)
        device.press("RIGHT")
    names = [f"{number} {challenge(number)[0].name}" for number in range(1, COUNT + 1)]
    assert set(names) <= lines
    device.choose(next(name for name in names if name.endswith("Double Storehouse")))
    assert "Give up the other game?" in device.words()
