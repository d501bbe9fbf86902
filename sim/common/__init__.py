"""What every part of the desktop side needs."""
