import pickle

import pytest

from amrparse import AmrparseError
from amrparse.text.annotators import load_annotator
from amrparse.text.tokens import tokenize


def annotate(sentence, language="en"):
    return load_annotator("builtin").annotate([sentence], language)[0]


@pytest.mark.parametrize("language", ["en", "es", "nl"])
def test_any_string_keeps_its_tokens_and_gains_annotations(odd_strings, language):
    for text in odd_strings[:1500]:
        tokens = annotate(text, language)
        assert [t._replace(lemma="", pos="", entity="O") for t in tokens] == tokenize(
            text, language
        )
        assert all(token.lemma and token.pos and token.entity for token in tokens), ascii(text)


@pytest.mark.parametrize(
    ("language", "sentence", "lemmas"),
    [
        ("en", "Her geese weren't playing", "she goose be not play"),
        ("en", "It's Ola's", "it be ola 's"),
        ("en", "Let's feed the zorbles", "let we feed the zorble"),
        ("es", "Las niñas quieren verlo", "el niño querer ver lo"),
        ("nl", "Zij belde haar broers op", "zij opbellen haar broer op"),
        ("nl", "Hij slaapt op de bank", "hij slapen op de bank"),
    ],
)
def test_lemmas(language, sentence, lemmas):
    assert [token.lemma for token in annotate(sentence, language)] == lemmas.split()


def test_entity_types():
    tokens = annotate("Ask Ola ola@example.org www.example.org third twelve , 7:15")
    expected = ["O", "NAME", "EMAIL", "URL", "ORDINAL", "NUMBER", "O", "TIME"]
    assert [token.entity for token in tokens] == expected


def test_context_tells_a_modal_from_a_noun():
    assert [t.pos for t in annotate("We can open the can") if t.lemma == "can"] == ["MD", "NN"]


def test_it_pickles():
    annotator = pickle.loads(pickle.dumps(load_annotator("builtin")))
    assert annotator.annotate(["Otters swam."]) == [annotate("Otters swam.")]


def test_an_unknown_annotator_lists_the_known():
    with pytest.raises(AmrparseError, match=r"'other'.*builtin, stanza"):
        load_annotator("other")
