"""Four short sounds, each made of blips at different pitches."""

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

BLIP = const(256)  # samples in a blip
I2S_RATE = const(8000)  # one of the few rates that an I2S amplifier supports
_WAVE = const(16)  # samples in one wave, where the rate can be changed to set the pitch
# An I2S blip is 10 ms of silence, because the amplifier takes 7 ms to wake, then 16 ms of
# tone, and then silence again.
_I2S_START = const(80)
_I2S_TONE = const(128)

# At volume 2. Each step of the volume is three times as high, or wide: about 10 dB.
_HEIGHT = const(5000)  # of 32767
_PULSE = const(3000)  # of 65535: a buzzer's narrow pulse is a quiet one
# Milliseconds.
_BUZZ_FOR = const(25)
_BLIP_FOR = const(40)  # the longest blip lasts 32
_NOTE_EVERY = const(95)


class Sound:
    """Plays on an audio output, on a PWMOut as a buzzer if there is no `sample`, or on nothing.

    `buffer` is the sample's memory. One that is longer than a blip is played in a loop and
    stopped in the silence after it. With `i2s`, the sample's rate is never changed.
    It starts muted.
    """

    def __init__(
        self,
        output: "Any" = None,
        sample: "RawSample | None" = None,
        buffer: "array[int] | None" = None,
        amplifier: "DigitalInOut | None" = None,
        i2s: bool = False,
    ) -> None:
        self.fitted = output is not None
        self.volume = 0
        self._output = output
        self._sample = sample
        self._buffer = buffer
        self._amplifier = amplifier
        self._i2s = i2s
        self._level = 0  # in thirds of volume 2
        self._pitch = 0  # of the I2S blip that is in the buffer
        self._tune: tuple[int, ...] = ()
        self._next_note = 0
        self._since_note = 0
        self._sounding = self._just_begun = False

    def set_volume(self, volume: int) -> None:
        """From 0 to 3. At 0 the amplifier is switched off, or an I2S one loses its clock."""
        if volume == self.volume:
            return
        self.stop()
        self.volume = volume
        if self._amplifier is not None:
            self._amplifier.value = volume > 0
        level = 3**volume // 3
        if level and level != self._level:
            self._level = level
            self._pitch = 0
            if self._buffer is not None and not self._i2s:
                _write_blip(self._buffer, _HEIGHT * level // 3)

    def play(self, tune: "tuple[int, ...]") -> None:
        if self.fitted and self.volume:
            self._tune = tune
            self._next_note = 0
            self._just_begun = self._sample is not None
            self._sound_note()

    def step(self, elapsed: int) -> None:
        if not self._tune:
            return
        if self._just_begun:
            # Most of this frame may have passed before the blip began, so it does not count.
            self._just_begun = False
            return
        self._since_note += elapsed
        if self._since_note >= (_BUZZ_FOR if self._sample is None else _BLIP_FOR):
            self._end_note()
        if self._since_note >= _NOTE_EVERY:
            if self._next_note < len(self._tune):
                self._sound_note()
            else:
                self.stop()

    def stop(self) -> None:
        self._tune = ()
        self._end_note()

    def _end_note(self) -> None:
        if self._sounding:
            self._sounding = False
            if self._sample is None:
                self._output.duty_cycle = 0
            else:
                self._output.stop()

    def _sound_note(self) -> None:
        pitch = self._tune[self._next_note]
        self._next_note += 1
        self._since_note = 0
        self._sounding = True
        try:
            if self._sample is None or self._buffer is None:
                self._output.frequency = pitch
                self._output.duty_cycle = _PULSE * self._level // 3
                return
            if not self._i2s:
                self._sample.sample_rate = pitch * _WAVE
            elif pitch != self._pitch:
                self._pitch = pitch
                _write_i2s_blip(self._buffer, _HEIGHT * self._level // 3, pitch)
            self._output.play(self._sample, loop=len(self._buffer) > BLIP)
        except (RuntimeError, ValueError, OSError, MemoryError):
            self.stop()  # there is no DMA channel or buffer free, so the game goes on in silence


def _write_blip(buffer: "array[int]", peak: int) -> None:
    """A triangle wave that fades out. The second half of each wave mirrors the first."""
    for start in range(0, BLIP, _WAVE):
        rise = peak * (BLIP - start) // (4 * BLIP)
        for i in range(1, _WAVE // 2):
            buffer[start + i] = height = rise * (4 - abs(i - 4))
            buffer[start + _WAVE - i] = -height


def _write_i2s_blip(buffer: "array[int]", peak: int, pitch: int) -> None:
    """The same shape at one pitch. A wave is 1,024 steps of `phase`, and begins at 256."""
    step = pitch * 1024 // I2S_RATE
    phase = 256
    for i in range(_I2S_TONE):
        triangle = 256 - abs(phase - 512)
        buffer[_I2S_START + i] = triangle * (_I2S_TONE - i) * peak // (256 * _I2S_TONE)
        phase = (phase + step) & 1023
