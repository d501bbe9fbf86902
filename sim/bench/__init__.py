"""The benchmark and the button-masher. docs/maintainers/figures.md explains the figures.

The simulator plays the game and records its presses (`recording`, `tour`). Desktop MicroPython
then repeats them on the files that `deploy` installs (`runner`, `on_micropython/`), because only
there do the heap and allocation resemble a board's.
"""
