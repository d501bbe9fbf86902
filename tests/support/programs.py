"""Takes a program's source through one step of the build."""

from sim.install.lines import unparse_in_place
from sim.install.modules import parse


def rewritten(sources, step, *arguments):
    trees = parse(sources)
    trees = step(trees, *arguments) or trees
    return {name: unparse_in_place(tree).encode() for name, tree in trees.items()}
