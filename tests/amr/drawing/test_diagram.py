import random

import networkx
import penman

from amrparse.amr.drawing.diagram import group_tokens, make_diagram


def diagram_of(text):
    graph = penman.decode(text)
    return make_diagram(graph.triples, graph.top)


def test_roles_point_away_from_the_root_as_they_are_written():
    diagram = diagram_of("(t / team :consist-of (c / cat :ARG0-of (p / purr-01 :ARG2 t)))")
    assert [(arrow.source, arrow.label, arrow.target) for arrow in diagram.arrows.values()] == [
        ("t", ":consist-of", "c"),
        ("c", ":ARG0-of", "p"),
        ("p", ":ARG2", "t"),
    ]


def test_each_use_of_a_constant_has_its_own_box():
    diagram = diagram_of("(a / ask-01 :polarity - :ARG1 (g / go-02 :polarity -))")
    assert [box.label for box in diagram.boxes.values()] == ["ask-01", "go-02", "-", "-"]


def test_token_groups_are_the_connected_components():
    generator = random.Random(0)
    for _ in range(200):
        alignments = {str(n): generator.sample(range(12), generator.randrange(3)) for n in range(8)}
        graph = networkx.Graph(
            (one, other) for tokens in alignments.values() for one in tokens for other in tokens
        )
        components = sorted(networkx.connected_components(graph), key=min)
        expected = {token: number for number, tokens in enumerate(components) for token in tokens}
        assert group_tokens(alignments) == expected
