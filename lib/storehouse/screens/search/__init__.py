"""Screens that run the solver, and their answers."""
