"""What version 1.0 installed, for a drive whose manifest is lost or was replaced by a bundle's."""

from .manifest import Manifest
from .names import DISPLAY_TEXT, LICENCE

SHARED_FILES = {
    "boot.py": "7a6a8219a9d0",
    "code.py": "e31215bf8a2e",
    LICENCE: "b01aa589e23c",
    DISPLAY_TEXT + "__init__.py": "74549b54589e",
    DISPLAY_TEXT + "label.py": "fad2ba5df0e3",
}

GAME_FILES = Manifest.decode(b"""\
. __init__.py app.py autosave.py late.py main.py preload.py trouble.py
display __init__.py bars.py colours.py deck.py figures.py furnish.py layout.py panel.py scene.py
display sheets.py slides.py stage.py table_view.py text.py
display/art large-bar.rle large-menu.rle large-narrow.rle large-wide.rle
display/art medium-bar.rle medium-menu.rle medium-narrow.rle medium-wide.rle
display/art small-bar.rle small-menu.rle small-narrow.rle small-wide.rle
engine __init__.py advice.py cards.py deals.py game.py hints.py legal.py moves.py rules.py
engine solver.py table.py
hardware __init__.py boards.py buttons.py detect.py handheld.py mistake.py recovery.py
hardware ring_file.py self_built.py sound.py speaker.py startup.py stick.py store.py
play __init__.py cursor.py guard.py record.py restore.py session.py settings.py
screens __init__.py can_i_win.py celebration.py choose_rules.py deal_number.py dealer.py
screens diagnostics.py drawing.py hint.py how_to_play.py how_to_play.txt lost.py main_menu.py
screens menu.py new_game.py newer_save.py rows.py settings.py statistics.py table.py thinking.py
screens verdict.py winnable_deal.py won.py
""").game_files
