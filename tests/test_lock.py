"""constraints.txt, and the bounds in pyproject.toml."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

ROOT = Path(__file__).resolve().parents[1]
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
PROJECT = PYPROJECT["project"]
EXTRAS = PROJECT["optional-dependencies"]
WANTED = [Requirement(line) for line in PROJECT["dependencies"] + EXTRAS["piper"] + EXTRAS["dev"]]
SYSTEMS = [
    ("linux", "Linux", "x86_64"),
    ("linux", "Linux", "aarch64"),
    ("darwin", "Darwin", "arm64"),
    ("darwin", "Darwin", "x86_64"),
    ("win32", "Windows", "AMD64"),
]


def pins():
    lines = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    return [Requirement(line) for line in lines if not line.startswith("#")]


def test_the_lock_holds_exact_versions_and_no_address():
    assert "://" not in (ROOT / "constraints.txt").read_text(encoding="utf-8")
    assert {tuple(bound.operator for bound in pin.specifier) for pin in pins()} == {("==",)}


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13"])
@pytest.mark.parametrize("system", SYSTEMS, ids=lambda system: "-".join(system[1:]))
def test_every_dependency_is_locked_once_within_its_bounds(system, python):
    markers = dict(zip(("sys_platform", "platform_system", "platform_machine"), system, strict=True))
    markers |= {"python_version": python, "python_full_version": f"{python}.0"}

    def that_apply(requirements):
        return [each for each in requirements if not each.marker or each.marker.evaluate(markers)]

    locked = that_apply(pins())
    for wanted in that_apply(WANTED):
        name = canonicalize_name(wanted.name)
        versions = [bound.version for pin in locked if pin.name == name for bound in pin.specifier]
        assert len(versions) == 1 and versions[0] in wanted.specifier, f"{wanted}: run scripts/lock.py"


def test_each_source_of_the_built_data_is_pinned_credited_and_no_need_of_the_product():
    notice = (ROOT / "NOTICE.txt").read_text(encoding="utf-8").lower()
    needed = {Requirement(line).name for line in PROJECT["dependencies"]}
    for recipe in PYPROJECT["tool"]["party-host"]["built"].values():
        for name, version in (source.split("==") for source in recipe["sources"]):
            assert version and name in notice and name not in needed


def test_intel_macs_get_a_cryptography_that_is_still_built_for_them():
    mac = {"sys_platform": "darwin", "platform_machine": "x86_64", "python_full_version": "3.13.0"}
    (pin,) = [pin for pin in pins() if pin.name == "cryptography" and pin.marker.evaluate(mac)]
    assert all(Version(bound.version).major < 49 for bound in pin.specifier)


@pytest.mark.parametrize(("name", "version"), [("hassil", "3.0.1"), ("onnxruntime", "1.29.0")])
def test_a_version_that_fails_or_was_never_read_is_ruled_out(name, version):
    assert any(version not in each.specifier for each in WANTED if each.name == name)
