import pytest

from host.decks.clients import builtin_clients
from host.hearing import Hypothesis, Transcript
from host.languages import CODES
from host.understanding.names.client_names import SURE, Names

TALK = {
    "en": "Really? | Sorry. | Come on. | Hang on. | Okay. | Thank you. | Maybe. | Oh dear. | Hurry up. | "
    "Brilliant. | What? | Pass the crisps. | Marry me. | Cheers. | Honestly. | I never liked Angela much",
    "de": "Echt? | Moment. | Komm schon. | Warte. | Okay. | Danke. | Vielleicht. | Oh je. | Beeil dich. | "
    "Prima. | Was? | Prost. | Immer. | Egal. | Na ja. | Ich mochte Angelika noch nie",
}


def everyone(lang):
    names = tuple(client.name for client in builtin_clients(lang))
    return Names(lang, names, names)


def heard(*texts):
    return Transcript(tuple(Hypothesis(text, -1.0 - place) for place, text in enumerate(texts)))


@pytest.mark.parametrize("lang", CODES)
def test_every_name_heard_plainly_is_sure(lang):
    names = everyone(lang)
    guesses = [names.guess(heard(f"{name}. {name}.")) for name in names.names]
    assert tuple(guess.name for guess in guesses if guess.belief >= SURE) == names.names


@pytest.mark.parametrize(
    ("lang", "texts", "name"),
    [
        ("en", ["I'll take Catherine"], "Katherine"),
        ("en", ["Rock sand.", "Roxanne."], "Roxanne"),
        ("de", ["Natasha."], "Natascha"),
        ("de", ["Ich nehme Thorsten"], "Torsten"),
    ],
)
def test_other_spellings_count(lang, texts, name):
    guess = everyone(lang).guess(heard(*texts))
    assert (guess.name, guess.belief >= SURE) == (name, True)


@pytest.mark.parametrize("lang", CODES)
def test_table_talk_plays_no_card(lang):
    guesses = {text: everyone(lang).guess(heard(text)) for text in TALK[lang].split(" | ")}
    assert [text for text, guess in guesses.items() if guess and guess.belief >= SURE] == []


def test_the_hand_settles_a_close_call():
    names = everyone("en").names
    assert Names("en", names, ("Pamela", "Elvis")).guess(heard("Angela", "Pamela")).name == "Pamela"
