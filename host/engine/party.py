"""Let's Party!: teams race along the board by Activity tasks and bomb rounds."""

from typing import ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from host.engine import bomb_round, people
from host.engine.bomb_round import BombDealt, Round, Scrap
from host.engine.cards import BombTask, Term
from host.engine.core import Action, Event, GameOver, GameStarted, IllegalAction, Moved, moves_back, require
from host.engine.people import Join, Leave, PeopleAction, Rename, new_name, new_names
from host.engine.setup import Setup, Team, clockwise

Outcome = Literal["solved", "time_up", "passed", "foul"]

MOST_PLAYERS = 24
BOMB_LOSS = 2
OPEN_OWN, OPEN_GUESSER, OPEN_PERFORMER = 5, 3, 2
# More teams take longer to go round. Saved short games replay on these numbers.
SHORT_GOALS = {2: 36, 3: 28, 4: 23}


class Roll(Action, frozen=True):
    """The die and the card together."""

    is_decision: ClassVar[bool] = False
    deal: int
    card: int
    task: Term | BombTask
    fuse: float = 0
    bomb_uses_turn: bool = False  # in games saved in formats 1 and 2, a bomb used up the performer's turn


class TurnHourglass(Action, frozen=True):
    is_decision: ClassVar[bool] = False


class EndTask(Action, frozen=True):
    deal: int
    outcome: Outcome


class Credit(Action, frozen=True):
    """Names the team that solved an Open Round."""

    team: str


class Move(Action, frozen=True):
    """The table corrects a pawn, backward if `steps` is negative. The yellow line does not stop it."""

    team: str
    steps: int


ACTIONS = (Roll, TurnHourglass, EndTask, Credit, Move, *bomb_round.ACTIONS, *people.ACTIONS)


class TaskStarted(Event, frozen=True, tag="task_started"):
    team: str
    kind: str
    term: str
    value: int
    open: bool
    performer: str


class TaskEnded(Event, frozen=True, tag="task_ended"):
    outcome: str
    term: str


class ChangedTeam(Event, frozen=True, tag="changed_team"):
    who: str
    team: str


class TeamDissolved(Event, frozen=True, tag="team_dissolved"):
    team: str


class Absentee(Struct, frozen=True):
    name: str
    team: str


class Board(Struct, frozen=True):
    goal: int = 50
    yellow_line: int = 46

    def forward(self, space: int, steps: int) -> int:
        return space + 1 if space >= self.yellow_line else min(space + steps, self.yellow_line)

    def back(self, space: int, steps: int) -> int:
        return max(space - steps, self.yellow_line if space >= self.yellow_line else 0)


class State(Struct, frozen=True):
    teams: tuple[Team, ...]
    board: Board
    spaces: tuple[int, ...]
    turn: int = 0  # finished turns, which fix the team that is up and its performer
    deal: int = 0
    card: int = 0
    term: Term | None = None
    running: bool = False  # the hourglass has been turned
    unclaimed: bool = False  # an Open Round is solved, and the guesser not yet known
    round: Round | None = None  # stays after the bang, for a last challenge
    spaces_before_bang: tuple[int, ...] = ()
    away: tuple[Absentee, ...] = ()
    shifts: tuple[int, ...] = ()  # for each team: keeps its order of performers when its members change
    decided: tuple[str, ...] = ()  # the winners of a game that ended for want of players
    bomb_uses_turn: bool = False

    @property
    def present(self) -> tuple[str, ...]:
        return tuple(name for team in self.teams for name in team.members)

    def worth(self, team: str, value: int) -> int:
        """Past the yellow line every task is worth one space."""
        return 1 if self.positions[team] >= self.board.yellow_line else value

    @property
    def is_past_yellow_line(self) -> bool:
        """Whether the team whose turn it is moves one space at a time."""
        return self.positions[self.team.name] >= self.board.yellow_line

    def team_of(self, name: str) -> Team | None:
        return next((team for team in self.teams if name in team.members), None)

    def performers(self, team: Team) -> tuple[str, ...]:
        """The team's members, from the one who performs now or next."""
        index = self.teams.index(team)
        turns_had = (self.turn - index - 1) // len(self.teams) + 1
        at = (turns_had + (self.shifts[index] if self.shifts else 0)) % len(team.members)
        return team.members[at:] + team.members[:at]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(team.name for team in self.teams)

    @property
    def team(self) -> Team:
        return self.teams[self.turn % len(self.teams)]

    @property
    def performer(self) -> str:
        return self.performers(self.team)[0]

    @property
    def winners(self) -> tuple[str, ...]:
        return self.decided or tuple(name for name, at in self.positions.items() if at >= self.board.goal)

    @property
    def positions(self) -> dict[str, int]:
        return dict(zip(self.names, self.spaces, strict=True))

    @property
    def between_turns(self) -> bool:
        return self.term is None and (self.round is None or self.round.exploded)


def board_for(setup: Setup) -> Board:
    """The rulebook's board, or a shorter one with a quick finish of two single steps."""
    goal = setup.rules.goal or (SHORT_GOALS[len(setup.teams)] if setup.rules.short else None)
    return Board() if goal is None else Board(goal, goal - 2)


def start(teams: tuple[Team, ...], board: Board) -> tuple[State, list[Event]]:
    require(2 <= len(teams) <= 4, "Let's Party! takes 2 to 4 teams")
    require(all(len(team.members) >= 2 for team in teams), "a team has at least 2 players")
    state = State(teams, board, (0,) * len(teams))
    return state, [GameStarted("party", state.names, state.board.goal)]


def apply(state: State, action: Action) -> tuple[State, list[Event]]:
    after, events = _step(state, action)
    is_old_news = state.winners and (
        isinstance(action, PeopleAction) or (isinstance(action, Move) and after.winners == state.winners)
    )
    if after.winners and not is_old_news:
        events.append(GameOver(after.winners))
    return after, events


def _step(state: State, action: Action) -> tuple[State, list[Event]]:
    if isinstance(action, PeopleAction):
        after, events = _change_people(state, action)
        return after, [people.event_of(action), *events]
    term, own = state.term, state.team.name
    match action:
        case Move(team, steps):
            return _correct(state, team, steps)
        case Roll(deal, card, task, fuse, bomb_uses_turn):
            require(state.between_turns and not state.winners, "no turn is due")
            state = replace(state, deal=deal, card=card, round=None)
            if isinstance(task, Term):
                return replace(state, term=task), []
            bomb = Round(deal, task, fuse, state.names, own)
            state = replace(state, round=bomb, bomb_uses_turn=bomb_uses_turn)
            return state, [BombDealt(str(task), bomb.holder)]
        case Scrap():
            require(not state.between_turns and not state.unclaimed, "no card is in play")
            return _scrap(state)
        case TurnHourglass() if term is not None and not state.running and not state.unclaimed:
            started = TaskStarted(own, term.kind, term.text, term.value, term.open, state.performer)
            return replace(state, running=True), [started]
        case EndTask() if term is not None and state.running and action.deal == state.deal:
            ended = TaskEnded(action.outcome, term.text)
            if action.outcome == "solved" and term.open:
                return replace(state, running=False, unclaimed=True), [ended]
            gains = [(own, term.value, "activity")] if action.outcome == "solved" else []
            state, moves = _end_turn(state, gains)
            return state, [ended, *moves]
        case Credit(team) if state.unclaimed and team in state.names:
            if team == own:
                return _end_turn(state, [(own, OPEN_OWN, "open_own")])
            shared = [(team, OPEN_GUESSER, "open_guesser"), (own, OPEN_PERFORMER, "open_performer")]
            return _end_turn(state, shared)
    if state.round is None:
        raise IllegalAction("that is no move now")
    return _play_bomb(state, state.round, action)


def _scrap(state: State) -> tuple[State, list[Event]]:
    term = state.term
    events: list[Event] = [TaskEnded("scrapped", term.text)] if term and state.running else []
    return replace(state, term=None, running=False, unclaimed=False, round=None), events


def _correct(state: State, team: str, steps: int) -> tuple[State, list[Event]]:
    require(team in state.names and not state.decided, "that pawn cannot be moved")
    positions = state.positions
    origin = positions[team]
    positions[team] = min(max(origin + steps, 0), state.board.goal)
    state = replace(state, spaces=tuple(positions.values()))
    events: list[Event] = []
    # A late challenge would put the pawns back to before the bang, and lose the correction.
    if state.winners or state.between_turns:
        state, events = _scrap(state)
    return state, [*events, Moved(team, origin, positions[team], "table")]


def _end_turn(state: State, gains: list[tuple[str, int, str]]) -> tuple[State, list[Event]]:
    return _move(replace(state, term=None, running=False, unclaimed=False, turn=state.turn + 1), gains)


def _play_bomb(state: State, before: Round, action: Action) -> tuple[State, list[Event]]:
    bomb, events = bomb_round.apply(before, action)
    state = replace(state, round=bomb)
    if not bomb.exploded:
        return state, events
    if before.exploded:
        restored = replace(state, spaces=state.spaces_before_bang)
        events[-1:-1] = moves_back(state.positions, restored.positions)
        state = restored
    else:
        state = replace(_keep_performer(state), spaces_before_bang=state.spaces, turn=state.turn + 1)
    changes = [(bomb.holder, -BOMB_LOSS, "bomb_lost")]
    if bomb.last_valid is not None:
        changes.append((bomb.last_valid, bomb.task.value, "bomb_won"))
    state, moves = _move(state, changes)
    return state, events + moves


def _keep_performer(state: State) -> State:
    """Whoever rolled a bomb still has their turn to perform."""
    shifts = list(state.shifts or (0,) * len(state.teams))
    shifts[state.teams.index(state.team)] -= 0 if state.bomb_uses_turn else 1
    return replace(state, shifts=tuple(shifts))


def _move(state: State, changes: list[tuple[str, int, str]]) -> tuple[State, list[Event]]:
    """Moves the pieces in order, and stops as soon as one has won."""
    events: list[Event] = []
    positions = state.positions
    for who, steps, why in changes:
        origin = positions[who]
        positions[who] = state.board.forward(origin, steps) if steps > 0 else state.board.back(origin, -steps)
        events.append(Moved(who, origin, positions[who], why))
        if positions[who] >= state.board.goal:
            break
    return replace(state, spaces=tuple(positions.values())), events


# People

Lineup = dict[str, tuple[str, ...]]  # each team's members


def _change_people(state: State, action: PeopleAction) -> tuple[State, list[Event]]:
    if isinstance(action, Rename):
        return _rename(state, action), []
    lineup = {team.name: team.members for team in state.teams}
    if isinstance(action, Leave):
        return _leave(state, lineup, action)
    require(len(state.present) < MOST_PLAYERS, "the table is full")
    if isinstance(action, Join):
        require(_is_free(state, action.name), "that name is taken")
        require(action.team is None or action.team in lineup, "there is no such team")
        neighbours = state.team_of(action.after) if action.after else None
        wanted, behind = action.team or (neighbours.name if neighbours else ""), action.after
    else:
        old_teams = {it.name: it.team for it in state.away}
        require(action.name in old_teams, "nobody of that name is away")
        wanted, behind = old_teams[action.name], None
        state = replace(state, away=tuple(it for it in state.away if it.name != action.name))
    team = wanted if wanted in lineup else _smallest(lineup)
    members = lineup[team]
    at = members.index(behind) + 1 if behind in members else len(members)
    lineup[team] = (*members[:at], action.name, *members[at:])
    return _regroup(state, lineup)


def _is_free(state: State, name: str) -> bool:
    return bool(name) and name not in (*state.names, *state.present, *(it.name for it in state.away))


def _smallest(lineup: Lineup) -> str:
    return min(lineup, key=lambda team: len(lineup[team]))


def _leave(state: State, lineup: Lineup, leave: Leave) -> tuple[State, list[Event]]:
    """A team of one gets a player from the largest. If none can spare one it breaks up, or the game ends."""
    team = state.team_of(leave.name)
    if team is None:
        raise IllegalAction("nobody of that name is playing")
    rest = lineup[team.name] = tuple(name for name in team.members if name != leave.name)
    require(rest, "somebody has to stay")
    largest = max(lineup, key=lambda name: len(lineup[name]))
    events: list[Event] = []
    if len(rest) == 1 and len(lineup[largest]) > 2:
        mover = next(name for name in reversed(lineup[largest]) if name != state.performer)
        lineup[largest] = tuple(name for name in lineup[largest] if name != mover)
        lineup[team.name] = (*rest, mover)
        events = [ChangedTeam(mover, team.name)]
    elif len(rest) == 1 and not state.winners:
        require(not leave.for_now, "too few would be left to play")
        if len(lineup) > 2:
            del lineup[team.name]
            hosts = _smallest(lineup)
            lineup[hosts] += rest
            events = [TeamDissolved(team.name), ChangedTeam(rest[0], hosts)]
        else:
            state, events = _scrap(state)
            leaders = tuple(name for name, space in state.positions.items() if space == max(state.spaces))
            state = replace(state, decided=leaders)
    after, scrapped = _regroup(replace(state, away=(*state.away, Absentee(leave.name, team.name))), lineup)
    return after, events + scrapped


def _regroup(state: State, lineup: Lineup) -> tuple[State, list[Event]]:
    """Changes the teams, and keeps whose turn it is and who performs next in each."""
    names, positions = tuple(lineup), state.positions
    after = replace(state, teams=tuple(Team(*entry) for entry in lineup.items()), shifts=())
    for gone in set(state.names) - set(names):
        up = clockwise(state.names, gone) if gone == state.team.name else state.team.name
        bomb = state.round
        after = replace(
            after,
            spaces=tuple(positions[name] for name in names),
            turn=names.index(up),
            round=None if bomb is None or bomb.exploded else bomb_round.without(bomb, gone),
        )
    queues = {team.name: state.performers(team) for team in state.teams}
    shifts = tuple(
        after.performers(team).index(next(name for name in queues[team.name] if name in team.members))
        for team in after.teams
    )
    after = replace(after, shifts=shifts)
    return _scrap(after) if _is_spoiled(state, after) else (after, [])


def _is_spoiled(before: State, after: State) -> bool:
    """Whether the term has lost its performer, or an opponent who saw it is now to guess it."""
    if before.term is None or before.team.name != after.team.name:
        return before.term is not None
    if before.unclaimed:
        return False
    has_seen = set() if before.term.open else set(before.present) - set(before.team.members)
    return after.performer != before.performer or not has_seen.isdisjoint(after.team.members)


def _rename(state: State, rename: Rename) -> State:
    require(rename.name and not _is_free(state, rename.name), "nobody has that name")
    require(_is_free(state, rename.to), "that name is taken")
    return replace(
        state,
        teams=tuple(Team(new_name(it.name, rename), new_names(it.members, rename)) for it in state.teams),
        round=state.round and bomb_round.renamed(state.round, rename),
        away=tuple(Absentee(new_name(it.name, rename), new_name(it.team, rename)) for it in state.away),
        decided=new_names(state.decided, rename),
    )
