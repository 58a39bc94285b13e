import pytest

from amrparse import AmrparseError, evaluate
from amrparse.evaluation import Conventions, Score

AT = "(c / cat :location (m / mat))"
REIFIED = "(c / cat :ARG1-of (b / be-located-at-91 :ARG2 (m / mat)))"


@pytest.mark.parametrize(
    ("predicted", "gold", "choices", "by_default", "chosen"),
    [
        ("(c / cat)", "(d / dog)", {"root": "concept"}, (1, 2, 2), (0, 2, 2)),
        ("(c / cat)", "(d / dog)", {"root": "none"}, (1, 2, 2), (0, 1, 1)),
        (REIFIED, AT, {"reification": "dereify"}, (3, 6, 4), (4, 4, 4)),
        (REIFIED, AT, {"reification": "reify"}, (3, 6, 4), (6, 6, 6)),
        ("(c / Cat :ARG0 1)", "(c / cat :arg0 1)", {"case_sensitive": True}, (3, 3, 3), (2, 3, 3)),
        ("(c / cat :wiki -)", '(c / cat :wiki "Tom")', {"wiki": False}, (2, 3, 3), (2, 2, 2)),
        ("(c / ma'am)", "(c / maam)", {"apostrophes": False}, (1, 2, 2), (2, 2, 2)),
    ],
)
def test_each_choice(predicted, gold, choices, by_default, chosen):
    assert evaluate(predicted, gold).smatch == Score(*by_default)
    assert evaluate(predicted, gold, conventions=Conventions(**choices)).smatch == Score(*chosen)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("(a / ant :ARG0-of (b / bite-01))", "(b / bite-01 :ARG0 (a / ant))"),
        ("(a / ant :mod (r / red))", "(r / red :domain (a / ant))"),
        ("(r / ring :consist-of (g / gold))", "(g / gold :consist-of-of (r / ring))"),
        ('(a / ant~e.1 :quant "2"~e.0)', "(a / ant :quant 2)"),
    ],
)
def test_ways_of_writing_the_same_triples(one, other):
    assert evaluate(one, other, conventions=Conventions(root="none")).smatch.f1 == 1


def test_a_reification_with_a_parent_is_kept():
    text = "(s / say-01 :ARG1 (b / be-located-at-91 :ARG1 (c / cat) :ARG2 (m / mat)))"
    assert evaluate(text, text, conventions="smatchpp").smatch == Score(8, 8, 8)


def test_wiki_overrides_a_named_set():
    scores = evaluate("(c / cat :wiki -)", "(c / cat)", conventions="smatchpp", wiki=False)
    assert scores.smatch.f1 == 1
    assert scores.conventions.root == "concept"


def test_a_wrong_choice():
    with pytest.raises(AmrparseError, match=r"root must be one of.*'top'"):
        Conventions(root="top")
