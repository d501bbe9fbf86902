"""Screens that show the cards: play, the lesson, a shown win and the celebration."""
