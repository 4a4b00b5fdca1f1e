import gc
import subprocess
import sys
import threading
from itertools import pairwise
from math import sqrt
from statistics import median

import miniaudio
import pytest

from romi_engine.core.picture import Cue
from romi_qt.preferences.parts import Sound
from romi_qt.preferences.preferences import Preferences
from romi_qt.sound import AMBIENCES, RATE, Mixer, Sounds, samples_of

FULL = 2**15


def rms(samples):
    return sqrt(sum(sample * sample for sample in samples) / len(samples))


@pytest.fixture
def preferences(qapp):
    return Preferences()


@pytest.fixture
def sounds(preferences, monkeypatch):
    monkeypatch.setattr("romi_qt.sound._REST_SECONDS", 0.1)
    monkeypatch.setattr("romi_qt.sound._STALE_SECONDS", 30)
    monkeypatch.setattr("romi_qt.sound._FADE_FRAMES", 1000)
    sounds = Sounds(preferences, backends=["NULL"])
    yield sounds
    sounds.close()


@pytest.fixture
def heard(sounds, monkeypatch):
    """Every sample that the device takes."""
    samples, read = [], sounds.mixer.read

    def listen(frames):
        part = read(frames)
        samples.extend(part)
        return part

    monkeypatch.setattr(sounds.mixer, "read", listen)
    return samples


@pytest.mark.parametrize("cue", Cue)
def test_a_cue_is_short_soft_and_ends_without_a_click(cue):
    samples = samples_of(cue)
    assert len(samples) < 2.5 * RATE
    assert 0.1 < max(map(abs, samples)) / FULL < 0.5
    assert max(map(abs, samples[-20:])) / FULL < 0.002


def roughness(samples):
    """The third difference, in which a click stands out from low sound."""
    for _ in range(3):
        samples = [after - before for before, after in pairwise(samples)]
    return rms(samples)


def seam_faults(loop):
    """What sets the place where the loop's end meets its start apart from a hundred other places."""

    def at_seam(measure, length):
        starts = range(0, len(loop) - length, len(loop) // 100)
        usual = median(measure(loop[start : start + length]) for start in starts)
        return measure([*loop[-length // 2 :], *loop[: length // 2]]) / usual

    faults = {
        "click": at_seam(roughness, 8) > 2,
        "gap": at_seam(rms, RATE // 50) < 0.6,
        "jump": not 0.6 < rms(loop[-RATE // 2 :]) / rms(loop[: RATE // 2]) < 1 / 0.6,
    }
    return [fault for fault, found in faults.items() if found]


@pytest.mark.parametrize("name", AMBIENCES)
def test_a_loop_has_no_seam(name):
    assert seam_faults(samples_of(name)) == []


@pytest.mark.parametrize("name", AMBIENCES)
def test_a_seam_would_be_found(name):
    loop = samples_of(name).tolist()
    assert "click" in seam_faults([loop[0] + FULL // 10, *loop[1:]])
    assert "gap" in seam_faults([*[0] * 300, *loop, *[0] * 300])
    assert "jump" in seam_faults([*loop[:-RATE], *(sample // 3 for sample in loop[-RATE:])])


def test_overlapping_cues_add_up_and_end():
    mixer = Mixer()
    mixer.play([FULL // 4] * 3)
    assert list(mixer.read(2)) == [0.25, 0.25]
    mixer.play([FULL // 2] * 2)
    assert list(mixer.read(3)) == [0.75, 0.5, 0]
    assert mixer.silent


def test_a_cue_asked_for_twice_at_once_is_no_louder():
    mixer, cue = Mixer(), [FULL // 4]
    mixer.play(cue)
    mixer.play(cue)
    assert list(mixer.read(1)) == [0.25]


def test_a_loop_fades_in_goes_round_and_fades_out():
    mixer, ramp = Mixer(), list(range(1000))
    mixer.loop(ramp)
    assert max(mixer.read(500)) * FULL < 20
    for _ in range(100):
        mixer.read(500)
    assert [round(sample * FULL) for sample in mixer.read(700)] == ramp[500:] + ramp[:200]
    mixer.loop(None)
    assert not mixer.silent
    for _ in range(100):
        mixer.read(500)
    assert mixer.silent


def test_a_cue_reaches_the_device_at_the_set_volume_and_then_it_rests(qtbot, preferences, sounds, heard):
    preferences.change(Sound, volume=50)
    assert not sounds.sounding
    sounds.play(Cue.PLACE)
    qtbot.waitUntil(lambda: any(heard) and not sounds.sounding)
    assert max(heard) == pytest.approx(max(samples_of(Cue.PLACE)) / FULL / 4)
    heard.clear()
    sounds.play(Cue.TICK)
    qtbot.waitUntil(lambda: any(heard))


def test_mute_stops_the_ambience_until_it_is_lifted(qtbot, preferences, sounds, heard):
    sounds.set_ambience("rain")
    qtbot.waitUntil(lambda: any(heard))
    preferences.change(Sound, muted=True)
    qtbot.waitUntil(lambda: not sounds.sounding)
    heard.clear()
    sounds.play(Cue.WIN)
    qtbot.wait(60)
    assert not heard
    preferences.change(Sound, muted=False)
    qtbot.waitUntil(lambda: any(heard))
    sounds.close()
    assert not sounds.sounding


def test_a_device_that_fails_to_open_is_closed_by_the_thread_that_tried(qtbot, sounds, monkeypatch):
    real, threads = miniaudio.lib, {}

    class NoSoundCard:
        def __getattr__(self, name):
            return getattr(real, name)

        def ma_device_init(self, *_):
            threads["opened"] = threading.current_thread()
            return real.MA_NO_DEVICE

        def ma_context_uninit(self, context):
            threads["closed"] = threading.current_thread()
            return real.ma_context_uninit(context)

    gc.collect()
    monkeypatch.setattr(miniaudio, "lib", NoSoundCard())
    sounds.play(Cue.WIN)
    qtbot.waitUntil(lambda: "opened" in threads)
    sounds.close()
    gc.collect()
    assert threads["closed"] is threads["opened"] is not threading.current_thread()


def test_an_unknown_ambience_is_refused(sounds):
    with pytest.raises(ValueError, match="volcano"):
        sounds.set_ambience("volcano")


def test_without_a_device_nothing_is_printed(tmp_path):
    script = """
import time
from romi_qt.preferences.preferences import Preferences
from romi_engine.core.picture import Cue
from romi_qt.sound import Sounds
sounds = Sounds(Preferences(), backends=["ALSA"])
sounds.play(Cue.WIN)
sounds.set_ambience("rain")
time.sleep(0.5)
print(sounds.sounding)
"""
    (tmp_path / "alsa.conf").touch()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
        result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert (result.stdout.strip(), result.stderr) == ("False", "")
