"""A Raspberry Pi Pico with a 240x240 ST7789, a d-pad, two buttons and a buzzer.

Copy this to the top of the CIRCUITPY drive, and change the pins to match your wiring.
It needs Adafruit's driver for the screen: circup install adafruit_st7789
"""

import board
import busio
import displayio
import fourwire
from adafruit_st7789 import ST7789

displayio.release_displays()
spi = busio.SPI(board.GP18, MOSI=board.GP19)
bus = fourwire.FourWire(spi, command=board.GP16, chip_select=board.GP17, reset=board.GP20)
display = ST7789(bus, width=240, height=240, rowstart=80, backlight_pin=board.GP21)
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
