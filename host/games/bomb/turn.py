"""One side's hold of the bomb: how long it has lasted, and the help that a child gets with it."""

from dataclasses import dataclass

from host.dialogue.emcee import Emcee, spelled

SLOW_BURN = 3.0  # how many times as long the fuse lasts in the hands of somebody with more time
HINT_EVERY = 8.0  # seconds for which they are stuck
MOST_HINTS = 2  # that come unasked


@dataclass
class Turn:
    key: object = None  # changes with the card, the holder and the words said
    holder: str = ""
    seconds: float = 0.0  # for which the fuse has burnt
    hints: int = 0

    def give_hint(self, emcee: Emcee, word: str, may_tell: bool) -> None:
        """Each tells more of the word. Only a child is told all of it."""
        self.hints += 1
        start = spelled(word.split()[0][: min(self.hints + 1, len(word) // 2) or 1])
        if may_tell and self.hints > 1:
            emcee.say("bomb.hint.word", word=emcee.written(word))
        else:
            emcee.say("bomb.hint.start", letters=start, n=sum(map(str.isalpha, word)))
