"""A Raspberry Pi Pico with a 240x240 ST7789, a d-pad, two buttons and a buzzer.

Copy this to the top of the CIRCUITPY drive, and change the pins to match your wiring.
"""

import board
import busdisplay
import busio
import displayio
import fourwire

displayio.release_displays()
spi = busio.SPI(board.GP18, MOSI=board.GP19)
bus = fourwire.FourWire(spi, command=board.GP16, chip_select=board.GP17, reset=board.GP20)

# Each is a command, how many bytes of data it has (plus 0x80 if a wait follows), the data,
# and the wait in milliseconds.
ST7789 = (
    b"\x01\x80\x96"  # reset
    b"\x11\x80\x78"  # wake
    b"\x3a\x01\x55"  # 16 bits a pixel
    b"\x36\x01\x00"  # rows from the top, red first
    b"\x21\x00"  # these panels need their colours inverted
    b"\x29\x00"  # switch on
)
display = busdisplay.BusDisplay(bus, ST7789, width=240, height=240, backlight_pin=board.GP21)
dimmable = True  # optional; only if the backlight's pin has PWM, or the screen goes dark

# Each button joins its pin to ground. "SELECT" and "START" may be added.
buttons = {
    "LEFT": board.GP2,
    "RIGHT": board.GP3,
    "UP": board.GP4,
    "DOWN": board.GP5,
    "A": board.GP6,
    "B": board.GP7,
}

buzzer = board.GP8  # optional
