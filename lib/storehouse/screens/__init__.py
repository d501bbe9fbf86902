"""What each screen shows, and what the buttons do on it.

The routes and the navigator stay loaded, and where there is room so do the table and what screens
share. Every other screen is imported by its route, and dropped when the player leaves it.
"""
