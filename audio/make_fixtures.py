"""Writes audio/fixtures/: synthetic speech from espeak-ng, each file named for what it says.

python audio/make_fixtures.py
"""

import re
from pathlib import Path

import numpy as np
import soundfile
import soxr

from host.audio.samples import RATE
from host.voice.voices import player_voice

FOLDER = Path(__file__).parent / "fixtures"
SAYINGS = {
    "en": (
        "Carton.", "Party.", "Garden.", "Artist.", "Smart.", "Department.", "Apartment.",
        "Banana.", "Flower.", "Um, a party.", "Come on, start thinking!", "Okay.",
        "Lemonade.", "Elephant.", "Lighthouse.", "Is it a lighthouse keeper?",
        "The category is an animal.", "What a silly game this is!",
    ),
    "de": ("Karte.", "Artikel.", "Start."),
}  # fmt: skip


def main() -> None:
    for lang, sayings in SAYINGS.items():
        (FOLDER / lang).mkdir(parents=True, exist_ok=True)
        voice = player_voice(lang, 0)
        for text in sayings:
            samples = soxr.resample(voice.render(text), voice.rate, RATE)
            name = "-".join(re.findall(r"\w+", text.lower()))
            soundfile.write(FOLDER / lang / f"{name}.flac", 0.5 * samples / np.abs(samples).max(), RATE)


if __name__ == "__main__":
    main()
