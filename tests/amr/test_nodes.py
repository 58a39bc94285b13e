import pytest

from amrparse.amr.nodes import Node, directed, inverse, read_nodes


def test_senses_names_and_wiki_are_set_apart():
    graph = read_nodes(
        '(v / visit-01 :polarity - :ARG1 (c / city :wiki "Q1" :quant 2'
        ' :name (n / name :op2 "Haag" :op1 "Den")))'
    )
    assert graph.nodes == [
        Node("frame", "visit", "01"),
        Node("constant", "-"),
        Node("concept", "city"),
        Node("number", "2"),
        Node("concept", "name"),
        Node("string", "Den Haag"),
    ]
    assert graph.wiki == {2: '"Q1"'}
    assert graph.keys[5] == (("n", ":op1", '"Den"'), ("n", ":op2", '"Haag"'))


def test_edges_are_directed_and_parents_are_as_written():
    graph = read_nodes(
        "(r / red :domain (c / cup :ARG1-of (b / break-01 :ARG0 r) :consist-of (g / glass)))"
    )
    assert sorted(graph.edges) == [
        (1, ":consist-of", 3),
        (1, ":mod", 0),
        (2, ":ARG0", 0),
        (2, ":ARG1", 1),
    ]
    assert graph.parents == [(-1, ""), (0, ":domain"), (1, ":ARG1-of"), (1, ":consist-of")]


@pytest.mark.parametrize("role", [":ARG0", ":mod", ":consist-of", ":part"])
def test_an_inverted_edge_is_the_same_edge(role):
    assert directed(2, inverse(role), 1) == directed(1, role, 2) == (1, role, 2)


def test_a_string_is_escaped_when_written():
    text = r'"a\"b\\c"'
    assert read_nodes(f"(s / string-entity :value {text})").nodes[1].text == text
