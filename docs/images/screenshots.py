"""Plays real games in Chromium and saves the pictures beside this file: python -m docs.images.screenshots"""

import io
import os
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from PIL import Image

from host.decks.tasks import parse_task
from host.engine.setup import Setup
from host.games import game_for
from host.runtime.evening import Plan
from host.screens.web.server import PhoneServer
from host.views import NEWCOMER, TABLE
from testkit.browser import TV, Device, chromium
from testkit.hosted_game import HostedGame
from testkit.phone_sound import write_tape
from testkit.table import FakeTable, start

HERE = Path(__file__).parent
NAMES = ("Ann", "Bob", "Cy", "Di", "Eve", "Finn")
SMALL_PHONE = {"width": 360, "height": 640}
FRAME_MS = 80
# Animations stand still and are wound on by hand, so a slow computer makes the same film.
WIND_ON = """(ms) => document.getAnimations().forEach((it) => {
  it.shown = it.shown === undefined ? 0 : it.shown + ms;
  it.pause();
  it.currentTime = it.shown;
})"""


def picture(device, wait=600):
    device.page.wait_for_timeout(wait)
    return Image.open(io.BytesIO(device.page.screenshot())).convert("RGB")


def save(name, *pictures):
    gap = 16
    sheet = Image.new("RGB", (sum(each.width + gap for each in pictures) - gap, pictures[0].height), "white")
    for index, each in enumerate(pictures):
        sheet.paste(each, (index * (each.width + gap), 0))
    sheet.quantize(256, Image.Quantize.FASTOCTREE, kmeans=2).save(HERE / name, optimize=True)


class Studio:
    """Shows a game that runs on a virtual clock."""

    def __init__(self, browser, server):
        self._browser, self._server = browser, server

    def still(self, view, seat=TABLE):
        self._server.publish({seat: view})
        if seat == TABLE:
            device = Device(self._browser, self._server.table_url, TV)
        else:
            device = Device(self._browser, self._server.url, viewport=SMALL_PHONE).sit(seat)
        with closing(device.context):
            return picture(device, 1200)

    def film(self, name, shots):
        """Each shot is a view, the seconds that it moves, and the seconds that its last frame stays."""
        tv = Device(self._browser, self._server.table_url, TV, reduced_motion="no-preference")
        frames, durations = [], []
        for view, moving, staying in shots:
            self._server.publish({TABLE: view})
            tv.page.wait_for_timeout(150 if frames else 1000)
            for _ in range(round(moving * 1000 / FRAME_MS)):
                tv.page.evaluate(WIND_ON, FRAME_MS)
                frames.append(picture(tv, 0).resize((720, 405), Image.Resampling.LANCZOS))
                durations.append(FRAME_MS)
            durations[-1] += round(staying * 1000)
        tv.context.close()
        frames[0].save(HERE / name, save_all=True, append_images=frames[1:], duration=durations, quality=45)


def seated(game, names=NAMES, **options):
    table = start(game, *names, secrets="phones", seated=names, line_seconds=1, **options)
    while not table.view().scores:
        table.wait(10)
        table.tap(names[0], "next")
    return table


def play_until(table, condition):
    random, actor = Random(1), game_for(table.scene.setup).actor
    while not condition(view := table.view()):
        assert not table.scene.winners
        if not (view.spotlight or table.evening.emcee.speaking) and (line := actor(table.scene, random)):
            table.say(line[1])
        table.wait(0.5)
    return view


def menu(studio):
    table = FakeTable(Plan("menu", Setup("", "en", 1)))
    for name in NAMES:
        table.tap(name, NEWCOMER)
    save("menu.png", studio.still(table.view()))


def bomb(studio):
    """Returns the shots of a round, and the holder's phone."""
    table = seated("bomb", task=parse_task("letters:ART:not-end", "en"))
    table.wait_until(lambda: table.view().ticking)
    shots = [(table.view(), 0.1, 0.8)]
    for word in ("carton", "artist", "party"):
        table.say(word)
        table.wait(1)
        shots.append((table.view(), 0.5, 0.4))
    holder = table.view().turn
    phone = studio.still(table.view(holder), holder)
    table.wait_until(lambda: table.view().spotlight)
    table.wait(2)
    return [*shots, (table.view(), 1.5, 1.2)], phone


def party(studio):
    """Returns the performer's phone."""
    table = seated("party", teams=3, seed=5)

    def is_mid_game(view):
        return view.theme in ("draw", "mime") and all(score.points for score in view.scores)

    performer = play_until(table, lambda view: is_mid_game(view) and table.scene.step == "perform").turn
    for guess in ("a windmill?", "birthday cake"):
        table.wait(9)
        table.write(NAMES[NAMES.index(performer) ^ 1], guess)
    save("table.png", studio.still(table.view()))
    return studio.still(table.view(performer), performer)


def punk(studio):
    """Returns the shots of a measurement, and a phone with a hand to pick from."""
    table = seated("punk", NAMES[:4], seed=3)
    view = play_until(table, lambda view: len(view.cards) == 3 and any(it.points for it in view.scores))
    phone = studio.still(table.view(view.turn), view.turn)
    view = play_until(table, lambda view: len(view.cards) == 4)
    save("table-punk.png", studio.still(view))
    shots = [(play_until(table, lambda view: view.spotlight), 0.6, 0.2)]
    while shots[-1][0].pulses[0].value is None:
        table.wait_until(lambda: table.view().pulses != shots[-1][0].pulses)
        shots.append((table.view(), 0.65, 0.1))
    return [*shots, (table.view(), 0.1, 1.5)], phone


def phone_as_bomb(folder):
    """Before the sound starts, while it ticks, and after the bang."""
    write_tape(folder / "silence.wav", [], lead=1, gap=0)
    flags = "--players Ann,Bob,Cy --task letters:ART:not-end --fuse 8 --input phone --voice none"
    with (
        chromium(folder / "silence.wav") as browser,
        HostedGame(browser, folder, "play", "bomb", *flags.split(), typed=False) as game,
    ):
        phone = game.bomb(viewport=SMALL_PHONE)
        pictures = [picture(phone, 2000)]
        phone.button("Start the sound").click()
        game.until(lambda: game.events("bomb_lit"))
        for word in ("carton", "artist"):
            game.type(word)
        pictures.append(picture(phone, 2000))
        game.until(lambda: game.events("bomb_exploded"))
        save("bomb.png", *pictures, picture(phone, 1600))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PARTY_HOST_DATA"] = folder
        with chromium() as browser, closing(PhoneServer("en", port=0, host="127.0.0.1")) as server:
            server.start()
            studio = Studio(browser, server)
            menu(studio)
            (bang, holder), (measurement, hand) = bomb(studio), punk(studio)
            save("phone.png", holder, party(studio), hand)
            studio.film("show.webp", [*bang, *measurement])
        phone_as_bomb(Path(folder))
