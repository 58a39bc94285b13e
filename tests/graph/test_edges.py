from itertools import combinations

import numpy as np
import pytest
from scipy.sparse.csgraph import connected_components

from amrparse.amr.nodes import Node
from amrparse.graph.edges import connect
from amrparse.graph.unpacking import Draft

ROLES = ["", ":mod", ":ARG0", ":ARG1", ":polarity", ":op1", ":op2"]


def edges_of(nodes, offered, arguments=None):
    draft = Draft(nodes, tokens=[(index,) for index in range(len(nodes))])
    chances = np.zeros((len(nodes), len(nodes), len(ROLES)))
    for (head, role, dependent), chance in offered.items():
        chances[head, dependent, ROLES.index(role)] = chance
    connect(draft, chances, ROLES, arguments or {})
    return set(draft.edges)


def concepts(*lemmas):
    return [Node("frame", *w.split("-")) if "-" in w else Node("concept", w) for w in lemmas]


def is_connected(edges, count):
    matrix = np.zeros((count, count))
    for head, _, dependent in edges:
        matrix[head, dependent] = 1
    return connected_components(matrix, directed=False)[0] == 1


@pytest.mark.parametrize("seed", range(10))
def test_unlikely_edges_give_the_best_spanning_tree(seed):
    random = np.random.default_rng(seed)
    offered = {(a, ":mod", b): random.random() ** 4 / 2 for a, b in combinations(range(5), 2)}
    trees = [tree for tree in combinations(offered, 4) if is_connected(tree, 5)]
    best = max(trees, key=lambda tree: sum(map(offered.get, tree)))
    assert edges_of(concepts(*"abcde"), offered) == set(best)


def test_a_likely_edge_is_a_reentrancy_unless_it_closes_a_cycle():
    tree = {(0, ":ARG0", 1): 0.9, (0, ":ARG1", 2): 0.9}
    nodes = concepts("try-01", "cat", "jump-03")
    assert edges_of(nodes, tree | {(2, ":ARG0", 1): 0.6}) == {*tree, (2, ":ARG0", 1)}
    assert edges_of(nodes, tree | {(2, ":ARG0", 1): 0.4, (2, ":ARG1", 0): 0.8}) == set(tree)


def test_a_core_role_is_used_once_and_only_if_the_frame_has_it():
    nodes = concepts("fall-01", "cat", "dog")
    offered = {
        (0, ":ARG0", 1): 0.8,
        (0, ":ARG1", 1): 0.2,
        (0, ":ARG1", 2): 0.1,
        (1, ":mod", 2): 0.05,
    }
    assert edges_of(nodes, offered, {"fall-01": "12"}) == {(0, ":ARG1", 1), (1, ":mod", 2)}


def test_a_constant_gets_one_edge_of_its_own_role():
    nodes = [*concepts("go-02", "cat"), Node("constant", "-")]
    offered = {
        (0, ":ARG0", 1): 0.9,
        (0, ":ARG1", 2): 0.9,
        (0, ":polarity", 2): 0.7,
        (1, ":polarity", 2): 0.6,
    }
    assert edges_of(nodes, offered) == {(0, ":ARG0", 1), (0, ":polarity", 2)}


def test_a_repeated_pronoun_is_one_node():
    offered = {(1, ":ARG0", 0): 0.9, (1, ":ARG1", 3): 0.9, (3, ":ARG0", 2): 0.9}
    edges = edges_of(concepts("i", "hope-01", "i", "win-01"), offered)
    assert edges == {(1, ":ARG0", 0), (1, ":ARG1", 3), (3, ":ARG0", 0)}


def test_operands_are_numbered_in_the_order_of_the_sentence():
    offered = {(3, ":op1", 0): 0.9, (3, ":op2", 2): 0.9, (3, ":op2", 1): 0.8}
    assert edges_of(concepts(*"abc", "and"), offered) == {(3, f":op{n + 1}", n) for n in range(3)}
