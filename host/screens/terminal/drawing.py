"""Lays a View out as the rows of a terminal."""

import io
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace
from rich import box
from rich.cells import cell_len
from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.segment import Segment, Segments
from rich.table import Table
from rich.text import Text

from host.screens.escaping import printable
from host.screens.labels import labels
from host.screens.terminal.big_text import big_text
from host.screens.terminal.one_line import company, is_alone, known_lines, row_line
from host.views import CardFace, Hourglass, Pulse, Score, View

METER_STEPS = 12
_MIN_WIDTH_BESIDE_QR = 40
_MIN_CARD_WIDTH = 26
_RECORDING = "bold red on white"

Rows = list[list[Segment]]


class Invitation(Struct, frozen=True):
    url: str
    table_url: str
    qr: tuple[str, ...]


def _text(text: str, style: str = "") -> Text:
    return Text(printable(text), style, justify="center")


class Drawing:
    """Users' words only ever become `Text`, which Rich does not read as markup."""

    def __init__(self, lang: str) -> None:
        self._labels = labels(lang)
        self._console = Console(
            file=io.StringIO(), force_terminal=True, color_system="256", legacy_windows=False
        )

    def picture(
        self, view: View, width: int, height: int, note: str = "", invitation: Invitation | None = None
    ) -> list[str]:
        """Exactly `height` rows, none wider than `width`."""
        if view.secrets:
            return self._ansi(self._secret(view, width, height))
        foot = self._foot(view, note, width)
        if invitation is None:
            return self._ansi((self._stage(view, width, height - len(foot)) + foot)[-height:])
        links = [
            f"{self._labels['phones']}: {invitation.url}",
            f"{self._labels['tv']}: {invitation.table_url}",
        ]
        foot = [row for link in links for row in self._rows(_text(link, "cyan"), width)] + foot
        stage_width = width - len(invitation.qr[0]) - 1
        if stage_width < _MIN_WIDTH_BESIDE_QR or height < len(invitation.qr) + 2:
            return self._ansi((self._stage(view, width, height - len(foot)) + foot)[-height:])
        foot = foot[: height - len(invitation.qr)]
        stage = self._stage(view, stage_width, height - len(foot))
        # Fixed colours, because a code in the theme's colours may not scan.
        code = self._rows(Text("\n".join(invitation.qr), "color(231) on color(16)"), len(invitation.qr[0]))
        code += [[]] * (len(stage) - len(code))
        return self._ansi(
            [[*left, Segment(" "), *right] for left, right in zip(stage, code, strict=True)] + foot
        )

    def prompt(self, draft: str, level: int | None, width: int) -> str:
        """The bottom row: what is being typed, and the microphone's level in METER_STEPS."""
        meter = Text()
        if level is not None:
            meter.append(f" {self._labels['microphone']} ", "dim")
            meter.append("█" * level, "red" if level == METER_STEPS else "green")
            meter.append("░" * (METER_STEPS - level), "dim")
        room = max(1, width - meter.cell_len)
        while draft and cell_len(draft) > room - 3:
            draft = draft[1:]
        hint = "" if draft else f"{self._labels['type_here']} · {self._labels['tv_key']}"
        line = Text.assemble(("> ", "bold"), draft, "▌", (hint, "dim"))
        line.truncate(room, overflow="crop", pad=True)
        return self._ansi(self._rows(Text.assemble(line, meter, no_wrap=True), width))[0]

    def _stage(self, view: View, width: int, height: int) -> Rows:
        results = [row_line(row) for pulse in view.pulses[-1:] for row in pulse.findings]
        if light := view.spotlight:
            who = "" if light.rows else ", ".join(it for it in light.people if it not in light.headline)
            view = replace(view, headline=light.headline, detail=light.detail, turn=who, cards=(), words=())
            results = list(map(row_line, light.rows)) or results
        title = f"● {self._labels['ticking']} ●" if view.ticking else view.title or "party-host"
        style = "bold white on red" if view.ticking else "bold white on blue"
        top = self._rows(_text(title, style), width)[:1]
        top += self._optional(view.recording, _RECORDING, width, 1)
        top += self._optional(view.notice, "bold black on yellow", width, 2)
        detail = self._optional(view.detail, "bold", width, 2)
        below = self._rows(self._hourglass(view.hourglass, width), width) if view.hourglass else []
        for pulse in view.pulses:
            below += self._rows(self._pulse(pulse), width)
        below += [row for line in results for row in self._rows(_text(line), width)[:1]]
        below += self._optional("  ·  ".join(view.words[-40:]), "green", width, 2)
        below += self._optional("" if view.scores or light else company(view), "green", width, 2)
        below += self._optional(" · ".join(view.rules), "dim", width, 1)
        scores = self._scores(view.scores, width)
        room = height - len(top) - len(detail) - len(below) - len(scores)
        tiles = [
            CardFace(it.title, lines=(("", it.line), ("", it.length), ("", it.players))) for it in view.tiles
        ]
        cards = self._cards(view.cards or tiles, width, room - 2)
        room -= len(cards)
        turn = self._large(view.turn, "bold bright_cyan", width, room // 2 if view.headline else room)
        headline = self._large(view.headline, "bold bright_yellow", width, room - len(turn))
        gap: Rows = [[]] if room - len(turn) - len(headline) > 0 else []
        middle = headline + detail + gap + turn + cards + below
        return self._fill(
            top + self._centred(middle, height - len(top) - len(scores)) + scores, width, height
        )

    def _secret(self, view: View, width: int, height: int) -> Rows:
        warning = " ".join(filter(None, (self._labels["secret"], view.turn)))
        top = self._rows(_text(view.title if is_alone(view) else warning, "bold white on magenta"), width)
        top += self._optional(view.recording, _RECORDING, width, 1)
        top += self._optional(view.notice, "bold black on yellow", width, 1)
        top += self._optional(
            " · ".join(filter(None, (view.headline, view.detail))), "bold bright_yellow", width, 2
        )
        top += self._rows(Group(*map(self._card_in_brief, view.cards)), width)[: height // 3]
        foot = self._rows(self._hourglass(view.hourglass, width), width) if view.hourglass else []
        foot += self._scores(view.scores, width)[:1] + self._optional(view.caption, "italic", width, 2)
        # Ordinary letters: large ones could be read from across the table.
        cards = self._cards(view.secrets, width, height - len(top) - len(foot))
        return self._fill(top + self._centred(cards, height - len(top) - len(foot)) + foot, width, height)

    def _foot(self, view: View, note: str, width: int) -> Rows:
        heard = f"{self._labels['heard']}: {view.heard}" if view.heard else ""
        # These rows are kept even when empty, so that the large letters do not jump.
        caption = self._optional(view.caption, "italic", width, 4)
        return (
            self._fill(caption, width, max(2, len(caption)))
            + self._fill(self._optional(heard, "dim", width, 1), width, 1)
            + self._optional(note, "yellow", width, 2)
        )

    def _large(self, text: str, style: str, width: int, height: int) -> Rows:
        rows = big_text(printable(text)[:200], width - 2, height)
        if rows is None:
            return self._optional(text, style, width, max(1, height))
        return self._rows(Text("\n".join(row.center(width) for row in rows), style, no_wrap=True), width)

    def _scores(self, scores: Sequence[Score], width: int) -> Rows:
        lines: list[Text] = []
        for score in scores:
            chip = Text(
                f" {printable(score.name)[:24]} {score.points} ", "bold reverse" if score.active else "bold"
            )
            if not lines or lines[-1].cell_len + chip.cell_len + 1 > width:
                lines.append(Text(justify="center"))
            lines[-1].append(" ").append(chip)
        return self._rows(Group(*lines), width)

    def _cards(self, cards: Sequence[CardFace], width: int, height: int) -> Rows:
        """Framed side by side where there is room, else as a list."""
        if not cards:
            return []
        across = max(1, min(len(cards), width // _MIN_CARD_WIDTH))
        grid = Table.grid(expand=True)
        for _ in range(across):
            grid.add_column(ratio=1)
        for start in range(0, len(cards), across):
            grid.add_row(*map(self._card, cards[start : start + across]))
        framed = self._rows(grid, width)
        if len(framed) <= height:
            return framed
        return self._rows(Group(*map(self._card_in_brief, cards)), width)[: max(0, height)]

    def _card_in_brief(self, card: CardFace) -> Text:
        return Text.assemble(
            (printable(card.title), "bold red" if card.red else "bold magenta"),
            (f" ({printable(card.tag)}) " if card.tag else " ", "dim"),
            printable(known_lines(card)),
        )

    def _card(self, card: CardFace) -> Panel:
        lines = [
            Text.assemble((f"{printable(label)} ", "dim"), printable(text), justify="center")
            for label, text in card.lines
        ]
        return Panel(
            Group(_text(card.title, "bold"), *lines),
            box.HEAVY if card.red else box.ROUNDED,
            title=Text(printable(card.tag)) if card.tag else None,
            border_style="red" if card.red else "magenta",
            padding=0,
        )

    def _hourglass(self, hourglass: Hourglass, width: int) -> Text:
        length = max(1, width - 12)
        sand = max(0, min(length, round(length * hourglass.seconds_left / max(1, hourglass.seconds))))
        style = "bold red" if hourglass.seconds_left <= 10 else "bold yellow"
        return Text(f"{hourglass.seconds_left:>4} s {'█' * sand}{'░' * (length - sand)}", style)

    def _pulse(self, pulse: Pulse) -> Text:
        reading = f"{'♥ ' * pulse.needle}?" if pulse.value is None else f"{'♥ ' * pulse.value}{pulse.value}"
        return _text(f"{pulse.couple}: {reading}", "bold bright_red")

    def _optional(self, text: str, style: str, width: int, last: int) -> Rows:
        return self._rows(_text(text, style), width)[-last:] if text else []

    def _rows(self, content: RenderableType, width: int) -> Rows:
        return self._console.render_lines(content, self._console.options.update_width(width))

    def _ansi(self, rows: Rows) -> list[str]:
        drawn = []
        for row in rows:
            with self._console.capture() as captured:
                self._console.print(Segments(row), end="", crop=False)
            drawn.append(captured.get())
        return drawn

    @staticmethod
    def _centred(rows: Rows, height: int) -> Rows:
        spare = max(0, height - len(rows))
        return [[]] * (spare // 2) + rows + [[]] * (spare - spare // 2)

    @staticmethod
    def _fill(rows: Rows, width: int, height: int) -> Rows:
        return Segment.set_shape(rows[: max(0, height)], width, max(0, height))
