"""The names that CircuitPython 10 took out of `displayio`. Many published wirings use them."""

REMOVED_IN = (10,)
NAMES = {
    "Display": "busdisplay.BusDisplay",
    "EPaperDisplay": "epaperdisplay.EPaperDisplay",
    "FourWire": "fourwire.FourWire",
    "I2CDisplay": "i2cdisplaybus.I2CDisplayBus",
}


def advice(name: str) -> str:
    module = NAMES[name].partition(".")[0]
    return f"CircuitPython 10 removed displayio.{name}: import {module}, and use {NAMES[name]}"
