"""Picks the challenges and the puzzles. `make challenges` and `make puzzles` run it."""
