"""Scripts, and finding a menu's row by its name."""

import pytest

from sim.testing import UserError
from sim.testing.choose_step import row_named
from sim.testing.steps import Step, parse

ROWS = ["New deal again", "New deal", "1 Storehouse", "10 Double", "Yes, give up", "Show me"]


def test_steps_are_in_any_case_with_spaces_or_commas_between():
    assert parse(" a,HOLD:b:15, Wait:0\nUnplug choose:Yes,_give,start") == [
        Step("tap", "A"),
        Step("hold", "B", 15),
        Step("wait"),
        Step("unplug"),
        Step("choose", "Yes,_give"),
        Step("tap", "START"),
    ]


@pytest.mark.parametrize(
    "word", ["AB", "wait", "wait:1.5", "hold:B", "hold:Z:9", "choose:_", "plug:1"]
)
def test_anything_else_is_named(word):
    with pytest.raises(UserError, match=f"'{word}' is not"):
        parse(f"A {word} B")


@pytest.mark.parametrize(
    ("wanted", "row"),
    [("New_deal", 1), ("new deal a", 0), ("1", 2), ("10", 3), ("Yes", 4), ("sh", 5)],
)
def test_a_whole_name_beats_whole_words_and_they_beat_a_start(wanted, row):
    assert row_named(wanted, ROWS) == row


@pytest.mark.parametrize(
    ("wanted", "cause"),
    [("New", "'New deal again' or 'New deal'"), ("deal", "no row"), (".*", "no row")],
)
def test_a_name_must_mean_one_row(wanted, cause):
    with pytest.raises(UserError, match=cause):
        row_named(wanted, ROWS)
