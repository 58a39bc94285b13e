"""Smatch as a problem in numbers: which one-to-one mapping of nodes matches the most triples?

A *label* is a triple about one node: its concept, an attribute, a loop, being the root. It matches
or not by where that node goes, whereas an edge needs both of its ends to go right.

A *pairing* is one predicted node with one gold node, numbered ``predicted * gold_nodes + gold``.
A *link* is one predicted edge with one gold edge of the same role. It holds if the pairing of the
sources and the pairing of the targets are both chosen.
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from amrparse.evaluation.triples import Triple

Integers = NDArray[np.intp]


class Side:
    """One graph's triples, with its variables numbered.

    Attributes:
        variables: The variable of each node.
        labels: The nodes that bear each label. A node's second copy of a label is another label,
            so that comparing sets of labels compares multisets.
        edges: How often each ``(role, source, target)`` occurs.
    """

    def __init__(self, triples: Iterable[Triple]) -> None:
        numbers: dict[str, int] = {}
        self.labels: dict[tuple, list[int]] = {}
        self.edges: dict[tuple[str, int, int], int] = {}
        copies: dict[tuple, int] = {}
        for source, role, target, is_edge in triples:
            node = numbers.setdefault(source, len(numbers))
            if is_edge and source != target:
                edge = role, node, numbers.setdefault(target, len(numbers))
                self.edges[edge] = self.edges.get(edge, 0) + 1
            else:
                value = None if is_edge else target
                copy = copies[node, role, value] = copies.get((node, role, value), 0) + 1
                self.labels.setdefault((role, value, copy), []).append(node)
        self.variables = list(numbers)


class Links(NamedTuple):
    """Every link of two graphs.

    Attributes:
        weights: The triples that each link matches, ``[links]``.
        pairings: The pairing at the source and at the target, ``[2, links]``.
        predicted_groups: ``[2, links]``. Ends of links have the same number here if they have the
            same pairing and predicted edge. At most one link of such a group can hold.
        gold_groups: Likewise for the same pairing and gold edge.
    """

    weights: Integers
    pairings: Integers
    predicted_groups: Integers
    gold_groups: Integers


def count_shared_labels(predicted: Side, gold: Side) -> NDArray[np.float64]:
    """Count the labels that each pairing matches, ``[predicted nodes, gold nodes]``."""
    shared = np.zeros((len(predicted.variables), len(gold.variables)))
    for label, rows in predicted.labels.items():
        if columns := gold.labels.get(label):
            if len(rows) == len(columns) == 1:
                shared[rows[0], columns[0]] += 1
            else:
                shared[np.array(rows)[:, None], columns] += 1
    return shared


def has_more_links(predicted: Side, gold: Side, limit: int) -> bool:
    """Tell, without building them, whether there are more than ``limit`` links."""
    if len(predicted.edges) * len(gold.edges) <= limit:
        return False
    gold_roles = Counter(role for role, _, _ in gold.edges)
    return sum(gold_roles[role] for role, _, _ in predicted.edges) > limit


def find_links(predicted: Side, gold: Side) -> Links:
    """Pair every predicted edge with every gold edge of its role."""
    roles: dict[str, int] = {}
    ours, theirs = (
        np.array(
            [
                (roles.setdefault(role, len(roles)), source, target, count)
                for (role, source, target), count in side.edges.items()
            ],
            dtype=np.intp,
        )
        .reshape(-1, 4)
        .T
        for side in (predicted, gold)
    )
    our_edges, their_edges = np.nonzero(ours[0][:, None] == theirs[0])
    ours, theirs = ours[:, our_edges], theirs[:, their_edges]
    rows, columns = ours[1:3], theirs[1:3]
    height, width = len(predicted.variables), len(gold.variables)
    ends = np.array([[0], [1]])
    return Links(
        np.minimum(ours[3], theirs[3]),
        rows * width + columns,
        (2 * our_edges + ends) * width + columns,
        (2 * their_edges + ends) * height + rows,
    )


class Solution(NamedTuple):
    """The best mapping found so far.

    Attributes:
        pairings: The chosen pairings, or none while nothing has beaten the first guess.
        matched: The triples that they match.
        bound: A number of triples that no mapping exceeds.
    """

    pairings: list[int]
    matched: int
    bound: int
