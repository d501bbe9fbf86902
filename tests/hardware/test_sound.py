"""Every speaker is heard, at each volume, and rests when it should."""

import pytest

from handhelds import BOARDS, STOREHOUSE
from sim.virtual.models import MODELS
from storehouse.hardware.sound import DRAWN, PLAYED, REFUSED, WON

# A board of each chip and way of making sound.
WITH_SPEAKERS = [id for id in BOARDS if MODELS[id].speaker]
KINDS = sorted({(MODELS[id].chip, MODELS[id].speaker[0]): id for id in WITH_SPEAKERS}.values())
WITH_ENABLE_PINS = [board for board in BOARDS if MODELS[board].speaker_enable]


def pitch(clip):
    """From the mean time between its rises."""
    wave = clip.samples
    rises = [at for at in range(1, len(wave)) if wave[at] > 0 >= wave[at - 1]]
    return clip.rate * (len(rises) - 1) / (rises[-1] - rises[0])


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
    assert device.app.pause.is_on and not device.speaker.amplifier_on
    device.press("B")
    assert device.speaker.amplifier_on


@pytest.mark.parametrize("board", [id for id in BOARDS if "audiobusio" in MODELS[id].speaker])
def test_an_i2s_blip_has_one_rate_and_waits_for_the_amplifier(handheld, board):
    device = handheld(board)
    for tune in DRAWN, PLAYED, REFUSED, WON:
        device.app.handheld.sound.play(tune)
        device.wait(700)
    heard = device.speaker.heard
    assert list(map(pitch, heard)) == pytest.approx(DRAWN + PLAYED + REFUSED + WON, rel=0.03)
    assert len({clip.rate for clip in heard}) == 1 and not device.speaker.cut_short
    assert all(not any(clip.samples[:8]) and max(clip.samples) > 4000 for clip in heard)


@pytest.mark.parametrize("board", ["pybadge", "hack_club_sprig", "deshipu_ugame_s3"])
def test_a_blip_that_begins_late_in_a_slow_frame_is_heard_to_its_end(handheld, board):
    device = handheld(board)
    device.ticks_ahead += 150
    device.app.handheld.sound.play(REFUSED)
    device.wait(500)
    assert len(device.speaker.heard) == 2 and not device.speaker.cut_short


def test_a_looped_blip_leaves_time_for_a_slow_frame(handheld):
    device = handheld("deshipu_ugame_s3", deal=1, assist="none")
    device.press("B")  # the highest note
    rate, samples = device.speaker.heard[-1]
    assert len(samples) / rate > 0.09


def test_gain_pins_are_set_as_the_makers_set_them(handheld):
    assert handheld("ugame22").wires.pins["GAIN"].pulled_up
    pin = handheld("deshipu_ugame_s3").wires.pins["AUDIO_GAIN"]
    assert pin.in_use and not pin.level and not pin.pulled_up
