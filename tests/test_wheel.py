import os
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PLACES = {
    "grammars": "host/_data/grammars",
    "models": "host/_data/models",
    "audio/cues": "host/_data/audio/cues",
    "words": "host/_data/words",
    "host": "host",
}


def test_the_wheel_carries_all_data_and_finds_it_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        packed = set(wheel.namelist())
        wheel.extractall(tmp_path / "site")

    for folder, place in PLACES.items():
        wanted = {
            f"{place}/{file.relative_to(ROOT / folder).as_posix()}"
            for file in (ROOT / folder).rglob("*")
            if file.is_file()
            and file.suffix != ".pyc"
            and not file.name.startswith(".")
            and file.parent.name not in ("build", "examples")
        }
        assert wanted, folder
        assert wanted - packed == set()
    licences = {name.rpartition("/")[2] for name in packed if ".dist-info/licenses/" in name}
    assert licences == {"LICENSE", "NOTICE.txt"}

    probe = "from host.paths import shipped; print(shipped('models/catalogue.toml').resolve(strict=True))"
    probe += "; from host.lexicon.dictionary import open_lexicon; assert open_lexicon('de').knows('karte')"
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    found = subprocess.check_output([sys.executable, "-c", probe], cwd=tmp_path, env=environment, text=True)
    assert Path(found.strip()).is_relative_to(tmp_path.resolve())
