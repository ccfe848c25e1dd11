"""Compiles to bytecode what the host imports, as the first start would. All of .venv takes far longer."""

import importlib
import pkgutil
import sys
from contextlib import suppress

import host

IMPORTED_LATE = ("aiohttp.web", "blessed", "onnxruntime", "pyttsx3", "unicode_rbnf")

if __name__ == "__main__":
    modules = [each.name for each in pkgutil.walk_packages(host.__path__, "host.")]
    for name in (*modules, *IMPORTED_LATE):
        with suppress(Exception):  # whoever needs it reports that
            if not name.endswith("__main__") and name not in sys.modules:
                importlib.import_module(name)
