"""What a recogniser is: it takes a request, which is plain data, and returns scored wordings."""

from dataclasses import dataclass, field
from typing import Literal, Protocol

from host.audio.samples import Samples
from host.hearing import Expectation, Transcript

# In the order in which they may run on one utterance. Every recogniser has "first". "follow" brings the
# sound so far while it is being spoken, so that "first" has little left to do. Its transcript is empty.
Stage = Literal["follow", "first", "second"]


@dataclass(frozen=True, eq=False)
class Transcribe:
    audio: Samples
    expectation: Expectation = field(default_factory=Expectation)
    stage: Stage = "first"


class Recogniser(Protocol):
    @property
    def lang(self) -> str: ...

    @property
    def stages(self) -> frozenset[Stage]: ...

    def transcribe(self, request: Transcribe) -> Transcript: ...
