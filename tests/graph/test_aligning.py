import penman
import pytest

from amrparse import AmrparseError


def words(parse, indices):
    return " ".join(parse.tokens[index].text for index in indices)


def test_a_given_graph_keeps_its_variables_and_finds_its_words(english):
    graph = penman.decode(
        "(x1 / possible-01 :polarity - :ARG1 (x2 / visit-01"
        " :ARG0 (x3 / person :ARG0-of (x4 / teach-01))"
        ' :ARG1 (x5 / city :name (x6 / name :op1 "San" :op2 "Remo"))))'
    )
    parse = english.align("The teacher could not visit San Remo.", graph)
    assert parse.graph.triples == graph.triples
    assert {variable: words(parse, at) for variable, at in parse.alignments.items()} == {
        **{"x1": "could", "x2": "visit", "x3": "teacher", "x4": "teacher"},
        **{"x5": "San Remo", "x6": "San Remo"},
    }
    assert words(parse, parse.constant_alignments["x1", ":polarity", "-"]) == "not"
    assert words(parse, parse.constant_alignments["x6", ":op2", '"Remo"']) == "Remo"
    assert sum(parse.soft_alignments["x2"]) == pytest.approx(1)


def test_equal_words_are_told_apart_by_their_neighbours(english):
    graph = "(c / chase-01 :ARG1 (d / dog :mod (o / old)) :ARG0 (d2 / dog :mod (y / young)))"
    parse = english.align("A young dog was chasing an old dog.", graph)
    assert (parse.alignments["d2"], parse.alignments["d"]) == ((2,), (7,))


def test_more_nodes_than_slots_are_all_aligned(english):
    operands = " ".join(f":op{n} (v{n} / thing)" for n in range(1, 9))
    assert set(english.align("Stuff", f"(a / and {operands})").alignments.values()) == {(0,)}


def test_an_empty_sentence_aligns_nothing(english):
    assert english.align("", "(c / cat)").alignments == {"c": ()}


def test_a_huge_graph_is_refused(english):
    operands = " ".join(f":op{n} (v{n} / thing)" for n in range(1, 500))
    with pytest.raises(AmrparseError, match="limit is 400"):
        english.align("Stuff", f"(a / and {operands})")
