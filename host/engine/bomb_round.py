"""One round of the bomb, as both Tick Tack Bumm and Let's Party! play it."""

from typing import ClassVar

from msgspec import Struct, field
from msgspec.structs import replace

from host.engine.cards import BombTask
from host.engine.core import Action, Event, History, IllegalAction, require
from host.engine.people import Rename, new_name, new_names
from host.engine.setup import clockwise

SHORTEST_FUSE = 10.0
LONGEST_FUSE = 60.0


class Accept(Action, frozen=True):
    word: str
    why: str = "fits"


class Refuse(Action, frozen=True):
    is_decision: ClassVar[bool] = False
    word: str
    why: str


class Allow(Action, frozen=True):
    """The table upheld "that counts"."""

    word: str


class Strike(Action, frozen=True):
    """The table upheld a challenge, or the word was a heckler's."""

    heckled: bool = False


class Explode(Action, frozen=True):
    deal: int
    holder: str | None = None  # named by the table after an undo


class Bang(Action, frozen=True, tag="box_bang"):
    """A mere timer has run out. It is saved so that a resumed game asks who held it, and lights nothing."""

    is_decision: ClassVar[bool] = False
    deal: int


class Scrap(Action, frozen=True):
    """Throws the card away unscored."""

    is_decision: ClassVar[bool] = False


ACTIONS = (Accept, Refuse, Allow, Strike, Explode, Bang, Scrap)


class WordAccepted(Event, frozen=True, tag="word_accepted"):
    word: str
    who: str
    why: str


class WordRefused(Event, frozen=True, tag="word_refused"):
    word: str
    who: str
    why: str


class WordStruck(Event, frozen=True, tag="word_struck"):
    word: str
    who: str
    why: str


class BombLit(Event, frozen=True, tag="bomb_lit"):
    """Written by whoever keeps the time, when the ticking starts."""

    task: str
    holder: str


class BombDealt(Event, frozen=True, tag="bomb_dealt"):
    task: str
    holder: str


class BombExploded(Event, frozen=True, tag="bomb_exploded"):
    holder: str


class Answer(Struct, frozen=True):
    word: str
    who: str


class Round(Struct, frozen=True):
    deal: int  # numbers every card of a game, undone ones too
    task: BombTask
    fuse: float
    circle: tuple[str, ...]
    holder: str
    answers: History[Answer] = field(default_factory=History)  # both by word
    struck: History[str] = field(default_factory=History)
    refused: str | None = None  # the holder's latest try, open to appeal
    can_challenge: bool = False
    exploded: bool = False

    @property
    def used_words(self) -> tuple[str, ...]:
        return (*(answer.word for answer in self.answers), *self.struck)

    @property
    def last_valid(self) -> str | None:
        """Who gains from the bang."""
        speakers = (answer.who for answer in reversed(self.answers))
        return next((who for who in speakers if who != self.holder and who in self.circle), None)


def apply(bomb: Round, action: Action) -> tuple[Round, list[Event]]:
    """A ruling that the table changes after the bang explodes the bomb again, on its true holder."""
    after, events = _step(bomb, action)
    if after.exploded:
        events.append(BombExploded(after.holder))
    return after, events


def without(bomb: Round, side: str) -> Round:
    """The round after a side has gone. A bomb in its hand passes on."""
    if bomb.holder == side:
        bomb = replace(bomb, holder=clockwise(bomb.circle, side), refused=None)
    return replace(bomb, circle=tuple(name for name in bomb.circle if name != side))


def renamed(bomb: Round, rename: Rename) -> Round:
    answers: History[Answer] = History()
    for answer in bomb.answers:
        answers = answers.plus(Answer(answer.word, new_name(answer.who, rename)), answer.word)
    return replace(
        bomb, circle=new_names(bomb.circle, rename), holder=new_name(bomb.holder, rename), answers=answers
    )


def _step(bomb: Round, action: Action) -> tuple[Round, list[Event]]:
    match action:
        case Accept(word, why):
            require(not bomb.exploded, "the bomb has exploded")
            require(not (bomb.answers.has(word) or bomb.struck.has(word)), "a word counts once a round")
            return _pass(bomb, word, why)
        case Refuse(word, why):
            require(not bomb.exploded, "the bomb has exploded")
            return replace(bomb, refused=word), [WordRefused(word, bomb.holder, why)]
        case Allow(word):
            after, events = _pass(bomb, word, "allowed")
            return replace(after, can_challenge=False), events
        case Strike(heckled):
            require(bomb.can_challenge, "there is no word to strike")
            last = bomb.answers[-1]
            # A heckler must not use up a word that the holder could still say.
            struck = bomb.struck if heckled else bomb.struck.plus(last.word, last.word)
            after = replace(
                bomb,
                holder=last.who if last.who in bomb.circle else bomb.holder,  # they may have left
                answers=bomb.answers.before,
                struck=struck,
                refused=None,
                can_challenge=False,
            )
            return after, [WordStruck(last.word, last.who, "heckled" if heckled else "challenged")]
        case Bang() if not bomb.exploded:
            return bomb, []
        case Explode(deal, holder):
            require(deal == bomb.deal and not bomb.exploded, "that bomb is not ticking")
            if holder is None or holder == bomb.holder:
                return replace(bomb, exploded=True), []
            require(holder in bomb.circle, "the holder is not in this round")
            return replace(bomb, exploded=True, holder=holder, refused=None, can_challenge=False), []
    raise IllegalAction("that is no move in a bomb round")


def _pass(bomb: Round, word: str, why: str) -> tuple[Round, list[Event]]:
    after = replace(
        bomb,
        holder=clockwise(bomb.circle, bomb.holder),
        answers=bomb.answers.plus(Answer(word, bomb.holder), word),
        refused=None,
        can_challenge=True,
    )
    return after, [WordAccepted(word, bomb.holder, why)]
