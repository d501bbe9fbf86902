"""Picks the challenges. `make challenges` runs it, and docs/challenges.md explains it."""
