"""What the player has besides the cards: games in progress, settings, statistics and challenges."""
