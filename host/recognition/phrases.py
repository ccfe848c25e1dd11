"""How much likelier a wording is here than Whisper thinks, because it holds an expected phrase."""

import math
import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping

# Whisper finds a phrase less probable with every letter, and it is one of many that are expected.
_LIFT_A_LETTER = 0.6
_MOST_LIFT = 4.5
_SHARING = 0.3
_WORD = re.compile(r"\w+(?:['’]\w+)*")


def bare_words(text: str) -> tuple[str, ...]:
    return tuple(word.replace("’", "'") for word in _WORD.findall(text.lower()))


class Phrases:
    """Spaces do not count: "Partyhost" holds "party host". A lift is a natural logarithm."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._sorted = sorted({"".join(bare_words(phrase)) for phrase in phrases} - {""})
        self._crowding = _SHARING * math.log(len(self._sorted) or 1)
        self.most_lift = max(0.0, _MOST_LIFT - self._crowding) if self._sorted else 0.0

    def __bool__(self) -> bool:
        return bool(self._sorted)

    def lift(self, text: str, is_finished: bool = True) -> float:
        """For the longest phrase in the text. An unfinished text may end in the middle of one."""
        words, longest = bare_words(text), 0
        for start in range(len(words)):
            run = ""
            for end in range(start, len(words)):
                run += words[end]
                place = bisect_left(self._sorted, run)
                if place == len(self._sorted) or not self._sorted[place].startswith(run):
                    break
                if self._sorted[place] == run or (not is_finished and end == len(words) - 1):
                    longest = max(longest, len(run))
        return min(self.most_lift, max(0.0, _LIFT_A_LETTER * longest - self._crowding))

    def reweighed(self, heard: Mapping[str, float]) -> dict[str, float]:
        """Probabilities again. What they lack of 1 competes too, so "none of these" can win."""
        lifted = {text: probability * math.exp(self.lift(text)) for text, probability in heard.items()}
        total = 1 + sum(lifted.values()) - sum(heard.values())
        return {text: weight / total for text, weight in lifted.items()}
