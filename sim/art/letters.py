"""The lettering: one alphabet of pen strokes, for any size from five pixels by seven."""

import itertools
from dataclasses import dataclass, replace

from .canvas import Canvas

# A stroke is a row of points, each a column 0-4 and a line 0-8. Capitals stand on line 6.
_STROKES = {
    " ": "", "!": "2024 2626", '"': "1011 3031", "#": "1115 3135 0242 0444",
    "$": "411102133344351505 2026", "%": "0010110100 4105 3545463635",
    "&": "46020110210304051626354444", "'": "2021", "(": "30121436", ")": "10323416",
    "*": "2125 0244 0442", "+": "2125 0343", ",": "252617", "-": "0343", ".": "2626", "/": "4006",
    "0": "2031424435261504021120", "1": "112026 1636", "2": "01103041420646",
    "3": "01103041423323 334445361605", "4": "3630030444", "5": "400002324345361605",
    "6": "30200205163645443303", "7": "0040412426", "8": "13020110304142331304051636454433",
    "9": "43130201103041442616", ":": "2222 2525", ";": "2222 252617", "<": "311335",
    "=": "0242 0444", ">": "113315", "?": "011030414224 2626", "@": "4616050110304144242242",
    "A": "060110304146 0343", "B": "06003041423303 3344453606", "C": "4130100105163645",
    "D": "00304145360600", "E": "40000646 0333", "F": "400006 0333",
    "G": "413010010516364543 3343", "H": "0006 4046 0343", "I": "1030 2026 1636",
    "J": "2040 4045361605", "K": "0006 401346 0313", "L": "000646", "M": "0600224046 2223",
    "N": "0600 0145 4046", "O": "103041453616050110", "P": "06003041423303",
    "Q": "10304144261605 050110 2446", "R": "06003041423303 1346", "S": "413010010213334445361605",
    "T": "0040 2026", "U": "000516364540", "V": "0004264440", "W": "0006244640 2324",
    "X": "00014546 40410506", "Y": "0001234140 2326", "Z": "004041050646", "[": "30101636",
    "\\": "0046", "]": "10303616", "^": "2125 032143", "_": "0747", "`": "2125 032543",
    "a": "1232434616051444", "b": "0006364543 433202", "c": "421203051646",
    "d": "4046160503 031242", "e": "04444332120305 051636", "f": "1611203041 0333",
    "g": "421203051646 42473818", "h": "0006 02324346", "i": "2020 122226 1636",
    "j": "3030 2232372818", "k": "0006 3214 0414 1436", "l": "102026 1636", "m": "0602324346 2226",
    "n": "0602324346", "o": "123243453616050312", "p": "080232434536 3606",
    "q": "484212030516 1646", "r": "0206 04223243", "s": "421203143445 453606",
    "t": "1015263645 0232", "u": "0205164642", "v": "0204264442", "w": "0205162536 364542 2325",
    "x": "0246 0642", "y": "02051646 42473818", "z": "02420646",
}  # fmt: skip
_CROWDED = 'MWmw#$&*@"'


@dataclass(frozen=True)
class Pen:
    """Where the strokes' columns and lines fall, in pixels, and the size of the nib."""

    columns: tuple[int, ...]
    lines: tuple[int, ...]
    nib: tuple[int, int]

    @property
    def width(self) -> int:
        return self.columns[4] + self.nib[0]

    @property
    def height(self) -> int:
        return self.lines[6] + self.nib[1]

    def write(self, canvas: Canvas, character: str, x: int, y: int, colour: int) -> None:
        if character in _CROWDED and self.nib[0] == 2 and self.width <= 7:
            # Three bold stems would run together, so the middle one is thin.
            for columns in ((0, 2, 3, 4, self.width - 1), (1, 2, 3, 4, 5)):
                replace(self, columns=columns, nib=(1, 1)).write(canvas, character, x, y, colour)
            return
        for stroke in _STROKES[character].split():
            points = [
                (x + self.columns[int(stroke[i])], y + self.lines[int(stroke[i + 1])])
                for i in range(0, len(stroke), 2)
            ]
            for start, end in itertools.pairwise(points):
                canvas.line(start, end, self.nib, colour)
