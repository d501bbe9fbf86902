"""The speaker, and the modules that reach it. Only the right one on the right pins is heard."""

from array import array
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Self

from .pio import Machine
from .wires import Pin, Wires, claim

_BUZZER_RATE = 44100
_BUZZ = 0.025  # seconds; a buzzer's tone has no length of its own
# From the datasheet of the MAX98357A, the usual I2S amplifier.
_I2S_RATES = (8000, 16000, 32000, 44100, 48000, 88200, 96000)
_I2S_WAKES_IN = 7  # milliseconds from the start of its clock
_CYCLES = 256  # of a state machine: enough to see its wave twice


class Clip(NamedTuple):
    rate: int
    samples: "array[int]"  # signed, 16 bits


class RawSample:
    __slots__ = ("_samples", "sample_rate")

    def __init__(self, buffer: "array[int]", *, sample_rate: int = 8000) -> None:
        if buffer.typecode != "h":
            raise ValueError("the simulator plays only arrays of type 'h'")
        self._samples = buffer
        self.sample_rate = sample_rate


class Speaker:
    def __init__(self, wires: Wires, clock: Callable[[], int]) -> None:
        self.cut_short = 0  # how many samples were stopped before their sound was over
        self._clock = clock
        self._over_at = 0
        self.heard: deque[Clip] = deque(maxlen=64)
        self.driven = False  # an output has been started and not stopped
        self.droning = False  # and it will not end by itself
        self.wires = wires

    @property
    def amplifier_on(self) -> bool:
        """An amplifier with no enable pin wakes with its signal, as I2S ones do."""
        enable = self.wires.model.speaker_enable
        return bool(self.wires.pins[enable].level) if enable else self.driven

    def opener(self, module: str) -> Any:
        """The class that `module` has for opening an output."""

        def open_output(*pins: object) -> object:
            return _Output(*self._open(module, pins))

        return open_output

    def open_pwm(
        self,
        pin: object,
        *,
        duty_cycle: int = 0,
        frequency: int = 500,
        variable_frequency: bool = False,
    ) -> object:
        output = _Buzzer(*self._open("pwmio", [pin]), frequency, variable_frequency)
        if duty_cycle:
            output.duty_cycle = duty_cycle
        return output

    def open_state_machine(
        self, program: Sequence[int], frequency: int, *, init: Sequence[int], first_set_pin: object
    ) -> object:
        machine = _StateMachine(*self._open("rp2pio", [first_set_pin]), program, frequency)
        machine.run(init)
        return machine

    def sound(self, clip: Clip, endless: bool) -> None:
        self.driven, self.droning = True, endless
        if self.amplifier_on and any(clip.samples):
            self.heard.append(clip)

    def play(self, clip: Clip, loop: bool) -> None:
        """Play a sample, through an I2S amplifier if that is what the board has."""
        rate, samples = clip
        if self.wires.model.speaker[:1] == ("audiobusio",):
            samples = samples[rate * _I2S_WAKES_IN // 1000 :] if rate in _I2S_RATES else samples[:0]
        length = len(clip.samples.tobytes().rstrip(b"\0")) // clip.samples.itemsize
        self._over_at = self._clock() + 1000 * length // rate
        self.sound(Clip(rate, samples), endless=loop)

    def hush(self) -> None:
        self.cut_short += self._clock() < self._over_at
        self._over_at = 0
        self.driven = self.droning = False

    def _open(self, module: str, wanted: Sequence[object]) -> tuple["Speaker", list[Pin]]:
        """Claims the pins, and finds the speaker that they reach."""
        taken = [self.wires.pins[name] for name in self.wires.model.no_pwm]
        if "pwm" in module and any(pin in taken for pin in wanted):
            raise RuntimeError("All timers in use")
        pins = [claim(pin) for pin in wanted]
        wired = (module, *(pin.name for pin in pins)) == self.wires.model.speaker
        unheard = Speaker(self.wires, self._clock)
        return self if wired else unheard, pins


class _Driver:
    __slots__ = ("_pins", "_speaker")

    def __init__(self, speaker: Speaker, pins: list[Pin]) -> None:
        self._speaker = speaker
        self._pins = pins

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.deinit()

    def deinit(self) -> None:
        self._speaker.hush()
        while self._pins:
            self._pins.pop().release()

    def _check_open(self) -> None:
        if not self._pins:
            raise ValueError("Object has been deinitialized and can no longer be used.")


class _Output(_Driver):
    __slots__ = ()

    def play(self, sample: RawSample, *, loop: bool = False) -> None:
        self._check_open()
        model = self._speaker.wires.model
        # An ESP32's I2S drops a sample's last buffer, and a RawSample has only one.
        dropped = model.chip.startswith("ESP32") and model.version < (10, 3) and not loop
        samples = array("h", () if dropped else sample._samples)
        self._speaker.play(Clip(sample.sample_rate, samples), loop)

    def stop(self) -> None:
        self._check_open()
        self._speaker.hush()


class _Buzzer(_Driver):
    __slots__ = ("_duty_cycle", "_frequency", "_variable")

    def __init__(self, speaker: Speaker, pins: list[Pin], hertz: int, variable: bool) -> None:
        super().__init__(speaker, pins)
        self._variable = variable
        self._frequency = hertz
        self._duty_cycle = 0

    @property
    def frequency(self) -> int:
        return self._frequency

    @frequency.setter
    def frequency(self, hertz: int) -> None:
        self._check_open()
        if not self._variable:
            raise AttributeError("PWM frequency not writable when variable_frequency is False")
        self._frequency = hertz

    @property
    def duty_cycle(self) -> int:
        return self._duty_cycle

    @duty_cycle.setter
    def duty_cycle(self, duty: int) -> None:
        self._check_open()
        if not 0 <= duty <= 0xFFFF:
            raise ValueError("duty_cycle must be 0-65535")
        self._duty_cycle = duty
        if duty:
            self._speaker.sound(_square_wave(self._frequency, duty / 0xFFFF), endless=True)
        else:
            self._speaker.hush()


class _StateMachine(_Driver):
    __slots__ = ("_machine", "frequency")

    def __init__(
        self, speaker: Speaker, pins: list[Pin], program: Sequence[int], frequency: int
    ) -> None:
        super().__init__(speaker, pins)
        self._machine = Machine(list(program))
        self.frequency = frequency

    def run(self, instructions: Sequence[int]) -> None:
        self._check_open()
        for instruction in instructions:
            self._machine.execute(instruction)
        levels = self._machine.levels(_CYCLES)
        rises = [at for at in range(1, _CYCLES) if levels[at] > levels[at - 1]]
        if len(rises) < 2:
            self._speaker.hush()
            return
        wave = levels[rises[-2] : rises[-1]]
        clip = _square_wave(self.frequency // len(wave), sum(wave) / len(wave))
        self._speaker.sound(clip, endless=True)


def _square_wave(hertz: int, duty: float) -> Clip:
    period = _BUZZER_RATE // hertz
    # A pulse may be narrower than a sample, which is then only partly high.
    wave = array("h", (int(6000 * min(max(period * duty - at, 0), 1)) for at in range(period)))
    return Clip(_BUZZER_RATE, wave * int(hertz * _BUZZ))
