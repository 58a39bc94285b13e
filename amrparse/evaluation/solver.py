"""The best mapping between two lists of triples, by the cheapest method that proves it."""

import time
from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment

from amrparse.evaluation.problem import Side, Solution, count_shared_labels, find_links
from amrparse.evaluation.program import solve_program
from amrparse.evaluation.relaxation import relax
from amrparse.evaluation.triples import Triple

# Larger problems would take gigabytes, or overrun the time limit before the solver looks at it.
MAX_RELAXED_LINKS = 2_000_000
MAX_PROGRAM_LINKS = 100_000


def best_mapping(
    predicted: Sequence[Triple], gold: Sequence[Triple], time_limit: float
) -> tuple[dict[str, str], int, int]:
    """Map predicted variables to gold ones so as to match the most triples, as multisets.

    Returns:
        The mapping, the number of triples that it matches, and a number that no mapping exceeds.
        The two are equal unless ``time_limit`` seconds ran out or the graphs are too large.
    """
    if not predicted or not gold:
        return {}, 0, 0
    deadline = time.monotonic() + time_limit
    ours, theirs = Side(predicted), Side(gold)
    if ours.labels == theirs.labels and ours.edges == theirs.edges:
        return dict(zip(ours.variables, theirs.variables, strict=True)), len(gold), len(gold)

    shared = count_shared_labels(ours, theirs)
    ceiling = min(len(predicted), len(gold))
    if _too_many_links(ours, theirs):
        solution = _map_by_labels(shared, ours, theirs)
    else:
        links = find_links(ours, theirs)
        solution = relax(shared, links, ceiling, deadline)
        unproved = solution.matched < solution.bound
        if unproved and len(links.weights) <= MAX_PROGRAM_LINKS and time.monotonic() < deadline:
            solution = solve_program(shared, links, solution, deadline)

    width = len(theirs.variables)
    mapping = {
        ours.variables[pairing // width]: theirs.variables[pairing % width]
        for pairing in solution.pairings.tolist()
    }
    return mapping, solution.matched, solution.bound


def _too_many_links(ours: Side, theirs: Side) -> bool:
    if len(ours.edges) * len(theirs.edges) <= MAX_RELAXED_LINKS:
        return False
    their_roles = Counter(role for role, _, _ in theirs.edges)
    return sum(their_roles[role] for role, _, _ in ours.edges) > MAX_RELAXED_LINKS


def _map_by_labels(shared: NDArray[np.float64], ours: Side, theirs: Side) -> Solution:
    """Map nodes with no regard to edges, and bound the score as if every edge could match."""
    rows, columns = linear_sum_assignment(shared, maximize=True)
    image = dict(zip(rows.tolist(), columns.tolist(), strict=True))
    labels = int(shared[rows, columns].sum())
    edges = sum(
        min(count, theirs.edges.get((role, image.get(source, -1), image.get(target, -1)), 0))
        for (role, source, target), count in ours.edges.items()
    )
    most_edges = min(sum(side.edges.values()) for side in (ours, theirs))
    return Solution(rows * shared.shape[1] + columns, labels + edges, labels + most_edges)
