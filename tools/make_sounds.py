"""Synthesise the sound effects into assets/sounds. Every run writes the same files."""

import math
import random
import struct
import wave
from pathlib import Path

FOLDER = Path(__file__).parent.parent / "assets" / "sounds"
RATE = 44_100
FADE_SECONDS = 0.012
# A small bell's overtones, as (multiple of the pitch, loudness). Higher ones die sooner.
BELL_PARTIALS = ((1.0, 1.0), (2.0, 0.28), (3.01, 0.09), (4.2, 0.03))

Samples = list[float]


def envelope(attack: float, decay: float) -> Samples:
    """A smooth rise, then an exponential fall to about -55 dB. Times are in seconds."""
    rise, fall = round(attack * RATE), round(6.3 * decay * RATE)
    return [math.sin(math.pi / 2 * i / rise) ** 2 for i in range(rise)] + [
        math.exp(-i / (decay * RATE)) for i in range(fall)
    ]


def low_pass(samples: Samples, cutoff: float) -> Samples:
    pull = 1 - math.exp(-math.tau * cutoff / RATE)
    level = 0.0
    return [level := level + pull * (sample - level) for sample in samples]


def rustle(rng: random.Random, low: float, high: float, attack: float, decay: float) -> Samples:
    """Paper sliding on paper: a breath of noise between two frequencies."""
    shape = envelope(attack, decay)
    noise = [rng.uniform(-1, 1) for _ in shape]
    for _ in range(3):
        noise = low_pass(noise, high)
    rumble = low_pass(noise, low)
    return [gain * (full - deep) for gain, full, deep in zip(shape, noise, rumble, strict=True)]


def tone(pitch: float, attack: float, decay: float) -> Samples:
    shape = envelope(attack, decay)
    return [gain * math.sin(math.tau * pitch * i / RATE) for i, gain in enumerate(shape)]


def bell(pitch: float, decay: float) -> Samples:
    return mix(
        *[(0, gain, tone(pitch * ratio, 0.005, decay / ratio)) for ratio, gain in BELL_PARTIALS]
    )


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Add up parts given as (start in seconds, gain, samples)."""
    total = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, gain, samples in parts:
        for i, sample in enumerate(samples, round(start * RATE)):
            total[i] += gain * sample
    return total


def place(rng: random.Random) -> Samples:
    return mix((0, 1, rustle(rng, 300, 2800, 0.004, 0.014)), (0.002, 0.12, tone(170, 0.003, 0.014)))


def draw(rng: random.Random) -> Samples:
    return mix((0, 0.45, rustle(rng, 900, 4500, 0.045, 0.018)), (0.065, 0.9, place(rng)))


def shuffle(rng: random.Random) -> Samples:
    """A riffle that swells and quickens, then the pack squared up."""
    flicks = 26
    riffle = [
        (
            0.62 * (i / flicks) ** 0.85 + rng.uniform(0, 0.005),
            (0.3 + 0.6 * math.sin(math.pi * i / flicks)) * rng.uniform(0.7, 1),
            rustle(rng, 600, rng.uniform(3000, 4600), 0.003, 0.008),
        )
        for i in range(flicks)
    ]
    return mix(*riffle, (0.58, 0.35, rustle(rng, 500, 3000, 0.07, 0.03)), (0.72, 0.9, place(rng)))


def refuse() -> Samples:
    """Two muffled knocks, falling."""
    return mix((0, 1, bell(262, 0.022)), (0.09, 0.85, bell(208, 0.028)))


def win() -> Samples:
    """A rising arpeggio and a chord in G major, the key that `home` rings in."""
    pitches = (392.0, 493.88, 587.33, 783.99, 987.77)
    arpeggio = [(0.12 * i, 0.8, bell(pitch, 0.3)) for i, pitch in enumerate(pitches)]
    chord = [(0.68, 0.5, bell(pitch, 0.35)) for pitch in (196.0, 587.33, 783.99, 1174.66)]
    return mix(*arpeggio, *chord)


def write(name: str, samples: Samples, peak_dbfs: float) -> None:
    gain = 32767 * 10 ** (peak_dbfs / 20) / max(map(abs, samples))
    last = len(samples) - 1
    levels = [
        round(sample * gain * min(1, (last - i) / (FADE_SECONDS * RATE)))
        for i, sample in enumerate(samples)
    ]
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"<{len(levels)}h", *levels))


def main() -> None:
    rng = random.Random(52)
    write("lift", rustle(rng, 1000, 4500, 0.018, 0.012), -24)
    write("place", place(rng), -16)
    write("home", mix((0, 1.2, place(rng)), (0.008, 0.6, bell(783.99, 0.075))), -18)
    write("draw", draw(rng), -18)
    write("shuffle", shuffle(rng), -17)
    write("refuse", refuse(), -20)
    write("win", win(), -13)


if __name__ == "__main__":
    main()
