"""Stand-in recognisers, and a way to let a table hear a recording through a real one."""

from host.audio.samples import RATE
from host.hearing import Certainty, Hypothesis, Transcript
from host.recognition.offline import cut_recording, hear_utterances


def says(text, log_probability=-0.5):
    return Transcript((Hypothesis(text, log_probability),))


def sure(transcript):
    return Certainty.SURE


class Counts:
    """Numbers the utterances, and notes the length of each."""

    lang, stages = "en", frozenset({"first"})

    def __init__(self):
        self.seconds = []
        self.error = None

    def transcribe(self, request):
        if self.error:
            raise self.error
        self.seconds.append(len(request.audio) / RATE)
        return says(f"utterance {len(self.seconds)}", 0.0)


def heard_at(table, recogniser, sound):
    """What is heard in a recording while the table's conversation stands still."""
    expectation = table.conversation.expectation()
    utterances = cut_recording([sound], expectation)
    return list(hear_utterances(recogniser, utterances, expectation, table.conversation.certainty))


def command_in(table, heard):
    """What the table's host would obey. An offered answer is no command."""
    outcome, best = table.conversation.interpreter.decide(heard)
    return best.commands[-1] if outcome == "obey" and best.intent != "offer" else None
