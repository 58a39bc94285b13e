from xml.etree import ElementTree

import pytest

from amrparse import evaluate
from amrparse.pictures import draw_comparison, draw_match

GOLD = "(c / chase-01 :ARG0 (d / dog :quant 2) :ARG1 (f / fox))"


def test_only_the_differences_are_marked(marked):
    svg = draw_comparison("(x / chase-01 :ARG0 (y / cat :quant 3) :ARG2 (z / fox))", GOLD).svg
    assert marked(svg) == {"y / cat", "3", ":ARG2", "d / dog", "2", ":ARG1", ":quant"}
    assert "only predicted: 3" in svg and "only in gold: 3" in svg and "Smatch 57.1" in svg


def test_mapped_nodes_share_a_group(parts):
    nodes = parts(draw_comparison("(x / chase-01 :ARG0 (y / cat))", GOLD).svg, "amr-node")
    classes = {text: node.get("class") for text, node in nodes.items()}
    assert classes["y / cat"] == classes["d / dog"] != classes["c / chase-01"]
    assert classes["f / fox"] == "amr-node"


def test_another_root_is_the_only_mark(marked):
    svg = draw_comparison("(f / fox :ARG1-of (c / chase-01 :ARG0 (d / dog :quant 2)))", GOLD).svg
    assert "(root)" in svg
    assert marked(svg) == {"f / fox (root)", "c / chase-01 (root)"}


@pytest.mark.parametrize("conventions", ["smatch", "smatchpp"])
def test_the_picture_follows_the_conventions(conventions, marked):
    pair = (
        "(c / cat :location (r / roof))",
        "(c / cat :ARG1-of (b / be-located-at-91 :ARG2 (r / roof)))",
    )
    assert bool(marked(draw_comparison(*pair, conventions=conventions).svg)) == (
        conventions == "smatch"
    )


def test_an_unreadable_prediction_is_drawn_as_none(parts, marked):
    svg = draw_match(evaluate(["(c / chase-01"], [GOLD]).sentences[0]).svg
    assert "no graph" in "".join(ElementTree.fromstring(svg).itertext())
    assert len(marked(svg)) == len(parts(svg, "amr-node")) + len(parts(svg, "amr-edge")) == 7
