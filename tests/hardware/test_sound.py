"""Every speaker is heard, at each volume, and rests when it should."""

import pytest

from handhelds import BOARDS, STOREHOUSE
from sim.virtual.models import MODELS
from storehouse.hardware.sound import WON

# A board of each chip and way of making sound.
WITH_SPEAKERS = [id for id in BOARDS if MODELS[id].speaker]
KINDS = sorted({(MODELS[id].chip, MODELS[id].speaker[0]): id for id in WITH_SPEAKERS}.values())
WITH_ENABLE_PINS = [board for board in BOARDS if MODELS[board].speaker_enable]


def pitch(clip):
    """From the time between its first two rises."""
    wave = clip.samples
    first, second, *_ = (at for at in range(1, len(wave)) if wave[at] > 0 >= wave[at - 1])
    return clip.rate / (second - first)


def energy(clip):
    return sum(sample * sample for sample in clip.samples)


@pytest.mark.parametrize("board", WITH_SPEAKERS)
def test_a_tune_is_heard_and_then_ends(handheld, board):
    device = handheld(board)
    assert not device.speaker.heard
    device.app.handheld.sound.play(WON)
    device.wait(60)
    assert not device.speaker.droning  # between its notes
    device.wait(700)
    assert [pitch(clip) for clip in device.speaker.heard] == pytest.approx(WON, rel=0.03)
    assert not device.speaker.driven


@pytest.mark.parametrize("board", KINDS)
def test_each_volume_is_louder_than_the_last_and_the_first_is_silent(handheld, board):
    device = handheld(board)
    energies = []
    for volume in range(4):
        device.deal(STOREHOUSE, 1, assist=0, volume=volume)
        device.speaker.heard.clear()
        device.press("B")
        energies.append(sum(map(energy, device.speaker.heard)))
    assert energies[0] == 0 and energies == sorted(set(energies))


def test_the_usual_volume_peaks_at_5000(handheld):
    device = handheld(deal=1, assist="none")
    device.press("B")
    assert max(device.speaker.heard[-1].samples) == 5000


@pytest.mark.parametrize("board", KINDS + WITH_ENABLE_PINS)
def test_muting_switches_the_amplifier_off_even_in_mid_note(handheld, board):
    device = handheld(board)
    device.app.handheld.sound.play(WON)
    assert device.speaker.amplifier_on
    device.deal(STOREHOUSE, 1, volume=0)
    assert not device.speaker.amplifier_on and not device.speaker.driven


def test_the_amplifier_is_off_while_paused(handheld):
    device = handheld()
    device.wait(61_000)
    assert device.app.paused and not device.speaker.amplifier_on
    device.press("B")
    assert device.speaker.amplifier_on


def test_a_looped_blip_leaves_time_for_a_slow_frame(handheld):
    device = handheld("deshipu_ugame_s3", deal=1, assist="none")
    device.press("B")  # the highest note
    rate, samples = device.speaker.heard[-1]
    assert len(samples) / rate > 0.09


def test_gain_pins_are_set_as_the_makers_set_them(handheld):
    assert handheld("ugame22").wires.pins["GAIN"].pulled_up
    pin = handheld("deshipu_ugame_s3").wires.pins["AUDIO_GAIN"]
    assert pin.in_use and not pin.level and not pin.pulled_up
