import random
import unicodedata
from itertools import pairwise

import pytest

from amrparse import AmrparseError
from amrparse.text.tokens import tokenize

LANGUAGES = ["en", "es", "nl"]


def reading(text, language="en"):
    return [(token.form, token.value) for token in tokenize(text, language)]


def forms(text, language="en"):
    return "|".join(token.form for token in tokenize(text, language))


@pytest.mark.parametrize("language", LANGUAGES)
def test_tokens_of_any_string_are_ordered_slices_that_lose_no_letter(odd_strings, language):
    for text in odd_strings:
        tokens = tokenize(text, language)
        assert all(token.text == text[token.start : token.end] for token in tokens), ascii(text)
        assert all(token.text and token.form.strip() for token in tokens), ascii(text)
        assert all(a.end <= b.start for a, b in pairwise(tokens)), ascii(text)
        covered = {offset for token in tokens for offset in range(token.start, token.end)}
        assert covered >= {offset for offset, c in enumerate(text) if c.isalnum()}, ascii(text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_normal_forms_and_curly_quotes_read_alike(odd_strings, language):
    for text in odd_strings[:1500]:
        expected = reading(text, language)
        for other in (
            unicodedata.normalize("NFC", text),
            unicodedata.normalize("NFD", text),
            text.replace("'", "’").replace('"', "”"),
        ):
            assert reading(other, language) == expected, ascii(text)


@pytest.mark.parametrize(
    ("language", "pairs"),
    [
        (
            "en",
            {
                "the otter": "the otter",
                "don't swim": "do n't swim",
                "can't dive": "ca n't dive",
                "won't eat": "wo n't eat",
                "Ola's boat": "Ola 's boat",
                "they'll row": "they 'll row",
                "reeds, rushes": "reeds , rushes",
                'said "hush" twice': "said `` hush '' twice",
                "pike (big) fled": "pike -LRB- big -RRB- fled",
                "well-fed carp": "well @-@ fed carp",
                "twenty-six eels": "twenty - six eels",
                "paid $4.25 each": "paid $ 4.25 each",
                "lost 12% weight": "lost 12 % weight",
                "at 6:45 sharp": "at 6 : 45 sharp",
                "swam 3km upstream": "swam 3 km upstream",
                "met Dr. Fenn": "met Dr . Fenn",
                "well... maybe": "well . . . maybe",
            },
        ),
        (
            "es",
            {
                "¿qué come?": "¿ qué come ?",
                "viene del río": "viene de el río",
                "cuesta 4,25€ hoy": "cuesta 4,25 € hoy",
                "quiere verlo": "quiere ver lo",
            },
        ),
        (
            "nl",
            {
                "twee auto's": "twee auto 's",
                "riet, biezen": "riet , biezen",
                "om 6:45 precies": "om 6 : 45 precies",
                "z'n boot": "z ' n boot",
            },
        ),
    ],
)
def test_raw_and_tokenised_text_read_alike(language, pairs):
    chance = random.Random(1)
    for _ in range(300):
        chosen = chance.choices(list(pairs), k=chance.randint(1, 5))
        raw, tokenised = " ".join(chosen) + "!", " ".join(map(pairs.get, chosen)) + " !"
        assert reading(raw, language) == reading(tokenised, language), raw


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I can't, she won't.", "I|can|not|,|she|will|not|."),
        ("O'Neil's half-eaten pie", "O'Neil|'s|half|-|eaten|pie"),
        ("Mr. J. Fenn left the U.K. today", "Mr.|J.|Fenn|left|the|U.K.|today"),
        ("See https://example.org/a-b?c=1.", "See|https://example.org/a-b?c=1|."),
        ("Mail ola.fenn@example.org, please", "Mail|ola.fenn@example.org|,|please"),
        ("the <i>otter</i> gene", "the|otter|gene"),
        ("ri\u00adver\u00a0ﬁsh\0ＯＫ", "river|fish|OK"),
        ("  \n", ""),
    ],
)
def test_english_forms(text, expected):
    assert forms(text) == expected


def test_a_joined_token_keeps_the_spacing_of_its_text():
    [_, number, _] = tokenize("some two  hundred\nand six eels")
    assert (number.text, number.form) == ("two  hundred\nand six", "two hundred and six")


def test_spanish_pronouns_leave_verbs_but_not_nouns():
    assert forms("Dámelo para comerlo mirándote", "es") == "Da|me|lo|para|comer|lo|mirando|te"
    assert forms("tomate pelo escuela compraste", "es") == "tomate|pelo|escuela|compraste"


def test_an_unknown_language_lists_the_known():
    with pytest.raises(AmrparseError, match=r"'xx'.*en, es, nl"):
        tokenize("otter", "xx")
