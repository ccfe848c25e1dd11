"""Makes the built data when pip builds the project, and puts all data that the host reads into the wheel."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

sys.path.insert(0, str(Path(__file__).parent))
import built_data

SHIPPED = ("audio/cues", "grammars", "models", "words")


class Data(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        due = built_data.due()
        return [*self.config["builders-import"], *built_data.sources(due)] if due else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        built_data.build(built_data.due(), Path(sys.executable))
        if version == "editable":
            return
        for file in (file for folder in SHIPPED for file in (built_data.ROOT / folder).rglob("[!.]*")):
            if file.is_file() and file.parent.name != "examples":  # which only the training reads
                place = file.relative_to(built_data.ROOT).as_posix()
                build_data["force_include"][str(file)] = f"host/_data/{place}"
