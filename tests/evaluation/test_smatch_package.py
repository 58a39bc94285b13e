import random

import pytest

from amrparse import AmrparseError, evaluate
from amrparse.evaluation import Score


def test_the_packages_faults_are_kept():
    pair = "(g / gate :mod 12)", "(g / gate :mod 21)"
    assert evaluate(*pair, scorer="smatch").smatch == Score(2, 2, 2)


def test_markers_and_unwanted_wiki_are_removed_first():
    scores = evaluate("(c / cat~e.1 :wiki -)", "(c / cat)", scorer="smatch", wiki=False)
    assert scores.smatch == Score(2, 2, 2)


def test_climbing_is_repeatable_and_leaves_the_global_generator_alone(random_pairs):
    predicted, gold = zip(*random_pairs(25, 12), strict=True)
    state = random.getstate()
    assert len({evaluate(predicted, gold, scorer="smatch").per_sentence() for _ in range(3)}) == 1
    assert random.getstate() == state


def test_an_unreadable_prediction_scores_as_empty():
    scores = evaluate("(c / cat", "(c / cat)", scorer="smatch")
    assert (scores.smatch, len(scores.unreadable)) == (Score(0, 0, 2), 1)


def test_a_gold_graph_that_only_the_package_cannot_read_is_named():
    with pytest.raises(AmrparseError, match=r"gold graph 1 is unreadable.*smatch package"):
        evaluate("(c / cat)", r'(c / cat :op1 "\"" :ARG0 (n / now :op1 "\""))', scorer="smatch")


def test_there_is_no_mapping_or_fine_grained_score():
    scores = evaluate("(c / cat)", "(c / cat)", scorer="smatch")
    assert scores.fine_grained == {}
    with pytest.raises(AmrparseError, match="no mapping"):
        _ = scores.sentences[0].mapping
