import penman
import pytest

from amrparse import AmrparseError, Example, Parser, evaluate
from amrparse.evaluation import Score


def graphs(*names):
    return [f"# ::id {name}\n(x / {name})" for name in names]


def test_every_form_of_input_gives_the_same_score(tmp_path):
    gold = graphs("ant", "bee")
    texts = [gold[0], "# ::id bee\n(x / wasp :quant 2)"]
    path = tmp_path / "predicted.amr"
    path.write_text("\n\n".join(texts))
    examples = [Example("", text) for text in texts]
    for predicted in (path, str(path), tmp_path, path.read_text(), texts, examples):
        assert evaluate(predicted, gold).smatch == Score(3, 5, 4)
    assert evaluate(map(penman.decode, texts), iter(gold)).smatch == Score(3, 5, 4)


def test_parses_are_scored():
    parse = Parser.load().parse("The cat sleeps.")
    assert evaluate(parse, str(parse)).smatch.f1 == evaluate([parse], [parse.graph]).smatch.f1 == 1


def test_ids_pair_graphs_in_golds_order():
    predicted, gold = graphs("bee", "ant"), graphs("ant", "bee")
    scores = evaluate(predicted, gold)
    assert (scores.smatch.f1, [match.name for match in scores.sentences]) == (1, ["ant", "bee"])
    assert evaluate(predicted, gold, by_order=True).smatch.f1 == 0.5


def test_order_pairs_graphs_if_one_side_has_no_ids():
    assert evaluate(["(x / bee)", "(x / ant)"], graphs("ant", "bee")).smatch.f1 == 0.5


@pytest.mark.parametrize(
    ("predicted", "cause"),
    [
        (graphs("ant"), "1 predicted with 2 gold.*only in gold: bee"),
        (graphs("ant", "cow"), "only in gold: bee; only in predicted: cow.*by_order"),
        (graphs("ant", "bee", "ant"), "repeated in predicted: ant"),
        (["(x / ant)"], "1 predicted graphs but 2 gold"),
        ([], "0 predicted graphs but 2 gold"),
        ("(x / ant)\n\nDone.\n\n(x / bee)", "3 predicted graphs but 2 gold.*line 3.*Done"),
        ([*graphs("bee"), "(x / ant)"], "graph 1 is bee in predicted and ant in gold"),
        (None, "must be a path or a list"),
        ([1, 2], "predicted graph 1 is of type int"),
        ("no/such.amr", "cannot read no/such.amr"),
    ],
)
def test_what_cannot_be_paired_is_named(predicted, cause):
    with pytest.raises(AmrparseError, match=cause):
        evaluate(predicted, graphs("ant", "bee"))


BROKEN = [
    ("(x / bee", "left open"),
    ("", "no graph"),
    (None, "no graph"),
    (penman.Graph(), "no graph"),
    (penman.decode("(x / bee :mod (x / big))"), "'x' is declared twice"),
    (penman.decode("(x / bee :mod)"), "no value for ':mod'"),
    (penman.Graph([(f"v{i}", ":instance", "bee") for i in range(2001)]), "limit"),
]


@pytest.mark.parametrize(("broken", "cause"), BROKEN)
def test_an_unreadable_graph_is_empty_if_predicted_and_an_error_if_gold(broken, cause, caplog):
    scores = evaluate(["(x / ant)", broken], graphs("ant", "bee"))
    (match,) = scores.unreadable
    assert (scores.smatch, match.name) == (Score(2, 2, 4), "bee")
    assert cause in match.error
    assert "scored as empty: bee" in caplog.text
    assert "bee is unreadable" in str(scores)
    with pytest.raises(AmrparseError, match=f"gold graph 2.*{cause}"):
        evaluate(graphs("ant", "bee"), ["(x / ant)", broken])


def test_broken_and_missing_graphs_in_a_file_keep_their_ids(tmp_path):
    path = tmp_path / "predicted.amr"
    path.write_text("# ::id cow\n(x / cow\n\n# ::id bee\n\n# ::id ant\n(x / ant)\n")
    scores = evaluate(path, graphs("ant", "bee", "cow"))
    assert [match.score.f1 for match in scores.sentences] == [1, 0, 0]
    assert f"{path}, line 2" in scores.sentences[2].error


def test_there_must_be_gold_graphs():
    with pytest.raises(AmrparseError, match="no gold graphs"):
        evaluate([], [])


def test_changing_a_graph_afterwards_changes_no_score():
    graph = penman.decode("(x / ant)")
    scores = evaluate(graph, "(x / ant)")
    graph.triples.clear()
    assert scores.micro("concepts") == Score(1, 1, 1)
