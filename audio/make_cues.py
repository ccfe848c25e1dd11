"""Synthesises the cues in audio/cues/. Run `python audio/make_cues.py`; the result is always the same."""

import wave
from pathlib import Path

import numpy as np

CUE_RATE = 22_050
Sound = np.ndarray
_noise = np.random.default_rng(7)


def times(seconds: float) -> Sound:
    return np.arange(int(seconds * CUE_RATE)) / CUE_RATE


def pitch(semitones_above_c5: float) -> float:
    return float(523.25 * 2 ** (semitones_above_c5 / 12))


def struck(hertz: float, seconds: float, partials: dict[float, float]) -> Sound:
    """Something hit: each overtone dies away faster than the one below."""
    t = times(seconds)
    tone = sum(
        level * np.sin(2 * np.pi * hertz * ratio * t) * np.exp(-5 * ratio**0.5 * t / seconds)
        for ratio, level in partials.items()
        if hertz * ratio < 7500
    )
    return tone * np.minimum(t / 0.002, 1)


def marimba(note: float, seconds: float = 0.3) -> Sound:
    return struck(pitch(note), seconds, {1: 1, 4: 0.3, 9.2: 0.08})


def bell(note: float, seconds: float = 0.8) -> Sound:
    return struck(pitch(note), seconds, {1: 1, 2: 0.4, 2.76: 0.3, 5.4: 0.12})


def horn(note: float, seconds: float, slide: float = 0.0, brightness: float = 0.7) -> Sound:
    t = times(seconds)
    phase = 2 * np.pi * np.cumsum(pitch(note) * 2 ** (slide * t / seconds / 12)) / CUE_RATE
    tone = sum(brightness**k * np.sin(k * phase) for k in range(1, 9) if k * pitch(note) < 7000)
    return tone * np.minimum(t / 0.012, 1) * np.minimum((seconds - t) / (0.3 * seconds), 1)


def noise(seconds: float, low: float, high: float) -> Sound:
    """Noise in a band. It is made in the frequency domain, so it loops without a seam."""
    count = len(times(seconds))
    hertz = np.fft.rfftfreq(count, 1 / CUE_RATE) + 1e-9
    shape = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6))
    sound = np.fft.irfft(np.fft.rfft(_noise.standard_normal(count)) * shape, count)
    return sound / sound.std()


def burst(seconds: float, low: float, high: float) -> Sound:
    return noise(seconds, low, high) * np.exp(-6 * times(seconds) / seconds)


def thump(start_hertz: float, end_hertz: float, seconds: float) -> Sound:
    """A drum, overdriven so that a laptop's small loudspeaker has overtones to play."""
    t = times(seconds)
    hertz = end_hertz + (start_hertz - end_hertz) * np.exp(-8 * t / seconds)
    return np.tanh(4 * np.sin(2 * np.pi * np.cumsum(hertz) / CUE_RATE) * np.exp(-6 * t / seconds))


def arrange(*parts: tuple[float, Sound], seconds: float = 0.0) -> Sound:
    out = np.zeros(max(len(times(seconds)), *(int(at * CUE_RATE) + len(sound) for at, sound in parts)))
    for at, sound in parts:
        out[int(at * CUE_RATE) : int(at * CUE_RATE) + len(sound)] += sound
    return out


def finished(sound: Sound, peak: float) -> Sound:
    fade = np.minimum(np.arange(len(sound))[::-1] / (0.01 * CUE_RATE), 1)
    return sound * fade * peak / np.abs(sound).max()


def ticking() -> Sound:
    """Four steady seconds of clockwork. The hiss of the fuse also lets the echo canceller learn the room."""
    ticks = []
    for beat in range(8):
        wood = struck(1900 if beat % 2 == 0 else 1400, 0.05, {1: 1, 1.6: 0.5, 2.7: 0.3})
        ticks.append((beat / 2, 0.1 * wood))
        ticks.append((beat / 2, 0.04 * burst(0.015, 1500, 6000)))
    sparks = [(at, 0.008 * burst(0.006, 2500, 7000)) for at in _noise.uniform(0, 3.9, 40)]
    return arrange(*ticks, *sparks, (0, 0.003 * noise(4, 150, 6500)))


def bang() -> Sound:
    debris = [(at, 0.25 * (1.3 - at) * burst(0.03, 900, 5000)) for at in _noise.uniform(0.25, 1.2, 18)]
    blast = [(0, burst(0.18, 400, 7000)), (0, burst(0.8, 120, 1500)), (0.02, 0.9 * burst(1.5, 40, 350))]
    return np.tanh(0.8 * arrange(*blast, (0, 1.2 * thump(170, 42, 1.0)), *debris))


def fanfare() -> Sound:
    call = [(0, -5, 0.12), (0.14, 0, 0.12), (0.28, 4, 0.12), (0.42, 7, 0.26), (0.7, 4, 0.12)]
    chord = [(0.84, 0.6 * horn(note, 1.0)) for note in (-12, 0, 4, 7)]
    sparkle = [(0.9 + 0.08 * step, 0.35 * bell(note)) for step, note in enumerate((12, 16, 19, 24))]
    drums = [(0.84, 0.25 * burst(1.0, 3500, 8000)), (0.84, 0.7 * thump(160, 70, 0.4))]
    return arrange(*((at, horn(note, length)) for at, note, length in call), *chord, *sparkle, *drums)


def heartbeat(pulse: int) -> Sound:
    """From one tired beat and a flat line at 0 to a racing heart at 7."""
    if pulse == 0:
        return arrange((0, thump(130, 60, 0.25)), (1.2, 0.25 * horn(11, 1.6, brightness=0.1)), seconds=3)
    period = 60 / (30 + 22 * pulse)
    beats = []
    for at in np.arange(0, 2.6, period):
        beats += [(at, thump(150, 65, 0.2)), (at + min(0.26, 0.38 * period), 0.7 * thump(190, 85, 0.14))]
        beats.append((at, 0.2 * marimba(7 + pulse, 0.12)))
    return arrange(*beats, seconds=3)


def cues() -> dict[str, Sound]:
    alarm = [(0.055 * strike, bell(19 + strike % 2, 0.35)) for strike in range(14)]
    run = [(0.07 * step, bell(note, 0.7)) for step, note in enumerate((0, 4, 7, 12, 16))]
    start = [(0, marimba(0)), (0.1, marimba(4)), (0.2, marimba(7)), (0.3, bell(12, 0.4))]
    buzz = [(0, horn(-17, 0.1, brightness=0.9)), (0.12, horn(-22, 0.18, slide=-1, brightness=0.9))]
    return {
        "ticking": ticking(),
        "pass": finished(arrange((0, marimba(12, 0.12)), (0.06, marimba(19, 0.2))), 0.35),
        "refuse": finished(arrange(*buzz), 0.3),
        "again": finished(horn(0, 0.2, slide=9, brightness=0.25), 0.22),
        "bang": finished(bang(), 0.8),
        "start": finished(arrange(*start), 0.4),
        "solved": finished(arrange(*run), 0.5),
        "time_up": finished(arrange(*alarm), 0.45),
        "win": finished(fanfare(), 0.6),
        "wake": finished(arrange((0, bell(7, 0.25)), (0.1, bell(14, 0.4))), 0.3),
        **{f"heartbeat_{pulse}": finished(heartbeat(pulse), 0.55) for pulse in range(8)},
    }


def main() -> None:
    for name, sound in cues().items():
        with wave.open(str(Path(__file__).parent / "cues" / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, CUE_RATE, 0, "NONE", ""))
            file.writeframes(np.round(sound * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
