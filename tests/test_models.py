"""The bundled models do their main job."""

import pytest

from amrparse import AmrparseError, Parser, evaluate

WANT = "(w / want-01 :ARG0 (b / boy) :ARG1 (g / go-02 :ARG0 b))"


@pytest.fixture(scope="module")
def multilingual():
    return Parser.load("multilingual", device="cpu")


def attributes(parse):
    return {(role, value) for _, role, value in parse.graph.attributes()}


def test_the_models_keep_to_their_sizes(english, multilingual):
    sizes = [sum(map(len, parser.saved.files.values())) for parser in (english, multilingual)]
    assert sizes[0] < 29.9e6 and sizes[1] < 44.9e6


@pytest.mark.parametrize("sentence", ["The boy wants to go.", "the boy wants to go ."])
def test_the_english_model_gives_the_textbook_graph(english, sentence):
    assert evaluate([english.parse(sentence)], [WANT], by_order=True).smatch.f1 == 1


@pytest.mark.parametrize(
    ("language", "sentence", "boy"),
    [
        ("en", "The boy wants to go.", "boy"),
        ("es", "El chico quiere ir.", "chico"),
        ("nl", "De jongen wil gaan.", "jongen"),
    ],
)
def test_each_language_gives_the_english_graph(multilingual, language, sentence, boy):
    parse = multilingual.parse(sentence, language=language)
    assert evaluate([parse], [WANT], by_order=True).smatch.f1 == 1
    assert [parse.tokens[index].text for index in parse.alignments["b"]] == [boy]


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("The tunnel cost 1.7 billion dollars.", {(":quant", "1700000000")}),
        ("She was born on 9 March 1984.", {(":day", "9"), (":month", "3"), (":year", "1984")}),
        ("We meet at 5 pm.", {(":time", '"17:00"')}),
        ("Prices rose by twelve percent.", {(":value", "12")}),
        (
            "The map is at https://example.org/a?b=1 now.",
            {(":value", '"https://example.org/a?b=1"')},
        ),
        ("There was no reply.", {(":polarity", "-")}),
    ],
)
def test_values_are_normalised(english, sentence, expected):
    assert attributes(english.parse(sentence)) == expected


@pytest.mark.parametrize(
    ("language", "sentence"),
    [("es", "No compró 2,5 kilos de arroz."), ("nl", "Hij kocht geen 2,5 kilo rijst.")],
)
def test_negation_and_decimal_commas(multilingual, language, sentence):
    assert attributes(multilingual.parse(sentence, language=language)) == {
        (":polarity", "-"),
        (":quant", "2.5"),
    }


def test_a_mode_word_can_be_an_ordinary_word(english):
    parse = english.parse("Rest is imperative for an expressive singer.")
    assert not [role for role, _ in attributes(parse) if role == ":mode"]


def test_an_unseen_word_is_a_concept_and_no_invented_frame(english):
    concepts = {
        concept for _, _, concept in english.parse("The cat blorped a snarfle.").graph.instances()
    }
    assert "snarfle" in concepts and not [
        c for c in concepts if c.startswith("blorp") and c[-1].isdigit()
    ]


def test_the_multilingual_model_asks_for_the_language(multilingual):
    with pytest.raises(AmrparseError, match="needs language=; it has en, es, nl"):
        multilingual.parse("De jongen wil gaan.")
