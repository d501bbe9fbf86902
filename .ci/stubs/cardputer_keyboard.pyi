# Only the Cardputer's firmware has this module, and CircuitPython publishes no stub for it.
from keypad_demux import DemuxKeyMatrix

KEYBOARD: DemuxKeyMatrix

def attach_serial() -> None: ...
def detach_serial() -> None: ...
