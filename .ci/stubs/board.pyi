# What a board has varies, so only the names that lib/ spells out are here.
from busdisplay import BusDisplay

board_id: str
DISPLAY: BusDisplay
