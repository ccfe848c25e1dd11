"""`python -m host.lexicon.build NAME FILE` writes the `tables` of the module NAME."""

import gc
import sys
from importlib import import_module
from pathlib import Path

from host.files import write_file
from host.lexicon.tables import pack

if __name__ == "__main__":
    gc.disable()  # millions of small objects and no cycles: collecting only costs time
    name, file = sys.argv[1:]
    write_file(Path(file), pack(import_module(f"{__package__}.{name}").tables()))
