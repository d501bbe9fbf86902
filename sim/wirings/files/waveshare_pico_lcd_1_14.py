"""Waveshare's Pico-LCD-1.14, in the version with a stick: a 240x135 screen, A and B.

It suits a Raspberry Pi Pico, Pico W or Pico 2, and needs no library.
"""

import board
import busdisplay
import busio
import displayio
import fourwire

displayio.release_displays()
spi = busio.SPI(board.GP10, MOSI=board.GP11)
bus = fourwire.FourWire(
    spi, command=board.GP8, chip_select=board.GP9, reset=board.GP12, baudrate=62_500_000
)

# Each line is a command, how many bytes of data it has (plus 0x80 if a wait follows), the
# data, and the wait in milliseconds.
ST7789 = (
    b"\x01\x80\x96"  # reset
    b"\x11\x80\x78"  # wake
    b"\x3a\x01\x55"  # 16 bits a pixel
    b"\x36\x01\x70"  # turned so that the stick is on the left
    b"\x21\x00"  # this panel needs its colours inverted
    b"\x29\x00"  # switch on
)
display = busdisplay.BusDisplay(
    bus,
    ST7789,
    width=240,
    height=135,
    colstart=40,
    rowstart=53,
    backlight_pin=board.GP13,
)
dimmable = True

buttons = {
    "LEFT": board.GP16,
    "RIGHT": board.GP20,
    "UP": board.GP2,
    "DOWN": board.GP18,
    "A": board.GP15,
    "B": board.GP17,
    "SELECT": board.GP3,  # pressing the stick in
}
labels = {"SELECT": "Stick"}
