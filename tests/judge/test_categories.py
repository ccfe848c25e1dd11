import pytest
from hypothesis import given
from hypothesis import strategies as st

from host.engine.cards import CategoryTask
from host.judge.categories.answer_lists import cards
from host.judge.categories.index import open_index
from host.judge.categories.membership import CategoryJudge, builtin_categories
from host.judge.referee import Referee
from host.languages import CODES
from testkit import answer_sets, category_cases


@pytest.mark.parametrize(
    ("lang", "category", "fit", "answers"),
    [
        ("en", "cold drink", "listed", "Cola, Fanta, iced tea, mineral water, iced coffee, 7up, a beer"),
        ("en", "cold drinks", "plausible", "cherry coke, glass of milk, peach iced tea"),
        ("en", "cold drink", "misfit", "hammer, straw, hot chocolate, hot milk, coffee, mulled wine"),
        ("en", "star sign", "listed", "Leo, PISCES, scorpio"),
        ("en", "star signs", "misfit", "dog, Orion, horoscope, big lion"),
        ("en", "animals", "listed", "howlermonkey, sea horse, wolves, geese"),
        ("en", "animal", "plausible", "grey wolf, greywolf, numbat, girafe"),
        ("en", "animal", "misfit", "hot dog, teddy bear, computer mouse, fishing, blackbean, you are a pig"),
        ("en", "pets", "misfit", "cage, vet, dog food, lion"),
        ("en", "foods", "misfit", "chef, plate, frying pan"),
        ("en", "food", "listed", "jellybeans, potatoes, courgette, zucchini"),
        ("en", "jobs", "plausible", "cartographer, tram conductor"),
        ("en", "countries", "listed", "the Netherlands, U.S.A., Côte d'Ivoire"),
        ("en", "girl's name", "plausible", "Agnieszka, Mary-Ellen"),
        ("en", "girl's name", "misfit", "Kevin, table, M"),
        ("en", "in winter", "plausible", "snow goggles, frozen lakeside"),
        ("en", "in winter", "misfit", "bikini, giraffe, democracy, summer holidays"),
        ("en", "something round", "plausible", "leather ball, velvet ball"),
        ("en", "round things", "misfit", "ladder, square table, table leg"),
        ("en", "things that fly", "misfit", "penguin, cow"),
        ("en", "type of cheese", "listed", "brie"),
        ("en", "kitchen items", "listed", "fridge"),
        # not in the deck
        ("en", "yellow fruit", "plausible", "banana"),
        ("en", "yellow fruit", "misfit", "hammer, Kevin"),
        ("en", "whale", "plausible", "orca, narwhal"),
        ("en", "whale", "misfit", "dog, hammer"),
        ("en", "things in a lighthouse", "plausible", "lamp, oil can"),
        ("en", "things in a lighthouse", "misfit", "quickly, the, blarth"),
        ("en", "ways to annoy a neighbour", "plausible", "drums, leaf blower"),
        ("en", "in a shop", "plausible", "till"),
        ("de", "Tiere", "listed", "Hunde, der Bär, Mäuse"),
        ("de", "Tier", "plausible", "Grauwolf, grauer Wolf"),
        ("de", "Tier", "misfit", "Hundeleine, Käfig, Schaukelpferd, Tisch"),
        ("de", "Beruf", "plausible", "Dachdeckerin, Hundefriseur"),
        ("de", "kaltes Getränk", "misfit", "Strohhalm, heiße Milch, Glühwein"),
        ("de", "im Winter", "misfit", "Bikini, Giraffe"),
        ("de", "Dinge im Leuchtturm", "plausible", "Lampe, Treppe"),
    ],
)
def test_fit(lang, category, fit, answers):
    judge = CategoryJudge(lang)
    found = {answer: judge.fit(CategoryTask(category), answer) for answer in answers.split(", ")}
    assert found == dict.fromkeys(found, fit)


@pytest.mark.parametrize(
    ("lang", "category", "right", "wrong"),
    [
        ("en", "family member", "great nephew, great grandson", "great idea"),
        ("en", "electrical appliance", "hi-fi", "hi there"),
        ("en", "girl's name", "Ellen, June, Oksana", "Pete, Kwame"),
        ("en", "boy's name", "Andy, Kwame, Jayden, Santiago, Przemysław", "Marie"),
        ("en", "weather", "raining, snowed", "fishing"),
        ("en", "hat", "top, bowler", "shoe"),
        ("en", "something to read", "Harry Potter", "banana"),
        ("en", "at Christmas", "candy", "surfboard"),
        ("en", "something that smells", "pancakes", "spoon"),
        ("en", "city", "Düsseldorf", "chisel"),
        ("en", "team sport", "rugby", "banana"),
        ("en", "season", "fall", "kangaroo"),
        ("en", "prime number", "seven, 13", "chisel"),
        ("en", "things you take to the beach", "towel", "chisel"),
        ("en", "film", "Shrek 2, Rocky II", "chisel 2"),
        ("en", "dog name", "Rex, Bella, poodle", "chisel"),
        ("en", "Taylor Swift song", "Cruel Summer", "banana"),
        ("en", "U.S. city", "Tulsa, Schenectady", "Tokyo, Busan"),
        ("en", "actress", "Meryl Streep, Jane Fonda", "Tom Hanks, Tom Selleck"),
        ("en", "airlines", "Lufthansa", "chisel"),
        ("de", "Stadt in Frankreich", "Lyon", "Busan, Köln"),
        ("de", "Tier", "Zwergesel", "Drahtesel, Wasserhahn"),
        ("de", "Stadt", "Bilbao, Perth", "Zitrone"),
        ("de", "Marke", "Gucci", "Huhn"),
        ("de", "Fahrzeug", "E-Auto", "E-Gitarre"),
        ("de", "Tier", "Loewe", "Muetze"),
        ("de", "Sportart", "Reitsport, Segelflugsport", "Sportwagen"),
        ("de", "Vogel", "Zilpzalp", "Animateur, Ansager"),
        ("de", "Krankheit", "Grippe", "Kugelschreiber"),
        ("de", "Wal", "Orca, Blauwal", "Zitrone"),
    ],
)
def test_typed_answers(lang, category, right, wrong):
    cases = [(CategoryTask(category), answer) for answer in f"{right}, {wrong}".split(", ")]
    assert [answer for _, answer in answer_sets.accepted(Referee(lang), cases)] == right.split(", ")


@pytest.mark.parametrize("lang", CODES)
def test_answers_that_were_written_apart_from_the_lists(lang):
    referee = Referee(lang)
    for name, scope, least, most in (
        ("deck", "kind", 0.96, 0.04),
        ("deck", "open", 0.95, 0.15),
        ("other", "", 0.92, 0.2),
    ):
        fitting, foreign = answer_sets.categories(lang, name, "tune", scope)
        assert len(answer_sets.accepted(referee, fitting)) >= least * len(fitting)
        assert len(answer_sets.accepted(referee, foreign)) <= most * len(foreign)


def test_a_users_answers_come_first_and_join_the_decks():
    judge, task = CategoryJudge("en"), CategoryTask("in our garden", answers=("rosé bush", "Gnorbert"))
    assert judge.answers(task)[:3] == ("rosé bush", "Gnorbert", "grass")
    assert [judge.fit(task, answer) for answer in ("rose bushes", "gnorbert", "shed")] == ["listed"] * 3


@pytest.mark.parametrize("lang", CODES)
def test_the_deck_is_large_and_every_card_takes_its_own_answers(lang):
    assert len(builtin_categories(lang)) >= 105
    judge = CategoryJudge(lang)
    for card in cards(lang).values():
        task = CategoryTask(card.name)
        answers = judge.answers(task)
        assert len(answers) >= (12 if card.dealt else 7), card.name
        assert [answer for answer in answers[:60] if judge.fit(task, answer) != "listed"] == []


@pytest.mark.parametrize("lang", CODES)
def test_every_other_name_finds_a_list(lang):
    index = open_index(lang)
    for card in cards(lang).values():
        for name in (card.name.upper(), *card.also, *card.narrower):
            assert index.card_named(index.title(name)) == (card, name in card.narrower), name


@given(st.sampled_from(CODES), st.text(max_size=30) | st.sampled_from(["pet", "Tier"]), st.text(max_size=30))
def test_spacing_around_any_answer_to_any_category_changes_nothing(lang, category, answer):
    judge, task = CategoryJudge(lang), CategoryTask(category)
    assert judge.fit(task, answer) == judge.fit(task, f"  {answer} !")


def test_an_endless_answer_is_refused():
    assert CategoryJudge("en").fit(CategoryTask("animal"), "big " * 10_000 + "dog") == "misfit"


def share_accepted(cases):
    return len(category_cases.accepted(CategoryJudge("en"), cases)) / len(cases)


def test_peoples_answers_are_accepted_and_other_categories_are_not(shared):
    norms = category_cases.read_norms(shared / "norms" / "fluency.tsv")
    assert share_accepted(category_cases.shared_answers(norms)) >= 0.95
    assert share_accepted(category_cases.other_answers(norms)) <= 0.05


def test_associates_and_clear_misfits_are_refused():
    assert share_accepted(category_cases.labelled("associates")) <= 0.1
    assert share_accepted(category_cases.labelled("misfits")) <= 0.1


@pytest.mark.parametrize(
    ("lang", "category", "knowledge"),
    [
        ("en", "U.S. cities", "known"),
        ("en", "costume for Halloween", "known"),
        ("en", "herbs and spices", "known"),
        ("en", "spices", "wider"),
        ("en", "yellow fruit", "wider"),
        ("en", "city in Japan", "wider"),
        ("en", "Arctic whale", "wider"),
        ("en", "whale", "guessed"),
        ("de", "Kostüm für Halloween", "known"),
        ("de", "Politikerinnen", "wider"),
        ("de", "gelbes Obst", "wider"),
        ("de", "Actionfilm", "wider"),
    ],
)
def test_a_list_that_is_wider_than_the_category_is_owned_up_to(lang, category, knowledge):
    assert CategoryJudge(lang).knowledge(CategoryTask(category)) == knowledge
