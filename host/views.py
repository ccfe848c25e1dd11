"""What a screen is given to show, and what it sends back. All text is already in the game's language."""

from typing import Literal

from msgspec import Struct

# Viewers other than the players, whose names never start with "@".
TABLE = "@table"  # a TV or the terminal: everybody sees it
SHARED = "@shared"  # one phone, handed to whoever has a secret to see
SCREEN = "@screen"  # the computer's own screen, when players chose it for secrets

LONGEST_NAME = 40

Theme = Literal["", "bomb", "party", "draw", "explain", "mime", "open", "punk"]


class Button(Struct, frozen=True):
    label: str
    command: str
    value: str = ""
    primary: bool = False
    in_menu: bool = False  # seldom needed, so it is kept out of the way
    group: str = ""  # its heading in the menu
    card: str = ""  # the title of the card or game tile that is tapped in its place
    note: str = ""  # what it can win or lose
    is_rule: bool = False  # it shows a house rule as it stands, and a tap changes that


class Person(Struct, frozen=True):
    name: str
    look: int  # their avatar and colour, for the whole evening
    side: str = ""  # their team, or the bureau that they share
    is_bot: bool = False


class Tile(Struct, frozen=True):
    """A game on offer."""

    game: str
    title: str
    line: str
    length: str
    players: str


class Score(Struct, frozen=True):
    name: str
    points: int  # the space on the board, or the cards taken
    detail: str = ""
    active: bool = False
    leads: bool = False  # where there is no board to tell it


class Board(Struct, frozen=True):
    """A track from 0 to `goal`, on which each score is a piece."""

    goal: int
    yellow_line: int | None = None


class CardFace(Struct, frozen=True):
    title: str
    tag: str = ""
    lines: tuple[tuple[str, str], ...] = ()  # label and text
    red: bool = False
    portrait: str = ""  # names a picture that shows no more of a client than the lines tell


class Hourglass(Struct, frozen=True):
    seconds_left: int
    seconds: int


class Row(Struct, frozen=True):
    """One line of a result: a move, a place in the standings, an award or a trait."""

    name: str
    value: str = ""
    detail: str = ""


class Pulse(Struct, frozen=True):
    couple: str
    value: int | None  # None while the barometer is measuring
    needle: int = 0  # where it stands meanwhile
    findings: tuple[Row, ...] = ()  # those that have moved the needle so far
    portraits: tuple[str, ...] = ()


class Spotlight(Struct, frozen=True):
    """An outcome that has the whole screen for a moment."""

    kind: Literal["bang", "solved", "passed", "foul", "time_up", "barometer", "winner", "tally", "awards"]
    headline: str
    detail: str = ""
    people: tuple[str, ...] = ()  # whom it happened to
    rows: tuple[Row, ...] = ()


class View(Struct, frozen=True):
    """One viewer's picture of the game. It holds nothing that this viewer may not see."""

    title: str = ""
    theme: Theme = ""
    spotlight: Spotlight | None = None
    people: tuple[Person, ...] = ()
    tiles: tuple[Tile, ...] = ()
    rules: tuple[str, ...] = ()  # the house rules that the table has chosen
    headline: str = ""
    detail: str = ""
    turn: str = ""  # who holds the bomb, performs or must answer
    scores: tuple[Score, ...] = ()
    score_unit: str = ""
    board: Board | None = None
    hourglass: Hourglass | None = None
    ticking: bool = False
    words: tuple[str, ...] = ()
    cards: tuple[CardFace, ...] = ()
    pulses: tuple[Pulse, ...] = ()
    secrets: tuple[CardFace, ...] = ()
    buttons: tuple[Button, ...] = ()
    caption: str = ""  # what the host said last
    heard: str = ""
    notice: str = ""  # paused, or a fault
    recording: str = ""  # says that the table is being recorded
    winners: tuple[str, ...] = ()  # the people, not their teams
    your_turn: bool = False
    wants_answer: bool = False  # this phone's task is to give a word or a guess
    hand_to: str = ""  # whom the shared phone is for now
    reply: tuple[str, ...] = ()  # the host's whole answer to this phone
    moment: str = ""  # a tap that names another was made on an older view


class Tap(Struct, frozen=True):
    """A pressed button, or one of the commands below."""

    seat: str
    command: str
    value: str = ""
    moment: str = ""  # of the view that was tapped, if the page tells it


class Claim(Struct, frozen=True):
    """A phone wants a seat while secrets are in play."""

    device: str
    seat: str


TYPED = "@typed"  # a line
JOINED = "@joined"  # a phone took the seat
NEWCOMER = "@newcomer"  # under a name that is not playing
LEFT = "@left"  # its player gave up the seat, and stops playing
RELEASED = "@released"  # its player plays on without it
