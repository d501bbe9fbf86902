"""What each screen shows, and what the buttons do on it.

A screen gets a `Context`, and goes to another by one of the `routes`.
"""
