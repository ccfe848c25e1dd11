"""Check libraries, models, devices and the room, and say what to improve."""

import argparse
from functools import partial


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--input", metavar="DEVICE", help="the microphone, by name or number")
    parser.add_argument("--output", metavar="DEVICE", help="the loudspeaker, by name or number")
    parser.add_argument("--voice", choices=("system", "piper", "none"), help="the host's voice")
    parser.add_argument("--ears", choices=("whisper", "vosk"), help="the recogniser")
    parser.add_argument("--model", help="the recogniser's model, by name or folder")


def run(args: argparse.Namespace) -> int:
    """Exits with 1 if something prevents play by voice."""
    from host.recognition.selection import select
    from host.runtime.doctor.checkup import Checkup
    from host.runtime.settings import PHONE

    checkup = Checkup(args.lang, partial(print, flush=True))
    checkup.libraries()
    checkup.models()
    voice = checkup.voice(args.voice)
    try:
        if args.input == PHONE:
            checkup.skip_devices()
        elif checkup.devices(args.input, args.output):
            checkup.room(partial(select, args.ears, args.lang, args.model), voice, args.input, args.output)
    finally:
        if voice:
            voice.close()
    checkup.conclude()
    return 1 if checkup.problems else 0
