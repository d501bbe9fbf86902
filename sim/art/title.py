"""The title picture."""

from .canvas import Canvas
from .letters import Pen


def title_picture(name: str) -> Canvas:
    picture = Canvas(104, 56)
    for i, letter in enumerate("STOREHOUSE"):
        Pen((0, 1, 3, 5, 6), (0, 1, 3, 5, 7, 9, 10), (2, 2)).write(picture, letter, 10 * i, 20, 10)
    return picture
