"""Plays real games in Chromium and saves the pictures beside this file: python -m docs.images.screenshots"""

import io
import tempfile
from pathlib import Path

from PIL import Image

from testkit.browser import chromium
from testkit.hosted_game import HostedGame, make_a_move, next_task
from testkit.phone_sound import write_tape

HERE = Path(__file__).parent


def picture(device):
    device.page.wait_for_timeout(2000)  # the pieces hop to their spaces
    return Image.open(io.BytesIO(device.page.screenshot())).convert("RGB")


def save(name, *pictures):
    gap = 16
    sheet = Image.new("RGB", (sum(each.width + gap for each in pictures) - gap, pictures[0].height), "white")
    for index, each in enumerate(pictures):
        sheet.paste(each, (index * (each.width + gap), 0))
    sheet.quantize(256, kmeans=2).save(HERE / name, optimize=True)


def party(browser, folder):
    flags = "--teams Red=Ann+Bob,Blue=Cy+Di,Green=Eve+Finn --seed 5 --study 1 --fuse 1"
    with HostedGame(browser, folder, "play", "party", *flags.split()) as game:
        tv = game.tv()
        names = ["Ann", "Bob", "Cy", "Di", "Eve", "Finn"]
        phones = {name: game.phone(name) for name in names}
        solved = 0
        while True:
            task = next_task(game, tv, solved)
            game.until(lambda: tv.view["hourglass"] and tv.view["hourglass"]["seconds"] == 60)
            performer = tv.view["turn"]
            mate = phones[names[names.index(performer) ^ 1]]
            if solved >= 6 and all(score["points"] for score in tv.view["scores"]) and not task["open"]:
                break
            mate.write(task["term"])
            game.until(lambda: not tv.view["hourglass"] or tv.view["hourglass"]["seconds"] != 60)
            solved += 1
        for guess in ("a windmill?", "birthday cake"):
            mate.write(guess)
        game.until(lambda: tv.view["hourglass"]["seconds_left"] < 55)
        save("table.png", picture(tv))
        return picture(phones[performer]), picture(mate)


def punk(browser, folder):
    with HostedGame(browser, folder, "play", "punk", "--players", "Ann,Bob,Cy,Di", "--seed", "3") as game:
        tv = game.tv()
        phones = [game.phone(name) for name in ("Ann", "Bob", "Cy", "Di")]
        while not any(
            each["pulse"] >= 5 and each["rival_pulse"] < 5 for each in game.events("barometer")[1:]
        ):
            make_a_move(game, phones)
        game.until(lambda: [pulse["value"] is not None for pulse in tv.view["pulses"]] == [True, True])
        save("table-punk.png", picture(tv))
        return picture(next(phone for phone in phones if phone.frames[-1]["seat"] == tv.view["turn"]))


def bomb(folder):
    """Before the sound starts, while it ticks, and after the bang."""
    write_tape(folder / "silence.wav", [], lead=1, gap=0)
    flags = "--players Ann,Bob,Cy --task letters:ART:not-end --fuse 6 --input phone --voice none"
    with (
        chromium(folder / "silence.wav") as browser,
        HostedGame(browser, folder, "play", "bomb", *flags.split(), typed=False) as game,
    ):
        phone = game.bomb(viewport={"width": 340, "height": 600})
        pictures = [picture(phone)]
        phone.button("Start the sound").click()
        game.until(lambda: game.events("bomb_lit"))
        for word in ("carton", "artist"):
            game.type(word)
        pictures.append(picture(phone))
        game.until(lambda: game.events("bomb_exploded"))
        save("bomb.png", *pictures, picture(phone))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as top:
        one, other, third = (Path(tempfile.mkdtemp(dir=top)) for _ in range(3))
        bomb(third)
        with chromium() as browser:
            save("phone.png", *party(browser, one), punk(browser, other))
