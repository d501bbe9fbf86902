"""The save format, the file and nvm that hold it, and when to save.

docs/maintainers/save-format.md gives the layout, and the reasons for it.
"""
