import pickle

import penman
import pytest

from amrparse import AmrparseError, Example

TEXT = "# ::id e.1\n# ::snt Eels swim.\n(s / swim-01\n    :ARG0 (e / eel))"


def test_text_and_graph_give_the_same_example():
    example = Example("", TEXT)
    assert example == Example("", penman.decode(TEXT)) == pickle.loads(pickle.dumps(example))
    assert (example.id, example.sentence, example.language) == ("e.1", "Eels swim.", "en")
    assert example.tokens is None
    assert str(example) == TEXT


def test_arguments_override_the_graphs_own_metadata():
    example = Example("Alen zwemmen.", TEXT, {"lang": "nl", "id": 5})
    assert example.graph.metadata == {"id": "5", "snt": "Alen zwemmen.", "lang": "nl"}
    assert example.language == "nl"


def test_tokens_stand_in_for_a_missing_sentence():
    example = Example("", "# ::tok Eels swim .\n(s / swim-01~e.1 :ARG0~e.0 (e / eel~e.0))")
    assert (example.sentence, example.tokens) == ("Eels swim .", ("Eels", "swim", "."))
    assert [node.target for node in example.graph.instances()] == ["swim-01", "eel"]


def test_changing_the_graph_leaves_the_example_alone():
    example = Example("", TEXT)
    example.graph.triples.clear()
    assert len(example.graph.triples) == 3


@pytest.mark.parametrize(
    ("sentence", "graph", "cause"),
    [
        ("x", "(a / ant)\n(b / bee)", "line 2.*second"),
        ("x", "# ::id e.2\n(a / ant", "line 2.*e.2.*left open"),
        ("x", "", "no graph"),
        (penman.decode(TEXT), "Eels swim.", "a sentence, then"),
    ],
)
def test_bad_arguments(sentence, graph, cause):
    with pytest.raises(AmrparseError, match=cause):
        Example(sentence, graph)
