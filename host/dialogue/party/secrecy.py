"""Who may see a term, and who may guess it."""

from host.engine.party import State


def may_see(state: State, viewer: str) -> bool:
    """The performer always, opposing teams unless it is red, team mates and the table never."""
    if state.term is None:
        return False
    if viewer == state.performer:
        return True
    opposes = any(viewer in team.members for team in state.teams if team != state.team)
    return opposes and not state.term.open


def may_guess(state: State, seat: str) -> bool:
    return not may_see(state, seat) and any(seat in team.members for team in state.teams)
