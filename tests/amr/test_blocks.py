import pytest

from amrparse.amr.blocks import split_blocks


def split(text):
    return [
        (block.line, block.metadata, " ".join(block.text.split()))
        for block in split_blocks(text.split("\n"))
    ]


@pytest.mark.parametrize("between", ["\n\n", "\n", " ", "", "\n \t\n\n", "\n# a remark\n"])
def test_graphs_are_told_apart_whatever_stands_between(between):
    graphs = ["(a / ant\n  :mod (r / red))", '(b / bee :value ") (")', "(c / cow)"]
    assert [text for *_, text in split(between.join(graphs))] == [
        " ".join(graph.split()) for graph in graphs
    ]


@pytest.mark.parametrize(
    "text",
    [
        "(a / ant\n:mod (r / red)\n)",
        "(a / ant :mod\n(r / red) )",
        "(a / ant\n\n    :mod (r / red) )",
        "(a / ant # small (really)\n  # and\n  :mod (r / red) ) # done",
        "(a\u00a0/\u00a0ant\n\u00a0\u00a0:mod\u00a0(r / red) )",
    ],
)
def test_a_graph_may_be_laid_out_freely(text):
    assert split(text) == [(1, {}, "(a / ant :mod (r / red) )")]


def test_a_hash_or_odd_space_in_a_string_is_kept():
    text = '(n / name :op1 "No\u00a0# 1" :op2 C#)'
    assert [block.text for block in split_blocks([text])] == [text]


@pytest.mark.parametrize("broken", ["(a / ant :mod (r / red", "(a / ant)))", '(a / "ant)', "oops"])
@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_a_broken_graph_does_not_swallow_the_next(broken, between):
    assert [text for *_, text in split(f"{broken}{between}(b / bee)")] == [broken, "(b / bee)"]


@pytest.mark.parametrize("key", ["id", "snt", "tok"])
def test_a_missing_graph_keeps_its_place(key):
    assert split(f"# ::{key} one\n\n# ::{key} two\n(b / bee)\n# ::{key} three") == [
        (1, {key: "one"}, ""),
        (4, {key: "two"}, "(b / bee)"),
        (5, {key: "three"}, ""),
    ]


def test_repeated_keys_are_joined_but_later_tokens_replace_earlier_ones():
    text = "# ::id 1\n# ::tok Ants!\n# ::tok Ants !\n# ::node 0\n# ::node 0.0\n(a / ant)"
    assert split(text) == [(6, {"id": "1", "tok": "Ants !", "node": "0\n0.0"}, "(a / ant)")]
