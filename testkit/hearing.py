"""A stand-in recogniser, for the stages that combine several."""

from host.hearing import Hypothesis, Transcript


class Says:
    def __init__(self, text, log_probability=-0.5):
        self.transcript = Transcript((Hypothesis(text, log_probability),))

    def recognise(self, audio, focus):
        return self.transcript
