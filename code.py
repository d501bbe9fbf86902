"""CircuitPython runs this file at power-on. The game is in lib/storehouse."""

try:  # as in boot.py
    import supervisor  # noqa: F401, I001
    import board

    board.DISPLAY.auto_refresh = False
except Exception:
    pass

if __name__ == "__main__":  # a desktop may import this in place of the standard `code`
    try:
        from storehouse.main import run

        run()
    except Exception as error:  # noqa: F841
        exec(open("/lib/storehouse/restart/cannot_load.py").read())  # noqa: SIM115
