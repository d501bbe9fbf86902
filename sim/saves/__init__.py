"""Save files, as a computer sees them. The board's own code reads and writes the records."""

from .files import blank_ring, is_save, read_session, ring_size

__all__ = ["blank_ring", "is_save", "read_session", "ring_size"]
