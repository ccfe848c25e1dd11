"""What to do about the measurements of a sound check, in plain words."""

import re
from collections.abc import Sequence
from statistics import median

from host.audio.devices import permission_advice
from host.runtime.doctor.sound_check import Echo, SpokenWord

_CLIPPED = 0.0005  # share of samples
_FAINT = -45.0  # dB below full scale
_ABOVE_NOISE = 18.0  # dB
_LOUD_ROOM = -40.0
_ABOVE_ECHO = 12.0
_SLOW = 1.5  # seconds


def is_right(word: SpokenWord) -> bool:
    return any(word.asked.lower() in re.findall(r"\w+", text.lower()) for text in word.heard[:3])


def advise(noise: float | None, echo: Echo | None, words: Sequence[SpokenWord]) -> list[str]:
    """`noise` is None for exact silence, `echo` if there was none; `words` are those that were answered."""
    advice = []
    if echo and echo.clipped > _CLIPPED:
        advice.append("The loudspeaker overloads the microphone. Turn it down, or move the two apart.")
    elif echo and words and echo.left > median(word.level for word in words) - _ABOVE_ECHO:
        advice.append("The host drowns out whoever talks over it. Turn the loudspeaker down or away.")
    if not words:
        if noise is None and echo is None:
            permission = permission_advice() or "Allow this program to use it"
            return [f"The microphone gives only silence. {permission}, unmute it, or pick another."]
        if noise is not None and noise > _LOUD_ROOM:
            advice.append("The room is loud. Turn music down, and keep the microphone away from fans.")
        return [*advice, "Nobody was heard. Run the check again and say the words, closer to the microphone."]
    level = median(word.level for word in words)
    poor_sound = []
    if max(word.clipped for word in words) > _CLIPPED:
        poor_sound.append("Your voice overloads the microphone. Lower its level, or move it further away.")
    elif level < _FAINT:
        poor_sound.append("Your voice is faint. Move the microphone closer, or raise its level.")
    if noise is not None and level - noise < _ABOVE_NOISE:
        poor_sound.append(
            "Your voice is barely above the room's noise. Turn music down, and move the microphone to the "
            "middle of the table or pass it round."
        )
    advice += poor_sound
    if not poor_sound and not all(map(is_right, words)):
        advice.append(
            "The sound is good, yet words were misheard. Use the larger model: --model whisper-small."
        )
    elif min(word.delay for word in words) > _SLOW:
        advice.append(
            "Recognition is slow here. Close other programs, or use --model whisper-tiny or --ears vosk."
        )
    return advice
