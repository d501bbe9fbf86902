"""Four short sounds, made of one blip played at different pitches."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from typing import Any

    from audiocore import RawSample
    from digitalio import DigitalInOut

# Notes, in hertz.
DRAWN = (1400,)
PLAYED = (1047,)
REFUSED = (587, 500)
WON = (523, 659, 784, 1047, 784, 1047)

WAVE = const(16)  # samples in one wave; I2S amplifiers want 8,000 a second or more
BLIP = const(256)  # samples in a blip

# At volume 2. Each step of the volume is three times as high, or wide: about 10 dB.
_HEIGHT = const(5000)  # of 32767
_PULSE = const(3000)  # of 65535: a buzzer's narrow pulse is a quiet one
_BUZZ_FOR = const(25)
_BLIP_FOR = const(40)  # the lowest note lasts 32 ms
_NOTE_EVERY = const(95)


class Sound:
    """Plays on an audio output, on a PWMOut as a buzzer if there is no `sample`, or on nothing.

    `buffer` is the sample's memory. One that is longer than a blip is played in a loop and
    stopped in the silence after it. It starts muted.
    """

    def __init__(
        self,
        output: "Any" = None,
        sample: "RawSample | None" = None,
        buffer: "array[int] | None" = None,
        amplifier: "DigitalInOut | None" = None,
    ) -> None:
        self.fitted = output is not None
        self.volume = 0
        self.output = output
        self.sample = sample
        self.buffer = buffer
        self.amplifier = amplifier
        self._level = 0  # in thirds of volume 2, as the blip was last shaped
        self._tune: tuple[int, ...] = ()
        self._next_note = 0
        self._since_note = 0
        self._sounding = False

    def set_volume(self, volume: int) -> None:
        """From 0 to 3. At 0 the amplifier is switched off, or an I2S one loses its clock."""
        if volume == self.volume:
            return
        self.stop()
        self.volume = volume
        if self.amplifier is not None:
            self.amplifier.value = volume > 0
        level = 3**volume // 3
        if level and level != self._level:
            self._level = level
            buffer = self.buffer
            if buffer is not None:
                # A triangle wave that fades out. Its second half mirrors its first.
                for start in range(0, BLIP, WAVE):
                    rise = _HEIGHT * level * (BLIP - start) // (12 * BLIP)
                    for i in range(1, WAVE // 2):
                        buffer[start + i] = height = rise * (4 - abs(i - 4))
                        buffer[start + WAVE - i] = -height

    def play(self, tune: "tuple[int, ...]") -> None:
        if self.fitted and self.volume:
            self._tune = tune
            self._next_note = 0
            self._sound_note()

    def step(self, elapsed: int) -> None:
        if not self._tune:
            return
        self._since_note += elapsed
        if self._since_note >= (_BUZZ_FOR if self.sample is None else _BLIP_FOR):
            self._hush()
        if self._since_note >= _NOTE_EVERY:
            if self._next_note < len(self._tune):
                self._sound_note()
            else:
                self.stop()

    def stop(self) -> None:
        self._tune = ()
        self._hush()

    def _hush(self) -> None:
        if self._sounding:
            self._sounding = False
            if self.sample is None:
                self.output.duty_cycle = 0
            else:
                self.output.stop()

    def _sound_note(self) -> None:
        pitch = self._tune[self._next_note]
        self._next_note += 1
        self._since_note = 0
        self._sounding = True
        try:
            if self.sample is None or self.buffer is None:
                self.output.frequency = pitch
                self.output.duty_cycle = _PULSE * self._level // 3
            else:
                self.sample.sample_rate = pitch * WAVE
                self.output.play(self.sample, loop=len(self.buffer) > BLIP)
        except (RuntimeError, ValueError, OSError, MemoryError):
            self.stop()  # no DMA channel or buffer to be had: not worth a game
