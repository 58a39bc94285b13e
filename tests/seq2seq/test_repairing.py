import random
import re

import penman
import pytest

from amrparse import AmrparseError, evaluate
from amrparse.amr import syntax
from amrparse.seq2seq import delinearize, linearize, repair
from amrparse.seq2seq.linearization import linearize_text
from tests.seq2seq.graphs import HARD


def tokens(text):
    return re.sub(r"P(\d)", r"<pointer:\1>", text).split()


@pytest.mark.parametrize(
    ("broken", "mended"),
    [
        ("( P0 go :ARG0 ( P1 boy", "(g / go :ARG0 (b / boy))"),
        ("( P0 go :ARG0 P1 boy ) )", "(g / go :ARG0 (b / boy))"),
        ("( P0 go :ARG0 ( boy ) :ARG1 P1 )", "(g / go :ARG0 (b / boy) :ARG1 b)"),
        ("( P0 go :ARG0 ( P1 ) )", "(g / go :ARG0 (t / thing))"),
        ("( P0 go ( P1 boy ) )", "(g / go :mod (b / boy))"),
        ("( P0 go :ARG0 :ARG1 ( P1 boy ) :time )", "(g / go :ARG1 (b / boy))"),
        ("( P0 go stray :ARG0 P7 )", "(g / go)"),
        ("( P0 go :ARG0 ( P0 boy ) :ARG1 P0 )", "(g / go :ARG0 (b / boy) :ARG1 b)"),
        ("( P0 go :ARG0 P1 :ARG0 ( P1 boy :ARG0-of P0 ) )", "(g / go :ARG0 (b / boy))"),
        ("( P0 go ) ) :ARG0 ( P1 boy ) )", "(g / go :ARG0 (b / boy))"),
        ("( P0 go ) ( P1 boy )", "(a / and :op1 (g / go) :op2 (b / boy))"),
        ('( P0 a/b :time 5:30 :value "open )', '(a / a-b :time "5:30" :value "open")'),
        ("( P0 go :instance boy )", "(g / go)"),
    ],
)
def test_repairs(broken, mended):
    repaired = repair(tokens(broken))
    assert (penman.format(repaired.tree, indent=None), repaired.status) == (mended, "fixed")


@pytest.mark.parametrize("broken", ["", ") ) (", ":ARG0 P1", "( P0 :ARG0 ( P1 ) )", "boy"])
def test_without_a_concept_no_graph_is_invented(broken):
    repaired = repair(tokens(broken))
    assert repaired.status == "backoff"
    assert repaired.graph.triples == [("a", ":instance", "amr-empty")]


def test_any_tokens_give_a_valid_graph():
    pool = [token for text in HARD for token in linearize_text(text)]
    pool += ["", " ", ":", ":-of", ":a b", '"', '"a\nb"', '"\\"', "#", "/", "~1", "a b", "\u2028"]
    chance = random.Random(0)
    for _ in range(1500):
        sequence = chance.choices(pool, k=chance.randrange(40))
        repaired = repair(sequence)
        text = penman.format(repaired.tree)
        syntax.check(text)
        graph = penman.decode(penman.encode(repaired.graph))
        assert sorted(graph.triples) == sorted(set(repaired.graph.triples)), sequence
        assert set(repaired.nodes) == graph.variables()
        assert set(repaired.edges) == {*graph.edges(), *graph.attributes()}
        assert repaired.status != "ok" or len(linearize(graph)) == len(sequence)


@pytest.mark.parametrize(
    "unit", [":mod ( P1 deep", ":mod ( P1 wide )", ") ( P1 root", f":op {'x' * 9000}", "("]
)
def test_endless_output_stays_within_the_limits_of_a_graph(unit):
    repaired = repair(tokens("( P0 top") + tokens(unit) * 3000)
    assert repaired.status == "fixed"
    syntax.encode(repaired.graph)


def test_most_of_a_graph_survives_deletions():
    chance, gold = random.Random(0), HARD * 20
    damaged = [[token for token in linearize_text(g) if chance.random() > 0.05] for g in gold]
    assert 0.7 < evaluate(list(map(delinearize, damaged)), gold).smatch.f1 < 1


@pytest.mark.parametrize("wrong", ["( a )", None, [1, 2]])
def test_only_lists_of_strings_are_taken(wrong):
    with pytest.raises(AmrparseError, match="list of strings"):
        delinearize(wrong)
