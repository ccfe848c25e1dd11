"""Compiles the word lists when pip builds the project, and puts them into the wheel."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

sys.path.insert(0, str(Path(__file__).parent))
import word_lists


class WordLists(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        due = word_lists.due()
        return [*self.config["builders-import"], *word_lists.sources(due)] if due else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        word_lists.build(word_lists.due(), Path(sys.executable))
        if version != "editable":
            for file in word_lists.FOLDER.glob("*.tables"):
                build_data["force_include"][str(file)] = f"host/_data/words/{file.name}"
