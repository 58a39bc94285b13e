import pytest

from amrparse import evaluate
from amrparse.amr.nodes import read_nodes
from amrparse.graph.calibration import Calibration
from amrparse.graph.features import Features
from amrparse.graph.schema import Schema
from amrparse.graph.units import pack, split
from amrparse.graph.unpacking import unpack
from amrparse.graph.writing import write_parse


@pytest.fixture(scope="module")
def packed(english):
    features = Features(Schema.read(english.saved))

    def packed(sentence, text):
        [tokens], graph = features.tokens([sentence], "en"), read_nodes(text)
        return tokens, graph, pack(graph, tokens, features.copiers["en"].offers(tokens))

    return packed


@pytest.mark.parametrize(
    ("sentence", "text", "expected"),
    [
        ("bakers", "(p / person :ARG0-of (b / bake-01))", [("person :ARG0-of <frame>", "bake")]),
        (
            "people who bake",
            "(p / person :ARG0-of (b / bake-01))",
            [("<concept>", "person"), ("<frame>", "bake")],
        ),
        (
            "the mayor",
            "(p / person :ARG0-of (h / have-org-role-91 :ARG2 (m / mayor)))",
            [("person :ARG0-of have-org-role-91 :ARG2 <concept>", "mayor")],
        ),
        (
            "Lake Como",
            '(l / lake :name (n / name :op1 "Lake" :op2 "Como"))',
            [("<entity> :name name :op1 <string>", "Lake"), ("<piece>", "Como")],
        ),
        (
            "May 4",
            "(d / date-entity :month 5 :day 4)",
            [("date-entity :day <number>", "4"), ("<number>", "5")],
        ),
        (
            "six miles",
            "(d / distance-quantity :quant 6 :unit (m / mile))",
            [("distance-quantity :unit <concept>", "mile"), ("<number>", "6")],
        ),
        ("unhappy", "(h / happy-01 :polarity -)", [("<frame> :polarity -", "happy")]),
        ("not happy", "(h / happy-01 :polarity -)", [("<frame>", "happy"), ("<constant>", "-")]),
        ("tallest", "(t / tall :degree (m / most))", [("<concept> :degree most", "tall")]),
    ],
)
def test_the_rules_group_what_one_word_stands_for(packed, sentence, text, expected):
    assert [unit[:2] for unit in packed(sentence, text)[2]] == expected


@pytest.mark.parametrize("is_split", [False, True])
def test_unpacking_restores_the_graphs(packed, written_corpus, is_split):
    corpus, parses = written_corpus[::3], []
    for example in corpus:
        tokens, graph, units = packed(example.sentence, example.text)
        if is_split:
            units = [p for u in units for p in (split(u, graph) if len(u.nodes) > 2 else [u])]
        draft = unpack(units, [1.0] * len(units), tokens)
        place = {node: at for at, node in enumerate(n for unit in units for n in unit.nodes)}
        assert sorted(place) == list(range(len(graph.nodes)))
        for node, at in place.items():
            draft.nodes[at] = draft.nodes[at]._replace(sense=graph.nodes[node].sense)
        edges = {
            (place[head], role, place[dependent]): 1.0 for head, role, dependent in graph.edges
        }
        assert draft.edges.keys() <= edges.keys()
        draft.edges = edges
        parses.append(write_parse("", tokens, draft, place[0], lambda name: None, Calibration()))
    assert evaluate(parses, corpus, by_order=True).smatch.f1 >= 0.99
