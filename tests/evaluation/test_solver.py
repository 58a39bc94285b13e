import random

import pytest

from amrparse.evaluation import program, relaxation, solver
from amrparse.evaluation.greedy import count_matches


def random_triples(rng, nodes, edges):
    """Make triples with loops, repeats, loose parts and several concepts on a node."""
    names = [f"v{number}" for number in range(nodes)]
    labels = [(rng.choice(names), ":instance", rng.choice("xy"), False) for _ in names]
    return labels + [
        (rng.choice(names), rng.choice([":a", ":b"]), rng.choice(names), True) for _ in range(edges)
    ]


@pytest.fixture
def pairs():
    rng = random.Random(0)
    return [
        [random_triples(rng, rng.randint(0, 4) + 1, rng.randint(0, 9)) for _ in range(2)]
        for _ in range(250)
    ]


@pytest.mark.parametrize("rounds", [relaxation.ROUNDS, 1], ids=["relaxation", "program"])
def test_the_score_equals_brute_force(pairs, brute_force, monkeypatch, rounds):
    monkeypatch.setattr(relaxation, "ROUNDS", rounds)
    for predicted, gold in pairs:
        score, mapping = solver.best_mapping(predicted, gold, float("inf"))
        assert (score.matched, score.unproved) == (brute_force(predicted, gold), 0)
        assert len(set(mapping.values())) == len(mapping)
        assert count_matches(predicted, gold, mapping) == score.matched


def test_a_fractional_linear_program_is_settled_by_the_integer_one(brute_force, monkeypatch):
    def cycles(*lengths):
        return [(f"{n}.{i}", ":a", f"{n}.{(i + 1) % n}", True) for n in lengths for i in range(n)]

    integral, milp = [], program.milp

    def spy(*arguments, **options):
        integral.append(options["integrality"].all())
        return milp(*arguments, **options)

    monkeypatch.setattr(program, "milp", spy)
    score, _ = solver.best_mapping(cycles(6), cycles(2, 4), 60)
    assert (score.matched, score.unproved) == (brute_force(cycles(6), cycles(2, 4)), 0)
    assert integral == [False, True]


@pytest.mark.parametrize("limit", ["time", "MAX_RELAXED_LINKS", "MAX_PROGRAM_LINKS"])
def test_the_bounds_of_a_short_search_hold(pairs, brute_force, monkeypatch, limit):
    monkeypatch.setattr(relaxation, "ROUNDS", 2)
    if limit != "time":
        monkeypatch.setattr(solver, limit, 0)
    unproved = 0
    for predicted, gold in pairs:
        score, mapping = solver.best_mapping(predicted, gold, 0 if limit == "time" else 60)
        assert score.matched <= brute_force(predicted, gold) <= score.matched + score.unproved
        assert count_matches(predicted, gold, mapping) == score.matched
        unproved += score.unproved
    assert unproved


def test_a_large_graph_matches_its_shuffled_self():
    rng = random.Random(1)
    for _ in range(10):
        gold = random_triples(rng, 25, 35)
        score, _ = solver.best_mapping(rng.sample(gold, len(gold)), gold, 60)
        assert score.f1 == 1
