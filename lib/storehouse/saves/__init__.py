"""The save format, the ring and nvm that hold it, and when to save. See docs/saves.md."""
