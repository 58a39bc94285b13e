import random

import pytest

AWKWARD = [
    *"aAİßǅ.,:;!?'\"’“”-–—/\\()[]>@&$%°½²١５\n\r\t\0\x85\u200b\u00ad\u0301\u0308\ud800\ufeff",
    *"😀中ﬁ한\u1100\u1161…ºªſ\u212a   0123459",
    *["n't", "ca", "del", "dámelo", "http://", "a.m.", "Mr.", "cannot", "1/2", "-LRB-", "\n\n"],
    *[" two ", " hundred ", " mil ", " half ", " op ", " and a half", ". The ", " pm"],
]


@pytest.fixture(scope="session")
def odd_strings():
    """Short strings of awkward pieces, and of any character but the ``<`` that opens markup."""
    chance = random.Random(0)

    def piece():
        if chance.random() < 0.9:
            return chance.choice(AWKWARD)
        return chr(chance.randrange(chance.choice([0x3000, 0x20000]))).replace("<", "")

    return ["".join(piece() for _ in range(chance.randrange(14))) for _ in range(3000)]
