"""Games as text: records, positions, and the names and numbers that people type."""
