"""What each screen shows, and what the buttons do on it.

The table, the plain menu, the routes and the navigator stay loaded. Every other screen is
imported by its route, and dropped when the player leaves it.
"""
