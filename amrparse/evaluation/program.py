"""Smatch as an integer program, for the few pairs that the relaxation leaves open.

With ``x`` for pairings and ``y`` for links, both 0 or 1::

    maximise    shared · x + weights · y
    subject to  each node is in at most one pairing
                the y of each group of links sum to at most the x of the group's pairing

Constraining groups, not single links, keeps the linear relaxation tight, so branching is rare.
"""

import time

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import Bounds, LinearConstraint, milp

from amrparse.evaluation.problem import Integers, Links, Solution


def solve_program(
    shared: NDArray[np.float64], links: Links, known: Solution, deadline: float
) -> Solution:
    """Improve the mapping and the bound of ``known`` until they meet or the deadline passes."""
    remaining = deadline - time.monotonic()
    if remaining <= 0:
        return known
    useful = np.union1d(np.flatnonzero(shared), links.pairings)
    gains = np.concatenate([shared.ravel()[useful], links.weights])
    result = milp(
        -gains,
        constraints=_constraints(useful, links, shared.shape[1]),
        integrality=np.ones(len(gains)),
        bounds=Bounds(0, 1),
        options={"time_limit": remaining, "mip_rel_gap": 0},
    )
    pairings, matched, bound = known
    if result.x is not None:
        chosen = useful[result.x[: len(useful)] > 0.5]
        holds = np.isin(links.pairings, chosen).all(axis=0)
        found = int(shared.ravel()[chosen].sum() + links.weights @ holds)
        if found > matched:
            pairings, matched = chosen.tolist(), found
        bound = int(min(bound, 1e-4 - result.mip_dual_bound))
    return Solution(pairings, matched, max(matched, bound))


def _constraints(useful: Integers, links: Links, width: int) -> list[LinearConstraint]:
    """Build the constraints over the variables: the ``useful`` pairings, then the links."""
    size = len(useful) + len(links.weights)

    def ones(rows: Integers, columns: Integers) -> sparse.csr_array:
        return sparse.csr_array((np.ones(len(rows)), (rows, columns)), (rows.max() + 1, size))

    pairing_columns = np.searchsorted(useful, links.pairings.ravel())
    link_columns = np.tile(np.arange(len(useful), size), 2)
    constraints = [
        LinearConstraint(ones(nodes, np.arange(len(useful))), ub=1)
        for nodes in np.divmod(useful, width)
    ]
    for groups in (links.predicted_groups, links.gold_groups):
        _, first, rows = np.unique(groups.ravel(), return_index=True, return_inverse=True)
        pairing_of_group = ones(np.arange(len(first)), pairing_columns[first])
        constraints.append(LinearConstraint(ones(rows, link_columns) - pairing_of_group, ub=0))
    return constraints
