import penman
import pytest

from amrparse import AmrparseError, evaluate
from amrparse.evaluation import Conventions, Score

GOLD = """
(h / hope-01 :polarity -
    :ARG0 (p / person :wiki "Ada" :name (n / name :op1 "Ada"))
    :ARG1 (r / run-02 :ARG0 p))"""
PREDICTED = """
(h / hope-01
    :ARG0 (p / person :wiki - :name (n / name :op1 "Ida"))
    :time (r / run-01 :polarity - :ARG0 p))"""


def test_all_eight_on_a_worked_example():
    scores = evaluate(PREDICTED, GOLD)
    assert scores.smatch == Score(7, 12, 12)
    assert scores.fine_grained == {
        "unlabeled": Score(8, 12, 12),
        "no_wsd": Score(8, 12, 12),
        "concepts": Score(3, 4, 4),
        "named_entities": Score(1, 1, 1),
        "negation": Score(0, 1, 1),
        "wiki": Score(0, 1, 1),
        "reentrancy": Score(4, 5, 5),
        "srl": Score(4, 5, 6),
    }


def test_bags_are_multisets():
    city = "(c{0} / city :polarity - :wiki - :name (n{0} / name))"
    one, two = city.format(1), f"(a / and :op1 {city.format(1)} :op2 {city.format(2)})"
    scores = evaluate(one, two).fine_grained
    assert scores["concepts"] == Score(2, 2, 5)
    assert scores["named_entities"] == scores["negation"] == scores["wiki"] == Score(1, 1, 2)


def test_edges_are_turned_round_before_their_labels_are_erased():
    gold = "(a / ant :ARG0-of (b / bite-01))"
    assert evaluate("(a / ant :ARG1-of (b / bite-01))", gold).micro("unlabeled").matched == 4
    assert evaluate("(a / ant :ARG0 (b / bite-01))", gold).micro("unlabeled").matched == 3


def test_parallel_edges_both_count_unlabeled():
    gold = "(w / wash-01 :ARG0 (c / cat) :ARG1 c)"
    assert evaluate("(w / wash-01 :ARG2 (c / cat))", gold).micro("unlabeled") == Score(4, 4, 5)


def test_a_number_or_name_has_no_sense_to_erase():
    scores = evaluate('(j / jet :value "F-16")', '(j / jet :value "F-35")')
    assert scores.micro("no_wsd") == Score(2, 3, 3)


def test_a_domain_edge_can_re_enter():
    text = "(w / want-01 :ARG0 (s / she) :ARG1 (c / chef :domain s))"
    assert evaluate(text, text).micro("reentrancy") == Score(5, 5, 5)


def test_the_graph_scores_equal_brute_force(random_pairs, brute_force):
    def views(text):
        graph = penman.decode(text)
        nodes = [(*node, False) for node in graph.instances()]
        edges = [(*edge, True) for edge in graph.edges()]
        values = [(*attribute, False) for attribute in graph.attributes()]
        root = [(graph.top, "root", "", False)]

        def with_ends(chosen):
            return chosen + [n for n in nodes if any(n[0] in (e[0], e[2]) for e in chosen)]

        return {
            "unlabeled": root + nodes + [(s, "", t, e) for s, _, t, e in edges + values],
            "no_wsd": root + edges + values + [(v, r, c[:2], e) for v, r, c, e in nodes],
            "reentrancy": with_ends([e for e in edges if sum(o[2] == e[2] for o in edges) > 1]),
            "srl": with_ends([edge for edge in edges if edge[1].startswith(":ARG")]),
        }

    for pair in random_pairs(100, 5):
        scores, (predicted, gold) = evaluate(*pair), map(views, pair)
        for metric, ours in predicted.items():
            expected = Score(brute_force(ours, gold[metric]), len(ours), len(gold[metric]))
            assert scores.micro(metric) == expected, (metric, pair)


@pytest.mark.parametrize(
    ("choices", "metric"), [({"wiki": False}, "wiki"), ({"reification": "reify"}, "negation")]
)
def test_a_score_whose_role_is_removed_is_not_offered(choices, metric):
    scores = evaluate(PREDICTED, GOLD, conventions=Conventions(**choices))
    assert metric not in scores.fine_grained
    with pytest.raises(AmrparseError, match="metric must be one of"):
        scores.micro(metric)
