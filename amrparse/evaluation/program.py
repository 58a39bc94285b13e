"""Smatch as an integer program, for the few pairs that the relaxation leaves open.

With ``x`` for pairings and ``y`` for links, both 0 or 1::

    maximise    shared · x + weights · y
    subject to  each node is in at most one pairing
                the y of each group of links sum to at most the x of the group's pairing

Constraining groups, not single links, keeps the linear program tight. It is solved first, being
several times cheaper, and its answer is mostly whole already.
"""

import time

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import Bounds, LinearConstraint, linear_sum_assignment, milp

from amrparse.evaluation.problem import Integers, Links, Solution


def solve_program(
    shared: NDArray[np.float64], links: Links, known: Solution, deadline: float
) -> Solution:
    """Improve the mapping and the bound of ``known`` until they meet or the deadline passes."""
    if time.monotonic() >= deadline:
        return known
    pairings, matched, bound = known
    useful = np.union1d(np.flatnonzero(shared), links.pairings)
    gains = np.concatenate([shared.ravel()[useful], links.weights])
    constraints = _constraints(useful, links, shared.shape[1])
    for integral in (False, True):
        remaining = deadline - time.monotonic()
        if matched >= bound or remaining <= 0:
            break
        result = milp(
            -gains,
            constraints=constraints,
            integrality=np.full(len(gains), integral),
            bounds=Bounds(0, 1),
            options={"time_limit": remaining, "mip_rel_gap": 0, "presolve": False},
        )
        if result.x is None or not (integral or result.success):
            continue
        chosen = _round(result.x[: len(useful)], useful, shared.shape)
        holds = np.isin(links.pairings, chosen).all(axis=0)
        found = int(shared.ravel()[chosen].sum() + links.weights @ holds)
        if found > matched:
            pairings, matched = chosen.tolist(), found
        bound = int(min(bound, 1e-4 - (result.mip_dual_bound if integral else result.fun)))
    return Solution(pairings, matched, max(matched, bound))


def _round(values: NDArray[np.float64], useful: Integers, shape: tuple[int, ...]) -> Integers:
    """Choose the one-to-one pairings nearest to the ``values`` of the ``useful`` ones."""
    grid = np.zeros(shape)
    grid.flat[useful] = values
    return np.ravel_multi_index(linear_sum_assignment(grid, maximize=True), shape)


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
