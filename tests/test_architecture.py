"""The layout: what may import what, and how large a folder may be. docs/architecture.md gives the reasons."""

import ast
import dataclasses
import graphlib
from collections import Counter
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import get_args, get_origin, get_type_hints

import pytest

from host import hearing
from host.recognition.recogniser import Transcribe

ROOT = Path(__file__).parents[1]
MAY_IMPORT = {
    "errors": "",
    "files": "errors",
    "paths": "",
    "hearing": "",
    "views": "",
    "worker": "",
    "engine": "",
    "languages": "errors files paths",
    "lexicon": "errors files paths worker languages",
    "audio": "errors files paths hearing worker",
    "models": "errors files paths worker",
    "recognition": "errors files paths hearing worker audio models lexicon",
    "voice": "errors files paths worker audio models",
    "understanding": "files paths hearing languages lexicon",
    "judge": "errors files paths hearing engine languages lexicon",
    "decks": "errors files paths engine languages lexicon judge",
    "screens": "errors files paths views engine decks",
    "dialogue": "errors hearing views engine languages lexicon understanding judge decks",
    "games": "errors files paths hearing views engine languages lexicon understanding judge decks dialogue",
    "runtime": "errors files paths worker hearing views engine languages audio models recognition voice "
    "decks dialogue games screens",
    "cli": "errors files paths worker hearing engine languages audio models recognition judge decks dialogue "
    "screens games runtime",
    "__main__": "cli",
}
# A child process that proves a fetched model by loading it. It stands above both packages.
MODEL_CHECK = "host.models.store_worker"
MOST_MODULES = 15
THE_WORLD = {"os", "pathlib", "time", "datetime", "socket", "subprocess", "threading", "sounddevice"}


@cache
def modules(top):
    """Each module's syntax tree, by its dotted name."""
    return {
        ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
            file.read_text(encoding="utf-8")
        )
        for file in (ROOT / top).rglob("*.py")
    }


def imports(tree):
    """Those inside functions and under TYPE_CHECKING too."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"the import of {node.module} is relative"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def imported_by(package):
    trees = modules(package.partition(".")[0])
    return {
        (module, name)
        for module, tree in trees.items()
        if f"{module}.".startswith(f"{package}.")
        for name in imports(tree)
    }


def top_names(package):
    return {name.partition(".")[0] for _, name in imported_by(package)}


def test_every_package_has_a_rule():
    assert {name.split(".")[1] for name in modules("host") if name != "host"} == set(MAY_IMPORT)


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_a_package_imports_only_what_it_may(package):
    allowed = {package, *MAY_IMPORT[package].split()}
    assert not [
        (module, name)
        for module, name in imported_by(f"host.{package}")
        if name.startswith("host.")
        and name.split(".")[1] not in allowed
        and not (module == MODEL_CHECK and name.startswith("host.recognition."))
    ]


def test_the_rules_form_layers():
    assert list(
        graphlib.TopologicalSorter({it: may.split() for it, may in MAY_IMPORT.items()}).static_order()
    )


def test_no_modules_import_each_other_in_a_cycle():
    known = modules("host")
    graph = {
        module: {name if name in known else name.rpartition(".")[0] for name in imports(tree)} & set(known)
        for module, tree in known.items()
    }
    assert set(graphlib.TopologicalSorter(graph).static_order()) == set(known)


def test_a_folder_holds_few_modules():
    """A command's module is found by the command's name, so those are not counted."""
    commands = {
        name
        for name, tree in modules("host").items()
        if name.startswith("host.cli.") and {"configure", "run"} <= set(defined_in(tree))
    }
    sizes = Counter(
        file.parent
        for file in (ROOT / "host").rglob("*.py")
        if file.stem != "__init__" and f"host.{file.parent.name}.{file.stem}" not in commands
    )
    assert not {folder: size for folder, size in sizes.items() if size > MOST_MODULES}


def defined_in(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name


@pytest.mark.parametrize("name", ["RATE", "Samples"])
def test_sound_is_defined_once(name):
    trees = (
        modules("host") | modules("testkit") | modules("benchmarks") | modules("training") | modules("audio")
    )
    assert [module for module, tree in trees.items() if name in defined_in(tree)] == ["host.audio.samples"]


@pytest.mark.parametrize(
    ("package", "barred"),
    [
        ("host", {"torch", "tests", "benchmarks", "testkit"}),
        ("testkit", {"tests", "benchmarks"}),
        ("tests", {"tests", "benchmarks"}),
        ("benchmarks", {"tests"}),
        ("host.engine", THE_WORLD),
        ("host.dialogue", THE_WORLD - {"pathlib"}),  # it runs on the injected clock
        ("host.games", THE_WORLD),
    ],
)
def test_a_package_keeps_away_from(package, barred):
    assert top_names(package) and not top_names(package) & barred


def test_the_tests_mirror_the_packages():
    assert {file.parent.name for file in (ROOT / "tests").glob("*/test_*.py")} <= set(MAY_IMPORT)


def holds_code(annotation):
    return (get_origin(annotation) or annotation) is Callable or any(map(holds_code, get_args(annotation)))


def test_the_messages_of_hearing_are_frozen_and_hold_no_code():
    assert holds_code(Callable[[str], bool] | None)
    messages = [Transcribe, *(it for it in vars(hearing).values() if isinstance(it, type))]
    messages = list(filter(dataclasses.is_dataclass, messages))
    assert {hearing.Expectation, hearing.Heard} < set(messages)
    for message in messages:
        assert message.__dataclass_params__.frozen
        assert not any(map(holds_code, get_type_hints(message).values())), message
