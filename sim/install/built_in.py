"""The modules that are built into CircuitPython 10.2 on one board or another."""

_NAMES = """
    __future__ _asyncio _bleio _eve _pew _pixelmap _stage adafruit_bus_device adafruit_pixelbuf
    aesio alarm analogbufio analogio array atexit audiobusio audiocore audiodelays audiofilters
    audiofreeverb audioio audiomixer audiomp3 audiopwmio audiospeed aurora_epaper binascii
    bitbangio bitmapfilter bitmaptools bitops board builtins busdisplay busio camera canio
    cardputer_keyboard cmath codeop collections countio cyw43 digitalio displayio
    dotclockframebuffer dualbank epaperdisplay errno espcamera espidf espnow espulp floppyio
    fontio fourwire framebufferio frequencyio gc getpass gifio gnss hashlib heapq i2cdisplaybus
    i2cioexpander i2ctarget imagecapture io ipaddress is31fl3741 jpegio json keypad keypad_demux
    locale lvfontio math max3421e mcp4822 mdns memorymap memorymonitor microcontroller
    micropython mipidsi msgpack neopixel_write nvm onewireio os paralleldisplaybus picodvi
    platform ps2io pulseio pwmio qrio qspibus rainbowio random rclcpy re rgbmatrix rotaryio
    rp2pio rtc samd sdcardio sdioio select sharpdisplay socketpool spitarget ssl storage struct
    supervisor synthio sys terminalio tilepalettemapper time touchio traceback uheap ulab usb
    usb_cdc usb_hid usb_host usb_midi usb_video ustack vectorio warnings watchdog wifi zlib
"""

MODULES = frozenset(_NAMES.split())
