"""Screens that are a panel over the table."""
