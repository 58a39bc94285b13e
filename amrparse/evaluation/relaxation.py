"""Find the best mapping and prove it so, by Lagrangian relaxation (Klau 2009).

Split each link's weight between its two ends, and let a pairing collect its shares whether or not
the other end is chosen. What remains is a linear assignment, which is quick to solve. Its value
bounds Smatch from above for any split, and its mapping, scored honestly, bounds it from below.
Each round moves weight away from the ends that collected it in vain. Counts are whole numbers, so
the mapping is proved best as soon as the bounds are less than one apart.
"""

import time

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment

from amrparse.evaluation.problem import Links, Solution

ROUNDS = 150
PATIENCE = 10
_ROUNDING = 1e-6


def relax(shared: NDArray[np.float64], links: Links, known: Solution, deadline: float) -> Solution:
    """Narrow the bounds until they meet, the rounds run out or the deadline passes.

    Args:
        shared: The labels that each pairing matches, ``[predicted nodes, gold nodes]``.
        links: The links of the two graphs.
        known: The bounds to start from.
        deadline: By ``time.monotonic``. One round is run in any case.
    """
    labels, width = shared.ravel(), shared.shape[1]
    weights, pairings = links.weights, links.pairings
    groups = _exclusive_groups(links)
    group_pairings = np.zeros(groups.max(initial=-1) + 1, dtype=np.intp)
    group_pairings[groups] = pairings.ravel()

    # An uneven start breaks ties, so that each group has one largest share.
    shares = np.empty((2, len(weights)))
    shares[0] = weights / 2 + 1e-4 * np.sin(np.arange(len(weights)))
    best, matched, ceiling = known
    bound, step, stalled = float("inf"), 1.0, 0
    for _ in range(ROUNDS):
        shares[1] = weights - shares[0]
        largest = np.zeros(len(group_pairings))
        np.maximum.at(largest, groups, shares.ravel())
        profits = labels + np.bincount(group_pairings, largest, len(labels))
        rows, columns = linear_sum_assignment(profits.reshape(shared.shape), maximize=True)
        mapping = rows * width + columns

        chosen = np.zeros(len(labels), dtype=bool)
        chosen[mapping] = True
        ends = chosen[pairings]
        honest = int(labels[mapping].sum() + weights @ (ends[0] & ends[1]))
        if honest > matched:
            best, matched = mapping.tolist(), honest
        relaxed = profits[mapping].sum()
        stalled = 0 if relaxed < bound else stalled + 1
        bound = min(bound, relaxed)
        ceiling = min(ceiling, int(bound + _ROUNDING))
        if matched >= ceiling or time.monotonic() > deadline:
            break

        collected = ends & (shares == largest[groups].reshape(2, -1))
        slope = np.subtract(collected[0], collected[1], dtype=float)
        if stalled == PATIENCE:
            step, stalled = step / 2, 0
        shares[0] -= step * (relaxed - matched) / max(slope @ slope, 1) * slope
    return Solution(best, matched, ceiling)


def _exclusive_groups(links: Links) -> NDArray[np.intp]:
    """Put each end of a link in the larger of its two groups, numbered from 0, ``[2 * links]``."""
    ours, theirs = links.predicted_groups.ravel(), links.gold_groups.ravel()
    use_ours = np.bincount(ours)[ours] >= np.bincount(theirs)[theirs]
    groups = np.where(use_ours, 2 * ours, 2 * theirs + 1)
    # Any one member's position serves as the number of its group.
    numbers = np.empty(groups.max(initial=0) + 1, dtype=np.intp)
    numbers[groups] = np.arange(len(groups))
    return numbers[groups]
