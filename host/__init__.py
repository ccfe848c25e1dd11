"""An offline voice host for party games."""

import os

# Libraries read these once, as they are imported. Every process of ours imports this package first.
os.environ.update(
    ORT_DISABLE_TELEMETRY="1",
    ORT_RUNNING_UNIT_TESTS="1",  # ONNX Runtime's Windows build traces to ETW, and reads only this one
    HF_HUB_DISABLE_TELEMETRY="1",
)
