"""Parts of a View, each as one line of text."""

from host.views import CardFace, Row, View


def score_line(view: View) -> str:
    scores = ", ".join(f"{score.name} {score.points}" for score in view.scores)
    return f"{view.score_unit}: {scores}" if scores and view.score_unit else scores


def is_alone(view: View) -> bool:
    """Then there is nobody to hide a secret from."""
    return sum(not person.is_bot for person in view.people) == 1


def company(view: View) -> str:
    """Who is there, team by team."""
    sides: dict[str, list[str]] = {}
    for person in view.people:
        sides.setdefault(person.side, []).append(person.name)
    return "  ·  ".join((f"{side}: " if side else "") + ", ".join(names) for side, names in sides.items())


def row_line(row: Row) -> str:
    return f"{row.name} {row.value}".strip() + (f" ({row.detail})" if row.detail else "")


def known_lines(card: CardFace) -> str:
    return " · ".join(text for _, text in card.lines if text != "?")
