import subprocess
import sys

import penman
import pytest

from amrparse import AmrparseError, evaluate
from amrparse.evaluation import Conventions, Score, match_graphs


def score_all(pairs, **options):
    return evaluate(*zip(*pairs, strict=True), **options).per_sentence()


def test_the_score_of_texts_equals_brute_force(random_pairs, brute_force):
    def triples(text):
        graph = penman.decode(text)
        listed = [(*triple, triple[2] in graph.variables()) for triple in graph.triples]
        return [*listed, (graph.top, "root", "", False)]

    pairs = random_pairs(200, 5)
    for pair, score in zip(pairs, score_all(pairs), strict=True):
        predicted, gold = map(triples, pair)
        assert score == Score(brute_force(predicted, gold), len(predicted), len(gold))


def test_the_score_is_never_below_smatchs_on_the_same_triples(random_pairs):
    pairs = random_pairs(80, 12)
    gains = []
    for exact, climbed in zip(score_all(pairs), score_all(pairs, scorer="smatch"), strict=True):
        assert (exact.predicted, exact.gold) == (climbed.predicted, climbed.gold)
        gains.append(exact.matched - climbed.matched)
    assert min(gains) == 0 < max(gains)


def test_the_score_equals_smatchpps_ilp(random_pairs):
    pytest.importorskip("mip")
    smatchpp = pytest.importorskip("smatchpp")
    from smatchpp.formalism.amr.tools import AMRStandardizer
    from smatchpp.solvers import ILP

    located = "(c / cat :ARG1-of (b / be-located-at-91 :ARG2 (m / mat){}))"
    plain = "(c / cat :location (m / mat))"
    pairs = [
        *random_pairs(40, 8, (":ARG0", ":mod", ":domain")),
        (located.format(""), plain),
        (located.format(" :polarity -"), plain),
        ("(b / be-located-at-91 :ARG1 (c / cat) :ARG2 (m / mat))", plain),
        ("(c / cat :ARG1-of (h / have-quant-91 :ARG2 3))", "(c / cat :quant 3 :quant 3)"),
        ('(n / name :op1 "O\'Hara")', "(n / NAME :op1 ohara)"),
        ("(r / ring :consist-of (g / gold))", "(g / gold :consist (r / ring))"),
    ]
    reference = smatchpp.Smatchpp(alignmentsolver=ILP(), graph_standardizer=AMRStandardizer())
    for pair, score in zip(pairs, score_all(pairs, conventions="smatchpp"), strict=True):
        counts = reference.process_pair(*pair)[0]["main"]
        assert score == Score(*map(round, counts[1:])), pair


def test_a_corpus_scores_one_against_itself_in_any_layout(random_pairs):
    texts = [text for text, _ in random_pairs(40, 20)]
    rearranged = []
    for text in texts:
        tree = penman.parse(text)
        penman.layout.rearrange(tree, key=lambda role: [-ord(letter) for letter in role])
        tree.reset_variables("n{i}")
        rearranged.append(penman.format(tree))
    scores = evaluate(rearranged, texts)
    assert {scores.micro(metric).f1 for metric in scores.metrics} == {1}


@pytest.mark.parametrize(
    ("text", "triples"),
    [
        ("(d / dance-01 :mod (r / rock'n'roll) :time (e / e'en))", 6),
        ('(n / name :op1 "\'" :op2 "d\'Arc" :op3 "\'s" :mod (o / old))', 7),
        ('(h / "hot dog" :mod (b / "big"))', 4),
        ('(s / string-entity :value "a (b / c) :d" :mod (o / old))', 5),
        ('(s / string-entity :value "s" :mod "")', 4),
        ("(s / see-01 :ARG0 s)", 3),
        ("(j / jar :polarity - :polarity - :mod (o / old) :mod o :domain-of o)", 5),
    ],
)
def test_odd_graphs_lose_and_gain_no_triples(text, triples):
    for graph in (text, penman.decode(text)):
        assert evaluate(graph, text).smatch == Score(triples, triples, triples)


@pytest.mark.parametrize("role", [":mod", ":domain", ":ARG1-of", ":quant"])
def test_a_wrong_constant_costs_a_triple_under_any_role(role):
    assert evaluate(f"(g / gate {role} 12)", f"(g / gate {role} 21)").smatch == Score(2, 3, 3)


def test_a_repeated_triple_counts_once_on_either_side():
    once, thrice = "(j / jar :quant 2)", '(j / jar :quant 2 :quant 2 :quant "2")'
    assert score_all([(once, thrice), (thrice, once)]) == (Score(3, 3, 3),) * 2


def test_precision_is_of_the_predicted_graph():
    score = evaluate("(j / jar)", "(j / jar :mod (o / old))").smatch
    assert (score.precision, score.recall, score.f1) == (1, 0.5, pytest.approx(2 / 3))


def test_the_mapping_and_the_differences():
    match = match_graphs(
        "(x / pour-01 :ARG0 (y / cook) :ARG1 (z / tea) :polarity -)",
        "(p / pour-01 :ARG1 (m / milk) :ARG0 (c / cook) :time (n / now))",
    )
    assert match.mapping == {"x": "p", "y": "c", "z": "m"}
    assert set(match.extra) == {("z", ":instance", "tea"), ("x", ":polarity", "-")}
    assert set(match.missing) == {
        ("m", ":instance", "milk"),
        ("p", ":time", "n"),
        ("n", ":instance", "now"),
    }


@pytest.mark.parametrize("conventions", ["smatch", "smatchpp", Conventions(reification="reify")])
def test_the_differences_add_up_to_the_score(random_pairs, conventions):
    for pair in random_pairs(40, 7):
        match = match_graphs(*pair, conventions=conventions)
        matched = len(match.matched)
        assert match.score == Score(
            matched, matched + len(match.extra), matched + len(match.missing)
        )


@pytest.mark.parametrize(
    "options",
    [
        {"conventions": "smatch++"},
        {"scorer": "ilp"},
        {"time_limit": -1},
        {"time_limit": float("nan")},
        {"time_limit": "60"},
        {"wiki": "no"},
        {"scorer": "smatch", "conventions": "smatchpp"},
    ],
)
def test_a_wrong_option(options):
    with pytest.raises(AmrparseError):
        evaluate("(j / jar)", "(j / jar)", **options)


def test_scoring_is_repeatable_across_processes_and_loads_no_torch(random_pairs, tmp_path):
    paths = [tmp_path / "predicted.amr", tmp_path / "gold.amr"]
    for path, texts in zip(paths, zip(*random_pairs(20, 10), strict=True), strict=True):
        path.write_text("\n".join(texts))
    script = (
        "import sys, amrparse\n"
        "scores = amrparse.evaluate(amrparse.read_corpus(sys.argv[1]), sys.argv[2])\n"
        "print(scores.to_dict(fine_grained=True, per_sentence=True))\n"
        "assert not {'torch', 'smatchpp'} & set(sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", script, *paths], text=True)
    assert output.strip() == str(evaluate(*paths).to_dict(fine_grained=True, per_sentence=True))
