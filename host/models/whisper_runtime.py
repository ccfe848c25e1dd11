"""Loads ONNX Runtime, which runs Whisper."""

import sys
from typing import Any

from host.errors import HostError

_VISUAL_CPP = "https://aka.ms/vs/17/release/vc_redist.x64.exe"


def load_onnxruntime() -> Any:
    try:
        import onnxruntime
    except (ImportError, OSError) as error:
        # Its Windows library links against msvcp140.dll, which neither Windows nor Python brings.
        if sys.platform == "win32" and not isinstance(error, ModuleNotFoundError):
            raise HostError(
                f"Whisper needs Microsoft's Visual C++ runtime. Install it from {_VISUAL_CPP}, "
                "or use --ears vosk."
            ) from error
        cause = " ".join(str(error).split())
        raise HostError(
            f"Whisper's library ONNX Runtime does not start ({cause}). "
            "Install party-host again, or use --ears vosk."
        ) from error
    onnxruntime.disable_telemetry_events()
    return onnxruntime
