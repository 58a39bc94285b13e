import json
import random

import networkx
import penman
import pytest

from amrparse import AmrparseError, Example, Parse
from amrparse.amr.token import Token

GRAPH = "(w / want-01 :ARG0 (c / cat :quant 2000) :ARG1 (e / eat-01 :ARG0 c :polarity -))"


def tokens_of(*texts):
    starts = [sum(len(text) + 1 for text in texts[:index]) for index in range(len(texts))]
    return [Token(t, start, start + len(t), t) for t, start in zip(texts, starts, strict=True)]


@pytest.fixture
def parse():
    return Parse(
        "Two thousand cats want not to eat",
        tokens_of("Two thousand", "cats", "want", "not", "to", "eat"),
        penman.parse(GRAPH),
        alignments={"w": (2,), "c": (1,), "e": (5,)},
        constant_alignments={("c", ":quant", "2000"): (0,), ("e", ":polarity", "-"): (3,)},
        node_confidence={"w": 0.9, "c": 0.8, "e": 0.7},
        edge_confidence={("e", ":ARG0", "c"): 0.5, ("e", ":polarity", "-"): 0.25},
        metadata={"id": "cats.1"},
    )


def test_isi_paths_count_reentrancies(parse):
    text = parse.to_penman("isi")
    assert "# ::tok Two thousand cats want not to eat\n" in text
    assert "# ::alignments 0-1.1.1 1-1.1.1 2-1.1 3-1 4-1.2.2 6-1.2\n" in text
    assert ":quant 2000~e.0,1" in text


def test_jamr_paths_skip_reentrancies(parse):
    text = parse.to_penman("jamr")
    assert "# ::alignments 0-2|0.0.0 2-3|0.0 3-4|0 4-5|0.1.0 6-7|0.1\n" in text
    assert "~" not in text


def random_parse(seed):
    rng = random.Random(seed)
    parse = Parse("x", tokens_of(*"abcdefg"), penman.Tree(("", [])))

    def some_tokens():
        return tuple(sorted(rng.sample(range(7), rng.randrange(4))))

    def node(depth):
        variable = f"v{len(parse.alignments)}"
        parse.alignments[variable] = some_tokens()
        branches = [("/", "thing")]
        for number in range(rng.randrange(4 - depth)):
            role, kind = f":op{number + 1}", rng.random()
            if kind < 0.5:
                branches.append((role, node(depth + 1)))
            elif kind < 0.7:
                branches.append((role, rng.choice(list(parse.alignments))))
            else:
                value = rng.choice(["-", "7", '"a~b"', '"x ~e.3"'])
                parse.constant_alignments[variable, role, value] = some_tokens()
                branches.append((role, value))
        return variable, branches

    parse.tree = penman.Tree(node(0))
    return parse


@pytest.mark.parametrize("notation", ["isi", "jamr"])
def test_alignments_read_back(notation):
    for parse in map(random_parse, range(200)):
        given = {**parse.alignments, **parse.constant_alignments}
        expected = {node: tokens for node, tokens in given.items() if tokens}
        example = Example("", parse.to_penman(notation))
        assert example.alignments == expected
        assert example.graph.triples == parse.graph.triples
        unmarked = Example("x", str(parse), {"alignments": example.metadata["alignments"]})
        assert unmarked.alignments == expected


def test_blank_tokens_do_not_shift_the_indices():
    tokens = tokens_of("\n", "a\x00b", "owl")
    parse = Parse("x", tokens, penman.parse("(o / owl)"), alignments={"o": (2,)})
    example = Example("", parse.to_penman("isi"))
    assert example.tokens[example.alignments["o"][0]] == "owl"


def test_unknown_notation(parse):
    with pytest.raises(AmrparseError, match="'isi', 'jamr'"):
        parse.to_penman("leamr")


def test_json_reads_back(parse):
    assert Parse.from_dict(json.loads(json.dumps(parse.to_dict()))) == parse
    with pytest.raises(AmrparseError, match="not the data of a parse"):
        Parse.from_dict({"text": "A cat."})


def test_networkx_keeps_parallel_edges_and_each_constant():
    text = "(w / wash-01 :polarity - :ARG0 (c / cat :polarity -) :ARG1 c :ARG1-of (s / see-01))"
    graph = Parse("x", [], penman.parse(text), alignments={"c": (1,)}).to_networkx()
    assert set(graph["w"]["c"]) == {":ARG0", ":ARG1"}
    assert list(graph["s"]["w"]) == [":ARG1"]
    assert sorted(networkx.get_node_attributes(graph, "label").values()) == sorted(
        ["wash-01", "cat", "see-01", "-", "-"]
    )
    assert (graph.graph["top"], graph.nodes["c"]["tokens"]) == ("w", [1])
