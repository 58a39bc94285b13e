import pytest

from amrparse import AmrparseError, Example

# Two moles try to dig
GRAPH = "(t / try-01 :ARG0 (m / mole :quant 2) :ARG1 (d / dig-01 :ARG0 m :mod (a / again)))"
ALIGNED = {("m", ":quant", "2"): (0,), "m": (1,), "t": (2,), "d": (3, 4), "a": (5,)}


def test_isi_markers():
    text = (
        "(t / try-01~e.2 :ARG0 (m / mole :quant 2~e.0)"
        " :ARG1~e.3 (d / dig-01~e.3,4 :ARG0 m~e.1 :mod (a / again~5)))"
    )
    example = Example("", text)
    assert example.alignments == ALIGNED
    assert example.graph.triples == Example("", GRAPH).graph.triples


@pytest.mark.parametrize(
    "field",
    [
        "0-1.1.1 1-1.2.1 2-1 3-1.2.r 3-1.2 4-1.2 5-1.2.2",
        "0-1|0.0.0 1-2|0.0 2-3|0 3-5|0.1 5-6|0.1.0 ::annotator Aligner v.03",
    ],
    ids=["isi counts re-entrancies", "jamr skips them"],
)
def test_paths(field):
    assert Example("", f"# ::alignments {field}\n{GRAPH}").alignments == ALIGNED


def test_a_jamr_span_may_cover_several_nodes():
    example = Example("", GRAPH, {"alignments": "0-2|0.0+0.0.0"})
    assert example.alignments == {"m": (0, 1), ("m", ":quant", "2"): (0, 1)}


def test_a_tilde_in_a_string_is_no_marker():
    assert Example("", '(u / url-entity :value "host/~4")').alignments == {}
    marked = Example("", '(u / url-entity :value "host/~4"~e.1)')
    assert marked.alignments == {("u", ":value", '"host/~4"'): (1,)}


@pytest.mark.parametrize(("field", "cause"), [("0-1.9", "node 1.9"), ("t:2", "neither")])
def test_alignments_that_do_not_fit_name_their_example(field, cause):
    example = Example("", GRAPH, {"id": "m.1", "alignments": field})
    with pytest.raises(AmrparseError, match=f"m.1.*{cause}"):
        _ = example.alignments
