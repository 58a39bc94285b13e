import random
import textwrap
import unicodedata

import pytest

from amrparse import AmrparseError
from amrparse.text.sentences import split_sentences

SENTENCES = {
    "en": [
        "The ferry left for Oslo at 6 p.m. on Friday.",
        "Mr. Fenn paid $4.25 to Dr. May for it.",
        '"Is it far?" she asked.',
        "Zoë's café 😀 opens late!",
        '"Nobody knows."',
        "Why did the otters (all six) follow Anna Lind?",
    ],
    "es": ["¿Dónde está el Sr. Muñoz?", "¡Qué frío!", "Vive en EE. UU. desde hace 3,5 años."],
    "nl": ["Mevr. Smit komt o.a. morgen.", "Het kost 4,25 euro.", "Wie belde dhr. Bos op?"],
}


def split(document, language="en"):
    return [document[start:end] for start, end in split_sentences(document, language)]


@pytest.mark.parametrize("language", SENTENCES)
def test_sentences_are_found_again_however_they_are_wrapped(language):
    chance = random.Random(0)
    for _ in range(200):
        paragraphs = [chance.choices(SENTENCES[language], k=chance.randint(1, 5)) for _ in range(3)]
        wrapped = [textwrap.fill(" ".join(p), chance.randint(25, 120)) for p in paragraphs]
        document = chance.choice(["\n\n", "\n \n\n"]).join(wrapped)
        document = document.replace("\n", chance.choice(["\n", "\r\n", "\r"]))
        found = [" ".join(sentence.split()) for sentence in split(document, language)]
        assert found == [sentence for paragraph in paragraphs for sentence in paragraph]


def test_normal_forms_and_curly_quotes_split_alike():
    def restyled(text):
        return unicodedata.normalize("NFD", text).replace('"', "”").replace("'", "’")

    assert split(restyled(" ".join(SENTENCES["en"]))) == list(map(restyled, SENTENCES["en"]))


@pytest.mark.parametrize("language", SENTENCES)
def test_no_text_is_lost_or_doubled(odd_strings, language):
    for document in [*odd_strings, "?\u0301\u0308 A", "!\u0301K\u00ba", " ".join(odd_strings)]:
        spans = split_sentences(document, language)
        offsets = [offset for start, end in spans for offset in range(start, end)]
        assert offsets == sorted(set(offsets)), ascii(document)
        assert all(document[a:b] == document[a:b].strip() != "" for a, b in spans), ascii(document)
        visible = {offset for offset, c in enumerate(document) if c.isprintable() and c != " "}
        assert visible <= set(offsets), ascii(document)


@pytest.mark.parametrize(
    "sentences",
    [
        ["River life", "Otters hunt at dusk, and they sleep all day."],
        ["## Otters", "They swim."],
        ["Bring these:", "- a rope", "- two oars"],
        ["1. Untie the boat.", "2. Row"],
        ["Turn the lamp off", "What day is it"],
        ["the tide turned.", "we rowed home."],
        ["We wrote to\nAnna Lind", "Then we left"],
    ],
)
def test_line_breaks_that_are_meant(sentences):
    assert split("\n".join(sentences)) == sentences


def test_long_quotations_and_asides_are_split():
    sentences = ['He said, "We row at dawn.', 'Bring food."', "(Nobody did.", "It rained.)", "Oh."]
    assert split(" ".join(sentences)) == sentences


@pytest.mark.parametrize("document", ["", " \n\n\t", "\ufeff\n\n\0"])
def test_a_blank_document_has_no_sentences(document):
    assert split(document) == []


def test_an_unknown_language_is_an_error():
    with pytest.raises(AmrparseError, match="Unknown language"):
        split("Otters swim.", "xx")
