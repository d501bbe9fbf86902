"""The Jack, Queen and King, pixel by pixel. They wear their suit's ink.

Each must be known by its outline: the Jack's feathered cap, the Queen's long hair, and the
King's beard and tall crown.
"""

from storehouse.display.tiles import PAPER

from .canvas import Canvas
from .colours import EDGE, FAINT_INK, GOLD, HAIR, HALF_INK, INK, LIPS, SHADE, SKIN

_KEY = {
    ".": PAPER, "#": INK, "+": HALF_INK, "-": FAINT_INK, "k": EDGE,
    "e": SHADE, "g": GOLD, "s": SKIN, "b": HAIR, "r": LIPS,
}  # fmt: skip

# From the smallest up. The Jack is whole; of the Queen and King there is only the left half.
_PORTRAITS = (
    """
    ........gg.. ...g.g .g...g
    ...####ggg.. ...ggg .gg.gg
    .######gg#.. ..bg#g .ggggg
    .##########. .bbbbb .g#gg#
    ..gggggggg.. .bbbss .ggggg
    .bbssssssbb. .bbsss .essss
    .bssssssssb. .bskss .eskss
    .bskssssksb. .bskss .eskss
    .bskssssksb. .bssss .essss
    .bssssssssb. .bsssr .eesee
    .bbssrrssbb. bbbsss .eeeer
    ...ssssss... bbbbss .#eeee
    ..#..ss..#.. bb#sss ###eee
    .###....###. b##gss ##g#ee
    ##+##gg##+## ####gg ##g###
    ##+######+## #+#### ##g##g
    ##+##gg##+## #+###g ##g###
    """,
    """
    ...........ggg.. ....g..g ..g....g
    ....#####.ggg... ....gggg ..gg..gg
    ..#######ggg#... ...bg#g# ..gggggg
    .########gg####. ..bbbbbb ..g#ggg#
    ...gggggggggg... ..bbbbss ..gggggg
    ..bbbssssssbbb.. .bbbssss ..eessss
    ..bbssssssssbb.. .bbsskss ..esskss
    ..bbskssssksbb.. .bbsskss ..esskss
    ..bbskssssksbb.. .bbsssss ..esssss
    ..bbssssssssbb.. .bbssssr ..eeseee
    ..bbsssrrsssbb.. .bbbssss ..eeeesr
    ...bbssssssbb... bbbbbbss ..#eeeee
    ....#..ss..#.... bbb##sss .###eeee
    ..####....####.. .b###gss ###g#eee
    .##+###gg###+##. .#####gg ###g##ee
    ###+########+### ##+##### #+#g####
    ###+###gg###+### ##+####g #+#g###g
    ###+########+### ##+##### #+#g####
    """,
    """
    ....................ggg... ............g ...g........g
    ..................ggggg... .......g...gg ...g...g...gg
    ........########.ggggb.... .......gg.gg# ...gg.ggg.ggg
    .....###########ggggb..... .......gggggg ...gggggggggg
    ...####+++#####ggggb###... ......bg#gg#g ....gg#ggg#g#
    ..###++########ggb######.. .....bbgggggg ....ggggggggg
    ..######################.. ....bbbbbbbbb ....bbbbbbbbb
    ....gggggggggggggggggg.... ....bbbbbbbbs ....eeessssss
    ....bbbbbbbbbbbbbbbbbb.... ...bbbbbbssss ...eeeseeesss
    ...bbbbbsssbbbssssbbbbb... ...bbbbssssss ...eeesssssss
    ...bbbssssssssssssssbbb... ...bbbskkksss ...eees.kksss
    ...bbbsbbbssssssbbbsbbb... ...bbbs.kksss ...eees.kksss
    ...bbbs.kksssssskk.sbbb... ...bbbsssssss ...eeesssssss
    ...bbbs.kksssssskk.sbbb... ...bbgsssssss ...eeessssssb
    ...bbbssssssssssssssbbb... ...bbgsrsssss ...eeeesseeee
    ...bbbssssssbbssssssbbb... ..bbbbsssssrr ....eeeeeeeee
    ..bbbbssssssssssssssbbbb.. ..bbbbbsssssr ....eeeeeesrr
    ..bbbbbssssrrrrssssbbbbb.. ..bbbbbbsssss ....#eeeeeeee
    ...bbb.ssssssssssss.bbb... .bbbbbbbbbsss ..###ee.eeeee
    .........ssssssss......... .bbbbbbbbbbss .##--#ee.ee.e
    .......k...ssss...k....... .bbbb###sssss ###-k-#eeee.e
    ....####k...ss...k####.... ..bb###gsgsss ###---#eeeeee
    ..#######k..kk..k#######.. ..#####gssgsg #+##---#eeeee
    .###+#g###kk##kk###g#+###. .##+####gsss# #+##-k-##eeee
    ####+#g#####gg#####g#+#### ###+#####gsss #+##---####ee
    #+##+#g############g#+##+# #+#+######ggg #+###---#g###
    #+##+#g#####gg#####g#+##+# #+#+###-##### #+###-k-##g#g
    #+##+#g############g#+##+# #+#+##-g-###g #+###---###gg
    #+##+#g#####gg#####g#+##+# #+#+###-##### #+###---####g
    """,
    """
    .........................ggg.... ...............g ....g..........g
    .......................ggggg.... ........g.....gg ...ggg...g....gg
    .....................ggggggb.... ........gg...gg# ....g...ggg...gg
    .........##########.gggggbb..... ........ggg.gggg ....gg..ggg..ggg
    ......#############gggggb....... ........gggggggg ....gggggggggggg
    ....####++++######gggggb####.... .......bgg#ggg#g .....gg##ggg#gg#
    ...###++##########gggb#######... ......bbgggggggg .....gg##ggg#gg#
    ...###############gb#########... .....bbbbbbbbbbb .....ggggggggggg
    .....gggggggggggggggggggggg..... .....bbbbbbbbbbs .....bbbbbbbbbbb
    .....bbbbbbbbbbbbbbbbbbbbbb..... ....bbbbbbbbssss .....eeessssssss
    ....bbbbbbbsssbbbbssssbbbbbb.... ....bbbbbbssssss ....eeeeseeeesss
    ....bbbbssssssssssssssssbbbb.... ....bbbbssbbbsss ....eeeessssssss
    ....bbbbsbbbbssssssbbbbsbbbb.... ....bbbbssssssss ....eeeesskkksss
    ....bbbbssssssssssssssssbbbb.... ....bbbbskkkksss ....eeeess.kksss
    ....bbbbss.kksssssskk.ssbbbb.... ....bbbbss.kksss ....eeeessssssss
    ....bbbbss.kksssssskk.ssbbbb.... ....bbbbssssssss ....eeeessssssss
    ....bbbbssssssssssssssssbbbb.... ....bbbgssssssss ....eeeesssssssb
    ....bbbbsssssssbbsssssssbbbb.... ...bbbgggsrrssss ....eeeeessseeee
    ...bbbbbssssssssssssssssbbbbb... ...bbbbgssssssss .....eeeeeeeeeee
    ...bbbbbssssrssssssrssssbbbbb... ...bbbbbsssssrrr .....eeeeeeessrr
    ...bbbbbbssssrrrrrrssssbbbbbb... ..bbbbbbbsssssrr .....#eeeeeeeeee
    ....bbbb.ssssssssssssss.bbbb.... ..bbbbbbbbssssss ...###ee.eeeeeee
    ...........ssssssssss........... .bbbbbbbbbbbssss ..##--#ee.eee.ee
    .........k...ssssss...k......... .bbbbbbbbbbbbsss .###-k-#e.eee.ee
    ......####k...ssss...k####...... .bbbbb####ssssss ####---#eeeeee.e
    ...########k...ss...k########... ..bbb####gsgssss ####----#eeeee.e
    ..##+##g####k..kk..k####g##+##.. ...b#####gssgsss #+###-k-##eeeeee
    .###+##g#####kk##kk#####g##+###. ..###+####gssgsg #+###---####eeee
    ####+##g#######gg#######g##+#### .####+#####gsss# #+###----#g###ee
    #+##+##g##-####gg####-##g##+##+# ##+##+######gsss #+####-k-##g####
    #+##+##g#---########---#g##+##+# ##+##+###-###ggg #+####---###g#gg
    #+##+##g##-####gg####-##g##+##+# ##+##+##-g-##### #+####---####gg.
    #+##+##g#######gg#######g##+##+# ##+##+###-#####g #+####-k-####gg.
    #+##+##g################g##+##+# ##+##+########gg #+####---#####gg
    gggggggggggggggggggggggggggggggg gggggggggggggggg gggggggggggggggg
    """,
)


def faces(width: int, height: int) -> list[Canvas]:
    """The largest Jack, Queen and King that fit."""
    sizes = [[line.split() for line in text.strip().splitlines()] for text in _PORTRAITS]
    rows = [rows for rows in sizes if len(rows[0][0]) <= width and len(rows) <= height][-1]
    whole = [(jack, queen + queen[::-1], king + king[::-1]) for jack, queen, king in rows]
    return [Canvas.from_text(face, _KEY) for face in zip(*whole, strict=True)]
