import random
from itertools import product

from amrparse.text.compounds import split_compound


def test_links_are_dropped():
    known = {"dorp", "plein", "boek", "kast", "deur"}
    assert split_compound("Dorpsplein", "nl", known) == ("dorp", "plein")
    assert split_compound("boekenkastdeur", "nl", known) == ("boek", "kast", "deur")


def test_some_words_stay_whole():
    assert split_compound("boekkast", "nl", {"boek", "kast", "boekkast"}) == ("boekkast",)
    assert split_compound("boekplank", "nl", {"boek"}) == ("boekplank",)
    assert split_compound("bookcase", "en", {"book", "case"}) == ("bookcase",)


def test_the_split_is_the_shortest_of_all():
    chance = random.Random(0)
    for _ in range(200):
        known = sorted({"".join(chance.choices("ab", k=chance.randint(3, 6))) for _ in range(6)})
        word = "".join(chance.choices(known, k=3))
        splits = [p for n in (1, 2, 3) for p in product(known, repeat=n) if "".join(p) == word]
        assert split_compound(word, "nl", known) in [p for p in splits if len(p) == len(splits[0])]
