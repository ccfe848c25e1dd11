from hypothesis import given
from hypothesis import strategies as st

from host.voice.sentences import LONGEST_LINE, pieces, plain_text


def texts(line):
    return [text for text, _ in pieces(line)]


def test_a_line_is_cut_into_sentences():
    assert texts('Boom! Ann said "cart." Who is next?') == ["Boom!", 'Ann said "cart."', "Who is next?"]


def test_titles_initials_and_ordinals_end_no_sentence():
    assert texts("Dr. J. Smith kam am 3. Mai.") == ["Dr. J. Smith kam am 3. Mai."]


def test_a_long_first_sentence_starts_with_a_short_piece():
    line = "Meet Angela, nineteen, a hairdresser who lives for the disco. She is, in short, busy."
    assert texts(line) == [
        "Meet Angela,",
        "nineteen, a hairdresser who lives for the disco.",
        "She is, in short, busy.",
    ]


def test_a_long_sentence_after_a_short_one_is_cut_too():
    line = "Pulse 2! Hugo talks about melted cheese, Elizabeth about wigs."
    assert texts(line) == ["Pulse 2!", "Hugo talks about melted cheese,", "Elizabeth about wigs."]


def test_markup_of_every_voice_is_disarmed():
    assert plain_text("[[volm 0]] <volume level='0'/>Ann\x01\x00") == "volm 0 volume level='0'/ Ann"
    assert plain_text(" ... ") == ""


@given(st.text(max_size=LONGEST_LINE))
def test_pieces_are_short_and_lose_no_letter(line):
    assert all(0 < len(text) <= 240 for text in texts(line))
    assert "".join(texts(line)).replace(" ", "") == plain_text(line).replace(" ", "")
