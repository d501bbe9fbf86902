"""Where things are in the pictures that `make art` draws. Constants only."""

from micropython import const

# A card sheet. A card is two tiles wide and three high, and tile 0 is clear.
RANK_TILES = const(1)  # 13 top-left corners, from the Two to the Ace
SUIT_TILES = const(14)  # 4 top-right corners
PIP_TILES = const(18)  # 4 suits of 4: the lower two rows
SLOT_TILES = const(34)  # 6 for an empty place
BACK_TILES = const(40)  # 6 for a card's back
REDEAL_TILES = const(46)  # the upper two rows of an empty place that offers a redeal
EDGE_TILES = const(50)  # the edges of 2, 3, 4 and 5 covered cards, the same at left and right
FACE_TILES = const(54)  # Jack, Queen and King, 4 each: the lower two rows, in any suit
CARD_TILES = const(66)

# A card's palette, whose colours are `sheets.CARD_COLOURS`.
CLEAR = const(0)
PAPER = const(1)
FIRST_INK = const(2)  # three strengths of the suit's colour, from the faintest
SLOT_COLOUR = const(8)  # an empty place's outline, which the scene tints to suit the cloth

# A font is one row of cells, in ASCII's order. `^` and the backquote are arrows up and down.
FIRST_CHARACTER = const(32)
SUITS = const(123)  # `{|}~`: clubs, diamonds, hearts, spades
SUIT_HALVES = const(127)  # a bar's suits are two cells wide, and these are the right halves
BATTERY = const(131)  # 4 levels from empty to full, each two cells wide
UNSAVED = const(139)
TICK = const(140)
STAR = const(141)
DOT = const(142)
RING = const(143)
RULE = const(144)  # a row of these is an unbroken line
BAR_EMPTY = const(145)  # a cell of a progress bar
BAR_FULL = const(146)
CHARACTERS = const(115)

# The challenge map's picture has a small card for each mark: not won, a tick and a star.
MAP_TILES = const(3)
# The card chart's picture has a symbol for each place where a card can be.
CHART_TILES = const(5)
