"""The decisions of ./run and ./check, with stand-ins for Python, uv and the package manager."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import uv

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins are those of Debian")

ROOT = Path(__file__).resolve().parents[1]
TOOLS = ["bash", "cat", "cp", "dirname", "env", "mkdir", "readlink"]
STAND_INS = {
    # It hands the set-up itself to the real Python, and acts as the Python in .venv.
    "python3": f"""
        case "$*" in *launch.py* | *version_info*) exec "{sys.executable}" "$@" ;; esac
        echo "python $*" >>"$CALLS"
        case "$*" in
            *--target*) ;;
            *"uv pip install"*)
                if [ -n "$FAULT" ]; then echo "$FAULT"; exit 1; fi
                cp "$PATH/product" "${{0%/*}}/party-host" ;;
            *host.lexicon.build* | *copyfile*) for file; do :; done; : >"$file" ;;
            *data_dir*) exit "${{NEVER_PLAYED:-1}}" ;;
            *has_microphone*) exit "${{MICROPHONE_STATUS:-0}}" ;;
            *"-m mypy"*) exit "${{MYPY_STATUS:-0}}" ;;
        esac""",
    "uv": f'echo "uv $*" >>"$CALLS"; echo "{sys.executable}"',
    "product": 'echo "host $*" >>"$CALLS"; printf "[%s]" "$PWD" "$@"; [ -t 0 ] || cat; exit "${STATUS:-0}"',
    "ldconfig": "echo libportaudio.so.2 libatomic.so.1",
    "sudo": "exit 1",
    "apt-get": "exit 1",
    "espeak-ng": "",
}
# A build back end that needs no download: the project's wheel lies ready.
BACK_END = """
import shutil
def build_editable(folder, *_, **__):
    shutil.copy("party_host-1-py3-none-any.whl", folder)
    return "party_host-1-py3-none-any.whl"
"""


@pytest.fixture
def clone(tmp_path):
    folder = tmp_path / "Jürgen's clone"
    shutil.copytree(ROOT / "scripts", folder / "scripts")
    for name in ("host/lexicon", "models"):
        (folder / name).mkdir(parents=True)
    (folder / "host/lexicon/tables.py").touch()
    for name in ("run", "check", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, folder)
    (tmp_path / "bin").mkdir()
    for tool in TOOLS:
        (tmp_path / "bin" / tool).symlink_to(shutil.which(tool))
    for name, body in STAND_INS.items():
        (tmp_path / "bin" / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / "bin" / name).chmod(0o755)
    (folder / ".venv/bin").mkdir(parents=True)
    shutil.copy(tmp_path / "bin/python3", folder / ".venv/bin/python")
    return folder


def environment(clone):
    return {"PATH": str(clone.parent / "bin"), "CALLS": str(clone.parent / "calls")}


def run(clone, *args, script="run", typed="", **settings):
    env = environment(clone) | settings
    command = [clone / script, *args]
    return subprocess.run(command, cwd=clone.parent, env=env, input=typed, capture_output=True, text=True)


def calls(clone, text):
    return (clone.parent / "calls").read_text().count(text)


def change(file):
    file.write_bytes(file.read_bytes() + b"# changed\n")


def test_the_product_gets_the_folder_arguments_input_and_output_to_itself(clone):
    done = run(clone, "judge", "two words", typed="carton\n", STATUS="7")
    assert (done.stdout, done.returncode) == (f"[{clone.parent}][judge][two words]carton\n", 7)
    assert "Installing" in done.stderr


@pytest.mark.parametrize("changed", ["pyproject.toml", "constraints.txt"])
def test_it_installs_once_and_again_when_the_project_changes(clone, changed):
    run(clone, "tasks")
    assert run(clone, "tasks").stderr == ""
    assert calls(clone, "--editable") == 1
    change(clone / changed)
    run(clone, "tasks")
    assert calls(clone, "--editable") == 2


def test_a_failed_install_stops_the_first_run_but_not_a_later_one(clone):
    first = run(clone, "tasks", FAULT="No space left on device")
    assert (first.returncode, first.stdout) == (1, "")
    assert first.stderr.endswith("Installing failed:\nNo space left on device\n")
    run(clone, "tasks")
    change(clone / "pyproject.toml")
    assert run(clone, "tasks", FAULT="No route to host").stdout.endswith("[tasks]")


def test_without_a_microphone_it_says_so_and_plays_the_demo(clone):
    done = run(clone, MICROPHONE_STATUS="3")
    assert done.stdout.endswith("[demo][bomb]") and "No microphone" in done.stderr
    assert run(clone).stdout == f"[{clone.parent}]"


def test_what_it_cannot_install_comes_with_the_command_to_type(clone):
    (clone.parent / "bin" / "espeak-ng").unlink()
    done = run(clone, "tasks")
    assert "apt-get install" in done.stderr and done.stderr.endswith(" espeak-ng\n")
    assert ("type: sudo " in done.stderr) == (os.geteuid() != 0)
    assert done.stdout.endswith("[tasks]")


def test_an_extra_is_installed_by_its_name_and_kept_in_step(clone):
    assert run(clone, "install", "piper").returncode == 0
    change(clone / "constraints.txt")
    run(clone, "tasks")
    assert calls(clone, "--editable .[piper]") == 2
    unknown = run(clone, "install", "pipper")
    assert unknown.returncode == 2 and "dev, piper" in unknown.stderr


def test_without_python_it_says_which_is_needed(clone):
    shutil.rmtree(clone / ".venv")
    (clone.parent / "bin" / "uv").unlink()
    (clone.parent / "bin" / "python3").unlink()
    done = run(clone, "tasks")
    assert done.returncode == 1 and "Python 3.11" in done.stderr and done.stderr.count("\n") == 1


def test_piper_is_left_to_the_running_host_which_adds_it_with_the_rest(clone):
    def installer():
        return run(clone, "play").stdout.partition("\n")[0]

    def add(**settings):
        command = [sys.executable, clone / "scripts/launch.py", "add", "piper"]
        return subprocess.run(command, env=environment(clone) | settings, capture_output=True).returncode

    (clone.parent / "bin/product").write_text('#!/bin/sh\necho "$PARTY_HOST_INSTALLER"\n')
    assert installer() == str(clone / "scripts/launch.py") and not calls(clone, "piper-tts")
    assert add(FAULT="No route to host") == 1 and installer()
    assert add() == add() == 0 and not installer()
    assert calls(clone, "--constraint constraints.txt piper-tts") == 1 and calls(clone, "--editable") == 1
    assert len(word_lists(clone)) == 4 and calls(clone, " fpdf2")


def word_lists(clone):
    return sorted(file.stem for file in clone.glob("words/*.tables"))


@pytest.mark.parametrize(("args", "locale"), [(("--lang", "de"), "C"), (("play", "bomb"), "de_AT.UTF-8")])
def test_a_first_game_waits_only_for_its_own_language_packages_and_model(clone, args, locale):
    assert "3 of 3 done" in run(clone, *args, LANG=locale).stderr
    assert word_lists(clone) == ["first_names", "words_de"] and not calls(clone, "gruut-lang-en")
    assert calls(clone, "--excludes") == calls(clone, "host models fetch") == 1 and not calls(clone, "fpdf2")


def test_a_first_typed_game_fetches_no_model_and_another_command_completes_the_set_up(clone):
    run(clone, "--type")
    assert not calls(clone, "models fetch") and "words_de" not in word_lists(clone)
    run(clone, "print", "terms")
    assert len(word_lists(clone)) == calls(clone, "host.lexicon.build") == 4
    assert calls(clone, "constraints.txt --editable .\n") == 1


def test_a_second_game_does_not_wait_for_the_rest(clone):
    run(clone, "--type")
    assert run(clone, "--type").stderr == ""
    run(clone, "install")  # which takes turns with the one in the background
    assert len(word_lists(clone)) == calls(clone, "host.lexicon.build") == 4


def test_whoever_has_played_before_gets_vosk_at_once(clone):
    run(clone, "play", "bomb", NEVER_PLAYED="0")
    assert calls(clone, " vosk") == 1 and not calls(clone, "models fetch")


def test_the_word_lists_are_compiled_again_when_their_code_changes_or_one_is_deleted(clone):
    run(clone, "tasks")
    (clone / "words/words_de.tables").unlink()
    run(clone, "tasks")
    assert calls(clone, "host.lexicon.build") == 5
    change(clone / "host/lexicon/tables.py")
    run(clone, "tasks")
    assert calls(clone, "host.lexicon.build") == 9 and calls(clone, "--editable") == 1


def test_check_runs_every_step_and_fails_if_one_does(clone):
    assert run(clone, script="check").returncode == 0
    done = run(clone, script="check", MYPY_STATUS="1")
    assert done.returncode == 1 and done.stderr.endswith("Failed: mypy\n")
    assert [calls(clone, step) for step in ("ruff check", "ruff format --check", "-m pytest")] == [2, 2, 2]


def test_an_environment_from_an_earlier_release_is_updated_in_place_with_its_extras(clone):
    (clone / ".venv/party-host").mkdir()
    shutil.copy(clone.parent / "bin" / "product", clone / ".venv/bin/party-host")
    for stamp in ("installed-core", "installed-piper", "offered-piper"):
        (clone / ".venv/party-host" / stamp).write_text(f"{clone} 1234 5678\n")
    assert run(clone, "tasks").stdout.endswith("[tasks]")
    assert calls(clone, "--constraint constraints.txt --editable .[piper]") == 1
    assert (clone / ".venv/party-host/offered-piper").exists()


def write_wheel(folder, name, version, code, requires="", script=""):
    info = f"{name}-{version}.dist-info"
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", code)
        wheel.writestr(
            f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{requires}"
        )
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{info}/entry_points.txt", f"[console_scripts]\n{script}\n")
        wheel.writestr(f"{info}/RECORD", "")


def test_with_only_a_python_from_uv_the_real_installers_follow_the_lock_and_pips_settings(clone):
    shutil.rmtree(clone / ".venv")
    (clone.parent / "bin" / "python3").unlink()
    wheels = clone.parent / "wheels"
    wheels.mkdir()
    write_wheel(wheels, "uv", 1, f"import os, sys\nos.execv({uv.find_uv_bin()!r}, sys.argv)")
    for version in (1, 3):
        write_wheel(wheels, "dice", version, f"VERSION = {version}")
    code = "import dice\ndef main(): print(dice.VERSION)"
    write_wheel(clone, "party_host", 1, code, "Requires-Dist: dice\n", "party-host = party_host:main")
    (clone / "back_end.py").write_text(BACK_END)
    (clone / "pyproject.toml").write_text(
        '[build-system]\nrequires = []\nbuild-backend = "back_end"\nbackend-path = ["."]\n'
    )
    settings = {"PIP_NO_INDEX": "1", "PIP_CONFIG_FILE": os.devnull, "PIP_FIND_LINKS": f"/gone {wheels}"}
    settings |= {"UV_REQUIRE_HASHES": "1"}  # meant for another project

    (clone / "constraints.txt").write_text("uv==1\ndice==2\n")
    failed = run(clone, "tasks", **settings)
    assert failed.returncode == 1 and "dice==2" in failed.stderr

    (clone / "constraints.txt").write_text("uv==1\ndice==1\n")
    done = run(clone, "tasks", **settings)
    assert done.stdout == "1\n", done.stderr
    assert next(clone.glob(".venv/lib/*/site-packages/dice-*/INSTALLER")).read_text().strip() == "uv"
    assert calls(clone, "uv run") == 1


def test_pip_fetches_the_locked_uv_and_never_reads_the_lock(clone):
    run(clone, "tasks")
    (fetch,) = [
        call for call in (clone.parent / "calls").read_text().splitlines() if "-m pip install" in call
    ]
    assert "constraint" not in fetch
    assert f"\n{fetch.split()[-1]} ;" in (clone / "constraints.txt").read_text() and " uv==" in fetch
