"""`--record`: keeps each utterance's sound, and a script that plays the evening again."""

import contextlib
import io
import shlex
import shutil
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from host.errors import HostError, explained
from host.runtime import script
from host.screens.escaping import printable, warn

if TYPE_CHECKING:
    from host.recognition.listener import Report

SCRIPT = "script.txt"
SAVED_GAME = "saved-game.jsonl"
_LONGEST_PATH = 400  # characters, so that an @ line is not too long to be read


class EveningRecorder:
    """A folder that can no longer be written gives one warning, and play goes on."""

    def __init__(self, folder: Path, command: Sequence[str], resumed: Path | None = None) -> None:
        """`command` holds the arguments that play the script. `resumed` is the saved game that goes on."""
        self.note: Callable[[str], None] = warn
        self._folder = folder
        self._zero = self._written_at = self._now = 0.0
        self._sounds = 0
        self._seats: dict[str, str] = {}
        if printable(str(folder)) != str(folder) or len(str(folder)) > _LONGEST_PATH:
            raise HostError("A script cannot name this folder. Give --record a shorter, plainer name.")
        with explained(f"Cannot record into {folder}", "Choose another folder for --record."):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if any(folder.iterdir()):
                raise HostError(
                    f"{folder} is not empty. Give --record a new folder, so that nothing is lost."
                )
            if resumed:
                shutil.copyfile(resumed, folder / SAVED_GAME)
            self._file: io.TextIOBase | None = (folder / SCRIPT).open("x", encoding="utf-8")
        self._comments = [f"party-host {shlex.join(command)} < {shlex.quote(str(folder / SCRIPT))}"]
        if resumed:
            self._comments.append(f"COPY is a copy of {folder / SAVED_GAME}, since playing adds to it.")

    @property
    def is_on(self) -> bool:
        return self._file is not None

    def start(self, now: float, seed: int, is_paced: bool) -> None:
        self._zero, self._written_at, self._now = now, 0.0, now
        self._write(script.written(script.Start(script.FORMAT, seed, is_paced)))
        while self._comments:
            self._write(f"# {printable(self._comments.pop(0))}")

    def set_clock(self, now: float) -> None:
        self._now = now

    def keep(self, line: script.Mark | Path) -> None:
        self._write_time()
        self._write(script.written(line))

    def keep_seats(self, phones: dict[str, str]) -> None:
        if phones != self._seats:
            self._seats = phones
            self.keep(script.Seats(phones))

    def keep_sounds(self, reports: Iterable["Report"]) -> None:
        for utterance, origin, _ in reports if self.is_on else ():
            import soundfile

            from host.audio.samples import RATE

            self._sounds += 1
            path, sound = self._folder / f"{self._sounds:04}.flac", io.BytesIO()
            soundfile.write(sound, utterance.audio.clip(-1, 1), RATE, "PCM_24", format="FLAC")
            try:
                with path.open("xb") as file:
                    file.write(sound.getvalue())
            except OSError as error:
                self._give_up(error)
                return
            started, ended = (round(it - self._zero, 3) for it in (utterance.started, utterance.ended))
            self.keep(
                script.Cut(started, ended, origin.source, origin.seat, origin.private, utterance.amid_talk)
            )
            self.keep(path)

    def close(self) -> None:
        """A host that never began leaves its folder empty, for the next try."""
        if self._comments:
            self._stop()
            for name in (SCRIPT, SAVED_GAME):
                (self._folder / name).unlink(missing_ok=True)
        self._write_time()
        self._stop()

    def _write_time(self) -> None:
        if (seconds := round(self._now - self._zero, 3)) > self._written_at:
            self._written_at = seconds
            self._write(script.written(script.At(seconds)))

    def _write(self, line: str) -> None:
        try:
            if self._file:
                self._file.write(line + "\n")
                self._file.flush()
        except OSError as error:
            self._give_up(error)

    def _give_up(self, error: OSError) -> None:
        self._stop()
        self.note(f"Cannot record into {self._folder} ({error.strerror}). Play goes on unrecorded.")

    def _stop(self) -> None:
        file, self._file = self._file, None
        if file:
            with contextlib.suppress(OSError):
                file.close()
