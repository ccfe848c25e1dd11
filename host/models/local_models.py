"""Installs a model that the user already has, from a folder, a zip or a Piper .onnx file."""

import json
import re
import shutil
from pathlib import Path

from host.errors import HostError, explained
from host.models import store, store_worker
from host.models.catalogue import Kind, catalogue
from host.models.model_files import CONVERTED, checksum, find_model, read_manifest
from host.models.unpack import copy_folder, require_space, unpack_zip

_STAGING = "local-copy"  # the workspace in which a zip is opened, before its model has a name


def add(path: Path, name: str | None, lang: str) -> str:
    """Copies the model into the store and returns its name. `lang` serves if its files name none."""
    with explained(f"Cannot read {path}", "Check its permissions."):
        if not path.exists():
            raise HostError(f"{path} does not exist. Name a model's folder or zip.")
        path = path.absolute()
        if path.is_dir():
            kind, folder = find_model(path, str(path))
            real = folder.resolve()
            title = real.parent.name if real.name == "model" else real.name
            return _install(kind, folder, title, name, lang)
        if not path.is_file():
            raise HostError(f"{path} is not a file or a folder. Name a model's folder or zip.")
        if path.suffix == ".onnx":
            return _install("piper", path, path.stem, name, lang)
        path.open("rb").close()  # so that an unreadable zip is not blamed on the store's folder
        if name == _STAGING:
            raise HostError(f"The name {name} is reserved. Choose another.")
        with store.workspace(_STAGING) as work:
            unpack_zip(path, work / "zip")
            kind, folder = find_model(work / "zip", path.name)
            title = folder.name if folder.name not in {"zip", "model"} else path.stem
            return _install(kind, folder, title, name, lang)


def _install(kind: Kind, source: Path, title: str, name: str | None, lang: str) -> str:
    """`source` is the model's folder, or a voice's .onnx file."""
    if kind == "piper":
        source = next(source.glob("*.onnx")) if source.is_dir() else source
        title = source.stem
    name = name or _name_for(kind, source, title)
    entry = catalogue().get(name)
    if entry and entry.kind != kind:
        raise HostError(f"{name} is the name of a {entry.kind} model. Choose another with --name.")
    if not entry and not store.manifest_of(name) and store.folder_of(name).exists():
        raise HostError(f"{store.folder_of(name)} exists and is not ours to replace. Use --name.")
    languages = entry.languages if entry else _languages(kind, source, title) or (lang,)
    with store.workspace(name) as work:
        built = work / "built"
        if kind == "piper":
            _copy_voice(source, built)
        elif kind == "whisper" and not (source / CONVERTED).exists():
            store_worker.convert(name, source, built)
        else:
            copy_folder(source, built)
        store_worker.require_loading(name, kind, built)
        store.publish(name, built, work, kind, languages, "a local copy")
    return name


def _name_for(kind: Kind, source: Path, title: str) -> str:
    """The catalogue's name where this is one of its models, so that it need never be fetched."""
    for entry in catalogue().values():
        listed, weights = entry.files[-1], source / entry.files[-1].path
        is_alike = kind == entry.kind and weights.is_file() and weights.stat().st_size == listed.size
        if is_alike and checksum(weights) == listed.sha256:
            return entry.name
    rest = re.sub(rf"^{kind}([-_]model)?[-_]?", "", re.sub(r"[^A-Za-z0-9_.]+", "-", title)).strip("-.")
    return f"{kind}-{rest[:80] or 'own'}"


def _languages(kind: Kind, source: Path, title: str) -> tuple[str, ...]:
    known = sorted({lang for entry in catalogue().values() for lang in entry.languages})
    if manifest := read_manifest(source.parent if kind == "piper" else source):
        return manifest.languages
    if kind == "whisper":
        return ("en",) if _is_english_only(source) else tuple(known)
    if kind == "piper":
        try:
            return (str(json.loads(_config_of(source).read_bytes())["espeak"]["voice"]).split("-")[0],)
        except (OSError, ValueError, KeyError, TypeError):
            return ()  # loading it will tell what is wrong
    return tuple(lang for lang in known if lang in re.split(r"[\W_]+", title.lower()))


def _is_english_only(whisper: Path) -> bool:
    try:
        return json.loads((whisper / "generation_config.json").read_bytes())["is_multilingual"] is False
    except (OSError, ValueError, KeyError, TypeError):
        return False


def _copy_voice(weights: Path, target: Path) -> None:
    if not _config_of(weights).is_file():
        raise HostError(f"A Piper voice is two files. Put {_config_of(weights).name} beside {weights.name}.")
    require_space(target, weights.stat().st_size)
    for file in (weights, _config_of(weights)):
        shutil.copyfile(file, target / file.name)


def _config_of(weights: Path) -> Path:
    return weights.with_suffix(".onnx.json")
