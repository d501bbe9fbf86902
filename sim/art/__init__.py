"""Draws the cards, fonts and titles in lib/storehouse/assets/art. `make art` runs it."""
