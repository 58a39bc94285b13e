from xml.etree import ElementTree

import pytest
from pygraphviz import AGraph

from amrparse.amr.drawing.diagram import Arrow, Box, Diagram
from amrparse.amr.drawing.dot import write_dot


@pytest.mark.parametrize(
    "text", ["owl", 'a"] -> b [x="', "ends\\", r"\N\G\n", "<b>bold</b>", "&lt;", "{a|b}", "año"]
)
def test_graphviz_shows_each_label_as_it_is(text):
    diagram = Diagram({"a": Box(text), "b": Box(text)}, {("a", "r", "b"): Arrow("a", "b", text)})
    graph = AGraph(string=write_dot({text: diagram}))
    assert (graph.number_of_nodes(), graph.number_of_edges()) == (2, 1)
    image = ElementTree.fromstring(graph.draw(format="svg", prog="dot"))
    assert [each.text for each in image.iterfind(".//{*}text")] == [text] * 4


def test_two_diagrams_share_no_node():
    diagram = Diagram({"a": Box("owl", "a")})
    assert AGraph(string=write_dot({"one": diagram, "two": diagram})).number_of_nodes() == 2
