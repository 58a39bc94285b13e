import random
from fractions import Fraction

import pytest
from num2words import num2words

from amrparse.text.numbers import write_number
from amrparse.text.tokens import tokenize


def values(text, language):
    return [token.value for token in tokenize(text, language) if token.value]


@pytest.mark.parametrize("language", ["en", "es", "nl"])
def test_cardinals_agree_with_num2words(language):
    chance = random.Random(0)
    large = ["".join(chance.choices("000112345689", k=chance.randint(4, 13))) for _ in range(1000)]
    for number in [*range(1200), *map(int, large), 4_001_020, 3_001_100]:
        words = num2words(number, lang=language).replace(",", "")
        assert [token.value for token in tokenize(words, language)] == [str(number)], words


@pytest.mark.parametrize(("language", "last"), [("en", 99), ("es", 10), ("nl", 129)])
def test_ordinals_agree_with_num2words(language, last):
    for number in range(1, last + 1):
        words = num2words(number, lang=language, to="ordinal")
        assert values(words, language) == [str(number)], words


@pytest.mark.parametrize(("language", "marks"), [("en", ",."), ("es", ".,"), ("nl", ".,")])
def test_digits_are_read_with_the_marks_of_the_language(language, marks):
    chance = random.Random(0)
    for _ in range(500):
        whole = chance.randrange(10 ** chance.randint(1, 20))
        decimals = chance.choice(["", f".{chance.randrange(1, 1000)}"])
        text = f"{whole:,}{decimals}".translate(str.maketrans(",.", marks))
        assert values(text, language) == [f"{whole}{decimals}"], text


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "4.1 million", ["4100000"]),
        ("en", "$7m for a 7m mast", ["7000000", "7"]),
        ("en", "half a million or two dozen", ["500000", "24"]),
        ("en", "three and a half", ["3.5"]),
        ("en", "minus six point two five", ["-6.25"]),
        ("en", "nine minus six", ["9", "6"]),
        ("en", "two thirds of 1 1/2", ["2/3", "1.5"]),
        ("en", "nineteen seventy-two", ["1972"]),
        ("en", "two hundred and three hundred", ["200", "300"]),
        ("en", "five million hundred dollar bills", ["5000000", "100"]),
        ("en", "$3 million two years ago", ["3000000", "2"]),
        ("en", "the 23rd of August", ["23", "8"]),
        ("en", "1/2/2031", ["1", "2", "2031"]),
        ("en", "9" * 5000, []),
        ("es", "2,5 millones", ["2500000"]),
        ("es", "12 500 aves en marzo", ["12500", "3"]),
        ("es", "diez por ciento", ["10"]),
        ("nl", "anderhalf miljoen", ["1500000"]),
        ("nl", "min drie komma vijf", ["-3.5"]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_values(language, text, expected):
    assert values(text, language) == expected


def test_written_numbers_are_exact():
    chance = random.Random(0)
    for _ in range(500):
        amount = Fraction(chance.randint(-(10**6), 10**6), chance.randint(1, 64))
        assert Fraction(write_number(amount)) == amount
    assert [write_number(Fraction(n, 24)) for n in (48, -3, 16)] == ["2", "-0.125", "2/3"]
